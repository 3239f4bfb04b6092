#pragma once

#include <cstdint>

namespace framelane {

/// The kinds of call that get a GPU time. A profile calls all of them draws. Saved runs store these values.
enum class GpuWork : std::uint8_t { None = 0, Draw = 1, Clear = 2, Blit = 3, Copy = 4, Dispatch = 5 };

} // namespace framelane
