#pragma once

#include "core/base/types.h"

#include <optional>
#include <string>
#include <vector>

namespace framelane {

/// A summary of repeated measurements. It uses only their ranks, and no mean, because timings have long tails.
struct Distribution {
    /// With fewer measurements, even their whole range holds the true median less than 95% of the time.
    static constexpr std::size_t fewestForInterval = 6;

    std::size_t count = 0;
    Nanoseconds minimum = unknown;
    Nanoseconds median = unknown;
    Nanoseconds spread = unknown; ///< The interquartile range

    /// The median's 95% confidence interval, if hasInterval().
    Nanoseconds low = unknown;
    Nanoseconds high = unknown;

    bool hasInterval() const { return count >= fewestForInterval; }

    /// The distance from the median to the farther end of the interval.
    Nanoseconds margin() const { return hasInterval() ? std::max(high - median, median - low) : unknown; }

    /// Whether there is an interval, and its margin is at most `share` of the median.
    bool isWithin(double share) const;
};

/// The values may be negative, as differences are.
Distribution distributionOf(std::vector<Nanoseconds> values);

/// The value below which `share` of the values lie, with interpolation. `sorted` must not be empty, and `share` is from
/// 0 to 1.
Nanoseconds quantile(const std::vector<Nanoseconds>& sorted, double share);

/// Returns 0 if there are no values.
Nanoseconds medianOf(std::vector<Nanoseconds> values);

/// The mean of a sample, and the variance of that mean, which is 0 for fewer than two values.
struct Mean {
    double value = 0;
    double variance = 0;
    std::size_t count = 0;
};

Mean meanOf(const std::vector<double>& values);

/// The two-sided 95% critical value of Student's t distribution.
double criticalT(double degreesOfFreedom);

/// How an estimated time is shown: with its margin, or as an upper bound if it cannot be told from zero.
struct ShownEstimate {
    Nanoseconds value = unknown;
    Nanoseconds margin = unknown; ///< Unknown for an upper bound, and for a time that has none
    bool isUpperBound = false;
};

ShownEstimate shownEstimate(Nanoseconds time, Nanoseconds margin);

/// Formats an estimate, as in "1.92 ms ±150 µs" or "under 1 µs".
std::string formatEstimate(Nanoseconds time, Nanoseconds margin);

} // namespace framelane
