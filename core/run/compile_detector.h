#pragma once

#include "core/run/profile.h"

#include <tsl/robin_map.h>

namespace framelane {

/// Tells the time that a driver spent compiling inside a draw's call from the draw's own work. Drivers compile at a
/// program's first draw, and again when it meets other state; no such time recurs frame after frame.
class CompileDetector {
public:
    /// llvmpipe takes longer than this to load a shader from its cache.
    static constexpr Nanoseconds shortestCompile = 200'000;

    /// It reads the driver's time in every draw's call.
    explicit CompileDetector(const Profile& profile);

    /// What is left of a time that the driver spent in that draw's call.
    Nanoseconds withoutCompiling(const Draw& draw, Nanoseconds inCall) const;

private:
    /// By program, kind of work and magnitude of the count of vertices: the longest time that such calls keep taking.
    tsl::robin_map<std::uint64_t, Nanoseconds> m_recurringTimes;
};

} // namespace framelane
