#pragma once

#include "core/base/types.h"

#include <chrono>

namespace framelane {

/// The steady clock, from 0 at construction. It is read once for every call, so where the kernel itself keeps time
/// by the processor's cycle counter, that is read directly, which takes less than half as long.
class Clock {
public:
    Clock();

    Nanoseconds now() const
    {
        return m_cycleLength > 0 ? static_cast<Nanoseconds>(static_cast<double>(cycles() - m_origin) * m_cycleLength)
                                 : steadyNow() - m_origin;
    }

private:
    static Nanoseconds steadyNow() { return std::chrono::steady_clock::now().time_since_epoch().count(); }

    static std::int64_t cycles()
    {
#ifdef __x86_64__
        return static_cast<std::int64_t>(__builtin_ia32_rdtsc());
#else
        return 0;
#endif
    }

    static double measureCycleLength();

    double m_cycleLength; ///< In nanoseconds; 0 where the counter is not used
    std::int64_t m_origin;
};

} // namespace framelane
