#pragma once

#include "core/run/pyramid.h"

#include <map>
#include <optional>
#include <span>

namespace framelane {

/// A call's place in a profile: the order of replay, from 0.
using Row = std::uint32_t;

/// An index into a profile's names of functions.
using FunctionIndex = std::uint16_t;

struct CpuTime {
    Nanoseconds start = 0;
    Nanoseconds duration = 0;
};

/// The calls of one thread in one context. They never overlap.
class CpuLane {
public:
    ContextId context = 0;
    ThreadId thread = 0;

    std::size_t size() const { return m_entries.size(); }

    CpuTime time(std::size_t index) const
    {
        const Entry& entry = m_entries[index];
        if (entry.duration == Entry::wide)
            return m_wide[entry.offset];
        return {m_origins[index / callsPerOrigin] + entry.offset, entry.duration};
    }
    Nanoseconds start(std::size_t index) const { return time(index).start; }
    Nanoseconds duration(std::size_t index) const { return time(index).duration; }
    FunctionIndex function(std::size_t index) const { return m_entries[index].function; }
    Row row(std::size_t index) const;

    /// The first call at or after a row.
    std::size_t indexFrom(Row row) const;
    Load load(std::size_t first, std::size_t end) const;

private:
    friend class CallTable;
    static constexpr std::size_t callsPerOrigin = 64;

    struct Entry {
        /// In place of a duration, for times that do not fit. The offset is then an index into m_wide.
        static constexpr std::uint16_t wide = 0xffff;

        std::uint32_t offset; ///< From its origin to its start
        std::uint16_t duration;
        FunctionIndex function;
    };
    struct Stretch {
        std::uint32_t firstIndex;
        Row firstRow;
    };

    void append(std::span<const FunctionIndex> functions, std::span<const CpuTime> times);

    Column<Entry> m_entries;
    Column<Nanoseconds> m_origins;
    Column<CpuTime> m_wide;
    Column<Stretch> m_stretches;
    Pyramid m_pyramid;
};

/// Calls with consecutive numbers, from one thread in one context.
struct CallRun {
    CallNumber firstCall = 0;
    std::uint32_t count = 0;
    ThreadId thread = 0;
    ContextId context = 0;
};

struct CallRecord {
    Row row = 0;
    CallNumber number = 0;
    ThreadId thread = 0;
    ContextId context = 0;
    FunctionIndex function = 0;
    Nanoseconds start = 0;
    Nanoseconds duration = 0;
    std::uint32_t lane = 0;

    Nanoseconds end() const { return start + duration; }
};

/// Every call's CPU time, at some 10 bytes a call.
class CallTable {
public:
    static constexpr std::uint64_t maxCalls = 4'000'000'000;

    /// A call that starts before the one before it in its lane has ended is moved up to that end.
    void append(const CallRun& run, std::span<const FunctionIndex> functions, std::span<const CpuTime> times);

    Row size() const { return m_size; }
    const std::vector<CpuLane>& lanes() const { return m_lanes; }
    CallRecord operator[](Row row) const { return recordIn(m_runs[runOf(row)], row); }
    std::optional<Row> rowOf(CallNumber number) const;

    /// The time spent in calls, over all lanes.
    Nanoseconds busy(Row first, Row end) const;

    void forEach(Row first, Row end, const auto& visit) const
    {
        for (std::size_t index = first < end ? runOf(first) : 0; first < end; ++index) {
            const Run& run = m_runs[index];
            for (const Row stop = std::min(end, run.firstRow + run.count); first < stop; ++first)
                visit(recordIn(run, first));
        }
    }

    /// `visit(run, its lane, the index there of its first call)` for each run, cut to the rows. Quicker than forEach().
    void forEachRun(Row first, Row end, const auto& visit) const
    {
        for (std::size_t index = first < end ? runOf(first) : 0; first < end; ++index) {
            const Run& run = m_runs[index];
            const CpuLane& lane = m_lanes[run.lane];
            const std::uint32_t skipped = first - run.firstRow;
            const std::uint32_t count = std::min(end - first, run.count - skipped);
            visit(CallRun{run.firstCall + skipped, count, lane.thread, lane.context}, lane,
                  std::size_t{run.firstIndex} + skipped);
            first += count;
        }
    }

private:
    struct Run {
        CallNumber firstCall;
        Row firstRow;
        std::uint32_t count;
        std::uint32_t lane;
        std::uint32_t firstIndex;
    };

    std::size_t runOf(Row row) const;
    CallRecord recordIn(const Run& run, Row row) const
    {
        const CpuLane& lane = m_lanes[run.lane];
        const std::size_t index = run.firstIndex + (row - run.firstRow);
        return {row,
                run.firstCall + (row - run.firstRow),
                lane.thread,
                lane.context,
                lane.function(index),
                lane.start(index),
                lane.duration(index),
                run.lane};
    }

    std::vector<CpuLane> m_lanes;
    std::map<std::pair<ContextId, ThreadId>, std::uint32_t> m_laneIndices;
    Column<Run> m_runs;
    Row m_size = 0;
};

} // namespace framelane
