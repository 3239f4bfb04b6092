#pragma once

#include <cstdint>

/// The numbers that the window systems' specifications give to attributes and values.
namespace framelane {

/// The attributes of ARB_create_context, for which GLX and WGL use the same numbers.
namespace arb {
constexpr std::int32_t majorVersion = 0x2091;
constexpr std::int32_t minorVersion = 0x2092;
constexpr std::int32_t flags = 0x2094;
constexpr std::int32_t profileMask = 0x9126;
} // namespace arb

/// The attributes of a surface that Framelane's tracer reports, in fake calls of glXQueryDrawable or eglQuerySurface.
struct SurfaceAttributes {
    std::int32_t width, height, samples, alphaBits, depthBits, stencilBits;
    std::int32_t srgb;
    std::int32_t srgbIsOn, srgbIsOff; ///< The values of `srgb`
};

namespace glx {
constexpr SurfaceAttributes surfaceAttributes{0x801D, 0x801E, 100001, 11, 12, 13, 0x20B2, 1, 0};
constexpr std::int32_t pbufferHeight = 0x8040;
constexpr std::int32_t pbufferWidth = 0x8041;
} // namespace glx

namespace egl {
constexpr std::int32_t height = 0x3056;
constexpr std::int32_t width = 0x3057;
constexpr std::int32_t srgb = 0x3089;
constexpr std::int32_t majorVersion = 0x3098;
constexpr std::int32_t colorspace = 0x309D;
constexpr std::int32_t desktopApi = 0x30A2;
constexpr std::int32_t syncStatus = 0x30F1;
constexpr std::int32_t signalled = 0x30F2;
constexpr std::int32_t conditionSatisfied = 0x30F6;
constexpr std::int32_t reusableSync = 0x30FA;
constexpr std::int32_t minorVersion = 0x30FB;
constexpr std::int32_t flags = 0x30FC;
constexpr std::int32_t profileMask = 0x30FD;
constexpr std::int32_t forwardCompatible = 0x31B1;
constexpr std::int32_t success = 0x3000;
constexpr std::int32_t none = 0x3038;
constexpr SurfaceAttributes surfaceAttributes{width, height, 0x3031, 0x3021, 0x3025, 0x3026, colorspace, srgb, 0x308A};
} // namespace egl

} // namespace framelane
