#pragma once

#include "core/base/types.h"

#include <string>

namespace framelane {

/// The format of a surface's pixels. Colours always have 8 bits. Only a trace that Framelane recorded can tell that a
/// surface lacked alpha, depth or stencil.
struct PixelFormat {
    std::int32_t samples = 1;
    bool srgb = false;
    bool hasAlpha = true;
    bool hasDepth = true;
    bool hasStencil = true;

    bool operator==(const PixelFormat&) const = default;
};

/// What replay needs in order to make a surface: the stand-in for a traced program's window or pbuffer.
struct SurfaceSpec {
    /// The largest width or height, in pixels. It bounds the memory that a damaged trace can ask for. A larger viewport
    /// is taken to say nothing about its surface's size.
    static constexpr std::int32_t maxSide = 16384;
    /// The size, in pixels, of a surface that has not yet grown to hold a viewport. apitrace starts at the same size.
    static constexpr std::int32_t initialSide = 32;

    SurfaceId id = 0;
    std::int32_t width = initialSide;
    std::int32_t height = initialSide;
    PixelFormat format;
    bool isWindow = true; ///< Otherwise it is a pbuffer, whose size is known and which a swap leaves alone

    bool operator==(const SurfaceSpec&) const = default;
};

/// What replay needs in order to make a context like the recorded one.
struct ContextSpec {
    ContextId id = 0;
    ContextId shareGroup = 0; ///< The id of the share group's first context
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
        Resize, ///< The surface has another size than replay has given it so far
        Swap,
        CreateFence,
        DestroyFence,
        WaitForFence, ///< The traced program waited, and the fence was signalled
        PollFence,    ///< The traced program asked without waiting, and the fence was already signalled
        WaitForFenceOnGpu,
        Finish,
    };

    Kind kind = Kind::None;
    ContextSpec context; ///< With MakeCurrent, an id of 0 releases the thread's context
    SurfaceSpec draw;    ///< Also the surface that is swapped, grown or destroyed
    SurfaceSpec read;
    std::uint32_t fence = 0; ///< Fences are numbered from 1, in order of creation
    /// With Resize: the scissor box must be set to the surface's new size, since the traced program has not set a box.
    bool resetsScissor = false;

    /// Whether the operation concerns a fence or waits for the GPU, rather than concerning a context or a surface.
    bool synchronizes() const
    {
        return kind == Kind::CreateFence || kind == Kind::DestroyFence || kind == Kind::WaitForFence ||
               kind == Kind::PollFence || kind == Kind::WaitForFenceOnGpu || kind == Kind::Finish;
    }
};

} // namespace framelane
