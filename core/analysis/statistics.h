#pragma once

#include "core/base/types.h"

#include <optional>
#include <string>
#include <vector>

namespace framelane {

/// Of repeated measurements. It rests on their order alone, since timings have long tails.
struct Distribution {
    std::size_t count = 0;
    Nanoseconds minimum = unknown;
    Nanoseconds median = unknown;
    Nanoseconds spread = unknown; ///< Between the quartiles

    /// The median's 95% confidence interval, which takes at least 6 measurements.
    Nanoseconds low = unknown;
    Nanoseconds high = unknown;

    bool hasInterval() const { return count >= 6; }

    /// How far the interval reaches from the median, at most.
    Nanoseconds margin() const { return hasInterval() ? std::max(high - median, median - low) : unknown; }
    bool isWithin(double share) const;
};

/// The values may be negative, as differences are.
Distribution distributionOf(std::vector<Nanoseconds> values);

/// With interpolation. `sorted` must not be empty; `share` runs from 0 to 1.
Nanoseconds quantile(const std::vector<Nanoseconds>& sorted, double share);

/// 0 for no values.
Nanoseconds medianOf(std::vector<Nanoseconds> values);

/// The mean of a sample, with the variance of that mean. It takes two values to have one.
struct Mean {
    double value = 0;
    double variance = 0;
    std::size_t count = 0;
};

Mean meanOf(const std::vector<double>& values);

/// How many standard errors a mean strays from the truth, either way, one time in twenty: Student's t.
double criticalT(double degreesOfFreedom);

/// An estimated time is shown either with its margin, or as an upper bound where that is all that is known.
struct ShownEstimate {
    Nanoseconds value = unknown;
    Nanoseconds margin = unknown; ///< Unknown for an upper bound, and for a time that has none
    bool isUpperBound = false;
};

ShownEstimate shownEstimate(Nanoseconds time, Nanoseconds margin);

/// As in "1.92 ms ±150 µs" or "under 1 µs".
std::string formatEstimate(Nanoseconds time, Nanoseconds margin);

} // namespace framelane
