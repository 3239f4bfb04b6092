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

namespace glx {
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
} // namespace egl

} // namespace framelane
