#include "core/run/call_table.h"

#include "core/base/error.h"

#include <algorithm>

namespace framelane {

Row CpuLane::row(std::size_t index) const
{
    const Stretch& stretch =
        m_stretches[m_stretches.partitionPoint([&](const Stretch& each) { return each.firstIndex <= index; }) - 1];
    return stretch.firstRow + static_cast<Row>(index - stretch.firstIndex);
}

std::size_t CpuLane::indexFrom(Row row) const
{
    const std::size_t next = m_stretches.partitionPoint([&](const Stretch& each) { return each.firstRow <= row; });
    if (next == 0)
        return 0;
    const Stretch& stretch = m_stretches[next - 1];
    return std::min(std::size_t{stretch.firstIndex} + (row - stretch.firstRow),
                    next < m_stretches.size() ? m_stretches[next].firstIndex : size());
}

Load CpuLane::load(std::size_t first, std::size_t end) const
{
    return m_pyramid.load(first, end, [this](std::size_t index) { return duration(index); });
}

void CpuLane::append(std::span<const FunctionIndex> functions, std::span<const CpuTime> times)
{
    // Times are clamped to about a year, so that sums of times from a damaged file cannot overflow.
    constexpr Nanoseconds latestTime = Nanoseconds{1} << 55;
    const std::size_t first = size();
    Nanoseconds previousEnd = first ? start(first - 1) + duration(first - 1) : 0;
    Nanoseconds origin = first ? m_origins.back() : 0;
    m_entries.appendMany(times.size(), [&](std::size_t i) {
        const Nanoseconds start = std::clamp(times[i].start, previousEnd, latestTime);
        const Nanoseconds duration = std::clamp<Nanoseconds>(times[i].duration, 0, latestTime - start);
        previousEnd = start + duration;
        if ((first + i) % callsPerOrigin == 0)
            m_origins.append(origin = start);
        if (duration < Entry::wide && start - origin <= UINT32_MAX) [[likely]]
            return Entry{static_cast<std::uint32_t>(start - origin), static_cast<std::uint16_t>(duration),
                         functions[i]};
        m_wide.append({start, duration});
        return Entry{static_cast<std::uint32_t>(m_wide.size() - 1), Entry::wide, functions[i]};
    });
    m_pyramid.update(first, size(), size(), [this](std::size_t index) { return duration(index); });
}

void CallTable::append(const CallSegment& segment, std::span<const FunctionIndex> functions,
                       std::span<const CpuTime> times)
{
    if (segment.count == 0)
        return;
    if (std::uint64_t{m_size} + segment.count > maxCalls)
        throw Error("a profile holds at most {} calls; profile a range of frames", maxCalls);
    const auto [entry, isNew] = m_laneIndices.try_emplace({segment.context, segment.thread}, m_lanes.size());
    if (isNew) {
        m_lanes.emplace_back().context = segment.context;
        m_lanes.back().thread = segment.thread;
    }
    CpuLane& lane = m_lanes[entry->second];
    const auto first = static_cast<std::uint32_t>(lane.size());
    const bool sameLane = !m_segments.empty() && m_segments.back().lane == entry->second;
    if (sameLane && m_segments.back().firstCall + m_segments.back().count == segment.firstCall)
        m_segments.editBack().count += segment.count;
    else
        m_segments.append({segment.firstCall, m_size, segment.count, entry->second, first});
    if (!sameLane)
        lane.m_stretches.append({first, m_size});

    lane.append(functions.first(segment.count), times.first(segment.count));
    m_size += segment.count;
}

std::size_t CallTable::segmentOf(Row row) const
{
    return m_segments.partitionPoint([&](const Segment& each) { return each.firstRow <= row; }) - 1;
}

std::optional<Row> CallTable::rowOf(CallNumber number) const
{
    const auto rowIn = [&](std::size_t index) {
        const Segment& segment = m_segments[index];
        const CallNumber offset = number - segment.firstCall;
        return offset < segment.count ? std::optional<Row>(segment.firstRow + offset) : std::nullopt;
    };
    // Call numbers are only nearly in order of rows. So the search starts where the call would be if they were sorted,
    // and widens in both directions.
    const std::size_t guess = m_segments.partitionPoint([&](const Segment& each) { return each.firstCall <= number; });
    for (std::size_t distance = 0; distance < m_segments.size(); ++distance) {
        if (const auto row = distance < guess ? rowIn(guess - 1 - distance) : std::nullopt)
            return row;
        if (const auto row = guess + distance < m_segments.size() ? rowIn(guess + distance) : std::nullopt)
            return row;
    }
    return std::nullopt;
}

Nanoseconds CallTable::busy(Row first, Row end) const
{
    Nanoseconds total = 0;
    forEachSegment(first, end, [&](const CallSegment& segment, const CpuLane& lane, std::size_t firstIndex) {
        total += lane.load(firstIndex, firstIndex + segment.count).busy;
    });
    return total;
}

} // namespace framelane
