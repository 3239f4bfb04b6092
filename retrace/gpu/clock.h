#pragma once

#include "core/base/types.h"

#include <chrono>

namespace framelane {

/// A steady clock that counts from its construction. A replay reads it once for every call, so where the kernel keeps
/// time by the processor's cycle counter, it reads that counter directly, which takes less than half as long. Any
/// thread may read it.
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

    /// Nanoseconds per cycle, or 0 if the cycle counter is not fit to keep time.
    static double measureCycleLength();

    double m_cycleLength;  ///< In nanoseconds; 0 where the counter is not used
    std::int64_t m_origin; ///< The reading at construction: in cycles if the counter is used, else in nanoseconds
};

} // namespace framelane
