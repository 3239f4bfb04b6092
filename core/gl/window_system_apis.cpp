// How each of the four window systems spells WindowSystem's operations.

#include "core/gl/window_system.h"

#include "core/gl/window_system_enums.h"

namespace framelane {
namespace {

constexpr std::int32_t coreBit = 1;
constexpr std::int32_t esBit = 4;
constexpr std::int32_t forwardCompatibleBit = 2;

ContextSpec specOf(const Value& attributes, std::int32_t major, std::int32_t minor, std::int32_t flags,
                   std::int32_t profileMask)
{
    ContextSpec spec;
    const std::int32_t profile = findAttribute(attributes, profileMask).value_or(coreBit);
    spec.major = findAttribute(attributes, major).value_or(1);
    spec.minor = findAttribute(attributes, minor).value_or(0);
    spec.es = profile & esBit;
    spec.core = (profile & coreBit) && std::pair(spec.major, spec.minor) >= std::pair(3, 2);
    spec.forwardCompatible = findAttribute(attributes, flags).value_or(0) & forwardCompatibleBit;
    return spec;
}

ContextSpec arbSpec(const Value& attributes)
{
    return specOf(attributes, arb::majorVersion, arb::minorVersion, arb::flags, arb::profileMask);
}

} // namespace

WindowOp WindowSystem::followGlx(std::string_view name, const Call& call)
{
    if (name == "MakeCurrent")
        return makeCurrent(call, call[2], call[1], call[1]);
    if (name == "MakeContextCurrent" || name == "MakeCurrentReadSGI")
        return makeCurrent(call, call[3], call[1], call[2]);
    if (name == "CreateContext")
        return createContext(call.result, call[2], {}, m_formats.ofVisual(call[1]));
    if (name == "CreateNewContext" || name == "CreateContextWithConfigSGIX")
        return createContext(call.result, call[3], {}, m_formats.ofConfig(call[1]));
    if (name == "CreateContextAttribsARB")
        return createContext(call.result, call[2], arbSpec(call[4]), m_formats.ofConfig(call[1]));
    if (name == "DestroyContext")
        return destroyContext(call[1]);
    if (name == "CreateWindow")
        return createSurface(call.result, m_formats.ofConfig(call[1]));
    if (name == "CreatePbuffer")
        return createSurface(call.result, m_formats.ofConfig(call[1]), findAttribute(call[2], glx::pbufferWidth),
                             findAttribute(call[2], glx::pbufferHeight));
    if (name == "CreateGLXPbufferSGIX")
        return createSurface(call.result, m_formats.ofConfig(call[1]), call[2].toInt32(), call[3].toInt32());
    if (name == "DestroyWindow" || name == "DestroyPbuffer" || name == "DestroyGLXPbufferSGIX" ||
        name == "DestroyPixmap" || name == "DestroyGLXPixmap")
        return destroySurface(call[1]);
    return {name == "WaitGL" ? WindowOp::Kind::Finish : WindowOp::Kind::None};
}

WindowOp WindowSystem::followEgl(std::string_view name, const Call& call)
{
    bool& desktop = m_threads[call.thread].eglBindsDesktopGl;
    if (name == "MakeCurrent")
        return makeCurrent(call, call[3], call[1], call[2], {.es = !desktop, .major = 2});
    if (name == "ReleaseThread") {
        desktop = false;
        return makeCurrent(call, missingValue, missingValue, missingValue);
    }
    if (name == "BindAPI" && call.result.toUnsigned())
        desktop = call[0].toInt32() == egl::desktopApi;
    if (name == "CreateContext") {
        ContextSpec spec = specOf(call[3], egl::majorVersion, egl::minorVersion, egl::flags, egl::profileMask);
        spec.es = !desktop;
        spec.core &= desktop;
        spec.forwardCompatible |= findAttribute(call[3], egl::forwardCompatible).value_or(0) != 0;
        return createContext(call.result, call[2], spec, m_formats.ofConfig(call[1]));
    }
    if (name == "DestroyContext")
        return destroyContext(call[1]);
    if (name.starts_with("Create") && name.find("Surface") != name.npos) {
        const Value& attributes = call[call.arguments.size() - 1];
        PixelFormat format = m_formats.ofConfig(call[1]);
        format.srgb = findAttribute(attributes, egl::colorspace) == egl::srgb;
        return createSurface(call.result, format, findAttribute(attributes, egl::width),
                             findAttribute(attributes, egl::height));
    }
    if (name == "WaitClient" || name == "WaitGL")
        return {WindowOp::Kind::Finish};
    return name == "DestroySurface" ? destroySurface(call[1]) : followEglFence(name, call);
}

WindowOp WindowSystem::followEglFence(std::string_view name, const Call& call)
{
    using enum WindowOp::Kind;
    if (name.starts_with("CreateSync") || name == "CreateFenceSyncNV") {
        // The program signals a reusable one itself, and the order of the calls already says what that meant.
        if (!call.result.toUnsigned() || call[1].toInt32() == egl::reusableSync)
            return {};
        return {.kind = CreateFence, .fence = m_fences[call.result.toUnsigned()] = ++m_fenceCount};
    }
    // NV_sync's functions take no display.
    const std::size_t first = name.ends_with("NV") ? 0 : 1;
    const auto known = m_fences.find(call[first].toUnsigned());
    if (known == m_fences.end())
        return {};
    WindowOp op{.fence = known->second};
    if (name.starts_with("ClientWaitSync") && call.result.toInt32() == egl::conditionSatisfied)
        op.kind = call[first + 2].toUnsigned() == 0 ? PollFence : WaitForFence;
    else if (name.starts_with("GetSyncAttrib") && call[first + 1].toInt32() == egl::syncStatus)
        op.kind = call[first + 2][0].toInt32() == egl::signalled ? PollFence : None;
    else if (name.starts_with("WaitSync"))
        op.kind = WaitForFenceOnGpu;
    else if (name.starts_with("DestroySync"))
        op.kind = DestroyFence;
    if (op.kind == DestroyFence)
        m_fences.erase(known);
    return op;
}

WindowOp WindowSystem::followWgl(std::string_view name, const Call& call)
{
    if (name == "MakeCurrent")
        return makeCurrent(call, call[1], call[0], call[0]);
    if (name.starts_with("MakeContextCurrent"))
        return makeCurrent(call, call[2], call[0], call[1]);
    if (name == "CreateContext" || name == "CreateLayerContext")
        return createContext(call.result, missingValue, {}, {});
    if (name == "CreateContextAttribsARB")
        return createContext(call.result, call[1], arbSpec(call[2]), {});
    if (name == "DeleteContext")
        return destroyContext(call[0]);
    if (name == "ShareLists")
        return shareLists(call);
    if (name == "SetPixelFormat" && call.result.toUnsigned())
        return createSurface(call[0], m_formats.ofConfig(call[1]));
    if (name.starts_with("CreatePbuffer"))
        return createSurface(call.result, m_formats.ofConfig(call[1]), call[2].toInt32(), call[3].toInt32());
    if (name.starts_with("GetPbufferDC") && call[0].toUnsigned())
        m_surfaces[call.result.toUnsigned()] = surfaceOf(call[0]);
    if (name.starts_with("ReleasePbufferDC"))
        m_surfaces.erase(call[1].toUnsigned());
    return name.starts_with("DestroyPbuffer") ? destroySurface(call[0]) : WindowOp();
}

WindowOp WindowSystem::followCgl(std::string_view name, const Call& call)
{
    // A CGL context has a drawable of its own, which we file under the context's handle.
    if (name == "SetCurrentContext")
        return makeCurrent(call, call[0], call[0], call[0]);
    if (name == "CreateContext") {
        const std::int32_t version = m_formats.coreVersionOf(call[0]);
        const ContextSpec core = {.core = true, .major = version >> 4, .minor = version & 15};
        m_surfaces.erase(call[2][0].toUnsigned());
        return createContext(call[2][0], call[1], version ? core : ContextSpec(), m_formats.ofConfig(call[0]));
    }
    const ContextPtr context = contextOf(call[0]);
    if (context && name == "RetainContext")
        ++context->references;
    if (context && (name == "ReleaseContext" || name == "DestroyContext") && --context->references == 0)
        return destroyContext(call[0]);
    return {};
}

} // namespace framelane
