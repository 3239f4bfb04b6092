#pragma once

#include "core/base/types.h"
#include "retrace/gpu/driver_threads.h"

namespace framelane {

/// Measures how long neither the calling thread nor any of the driver's threads was running, which suggests that they
/// were waiting for the GPU. A reading takes a system call for each thread, so callers make one only after a long call.
/// Not synchronised: one thread at a time, which must restart the meter when it takes over.
class IdleMeter {
public:
    explicit IdleMeter(const std::vector<DriverThread>& driverThreads);

    /// The time since the last reading, less the CPU time of the busiest thread. To restart the meter, call this and
    /// ignore the result.
    Nanoseconds read(Nanoseconds now);

private:
    struct Thread {
        clockid_t clock;
        Nanoseconds ranFor = 0; ///< Its CPU time at the last reading
    };

    std::vector<Thread> m_threads{{CLOCK_THREAD_CPUTIME_ID}}; ///< The calling thread first, then the driver's
    Nanoseconds m_readAt = 0;
};

} // namespace framelane
