#pragma once

#include "core/base/types.h"

#include <optional>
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

} // namespace framelane
