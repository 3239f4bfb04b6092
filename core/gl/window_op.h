#pragma once

#include "core/base/types.h"

#include <string>

namespace framelane {

/// What a program asked of its window's pixels, beyond the RGBA8, depth and stencil that every window gets.
struct PixelFormat {
    std::int32_t samples = 1;
    bool srgb = false;

    bool operator==(const PixelFormat&) const = default;
};

struct SurfaceSpec {
    static constexpr std::int32_t maxSide = 16384;

    SurfaceId id = 0;
    std::int32_t width = 32;
    std::int32_t height = 32;
    PixelFormat format;
    bool isWindow = true; ///< Otherwise it is a pbuffer, whose size is known and which a swap leaves alone

    bool operator==(const SurfaceSpec&) const = default;
};

struct ContextSpec {
    ContextId id = 0;
    ContextId shareGroup = 0; ///< Named after its first context
    bool es = false;
    bool core = false;
    bool forwardCompatible = false;
    std::int32_t major = 1;
    std::int32_t minor = 0;

    bool operator==(const ContextSpec&) const = default;
};

/// "OpenGL 3.3 core", "OpenGL ES 2.0" and so on.
std::string describe(const ContextSpec& spec);

/// What a call of GLX, EGL, WGL or CGL asks for, in terms common to all four.
struct WindowOp {
    enum class Kind : std::uint8_t {
        None,
        CreateContext,
        DestroyContext,
        DestroySurface,
        MakeCurrent,
        Grow, ///< A GL call has shown that the window is larger than we thought
        Swap,
        CreateFence,
        DestroyFence,
        WaitForFence, ///< The program waited, and the fence was reached
        PollFence,    ///< The program asked without waiting, and the fence had been reached
        WaitForFenceOnGpu,
        Finish,
    };

    Kind kind = Kind::None;
    ContextSpec context;
    SurfaceSpec draw;
    SurfaceSpec read;
    std::uint32_t fence = 0;
    bool resetsScissor = false; ///< With Grow, unless the program has set a box of its own

    /// Whether it concerns a fence or waits for the GPU, rather than a context or a surface.
    bool synchronizes() const
    {
        return kind == Kind::CreateFence || kind == Kind::DestroyFence || kind == Kind::WaitForFence ||
               kind == Kind::PollFence || kind == Kind::WaitForFenceOnGpu || kind == Kind::Finish;
    }
};

} // namespace framelane
