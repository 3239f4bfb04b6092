#include "retrace/gpu/idle_meter.h"

#include <utility>

namespace framelane {

IdleMeter::IdleMeter(const std::vector<DriverThread>& driverThreads)
{
    for (const DriverThread& thread : driverThreads)
        m_threads.push_back({thread.clock});
}

Nanoseconds IdleMeter::read(Nanoseconds now)
{
    Nanoseconds busiest = 0;
    for (Thread& thread : m_threads) {
        timespec time = {};
        if (clock_gettime(thread.clock, &time) != 0)
            continue; // The driver's thread has ended with its context.
        const Nanoseconds ranFor = time.tv_sec * 1'000'000'000LL + time.tv_nsec;
        busiest = std::max(busiest, ranFor - std::exchange(thread.ranFor, ranFor));
    }
    return std::max<Nanoseconds>(now - std::exchange(m_readAt, now) - busiest, 0);
}

} // namespace framelane
