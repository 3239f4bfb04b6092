#pragma once

#include "core/run/samples.h"

namespace framelane {

/// The fewest bits that GL allows the counter of a timer query to have.
constexpr int narrowestCounterBits = 30;

/// Converts GPU timestamps to the CPU's clock. It fits offset and rate by least squares through the recent clock
/// points, so it follows drift, and it starts afresh when the GPU's clock jumps. Not synchronised: one thread at a
/// time.
class ClockFit {
public:
    void add(const ClockPoint& point);

    /// The CPU time between `earliest` and `latest` at which the GPU's counter showed `stamp`, however many bits the
    /// counter has. Empty if there is no such time.
    std::optional<Nanoseconds> toCpu(std::uint64_t stamp, Nanoseconds earliest, Nanoseconds latest) const;

    /// How far a converted timestamp may be off: the 95th percentile of the clock points' errors. A point's error is
    /// the uncertainty of its reading, or its distance from the fit's prediction if that is larger.
    Nanoseconds error() const;

    /// CPU nanoseconds per GPU nanosecond.
    double rate() const { return m_rate; }

private:
    struct Point {
        Nanoseconds cpu;
        Nanoseconds gpu;       ///< With the counter's wraps undone
        Nanoseconds halfWidth; ///< Half the time that the reading took, and so the uncertainty of `cpu`
    };

    void refit();
    Nanoseconds predict(Nanoseconds gpu) const;

    std::vector<Point> m_recent;
    std::uint64_t m_lastCounter = 0;
    double m_rate = 1;
    double m_offset = 0; ///< How far the fitted line lies above the last point, in CPU nanoseconds
    std::vector<Nanoseconds> m_errors;
};

/// `later - earlier` on a counter of unknown width, which may have wrapped in between. Empty unless some width gives a
/// difference from `least` to `most`.
std::optional<Nanoseconds> counterDifference(std::uint64_t later, std::uint64_t earlier, Nanoseconds least,
                                             Nanoseconds most);

} // namespace framelane
