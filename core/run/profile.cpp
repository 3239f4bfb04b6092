#include "core/run/profile.h"

namespace framelane {
namespace {

std::optional<std::uint64_t> valueAt(const Column<RowValue>& values, Row row)
{
    const std::size_t index = values.partitionPoint([&](const RowValue& each) { return each.row < row; });
    return index < values.size() && values[index].row == row ? std::optional(values[index].value) : std::nullopt;
}

} // namespace

Load GpuLane::load(std::size_t first, std::size_t end) const
{
    return pyramid.load(first, end, [this](std::size_t index) { return duration(index); });
}

void GpuLane::summarize(std::size_t first, std::size_t end)
{
    pyramid.update(first, end, size(), [this](std::size_t index) { return duration(index); });
}

std::size_t GpuLane::indexFrom(Row row) const
{
    return draws.partitionPoint([&](const Draw& draw) { return draw.row < row; });
}

std::optional<std::size_t> GpuLane::passOf(std::size_t draw) const
{
    const std::size_t next = passes.partitionPoint([&](const Span& pass) { return pass.firstDraw <= draw; });
    return next == 0 ? std::nullopt : std::optional(next - 1);
}

std::optional<TimeRange> GpuLane::timeOf(const Span& span) const
{
    const std::size_t placed =
        partitionPoint(span.firstDraw, span.endDraw, [&](auto i) { return start(i) < Draw::unplaced; });
    if (load(span.firstDraw, placed).longest == unknown)
        return std::nullopt;
    return TimeRange{start(span.firstDraw), draws[placed - 1].end()};
}

const Draw* Profile::drawAt(Row row) const
{
    const GpuLane* lane = context(calls[row].context);
    const std::size_t index = lane ? lane->indexFrom(row) : 0;
    return lane && index < lane->size() && lane->draws[index].row == row ? &lane->draws[index] : nullptr;
}

std::optional<BacktraceId> Profile::backtraceIdAt(Row row) const
{
    return valueAt(backtraceIds, row);
}

const Backtrace* Profile::backtraceAt(Row row) const
{
    const BacktraceId index = backtraceIdAt(row).value_or(0) - 1;
    return index < backtraces.size() ? &backtraces[index] : nullptr;
}

std::optional<std::uint64_t> Profile::bytesAt(Row row) const
{
    return valueAt(bytesMoved, row);
}

std::optional<Row> Profile::fenceAwaitedAt(Row row) const
{
    const auto fence = valueAt(fenceWaits, row);
    return fence ? calls.rowOf(*fence) : std::nullopt;
}

const Draw* Profile::drawAwaitedAt(Row row) const
{
    const std::optional<Row> fence = fenceAwaitedAt(row);
    const GpuLane* lane = context(calls[fence.value_or(row)].context);
    if (!lane)
        return nullptr;
    std::size_t end = lane->indexFrom(fence.value_or(row));
    if (!fence) {
        const TimeSplit split = splitOfCall(row);
        if (split.waiting == split.display)
            return nullptr;
        // The clocks agree only roughly, so a draw counts if the greater part of it had run by the end of the wait.
        const Nanoseconds waitEnd = calls[row].start + split.total();
        end = std::min(end, lane->draws.partitionPoint([&](const Draw& draw) {
            return draw.start + (draw.end() - draw.start) / 2 <= waitEnd;
        }));
    }
    return end > 0 ? &lane->draws[end - 1] : nullptr;
}

TimeSplit Profile::splitOfCall(Row row) const
{
    TimeSplit split{.driver = calls[row].duration};
    forEachWait({row, row + 1}, [&](const Wait& wait) { split.count(wait); });
    return split;
}

const Gap* Profile::gapBefore(Row row) const
{
    const Gap* found = nullptr;
    forEachGap({row, row + 1}, [&](const Gap& gap) { found = &gap; });
    return found;
}

std::size_t Profile::frameIndexAt(Row row) const
{
    return frames.partitionPoint([&](const Frame& frame) { return frame.rows.first <= row; }) - 1;
}

const Frame* Profile::frameNumbered(FrameNumber number) const
{
    const std::size_t index = frames.partitionPoint([&](const Frame& frame) { return frame.number < number; });
    return index < frames.size() && frames[index].number == number ? &frames[index] : nullptr;
}

TimeRange Profile::cpuTime(RowRange rows) const
{
    std::optional<TimeRange> time;
    for (const CpuLane& lane : calls.lanes()) {
        const std::size_t first = lane.indexFrom(rows.first);
        const std::size_t end = lane.indexFrom(rows.end);
        if (first >= end)
            continue;
        const TimeRange part{lane.start(first), lane.start(end - 1) + lane.duration(end - 1)};
        time = time.value_or(part).united(part);
    }
    return time.value_or(TimeRange());
}

std::optional<TimeRange> Profile::gpuTime(RowRange rows) const
{
    std::optional<TimeRange> time;
    for (const GpuLane& lane : contexts) {
        const auto from = [&](Row row) { return static_cast<std::uint32_t>(lane.indexFrom(row)); };
        if (const auto part = lane.timeOf({from(rows.first), from(rows.end)}))
            time = time.value_or(*part).united(*part);
    }
    return time;
}

TimeRange Profile::wholeTime(RowRange rows) const
{
    const TimeRange cpu = cpuTime(rows);
    return cpu.united(gpuTime(rows).value_or(cpu));
}

RowRange Profile::rowsIn(TimeRange time) const
{
    const auto firstRowFrom = [&](Nanoseconds moment) {
        Row row = calls.size();
        for (const CpuLane& lane : calls.lanes()) {
            const std::size_t index = partitionPoint(0, lane.size(), [&](auto i) { return lane.start(i) < moment; });
            row = index < lane.size() ? std::min(row, lane.row(index)) : row;
        }
        return row;
    };
    return {firstRowFrom(time.start), firstRowFrom(time.end)};
}

} // namespace framelane
