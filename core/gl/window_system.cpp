#include "core/gl/window_system.h"

#include "core/base/error.h"

#include <algorithm>

namespace framelane {
namespace {

using Kind = WindowOp::Kind;

/// An operation on a context and on its draw and read surfaces.
WindowOp bindingOp(Kind kind, const ContextModel& context)
{
    const auto specOf = [](const auto& surface) { return surface ? surface->spec : SurfaceSpec(); };
    return {kind, context.spec, specOf(context.drawSurface), specOf(context.readSurface)};
}

/// Attaches a context's surfaces, at their present sizes, to its default framebuffers.
void attachSurfaces(ContextModel& context)
{
    const auto pixelsOf = [](const auto& surface) {
        if (surface) {
            surface->pixels->width = surface->spec.width;
            surface->pixels->height = surface->spec.height;
        }
        return surface ? surface->pixels : nullptr;
    };
    for (const GLenum point : {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT}) {
        context.defaults[slots::drawFramebuffer]->links.set({point}, pixelsOf(context.drawSurface));
        context.defaults[slots::readFramebuffer]->links.set({point}, pixelsOf(context.readSurface));
    }
}

} // namespace

WindowOp WindowSystem::follow(const Call& call, const Function& function)
{
    // This bounds the memory that a damaged trace can take. docs/replay.md states the limit.
    constexpr std::size_t mostAtOnce = 100'000;
    if (std::max(m_contexts.size(), m_surfaces.size()) > mostAtOnce)
        throw Error("the trace has more than {} contexts or surfaces at once", mostAtOnce);
    m_formats.learn(call, function);
    // A call that never returned is taken to have succeeded.
    const bool failed = !call.incomplete && (call.result.toUnsigned() != 0) == function.is(Trait::ReturnsErrorCode);
    if (failed && (function.is(Trait::MakesCurrent) || function.canonical == Fn::eglReleaseThread))
        return {};
    for (const auto followApi :
         {&WindowSystem::followGlx, &WindowSystem::followEgl, &WindowSystem::followWgl, &WindowSystem::followCgl}) {
        if (const std::optional<WindowOp> op = (this->*followApi)(function.canonical, call))
            return *op;
    }
    return {};
}

WindowOp WindowSystem::swap(const Call& call, const Function& function)
{
    const ContextPtr& context = current(call.thread);
    WindowOp op = context ? bindingOp(Kind::Swap, *context) : WindowOp{Kind::Swap};
    const auto named = m_surfaces.find(call[function.is(Trait::TakesDisplay) ? 1 : 0].toUnsigned());
    if (named != m_surfaces.end())
        op.draw = named->second->spec;
    return op;
}

WindowOp WindowSystem::cover(ContextModel& context, std::int64_t width, std::int64_t height)
{
    SurfaceModel* surface = context.drawSurface.get();
    if (!surface || !surface->spec.isWindow)
        return {};
    const Size before{surface->spec.width, surface->spec.height};
    const bool plausible = std::min(width, height) > 0 && std::max(width, height) <= SurfaceSpec::maxSide;
    const Size guessed = plausible ? Size{std::max(before.width, static_cast<std::int32_t>(width)),
                                          std::max(before.height, static_cast<std::int32_t>(height))}
                                   : before;
    const Size size = surface->reportedSize.value_or(guessed);
    if (size.width == before.width && size.height == before.height)
        return {};
    surface->spec.width = size.width;
    surface->spec.height = size.height;
    attachSurfaces(context);
    WindowOp op = bindingOp(Kind::Resize, context);
    op.resetsScissor = !context.hasSetScissor && !surface->reportedSize;
    if (op.resetsScissor)
        context.switches.scissor = {0, 0, surface->spec.width, surface->spec.height};
    return op;
}

WindowOp WindowSystem::createContext(const Value& handle, const Value& share, ContextSpec spec, PixelFormat format)
{
    if (handle.toUnsigned() == 0)
        return {};
    const ContextPtr partner = contextOf(share);
    auto context = std::make_shared<ContextModel>();
    spec.id = ++m_contextCount;
    spec.shareGroup = partner ? partner->spec.shareGroup : spec.id;
    context->spec = spec;
    context->format = format;
    context->sharedNames = partner ? partner->sharedNames : std::make_shared<NameSpace>();
    for (const auto& [slot, kind] : {std::pair{slots::drawFramebuffer, ObjectKind::Framebuffer},
                                     {slots::readFramebuffer, ObjectKind::Framebuffer},
                                     {slots::vertexArray, ObjectKind::VertexArray},
                                     {slots::transformFeedback, ObjectKind::TransformFeedback}})
        context->defaults.set(slot, m_objects.make(kind, 0));
    context->bindings = context->defaults;
    m_contexts[handle.toUnsigned()] = std::move(context);
    return {Kind::CreateContext, spec};
}

WindowOp WindowSystem::destroyContext(const Value& handle)
{
    const ContextPtr context = contextOf(handle);
    m_contexts.erase(handle.toUnsigned());
    return context ? WindowOp{Kind::DestroyContext, context->spec} : WindowOp();
}

WindowOp WindowSystem::shareLists(const Call& call)
{
    const ContextPtr source = contextOf(call[0]);
    const ContextPtr joiner = contextOf(call[1]);
    if (!source || !joiner || !call.result.toUnsigned())
        return {};
    // WGL requires that the joining context has no objects yet, so replay can create it anew in the share group.
    joiner->spec.shareGroup = source->spec.shareGroup;
    joiner->sharedNames = source->sharedNames;
    return bindingOp(joiner == current(call.thread) ? Kind::MakeCurrent : Kind::CreateContext, *joiner);
}

WindowOp WindowSystem::makeCurrent(const Call& call, const Value& handle, const Value& draw, const Value& read,
                                   const ContextSpec& ifUnknown)
{
    if (!contextOf(handle))
        createContext(handle, missingValue, ifUnknown, {}); // A trimmed trace may lack the creating call.
    const ContextPtr& context = m_threads[call.thread].context = contextOf(handle);
    if (!context)
        return {Kind::MakeCurrent};

    context->drawSurface = surfaceOf(draw);
    context->readSurface = surfaceOf(read);
    for (const SurfacePtr& surface : {context->drawSurface, context->readSurface}) {
        if (surface && !std::exchange(surface->formatKnown, true))
            surface->spec.format = context->format;
    }
    attachSurfaces(*context);
    return bindingOp(Kind::MakeCurrent, *context);
}

WindowOp WindowSystem::createSurface(const Value& handle, PixelFormat format, std::optional<std::int32_t> width,
                                     std::optional<std::int32_t> height)
{
    const WindowOp replaced = destroySurface(handle);
    if (const SurfacePtr surface = surfaceOf(handle)) {
        surface->spec.format = format;
        surface->formatKnown = true;
        surface->spec.isWindow = !width || !height;
        surface->spec.width = std::clamp(width.value_or(surface->spec.width), 1, SurfaceSpec::maxSide);
        surface->spec.height = std::clamp(height.value_or(surface->spec.height), 1, SurfaceSpec::maxSide);
    }
    return replaced;
}

void WindowSystem::learnOfSurface(const Call& call, const SurfaceAttributes& attributes)
{
    const SurfacePtr surface = call.fake ? surfaceOf(call[1]) : nullptr;
    if (!surface)
        return;
    const std::int32_t attribute = call[2].toInt32();
    const std::int32_t value = call[3][0].toInt32();
    if (attribute == attributes.width || attribute == attributes.height) {
        Size size = surface->reportedSize.value_or(Size{surface->spec.width, surface->spec.height});
        (attribute == attributes.width ? size.width : size.height) = std::clamp(value, 1, SurfaceSpec::maxSide);
        surface->reportedSize = size;
        return;
    }
    PixelFormat& format = surface->spec.format;
    surface->formatKnown = true;
    if (attribute == attributes.samples)
        format.samples = std::max(value, 1);
    else if (attribute == attributes.srgb)
        format.srgb = value == attributes.srgbIsOn;
    else if (attribute == attributes.alphaBits)
        format.hasAlpha = value > 0;
    else if (attribute == attributes.depthBits)
        format.hasDepth = value > 0;
    else if (attribute == attributes.stencilBits)
        format.hasStencil = value > 0;
}

WindowOp WindowSystem::destroySurface(const Value& handle)
{
    const auto surface = m_surfaces.extract(handle.toUnsigned());
    return surface ? WindowOp{.kind = Kind::DestroySurface, .draw = surface.mapped()->spec} : WindowOp();
}

WindowSystem::ContextPtr WindowSystem::contextOf(const Value& handle) const
{
    const auto found = m_contexts.find(handle.toUnsigned());
    return found == m_contexts.end() ? nullptr : found->second;
}

WindowSystem::SurfacePtr WindowSystem::surfaceOf(const Value& handle)
{
    if (handle.toUnsigned() == 0)
        return nullptr;
    SurfacePtr& surface = m_surfaces[handle.toUnsigned()];
    if (!surface) {
        surface = std::make_shared<SurfaceModel>();
        surface->spec.id = ++m_surfaceCount;
        surface->pixels = m_objects.make(ObjectKind::None, surface->spec.id);
    }
    return surface;
}

} // namespace framelane
