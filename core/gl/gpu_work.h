#pragma once

#include <cstdint>

namespace framelane {

/// The kinds of call that get a GPU time. A profile calls them all draws.
enum class GpuWork : std::uint8_t { None, Draw, Clear, Blit, Copy, Dispatch };

} // namespace framelane
