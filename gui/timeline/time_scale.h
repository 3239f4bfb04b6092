#pragma once

#include "core/run/profile.h"

#include <cmath>

namespace framelane {

/// Maps a range of time to a range of x. The origin is taken off in integers, so that no zoom loses precision.
struct TimeScale {
    TimeRange time{0, 1};
    double left = 0;
    double width = 1;

    double perUnit() const { return static_cast<double>(time.length()) / width; }
    double xOf(Nanoseconds moment) const { return left + static_cast<double>(moment - time.start) / perUnit(); }
    Nanoseconds timeAt(double x) const { return time.start + std::llround((x - left) * perUnit()); }
    double right() const { return left + width; }

    /// Far beyond the edges, painters overflow.
    double clampedXOf(Nanoseconds moment) const { return std::clamp(xOf(moment), left - 8, right() + 8); }
};

} // namespace framelane
