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

/// When a call began, and how long it took to return.
struct CpuTime {
    Nanoseconds start = 0;
    Nanoseconds duration = 0;
};

/// The times and functions of one thread's calls in one context, which never overlap. An index counts this lane's calls
/// alone. Not synchronised; see Profile.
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

    /// The index of the first call at or after a row, or size() if there is none.
    std::size_t indexFrom(Row row) const;

    /// Summarises the calls in [first, end).
    Load load(std::size_t first, std::size_t end) const;

private:
    friend class CallTable;

    /// A start is stored as a 32-bit offset from an origin that this many calls share. More calls would save little
    /// more memory, and would overflow the offset more often.
    static constexpr std::size_t callsPerOrigin = 64;

    /// One call, packed into 8 bytes.
    struct Entry {
        /// As a duration, marks a call whose times do not fit here. The offset is then an index into m_wide.
        static constexpr std::uint16_t wide = 0xffff;

        std::uint32_t offset; ///< Nanoseconds from the call's origin to its start
        std::uint16_t duration;
        FunctionIndex function;
    };

    /// The start of some calls of this lane whose rows are consecutive.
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

/// Some calls with consecutive numbers, from one thread in one context.
struct CallSegment {
    CallNumber firstCall = 0;
    std::uint32_t count = 0;
    ThreadId thread = 0;
    ContextId context = 0;
};

/// All that a CallTable holds about one call.
struct CallRecord {
    Row row = 0;
    CallNumber number = 0;
    ThreadId thread = 0;
    ContextId context = 0;
    FunctionIndex function = 0;
    Nanoseconds start = 0;
    Nanoseconds duration = 0;
    std::uint32_t lane = 0; ///< An index into CallTable::lanes()

    Nanoseconds end() const { return start + duration; }
};

/// Holds every call's CPU time and function, in about 10 bytes a call. Not synchronised; see Profile.
class CallTable {
public:
    /// A round number that still fits the 32 bits of a Row.
    static constexpr std::uint64_t maxCalls = 4'000'000'000;

    /// Appends `segment.count` calls, from the front of both spans. A call that starts before the previous call of its
    /// lane has ended is moved later, to that end.
    void append(const CallSegment& segment, std::span<const FunctionIndex> functions, std::span<const CpuTime> times);

    Row size() const { return m_size; }
    const std::vector<CpuLane>& lanes() const { return m_lanes; }
    CallRecord operator[](Row row) const { return recordIn(m_segments[segmentOf(row)], row); }

    /// Empty if the call with that number was not profiled.
    std::optional<Row> rowOf(CallNumber number) const;

    /// The time spent in calls, over all lanes.
    Nanoseconds busy(Row first, Row end) const;

    /// Calls `visit(CallRecord)` for each row in [first, end), in order.
    void forEach(Row first, Row end, const auto& visit) const
    {
        for (std::size_t index = first < end ? segmentOf(first) : 0; first < end; ++index) {
            const Segment& segment = m_segments[index];
            for (const Row stop = std::min(end, segment.firstRow + segment.count); first < stop; ++first)
                visit(recordIn(segment, first));
        }
    }

    /// Calls `visit(calls, lane, firstIndex)` for each CallSegment, clipped to the rows in [first, end). `firstIndex`
    /// is the index in `lane` of the first of `calls`. Quicker than forEach().
    void forEachSegment(Row first, Row end, const auto& visit) const
    {
        for (std::size_t index = first < end ? segmentOf(first) : 0; first < end; ++index) {
            const Segment& segment = m_segments[index];
            const CpuLane& lane = m_lanes[segment.lane];
            const std::uint32_t skipped = first - segment.firstRow;
            const std::uint32_t count = std::min(end - first, segment.count - skipped);
            visit(CallSegment{segment.firstCall + skipped, count, lane.thread, lane.context}, lane,
                  std::size_t{segment.firstIndex} + skipped);
            first += count;
        }
    }

private:
    /// Where the calls of one CallSegment lie among the rows and in their lane.
    struct Segment {
        CallNumber firstCall;
        Row firstRow;
        std::uint32_t count;
        std::uint32_t lane;
        std::uint32_t firstIndex;
    };

    std::size_t segmentOf(Row row) const;
    CallRecord recordIn(const Segment& segment, Row row) const
    {
        const CpuLane& lane = m_lanes[segment.lane];
        const std::size_t index = segment.firstIndex + (row - segment.firstRow);
        return {row,
                segment.firstCall + (row - segment.firstRow),
                lane.thread,
                lane.context,
                lane.function(index),
                lane.start(index),
                lane.duration(index),
                segment.lane};
    }

    std::vector<CpuLane> m_lanes;
    std::map<std::pair<ContextId, ThreadId>, std::uint32_t> m_laneIndices;
    Column<Segment> m_segments;
    Row m_size = 0;
};

} // namespace framelane
