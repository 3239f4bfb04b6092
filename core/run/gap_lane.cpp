#include "core/run/gap_lane.h"

namespace framelane {

GapLane::GapLane(const Profile& profile, std::size_t lane) : m_profile(profile), m_calls(profile.calls.lanes()[lane])
{
    for (const CpuLane& other : profile.calls.lanes()) {
        if (other.thread == m_calls.thread)
            m_lanesOfThread.push_back(&other);
    }
}

Nanoseconds GapLane::endOfPrevious(std::size_t index) const
{
    const auto endOf = [](const CpuLane& lane, std::size_t call) { return lane.start(call) + lane.duration(call); };
    const Row row = m_calls.row(index);
    if (index > 0 && m_calls.row(index - 1) == row - 1)
        return endOf(m_calls, index - 1);
    Nanoseconds end = unknown;
    for (const CpuLane* lane : m_lanesOfThread) {
        if (const std::size_t next = lane->indexFrom(row); next > 0)
            end = std::max(end, endOf(*lane, next - 1));
    }
    return end;
}

Nanoseconds GapLane::start(std::size_t index) const
{
    const Nanoseconds previous = endOfPrevious(index);
    return previous == unknown ? m_calls.start(index) : std::min(previous, m_calls.start(index));
}

Nanoseconds GapLane::duration(std::size_t index) const
{
    const Nanoseconds previous = endOfPrevious(index);
    if (previous == unknown)
        return unknown;
    const Nanoseconds between = std::max<Nanoseconds>(m_calls.start(index) - previous, 0);
    if (between < Gap::longTime)
        return std::max<Nanoseconds>(between - m_profile.timing.overheadPerCall, 0);
    const Row row = m_calls.row(index);
    const Gap* gap = m_profile.gapBefore(row);
    if (gap && gap->time > 0)
        return std::min(gap->time, between);
    const Frame& frame = m_profile.frameAt(row);
    return gap && frame.callsLeftOut > 0 ? std::min(frame.split.application, between) : unknown;
}

Load GapLane::load(std::size_t first, std::size_t end) const
{
    const std::size_t last = end - 1;
    Load load{0, duration(first), first};
    if (last > first) {
        // Between the first call and the last, the thread's time is the program's unless it is in a call.
        load.busy = start(last) - m_calls.start(first);
        for (const CpuLane* lane : m_lanesOfThread) {
            const std::size_t from = lane->indexFrom(m_calls.row(first));
            const std::size_t to = lane->indexFrom(m_calls.row(last));
            load.busy -=
                lane->load(from, to).busy + static_cast<Nanoseconds>(to - from) * m_profile.timing.overheadPerCall;
        }
        const Nanoseconds ofLast = duration(last);
        load.busy = std::max<Nanoseconds>(load.busy, 0) + std::max<Nanoseconds>(ofLast, 0);
        if (ofLast > load.longest)
            load = {load.busy, ofLast, last};
    }
    load.busy += std::max<Nanoseconds>(duration(first), 0);
    return load;
}

} // namespace framelane
