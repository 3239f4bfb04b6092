#include "retrace/replay/context_manager.h"

#include "core/base/error.h"
#include "retrace/gpu/renderer_hints.h"
#include "retrace/replay/gl_errors.h"

#include <algorithm>
#include <utility>

namespace framelane {
namespace {

/// Whether the current surface is known to store colours without encoding them as sRGB.
bool isLinear(const Gl& gl)
{
    return gl.version >= 30 && gl.name(GL_DRAW_FRAMEBUFFER_BINDING) == 0 &&
           ofDefaultBuffer(gl, defaultColourBuffer(gl), GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_LINEAR;
}

} // namespace

ContextManager::ContextManager(Display& display, NoteLog& notes, std::int32_t samples,
                               std::function<void(ReplayContext&)> leaving)
    : m_display(display), m_notes(notes), m_samples(samples), m_leaving(std::move(leaving))
{
}

ReplayContext* ContextManager::bindThread(ThreadId thread)
{
    std::unique_lock lock(m_mutex);
    const auto found = m_state.threads.find(thread);
    const Binding binding = found == m_state.threads.end() ? Binding() : found->second;
    lock.unlock();
    if (binding.context)
        bind(binding);
    return binding.context.get();
}

void ContextManager::apply(ThreadId thread, const WindowOp& op)
{
    using Kind = WindowOp::Kind;
    if (op.synchronizes()) {
        synchronize(thread, op);
        return;
    }
    std::unique_lock lock(m_mutex);
    switch (op.kind) {
    case Kind::CreateContext: contextFor(op.context, {}); return;
    case Kind::DestroyContext: m_state.contexts.erase(op.context.id); return;
    case Kind::DestroySurface: m_state.surfaces.erase(op.draw.id); return;
    case Kind::MakeCurrent:
    case Kind::Resize: break;
    default: return;
    }
    Binding binding = m_state.threads[thread];
    if (op.kind == Kind::MakeCurrent)
        binding.context = op.context.id ? contextFor(op.context, op.draw.format) : nullptr;
    binding.draw = surfaceFor(op.draw);
    binding.read = op.read.id ? surfaceFor(op.read) : binding.draw;
    if (!binding.draw)
        binding.read = nullptr;
    if (binding.context)
        m_state.threads[thread] = binding;
    else
        m_state.threads.erase(thread);
    lock.unlock();
    const bool isNew = binding.context && binding.draw && !std::exchange(binding.draw->isCleared, true);
    if (isNew)
        clearNewSurface(binding);
    bind(binding);
    if (isNew && binding.draw->spec.format.srgb && !binding.context->isBusy() && isLinear(binding.context->gl()))
        m_notes.add(ReplayNote::Kind::Substitute, nullptr, "the driver has no sRGB window, so a linear one stands in");
    if (op.resetsScissor && binding.context && !binding.context->isBusy())
        binding.context->gl().Scissor(0, 0, op.draw.width, op.draw.height);
}

void ContextManager::synchronize(ThreadId thread, const WindowOp& op)
{
    using Kind = WindowOp::Kind;
    const ReplayContext* context = bindThread(thread);
    const Gl* gl = context && !context->inBlock ? &context->gl() : nullptr;
    DisplayHandle fence = gl && op.kind == Kind::CreateFence ? m_display.flush(*gl) : nullptr;
    // If the driver has no fences, creating one waits for the work instead, so that later waits have nothing to do.
    if (gl && !fence && (op.kind == Kind::CreateFence || op.kind == Kind::Finish))
        gl->Finish();

    std::unique_lock lock(m_mutex);
    if (fence)
        m_state.fences[op.fence] = fence;
    const auto known = m_state.fences.find(op.fence);
    if (fence || known == m_state.fences.end())
        return;
    fence = known->second;
    if (op.kind == Kind::DestroyFence)
        m_state.fences.erase(known);
    lock.unlock();
    if (op.kind == Kind::WaitForFenceOnGpu && gl)
        m_display.waitOnGpu(fence);
    else if (op.kind == Kind::WaitForFence || op.kind == Kind::PollFence)
        m_display.wait(fence);
}

void ContextManager::clearNewSurface(const Binding& binding)
{
    // A new surface holds whatever was in its memory, which would show in pictures. Clearing it needs default state,
    // which the trace's context has only if it is unused.
    const bool isUnused = !binding.context->functions;
    if (isUnused)
        bind(binding);
    const Gl& gl = isUnused ? binding.context->gl() : bindHelperContext(binding.draw);
    gl.Clear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    gl.Finish();
}

void ContextManager::bindContext(const std::shared_ptr<ReplayContext>& context)
{
    std::shared_ptr<Surface> surface = context->lastSurface.lock();
    bind({context, surface, surface});
}

const Gl& ContextManager::bindHelperContext(const std::shared_ptr<Surface>& surface)
{
    std::unique_lock lock(m_mutex);
    auto& helper = m_helperContexts[{Worker::current(), surface->spec.format.samples}];
    lock.unlock();
    if (!helper) {
        helper = std::make_shared<ReplayContext>();
        helper->handle = m_display.createHelperContext(false, surface->spec.format);
    }
    bind({helper, surface, surface});
    return helper->gl();
}

const Gl& ContextManager::bindHelperLike(ReplayContext& context, bool shares)
{
    const std::shared_ptr<Surface> surface = context.lastSurface.lock();
    std::shared_ptr<ReplayContext> helper = shares ? context.sharingHelper : nullptr;
    if (!helper) {
        helper = std::make_shared<ReplayContext>();
        helper->spec = context.spec;
        // OpenGL ES 1 has no shaders to read a texture with, but shares objects with later versions.
        if (shares && context.spec.es && context.spec.major < 2)
            std::tie(helper->spec.major, helper->spec.minor) = std::pair(2, 0);
        helper->handle = createNearest(helper->spec, shares ? context.handle : nullptr,
                                       surface ? surface->spec.format : PixelFormat());
        helper->spec.id = 0;
    }
    if (shares)
        context.sharingHelper = helper;
    bind({helper, surface, surface});
    return helper->gl();
}

std::vector<std::shared_ptr<ReplayContext>> ContextManager::endedBy(ThreadId thread, const WindowOp& op)
{
    const std::lock_guard lock(m_mutex);
    std::vector<std::shared_ptr<ReplayContext>> ended;
    const auto named = m_state.contexts.find(op.context.id);
    if (named != m_state.contexts.end() &&
        (op.kind == WindowOp::Kind::DestroyContext || named->second->spec != op.context))
        ended.push_back(named->second);
    // A context that was destroyed while current ends when its thread makes another current.
    const auto bound = m_state.threads.find(thread);
    if (op.kind == WindowOp::Kind::MakeCurrent && bound != m_state.threads.end() &&
        !m_state.contexts.contains(bound->second.context->spec.id))
        ended.push_back(bound->second.context);
    return ended;
}

std::vector<std::shared_ptr<ReplayContext>> ContextManager::contexts()
{
    const std::lock_guard lock(m_mutex);
    auto byId = m_state.contexts;
    for (const auto& [thread, binding] : m_state.threads)
        byId.try_emplace(binding.context->spec.id, binding.context);
    std::vector<std::shared_ptr<ReplayContext>> all;
    for (const auto& [id, context] : byId) {
        if (context->functions)
            all.push_back(context);
    }
    return all;
}

std::shared_ptr<Surface> ContextManager::surface(SurfaceId id)
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_state.surfaces.find(id);
    return found == m_state.surfaces.end() ? nullptr : found->second;
}

Worker* ContextManager::holderOf(const ReplayContext& context)
{
    const std::lock_guard lock(m_mutex);
    const auto found =
        std::ranges::find(m_current, &context, [](const auto& held) { return held.second.context.get(); });
    return found == m_current.end() ? nullptr : found->first;
}

void ContextManager::bind(const Binding& binding)
{
    const Current wanted{binding.context, binding.draw ? binding.draw->pbuffer : nullptr,
                         binding.read ? binding.read->pbuffer : nullptr};
    std::unique_lock lock(m_mutex);
    const Current before = m_current[Worker::current()];
    lock.unlock();
    if (before == wanted)
        return;
    if (before.context && before.context->spec.id != 0)
        m_leaving(*before.context);
    if (wanted.context)
        takeFromOthers(wanted);
    m_display.makeCurrent(wanted.context ? wanted.context->handle : nullptr, wanted.draw, wanted.read);
    lock.lock();
    m_current[Worker::current()] = wanted;
    lock.unlock();
    if (binding.draw)
        binding.context->lastSurface = binding.draw;
    if (binding.context && !binding.context->functions)
        prepare(*binding.context);
}

void ContextManager::takeFromOthers(const Current& wanted)
{
    // Another worker can still hold the context or a surface: GLX lets two threads draw to one surface, which EGL does
    // not, and a recorded thread can end without releasing anything.
    const auto isWanted = [&](const DisplayHandle& surface) {
        return surface && (surface == wanted.draw || surface == wanted.read);
    };
    std::vector<Worker*> holders;
    std::unique_lock lock(m_mutex);
    for (const auto& [worker, held] : m_current) {
        if (worker != Worker::current() &&
            (held.context == wanted.context || isWanted(held.draw) || isWanted(held.read)))
            holders.push_back(worker);
    }
    lock.unlock();
    for (Worker* holder : holders)
        holder->run([this] { release(); });
}

void ContextManager::prepare(ReplayContext& context)
{
    context.functions = m_display.functions(context.spec.core || context.spec.forwardCompatible);
    if (context.spec.id == 0)
        return;
    reportGlErrors(context.gl(), m_notes);
    if (!m_hasPrepared.exchange(true) && isSoftwareRenderer(context.gl().renderer) && !m_display.whyNotOnGpu().empty())
        m_notes.add(ReplayNote::Kind::Replay, nullptr,
                    "the replay runs on a software driver, though this machine has a GPU: " + m_display.whyNotOnGpu());
}

std::shared_ptr<ReplayContext> ContextManager::contextFor(const ContextSpec& spec, PixelFormat format)
{
    std::shared_ptr<ReplayContext>& slot = m_state.contexts[spec.id];
    if (slot && slot->spec == spec)
        return slot;
    auto context = std::make_shared<ReplayContext>();
    context->spec = spec;
    context->shared = m_shareGroups[spec.shareGroup].lock();
    if (!context->shared)
        m_shareGroups[spec.shareGroup] = context->shared = std::make_shared<ShareGroup>();
    auto& members = context->shared->members;
    std::erase_if(members, [](const auto& member) { return member.expired(); });
    format.samples = m_samples ? m_samples : format.samples;
    try {
        context->handle = createNearest(spec, members.empty() ? nullptr : members.front().lock(), format);
    } catch (const Error&) {
        m_state.contexts.erase(spec.id);
        throw;
    }
    members.push_back(context->handle);
    return slot = context;
}

DisplayHandle ContextManager::createNearest(ContextSpec spec, const DisplayHandle& share, PixelFormat format)
{
    if (DisplayHandle context = m_display.createContext(spec, share, format))
        return context;
    // Programs often ask for a higher version than they use, so lower ones are tried, highest first.
    const ContextSpec asked = spec;
    for (const int version : {46, 45, 44, 43, 42, 41, 40, 33, 32, 31, 30, 20}) {
        spec.major = version / 10;
        spec.minor = version % 10;
        if (std::pair(spec.major, spec.minor) >= std::pair(asked.major, asked.minor))
            continue;
        if (DisplayHandle context = m_display.createContext(spec, share, format)) {
            m_notes.add(ReplayNote::Kind::Substitute, nullptr,
                        fmt::format("the driver lacks {}, so {} stands in", describe(asked), describe(spec)));
            return context;
        }
    }
    throw Error("the driver cannot make the {}{} context that the trace uses", share ? "shared " : "", describe(asked));
}

std::shared_ptr<Surface> ContextManager::surfaceFor(SurfaceSpec spec)
{
    if (spec.id == 0)
        return nullptr;
    const std::int32_t wanted = m_samples ? m_samples : spec.format.samples;
    spec.format.samples = m_display.samplesFor(wanted);
    const auto known = m_state.surfaces.find(spec.id);
    if (known != m_state.surfaces.end() && known->second->spec == spec)
        return known->second;
    const Surface made{spec, m_display.createPbuffer(spec)};
    if (known != m_state.surfaces.end()) {
        *known->second = made;
        return known->second;
    }
    if (spec.format.samples != wanted)
        m_notes.add(
            ReplayNote::Kind::Substitute, nullptr,
            fmt::format("the driver has no window of {} samples, so one of {} stands in", wanted, spec.format.samples));
    return m_state.surfaces[spec.id] = std::make_shared<Surface>(made);
}

} // namespace framelane
