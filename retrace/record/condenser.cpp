#include "retrace/record/condenser.h"

#include "core/analysis/statistics.h"
#include "core/run/profile.h"

#include <algorithm>

namespace framelane {
namespace {

/// A frame stays whole if it takes this much longer than the median of the latest ones. It is half of what makes a
/// finding.
constexpr Nanoseconds keptExcess = 3'500'000;
constexpr std::size_t framesInMedian = 64;

/// So many frames after a slow one stay whole too, for findings to compare it with.
constexpr int keptNeighbours = 4;

bool hasMark(const CallBatch& batch, Mark::Kind kind)
{
    return std::ranges::contains(batch.marks, kind, &Mark::kind);
}

} // namespace

bool Condenser::wantsToCondense(const CallBatch& batch)
{
    if (!hasMark(batch, Mark::Kind::FrameEnd))
        return false;
    const Nanoseconds end = batch.times.back().start + batch.times.back().duration;
    const Nanoseconds time = end - std::exchange(m_lastEnd, end);
    m_recentTimes.push_back(time);
    if (m_recentTimes.size() > framesInMedian)
        m_recentTimes.pop_front();
    if (!isAtWork())
        return false;
    if (m_bytes < m_mostBytes / 4 * 3 && time >= medianOf({m_recentTimes.begin(), m_recentTimes.end()}) + keptExcess)
        m_framesToKeep = 1 + keptNeighbours;
    if (m_framesToKeep > 0) {
        --m_framesToKeep;
        return false;
    }
    return hasMark(batch, Mark::Kind::FrameStart) && batch.times.size() > 2;
}

void Condenser::condense(CallBatch& frame, FunctionIndex standIn, Nanoseconds overheadPerCall)
{
    const auto swap = static_cast<std::uint32_t>(frame.times.size() - 1);
    const CallSegment last = frame.segments.back();
    CallBatch kept{.names = std::move(frame.names), .functions = {standIn, frame.functions.back()}};
    kept.segments = {{frame.segments.front().firstCall, 1, last.thread, last.context},
                     {last.firstCall + last.count - 1, 1, last.thread, last.context}};

    // A frame's time is that of the thread that ends it, so other threads' calls leave no sum.
    std::vector<bool> isOfThread;
    for (const CallSegment& segment : frame.segments)
        isOfThread.insert(isOfThread.end(), segment.count, segment.thread == last.thread);
    CpuTime sum{frame.times[std::ranges::find(isOfThread, true) - isOfThread.begin()].start, 0};
    Gap beforeSwap{.row = 1, .recording = -overheadPerCall};
    for (std::uint32_t call = 0; call < swap; ++call) {
        sum.duration += isOfThread[call] ? frame.times[call].duration : 0;
        beforeSwap.recording += isOfThread[call] ? overheadPerCall : 0;
    }
    kept.times = {sum, frame.times.back()};
    for (const Gap& gap : frame.gaps)
        beforeSwap.recording += isOfThread[gap.row] ? gap.recording : 0;
    kept.gaps = {beforeSwap};

    std::map<std::pair<Row, Wait::Kind>, Nanoseconds> waits;
    for (const Wait& wait : frame.waits) {
        if (isOfThread[wait.row])
            waits[{wait.row == swap ? 1 : 0, wait.kind}] += wait.time;
    }
    for (const auto& [where, time] : waits)
        kept.waits.push_back({where.first, time, where.second});

    kept.marks = {*std::ranges::find(frame.marks, Mark::Kind::FrameStart, &Mark::kind), {0, Mark::Kind::LeftOut, swap}};
    for (const Mark& mark : frame.marks) {
        if (mark.kind == Mark::Kind::FrameEnd || mark.kind == Mark::Kind::Swap)
            kept.marks.push_back({1, mark.kind, mark.value});
    }
    frame = std::move(kept);
}

void Condenser::count(const CallBatch& batch)
{
    // A call's entry, its share of the summaries, and what a long call and a segment take besides.
    constexpr std::size_t bytesOfCall = 11;
    constexpr std::size_t bytesOfSegment = 64;
    m_bytes += sizeof(Frame) + batch.times.size() * bytesOfCall + batch.segments.size() * bytesOfSegment +
               batch.draws.size() * sizeof(Draw) + batch.marks.size() * sizeof(RowValue) +
               batch.waits.size() * sizeof(Wait) + batch.gaps.size() * sizeof(Gap);
}

} // namespace framelane
