#pragma once

#include "core/run/profile.h"

namespace framelane {

/// One quantity in two runs.
struct Change {
    std::string name;
    Nanoseconds before = unknown; ///< Per frame, or per draw for a draw; unknown if that run lacks it
    Nanoseconds after = unknown;
    Nanoseconds noise = unknown; ///< How large a difference chance gives, 95 times in 100
    std::optional<Row> row;      ///< Where to look in the later run

    bool inBoth() const { return before != unknown && after != unknown; }
    double percent() const
    {
        return 100 * static_cast<double>(after - before) / static_cast<double>(std::max<Nanoseconds>(before, 1));
    }
    bool isSignificant() const { return inBoth() && noise != unknown && std::abs(after - before) > noise; }
};

struct Comparison {
    bool sameCalls = false; ///< Both runs are of the same frames of one trace, so frames are compared in pairs
    Change frameTime, cpuTime, gpuTime;

    /// Each list has the largest differences first.
    std::vector<Change> frames;
    std::vector<Change> programs; ///< Matched by their source
    std::vector<Change> draws;    ///< Matched by their program and their place among its draws in a frame

    /// Whether the frame, CPU or GPU time grew by more than both its noise and `percent`.
    bool regressedBy(double percent) const;
};

Comparison compareRuns(const Profile& before, const Profile& after, const ProgressCallback& progress = {});

} // namespace framelane
