#pragma once

#include "core/run/profile.h"

#include <algorithm>
#include <cmath>

namespace framelane {

/// Maps a range of time to a range of x. The start is subtracted in integers before converting, so that no zoom loses
/// precision. It is a value, which any thread may use.
struct TimeScale {
    TimeRange time{0, 1};
    double left = 0;
    double width = 1;

    /// Nanoseconds for each unit of x.
    double perUnit() const { return static_cast<double>(time.length()) / width; }

    double xOf(Nanoseconds moment) const { return left + static_cast<double>(moment - time.start) / perUnit(); }
    Nanoseconds timeAt(double x) const { return time.start + std::llround((x - left) * perUnit()); }
    double right() const { return left + width; }

    /// Like xOf(), but stays near the visible range, because QPainter overflows on coordinates far outside it.
    double clampedXOf(Nanoseconds moment) const
    {
        // Far enough outside that the outline or cut corner of a clamped bar stays out of sight.
        constexpr double overhang = 8;
        return std::clamp(xOf(moment), left - overhang, right() + overhang);
    }
};

} // namespace framelane
