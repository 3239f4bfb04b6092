#pragma once

#include "core/run/samples.h"

namespace framelane {

/// Moves GPU timestamps to the CPU's clock. It fits offset and rate by least squares through the recent clock
/// points, so it follows drift, and starts afresh when the GPU's clock jumps.
class ClockFit {
public:
    void add(const ClockPoint& point);

    /// The moment between `earliest` and `latest` at which the counter showed `stamp`, whatever its width.
    /// Nothing if there is none.
    std::optional<Nanoseconds> toCpu(std::uint64_t stamp, Nanoseconds earliest, Nanoseconds latest) const;

    /// How far a timestamp may be off: 95% of the points were read, and foreseen, as closely as this.
    Nanoseconds error() const;

    /// CPU nanoseconds to a GPU nanosecond.
    double rate() const { return m_rate; }

private:
    struct Point {
        Nanoseconds cpu;
        Nanoseconds gpu; ///< Unwrapped
        Nanoseconds halfWidth;
    };

    void refit();
    Nanoseconds predict(Nanoseconds gpu) const;

    std::vector<Point> m_recent;
    std::uint64_t m_lastCounter = 0;
    double m_rate = 1;
    double m_offset = 0; ///< Of the fitted line from the last point
    std::vector<Nanoseconds> m_errors;
};

/// `later - earlier` on a counter that may have wrapped at any power of two from 2^30, if that can lie in a range.
std::optional<Nanoseconds> counterDifference(std::uint64_t later, std::uint64_t earlier, Nanoseconds least,
                                             Nanoseconds most);

} // namespace framelane
