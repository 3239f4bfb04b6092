#pragma once

#include "core/base/types.h"
#include "retrace/gpu/driver_threads.h"

namespace framelane {

/// Tells for how long the calling thread was blocked while none of the driver's threads did work for it either, which
/// leaves the GPU as what it waited for. A reading takes a system call for each thread, so it is made only after a long
/// call. For one thread at a time, which must restart it when it takes over.
class IdleMeter {
public:
    explicit IdleMeter(const std::vector<DriverThread>& driverThreads);

    /// The idle time since the last reading. To restart the meter, ignore it.
    Nanoseconds read(Nanoseconds now);

private:
    struct Thread {
        clockid_t clock;
        Nanoseconds ranFor = 0;
    };

    std::vector<Thread> m_threads{{CLOCK_THREAD_CPUTIME_ID}};
    Nanoseconds m_readAt = 0;
};

} // namespace framelane
