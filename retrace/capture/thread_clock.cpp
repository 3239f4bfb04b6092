#include "retrace/capture/thread_clock.h"

#include <algorithm>
#include <ctime>

namespace framelane::capture {

Nanoseconds ThreadClock::takeSleep(Nanoseconds moment)
{
    timespec running = {};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &running);
    const Nanoseconds asleep = moment - (running.tv_sec * 1'000'000'000 + running.tv_nsec);
    return std::max<Nanoseconds>(asleep - std::exchange(m_asleep, asleep), 0);
}

ThreadClock::Overhead::~Overhead()
{
    if (--m_clock.m_depth > 0)
        return;
    const Nanoseconds end = m_clock.now();
    m_clock.m_overhead += end - m_start;
    m_clock.lastEnd += end - m_start;
    if (end - m_start >= longTime)
        m_clock.takeSleep(end);
}

} // namespace framelane::capture
