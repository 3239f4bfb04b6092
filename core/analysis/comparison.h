#pragma once

#include "core/base/number_set.h"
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

struct ComparisonOptions {
    NumberSet frames;     ///< Empty for all frames of play
    bool inTurns = false; ///< The two runs' replays alternated, so a machine that drifts affects both alike
};

struct Comparison {
    /// What stands for the noise of runs that were replayed once. Unchanged runs on a quiet machine differ by a few
    /// per cent, and by up to this much where the processor's clock or its caches are shared with other work.
    static constexpr double assumedRunNoise = 0.3;

    /// The user is told of noise from the machine's state from this share on. Less is lost in any run's own noise.
    static constexpr double notableMachineNoise = 0.02;

    bool sameCalls = false;       ///< Both runs are of one trace, so frames are compared in pairs
    bool sameProgram = true;      ///< False if their executables have other names, or they have no shader in common
    bool sameTimingMethod = true; ///< Another method alone changes GPU times
    bool sameShaderCache =
        true;                   ///< False if only one run had a cold cache, which alone changes the frames that compile
    bool knowsRunNoise = false; ///< Both runs were repeated
    std::size_t framesCompared = 0; ///< The fewer of the two sides'
    std::size_t loadingFrames = 0;  ///< That were left out of the later run

    /// How much slower, and how much faster, the later run may be only because the machine's state changed. Both are
    /// shares of a frame's time, and are part of each change's noise.
    double slowerByMachine = 0, fasterByMachine = 0;

    Change frameTime, cpuTime, gpuTime; ///< `cpuTime` is the driver's work

    /// Each list has the largest differences first.
    std::vector<Change> frames;
    std::vector<Change> programs; ///< Matched by their source
    std::vector<Change> draws;    ///< Matched by their program and their place among its draws in a frame

    /// Of the two shares above, the one in the direction of a change.
    double noiseByMachine(const Change& change) const
    {
        return change.after > change.before ? slowerByMachine : fasterByMachine;
    }

    /// Whether the frame, CPU or GPU time grew by more than both its noise and `percent` of a frame.
    bool regressedBy(double percent) const;
};

/// Throws an Error if a run has none of the frames that were asked for.
Comparison compareRuns(const Profile& before, const Profile& after, const ComparisonOptions& options = {},
                       const ProgressCallback& progress = {});

/// What a comparison needs of one of several replays.
Repeat summarizeRepeat(const Profile& profile);

/// How much one replay's typical frame differs from another's, as a share: the standard deviation over a run's
/// repeats. Nothing for a run that has none.
std::optional<double> runNoiseOf(const Profile& profile);

} // namespace framelane
