// Translates the calls of each of the four window systems into the operations of WindowSystem.

#include "core/gl/window_system.h"

namespace framelane {
namespace {

/// Bits of a context's profile mask, and of its flags.
constexpr std::int32_t coreBit = 1;
constexpr std::int32_t esBit = 4;
constexpr std::int32_t forwardCompatibleBit = 2;

/// Reads the attribute list of a new context. The other parameters are the window system's keys for those attributes.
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

/// Reads the attribute list of glXCreateContextAttribsARB or wglCreateContextAttribsARB.
ContextSpec arbSpec(const Value& attributes)
{
    return specOf(attributes, arb::majorVersion, arb::minorVersion, arb::flags, arb::profileMask);
}

} // namespace

std::optional<WindowOp> WindowSystem::followGlx(Fn function, const Call& call)
{
    switch (function) {
    case Fn::glXMakeCurrent: return makeCurrent(call, call[2], call[1], call[1]);
    case Fn::glXMakeContextCurrent: return makeCurrent(call, call[3], call[1], call[2]);
    case Fn::glXCreateContext: return createContext(call.result, call[2], {}, m_formats.ofVisual(call[1]));
    case Fn::glXCreateNewContext: return createContext(call.result, call[3], {}, m_formats.ofConfig(call[1]));
    case Fn::glXCreateContextAttribsARB:
        return createContext(call.result, call[2], arbSpec(call[4]), m_formats.ofConfig(call[1]));
    case Fn::glXDestroyContext: return destroyContext(call[1]);
    case Fn::glXCreateWindow: return createSurface(call.result, m_formats.ofConfig(call[1]));
    case Fn::glXCreatePbuffer:
        return createSurface(call.result, m_formats.ofConfig(call[1]), findAttribute(call[2], glx::pbufferWidth),
                             findAttribute(call[2], glx::pbufferHeight));
    case Fn::glXCreateGLXPbufferSGIX:
        return createSurface(call.result, m_formats.ofConfig(call[1]), call[2].toInt32(), call[3].toInt32());
    case Fn::glXDestroyWindow: return destroySurface(call[1]);
    case Fn::glXQueryDrawable: learnOfSurface(call, glx::surfaceAttributes); return WindowOp();
    case Fn::glXWaitGL: return WindowOp{WindowOp::Kind::Finish};
    default: return std::nullopt;
    }
}

std::optional<WindowOp> WindowSystem::followEgl(Fn function, const Call& call)
{
    bool& desktop = m_threads[call.thread].eglBindsDesktopGl;
    switch (function) {
    case Fn::eglMakeCurrent: return makeCurrent(call, call[3], call[1], call[2], {.es = !desktop, .major = 2});
    case Fn::eglReleaseThread: desktop = false; return makeCurrent(call, missingValue, missingValue, missingValue);
    case Fn::eglBindAPI:
        if (call.result.toUnsigned())
            desktop = call[0].toInt32() == egl::desktopApi;
        return WindowOp();
    case Fn::eglCreateContext: {
        ContextSpec spec = specOf(call[3], egl::majorVersion, egl::minorVersion, egl::flags, egl::profileMask);
        spec.es = !desktop;
        spec.core &= desktop;
        spec.forwardCompatible |= findAttribute(call[3], egl::forwardCompatible).value_or(0) != 0;
        return createContext(call.result, call[2], spec, m_formats.ofConfig(call[1]));
    }
    case Fn::eglDestroyContext: return destroyContext(call[1]);
    case Fn::eglCreateWindowSurface:
    case Fn::eglCreatePbufferSurface: {
        const Value& attributes = call[call.arguments.size() - 1];
        PixelFormat format = m_formats.ofConfig(call[1]);
        format.srgb = findAttribute(attributes, egl::colorspace) == egl::srgb;
        return createSurface(call.result, format, findAttribute(attributes, egl::width),
                             findAttribute(attributes, egl::height));
    }
    case Fn::eglDestroySurface: return destroySurface(call[1]);
    case Fn::eglQuerySurface: learnOfSurface(call, egl::surfaceAttributes); return WindowOp();
    case Fn::eglWaitClient: return WindowOp{WindowOp::Kind::Finish};
    case Fn::eglCreateSync:
        // A reusable sync is not replayed. The traced program signals it, not the GPU, so the order of the calls in the
        // trace already reflects any wait for it.
        if (!call.result.toUnsigned() || call[1].toInt32() == egl::reusableSync)
            return WindowOp();
        m_fences[call.result.toUnsigned()] = ++m_fenceCount;
        return WindowOp{.kind = WindowOp::Kind::CreateFence, .fence = m_fenceCount};
    case Fn::eglClientWaitSync:
    case Fn::eglGetSyncAttrib:
    case Fn::eglWaitSync:
    case Fn::eglDestroySync: return useEglFence(function, call, 1);
    // The functions of NV_sync are like the core ones, but take no display.
    case Fn::eglClientWaitSyncNV: return useEglFence(Fn::eglClientWaitSync, call, 0);
    case Fn::eglGetSyncAttribNV: return useEglFence(Fn::eglGetSyncAttrib, call, 0);
    case Fn::eglDestroySyncNV: return useEglFence(Fn::eglDestroySync, call, 0);
    default: return std::nullopt;
    }
}

WindowOp WindowSystem::useEglFence(Fn function, const Call& call, std::size_t fenceIndex)
{
    using enum WindowOp::Kind;
    const auto known = m_fences.find(call[fenceIndex].toUnsigned());
    if (known == m_fences.end())
        return {};
    WindowOp op{.fence = known->second};
    if (function == Fn::eglClientWaitSync && call.result.toInt32() == egl::conditionSatisfied) {
        op.kind = call[fenceIndex + 2].toUnsigned() == 0 ? PollFence : WaitForFence;
    } else if (function == Fn::eglGetSyncAttrib && call[fenceIndex + 1].toInt32() == egl::syncStatus) {
        op.kind = call[fenceIndex + 2][0].toInt32() == egl::signalled ? PollFence : None;
    } else if (function == Fn::eglWaitSync) {
        op.kind = WaitForFenceOnGpu;
    } else if (function == Fn::eglDestroySync) {
        op.kind = DestroyFence;
        m_fences.erase(known);
    }
    return op;
}

std::optional<WindowOp> WindowSystem::followWgl(Fn function, const Call& call)
{
    switch (function) {
    case Fn::wglMakeCurrent: return makeCurrent(call, call[1], call[0], call[0]);
    case Fn::wglMakeContextCurrentARB: return makeCurrent(call, call[2], call[0], call[1]);
    case Fn::wglCreateContext: return createContext(call.result, missingValue, {}, {});
    case Fn::wglCreateContextAttribsARB: return createContext(call.result, call[1], arbSpec(call[2]), {});
    case Fn::wglDeleteContext: return destroyContext(call[0]);
    case Fn::wglShareLists: return shareLists(call);
    case Fn::wglSetPixelFormat:
        return call.result.toUnsigned() ? createSurface(call[0], m_formats.ofConfig(call[1])) : WindowOp();
    case Fn::wglCreatePbufferARB:
        return createSurface(call.result, m_formats.ofConfig(call[1]), call[2].toInt32(), call[3].toInt32());
    case Fn::wglGetPbufferDCARB:
        // Later calls name the pbuffer by this device context.
        if (call[0].toUnsigned())
            m_surfaces[call.result.toUnsigned()] = surfaceOf(call[0]);
        return WindowOp();
    case Fn::wglReleasePbufferDCARB: m_surfaces.erase(call[1].toUnsigned()); return WindowOp();
    case Fn::wglDestroyPbufferARB: return destroySurface(call[0]);
    default: return std::nullopt;
    }
}

std::optional<WindowOp> WindowSystem::followCgl(Fn function, const Call& call)
{
    // CGL's calls name no drawable. Each context gets a surface, which is filed under the context's handle.
    switch (function) {
    case Fn::CGLSetCurrentContext: return makeCurrent(call, call[0], call[0], call[0]);
    case Fn::CGLCreateContext: {
        const std::int32_t version = m_formats.coreVersionOf(call[0]);
        const ContextSpec core = {.core = true, .major = version >> 4, .minor = version & 15};
        m_surfaces.erase(call[2][0].toUnsigned());
        return createContext(call[2][0], call[1], version ? core : ContextSpec(), m_formats.ofConfig(call[0]));
    }
    case Fn::CGLRetainContext:
        if (const ContextPtr context = contextOf(call[0]))
            ++context->references;
        return WindowOp();
    case Fn::CGLReleaseContext: {
        const ContextPtr context = contextOf(call[0]);
        return context && --context->references == 0 ? destroyContext(call[0]) : WindowOp();
    }
    default: return std::nullopt;
    }
}

} // namespace framelane
