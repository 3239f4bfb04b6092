#pragma once

#include "core/analysis/frame_facts.h"
#include "core/run/profile.h"

namespace framelane {

/// The sums over all calls that have a shader program, a function or a backtrace in common.
struct Total {
    std::uint32_t key = 0; ///< A ProgramId, a FunctionIndex or a BacktraceId
    std::uint64_t calls = 0;
    Nanoseconds cpu = unknown; ///< The driver's work
    Nanoseconds waiting = 0;   ///< Time blocked on the GPU; only totalsByFunction() fills it in
    Nanoseconds gpu = unknown; ///< Unknown if none of the calls is a timed draw
    std::int64_t pixels = unknown;
    Row costliest = 0; ///< The call with the highest `surestTime`

    /// That call's GPU time in a shader program's total, and otherwise the longer of its CPU and GPU time.
    Nanoseconds costliestTime = unknown;

    /// Like `costliestTime`, but with an estimated GPU time reduced by its margin.
    Nanoseconds surestTime = unknown;

    /// Adds one call. `cpuTime` leaves out its waits, and `draw` is null if it has no GPU work. With `ranksByGpu`, only
    /// GPU time decides which call is the costliest.
    void add(Row row, Nanoseconds cpuTime, const Draw* draw, bool ranksByGpu = false);
    Nanoseconds cost() const { return std::max<Nanoseconds>(cpu, 0) + std::max<Nanoseconds>(gpu, 0); }
};

/// Each list is sorted, the costliest first.
std::vector<Total> totalsByProgram(const Profile& profile, RowRange rows);
std::vector<Total> totalsByFunction(const Profile& profile, RowRange rows);
std::vector<Total> totalsByBacktrace(const Profile& profile, RowRange rows);

/// The GPU time of all timed draws among the rows, clears and copies included. A shader program's share is of this.
Nanoseconds timeOfDraws(const Profile& profile, RowRange rows);

/// Up to `most` draws, the costliest first. They are ranked by their duration less its margin, and an outlier by the
/// time of similar draws, so that a disturbed sample does not come first. `context`, unless 0, is the only one that
/// counts.
std::vector<const Draw*> costliestDraws(const Profile& profile, RowRange rows, std::size_t most, ContextId context = 0);

/// The sums over all passes that have the same label.
struct PassTotal {
    LabelIndex label = 0;
    std::uint64_t count = 0;
    Nanoseconds inDraws = 0;             ///< The GPU time of their draws
    Nanoseconds loadStoreCost = unknown; ///< Loads, stores and resolves
};

/// Totals of the passes that have at least one timed draw, the costliest first.
std::vector<PassTotal> totalsByPass(const Profile& profile);

/// The sums over the draws of one pass or debug group. Each is unknown unless a draw has it.
struct SpanTotal {
    Nanoseconds gpu = unknown;
    std::int64_t pixels = unknown;
    std::int64_t vertices = unknown;
};
SpanTotal totalOf(const GpuLane& lane, const Span& span);

/// The passes whose first draws are among the rows, in the order of those draws.
std::vector<std::pair<const GpuLane*, const Span*>> passesIn(const Profile& profile, RowRange rows);

/// What limits a frame's speed. Cpu is the driver's work. Only a recorded run can tell the last two.
enum class Bound : std::uint8_t { Unknown, Cpu, Gpu, Application, Display };

/// A frame that is held back for a tenth of its time is bound by what held it: the display, or a GPU that is behind.
/// Any other is bound by the largest of the program's work, the driver's, and its waits for the GPU.
Bound boundOf(const Profile& profile, const TimeSplit& split);
std::string_view nameOf(Bound bound);

/// The distribution of frame times, over Profile::countedFrames() without those that load.
struct FrameStatistics {
    struct Series {
        std::vector<Nanoseconds> sorted;

        /// Unknown for an empty series.
        Nanoseconds percentile(double percent) const;
    };

    Series time, cpu, waiting, gpu;            ///< `cpu` is the driver's work
    Series application, recording, afterFlush; ///< Empty unless the run was recorded
    std::map<Bound, std::size_t> bounds;       ///< How many frames have each Bound
    std::size_t loading = 0;                   ///< How many loading frames were left out

    std::size_t boundBy(Bound bound) const { return bounds.contains(bound) ? bounds.at(bound) : 0; }

    /// Frames per second, over all frames or over the slowest `share` of them. With `lowShare` it is the "1% low".
    static constexpr double lowShare = 0.01;
    std::optional<double> rate(double share = 1) const;
    /// The recorder's part of the frames' time, from 0 to 1.
    double recordingShare() const;
};

/// `facts` is what factsOfFrames() gives. If it is empty, or if every frame loads, none is left out.
FrameStatistics frameStatistics(const Profile& profile, std::span<const FrameFacts> facts = {});

/// How many of a run's draws were timed, and how many of them had their results discarded or estimated.
struct DrawAccount {
    std::uint64_t draws = 0;
    std::uint64_t timed = 0;
    std::uint64_t discarded = 0;
    std::uint64_t estimated = 0;
};

DrawAccount accountForDraws(const Profile& profile);

} // namespace framelane
