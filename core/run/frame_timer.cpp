#include "core/run/frame_timer.h"

#include "core/run/call_kind.h"

namespace framelane {
namespace {

/// Whether the run also holds the frame just before the one at `index`. A run of selected frames may not.
bool followsPrevious(const Profile& profile, std::size_t index)
{
    return index > 0 && profile.frames[index - 1].number + 1 == profile.frames[index].number;
}

/// Scales a split down to the wall time that passed. The calls of parallel threads overlap, and can add up to more.
TimeSplit confinedTo(Nanoseconds wall, const TimeSplit& split)
{
    if (split.total() <= wall || wall <= 0)
        return split;
    const double factor = static_cast<double>(wall) / static_cast<double>(split.total());
    const auto scaled = [&](Nanoseconds part) { return static_cast<Nanoseconds>(factor * static_cast<double>(part)); };
    return {scaled(split.application), scaled(split.driver), scaled(split.waiting), scaled(split.heldBack),
            scaled(split.display)};
}

/// The start of a frame whose surface has no earlier frame. That is the end of the previous frame, of any surface, or,
/// if the run lacks that frame, the start of the gap before the first call.
Nanoseconds startOfFirstFrame(const Profile& profile, std::size_t index)
{
    const Row first = profile.frames[index].rows.first;
    if (followsPrevious(profile, index))
        return profile.calls[first - 1].end();
    const Gap* gap = profile.gapBefore(first);
    return profile.calls[first].start - (gap ? gap->time : 0);
}

/// How a recorded thread spent `time`. `rows` are the calls made in that time; those of other threads are ignored.
TimeSplit splitOfThread(const Profile& profile, ThreadId thread, RowRange rows, TimeRange time)
{
    TimeSplit split;
    std::int64_t calls = 0;
    for (const CpuLane& lane : profile.calls.lanes()) {
        if (lane.thread != thread)
            continue;
        const std::size_t first = lane.indexFrom(rows.first);
        const std::size_t end = lane.indexFrom(rows.end);
        split.driver += lane.load(first, end).busy;
        calls += static_cast<std::int64_t>(end - first);
    }
    profile.forEachWait(rows, [&](const Wait& wait) {
        if (profile.calls[wait.row].thread == thread)
            split.count(wait);
    });
    Nanoseconds recording = calls * profile.timing.overheadPerCall;
    profile.forEachGap(
        rows, [&](const Gap& gap) { recording += profile.calls[gap.row].thread == thread ? gap.recording : 0; });

    // A call can have begun before the frame did, if another thread ended the frame before.
    split = confinedTo(time.length(), split);
    const Nanoseconds betweenCalls = std::max<Nanoseconds>(time.length() - split.total(), 0);
    split.recording = std::min(recording, betweenCalls);
    split.application = betweenCalls - split.recording;
    return split;
}

} // namespace

void FrameTimer::update(Profile& profile, std::size_t index)
{
    if (profile.timing.isRecorded)
        updateRecorded(profile, index);
    else
        updateReplayed(profile, index);
}

void FrameTimer::updateRecorded(Profile& profile, std::size_t index)
{
    Frame& frame = profile.frames.edit(index);
    if (frame.rows.end == m_summedRows || frame.rows.end == frame.rows.first)
        return;
    m_summedRows = frame.rows.end;
    if (!followsPrevious(profile, index))
        m_lastSwaps.clear();

    const CallRecord last = profile.calls[frame.rows.end - 1];
    const auto lastSwap = frame.complete ? m_lastSwaps.find(frame.window) : m_lastSwaps.end();
    const bool isFirst = lastSwap == m_lastSwaps.end();
    const RowRange rows{isFirst ? frame.rows.first : lastSwap->second + 1, frame.rows.end};
    const Nanoseconds start = isFirst ? startOfFirstFrame(profile, index) : profile.calls[lastSwap->second].end();
    frame.split = splitOfThread(profile, last.thread, rows, {start, std::max(start, last.end())});
    if (frame.complete)
        m_lastSwaps[frame.window] = last.row;
}

void FrameTimer::updateReplayed(Profile& profile, std::size_t index)
{
    Frame& frame = profile.frames.edit(index);
    if (frame.rows.end == m_summedRows)
        return;
    if (frame.rows.first == m_summedRows) {
        m_frameStart = {m_sum, profile.calls[frame.rows.first].start};
        if (!followsPrevious(profile, index))
            m_lastEnds.clear();
    }

    Nanoseconds end = profile.calls[frame.rows.end - 1].end();
    m_sum.driver += profile.calls.busy(m_summedRows, frame.rows.end);
    profile.forEachWait({m_summedRows, frame.rows.end}, [&](const Wait& wait) {
        m_sum.count(wait);
        end += wait.followsCall ? wait.time : 0;
    });
    m_summedRows = frame.rows.end;

    const auto lastEnd = frame.complete ? m_lastEnds.find(frame.window) : m_lastEnds.end();
    const Milestone since = lastEnd == m_lastEnds.end() ? m_frameStart : lastEnd->second;
    frame.split =
        confinedTo(end - since.moment, {m_sum.application - since.sum.application, m_sum.driver - since.sum.driver,
                                        m_sum.waiting - since.sum.waiting, m_sum.heldBack - since.sum.heldBack});
    if (frame.complete)
        m_lastEnds[frame.window] = {m_sum, end};
}

void inferWaits(Profile& profile, const std::function<Nanoseconds(std::size_t)>& timeAfterFrame)
{
    // A quicker call is taken to have found the GPU already done, and counts as the driver's work.
    constexpr Nanoseconds shortestWait = 50'000;
    std::vector<char> waitsForGpu;
    for (const std::string& function : profile.functions)
        waitsForGpu.push_back(kindOfCall(function) == CallKind::Wait ? 1 : 0);

    FrameTimer timer;
    for (std::size_t index = 0; index < profile.frames.size(); ++index) {
        const RowRange rows = profile.frames[index].rows;
        profile.calls.forEach(rows.first, rows.end, [&](const CallRecord& call) {
            if (waitsForGpu[call.function] && call.duration >= shortestWait)
                profile.waits.append({call.row, call.duration});
        });
        if (const Nanoseconds time = timeAfterFrame(index); time > 0)
            profile.waits.append({rows.end - 1, time, Wait::Kind::FramesInFlight, true});
        timer.update(profile, index);
    }
}

Nanoseconds gapAfterFrame(const Profile& profile, std::size_t index)
{
    if (index + 1 == profile.frames.size() || !followsPrevious(profile, index + 1))
        return 0;
    const Row next = profile.frames[index].rows.end;
    return std::max<Nanoseconds>(profile.calls[next].start - profile.calls[next - 1].end(), 0);
}

} // namespace framelane
