#pragma once

#include "core/run/draw.h"
#include "core/run/timing.h"

namespace framelane {

/// What is known about when a submission's draws can have run.
struct Bounds {
    std::span<const Nanoseconds> issued; ///< The start of each draw's call
    Nanoseconds notBefore = 0;           ///< The end of the context's earlier draws
    Nanoseconds completed = unknown;     ///< When the GPU had finished the whole submission

    /// The cost of the passes' loads, stores and resolves, with an entry for each draw; one draw of a pass carries the
    /// cost. It may be empty.
    std::span<const Nanoseconds> passCosts;
};

/// Gives each draw its start, from the durations and the raw starts. Whatever the method, no draw starts before its
/// call or overlaps another. A draw with no duration stays untimed, and keeps its basis.
void placeDraws(std::span<Draw> draws, const Bounds& bounds, const Timing& timing);

} // namespace framelane
