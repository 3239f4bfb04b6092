#pragma once

#include "core/run/profile.h"

namespace framelane {

/// The calls that have a program, a function or a backtrace in common.
struct Total {
    std::uint32_t key = 0; ///< A ProgramId, a FunctionIndex or a BacktraceId
    std::uint64_t calls = 0;
    Nanoseconds cpu = unknown;
    Nanoseconds gpu = unknown; ///< Unknown if none of them is a timed draw
    std::int64_t pixels = unknown;
    Row costliest = 0;
    Nanoseconds costliestTime = unknown; ///< On the GPU for a program; else the longer of its two times

    void add(Row row, Nanoseconds cpuTime, const Draw* draw, bool ranksByGpu = false);
    Nanoseconds cost() const { return std::max<Nanoseconds>(cpu, 0) + std::max<Nanoseconds>(gpu, 0); }
};

/// Each list is sorted, the costliest first.
std::vector<Total> totalsByProgram(const Profile& profile, RowRange rows);
std::vector<Total> totalsByFunction(const Profile& profile, RowRange rows);
std::vector<Total> totalsByBacktrace(const Profile& profile, RowRange rows);
std::vector<const Draw*> costliestDraws(const Profile& profile, RowRange rows, std::size_t most);

enum class Bound : std::uint8_t { Unknown, Cpu, Gpu };

/// Which of the two takes longer.
Bound boundOf(const Profile& profile, const Frame& frame);
std::string_view nameOf(Bound bound);

/// Over the frames that count.
struct FrameStatistics {
    struct Series {
        std::vector<Nanoseconds> sorted;

        /// Unknown for an empty series.
        Nanoseconds percentile(double percent) const;
    };

    Series time, cpu, gpu;
    std::size_t boundByCpu = 0;
    std::size_t boundByGpu = 0;
};

FrameStatistics frameStatistics(const Profile& profile);

/// What became of the raw times.
struct DrawAccount {
    std::uint64_t draws = 0;
    std::uint64_t timed = 0;
    std::uint64_t discarded = 0;
    std::optional<double> isolationFactor; ///< Estimated time over time alone, where draws were isolated
};

DrawAccount accountForDraws(const Profile& profile);

} // namespace framelane
