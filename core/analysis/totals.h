#pragma once

#include "core/run/profile.h"

namespace framelane {

/// The calls that have a program, a function or a backtrace in common.
struct Total {
    std::uint32_t key = 0; ///< A ProgramId, a FunctionIndex or a BacktraceId
    std::uint64_t calls = 0;
    Nanoseconds cpu = unknown; ///< The driver's work
    Nanoseconds waiting = 0;   ///< Blocked on the GPU
    Nanoseconds gpu = unknown; ///< Unknown if none of them is a timed draw
    std::int64_t pixels = unknown;
    Row costliest = 0;
    Nanoseconds costliestTime = unknown; ///< On the GPU for a program; else the longer of its two times
    Nanoseconds surestTime = unknown;    ///< The same less its margin, by which it was chosen

    /// `cpuTime` leaves out the waiting.
    void add(Row row, Nanoseconds cpuTime, const Draw* draw, bool ranksByGpu = false);
    Nanoseconds cost() const { return std::max<Nanoseconds>(cpu, 0) + std::max<Nanoseconds>(gpu, 0); }
};

/// Each list is sorted, the costliest first.
std::vector<Total> totalsByProgram(const Profile& profile, RowRange rows);
std::vector<Total> totalsByFunction(const Profile& profile, RowRange rows);
std::vector<Total> totalsByBacktrace(const Profile& profile, RowRange rows);
/// By what each is sure to have cost, so that a disturbed sample does not come first.
std::vector<const Draw*> costliestDraws(const Profile& profile, RowRange rows, std::size_t most);

/// The passes that have a label in common.
struct PassTotal {
    LabelIndex label = 0;
    std::uint64_t count = 0;
    Nanoseconds inDraws = 0;
    Nanoseconds loadStoreCost = unknown; ///< Loads, stores and resolves
};

/// Of the passes that have a timed draw, the costliest first.
std::vector<PassTotal> totalsByPass(const Profile& profile);

enum class Bound : std::uint8_t { Unknown, Cpu, Gpu };

/// The GPU bounds a frame that mostly waits for it, and one that is held back because the GPU is behind.
Bound boundOf(const Profile& profile, const TimeSplit& split);
std::string_view nameOf(Bound bound);

/// Over the frames that count.
struct FrameStatistics {
    struct Series {
        std::vector<Nanoseconds> sorted;

        /// Unknown for an empty series.
        Nanoseconds percentile(double percent) const;
    };

    Series time, cpu, waiting, gpu; ///< `cpu` is the driver's work
    std::size_t boundByCpu = 0;
    std::size_t boundByGpu = 0;
};

FrameStatistics frameStatistics(const Profile& profile);

/// What became of the raw times.
struct DrawAccount {
    std::uint64_t draws = 0;
    std::uint64_t timed = 0;
    std::uint64_t discarded = 0;
    std::uint64_t estimated = 0;
};

DrawAccount accountForDraws(const Profile& profile);

} // namespace framelane
