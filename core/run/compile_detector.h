#pragma once

#include "core/run/profile.h"

#include <tsl/robin_map.h>

namespace framelane {

/// Separates the time that a driver spent compiling shaders inside a draw's call from the draw's real work. Drivers
/// compile at a shader program's first draw, and again when the program meets other state, but not in frame after
/// frame. So a time that keeps recurring is real work. Immutable once constructed: any thread may call it.
class CompileDetector {
public:
    /// A shorter time is never taken for a compile: llvmpipe needs longer even to load a shader from its cache.
    static constexpr Nanoseconds shortestCompile = 200'000;

    /// Reads the driver's time in the call of every draw. The profile need not outlive the detector.
    explicit CompileDetector(const Profile& profile);

    /// Returns `inCall`, a time that the driver spent in the draw's call, less the part that was probably compiling.
    Nanoseconds withoutCompiling(const Draw& draw, Nanoseconds inCall) const;

private:
    /// For each group of similar draws, the longest time that keeps recurring in their calls. Draws are similar if they
    /// have the same shader program and kind of work, and vertex counts within the same power of two.
    tsl::robin_map<std::uint64_t, Nanoseconds> m_recurringTimes;
};

} // namespace framelane
