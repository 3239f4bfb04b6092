#pragma once

#include "core/base/number_set.h"
#include "core/run/profile.h"

namespace framelane {

/// How one quantity, such as a shader program's GPU time, differs between two runs.
struct Change {
    std::string name;
    Nanoseconds before = unknown; ///< Per frame, or per draw for a draw; unknown if that run lacks it
    Nanoseconds after = unknown;
    Nanoseconds noise = unknown; ///< Chance alone gives a smaller difference than this 95 times in 100
    std::optional<Row> row;      ///< Where to look in the later run

    bool inBoth() const { return before != unknown && after != unknown; }
    double percent() const
    {
        return 100 * static_cast<double>(after - before) / static_cast<double>(std::max<Nanoseconds>(before, 1));
    }
    bool isSignificant() const { return inBoth() && noise != unknown && std::abs(after - before) > noise; }
};

struct ComparisonOptions {
    NumberSet frames;        ///< The frames to compare; if empty, all but the loading frames
    bool alternated = false; ///< The two runs' replays alternated, so a machine that drifts affects both alike
};

/// The result of compareRuns(): the differences between an earlier and a later run, each with its noise.
struct Comparison {
    /// The noise, as a share, that is assumed for a run with only one replay. Unchanged runs on a quiet machine differ
    /// by a few per cent, and by up to this much where the processor's clock or its caches are shared with other work.
    static constexpr double assumedRunNoise = 0.3;

    /// Noise from the machine's state is reported from this share up. Less is not worth a warning: every run has that.
    static constexpr double notableMachineNoise = 0.02;

    bool sameTrace = false; ///< Both runs are of one trace, so frames are compared in pairs

    /// False if the traced programs' names differ, or they have no shader program in common.
    bool sameProgram = true;

    bool sameTimingMethod = true;   ///< A different method changes GPU times by itself
    bool sameShaderCache = true;    ///< False if only one run had a cold cache, which slows frames that compile
    bool knowsRunNoise = false;     ///< Both runs were repeated
    std::size_t framesCompared = 0; ///< The smaller of the two runs' counts
    std::size_t loadingFrames = 0;  ///< How many loading frames of the later run were left out

    /// How much slower, and how much faster, the later run may be only because the machine's state changed. Both are
    /// shares of a frame's time, and are part of each change's noise.
    double slowerByMachine = 0, fasterByMachine = 0;

    Change frameTime, cpuTime, gpuTime; ///< `cpuTime` is the driver's work

    /// Each list has the largest differences first.
    std::vector<Change> frames;
    std::vector<Change> programs; ///< Matched by their source
    std::vector<Change> draws;    ///< Matched by shader program, and by position among its draws in a frame

    /// `slowerByMachine` for a change that is a slowdown, and otherwise `fasterByMachine`.
    double noiseByMachine(const Change& change) const
    {
        return change.after > change.before ? slowerByMachine : fasterByMachine;
    }

    /// Whether the frame, CPU or GPU time grew by more than both its noise and `percent` of a frame.
    bool regressedBy(double percent) const;
};

/// Throws an Error if a run has no frame in one of the ranges that were asked for. The two runs are read on two
/// threads, and both call `progress`.
Comparison compareRuns(const Profile& before, const Profile& after, const ComparisonOptions& options = {},
                       const ProgressCallback& progress = {});

/// Reduces the profile of one replay to the figures that a comparison needs, for Profile::repeats.
Repeat summarizeRepeat(const Profile& profile);

/// How much the typical frame time differs from one replay to the next, as a share: the standard deviation over a run's
/// repeats. Empty for a run with only one replay.
std::optional<double> runNoiseOf(const Profile& profile);

} // namespace framelane
