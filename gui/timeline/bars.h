#pragma once

#include "gui/timeline/time_scale.h"

#include <algorithm>

namespace framelane {

/// One rectangle of a lane. It shows either a single event, or a "crowd": several events that start in the same pixel.
struct Bar {
    double left = 0;
    double right = 0;
    std::size_t first = 0; ///< The bar's events are [first, end), by their indices in the lane
    std::size_t end = 0;
    std::size_t longest = 0;  ///< The index of the longest event, which colours the bar and is what a click hits
    Nanoseconds duration = 0; ///< Of the longest event
    double load = 1;          ///< For a crowd, the share of its pixel's time that its events fill
    bool standsOut = false;   ///< Set by markOutliers()

    bool isCrowd() const { return end - first > 1; }
};

/// Sets `standsOut` on each crowd whose longest event is far longer than those of nearly all other crowds.
void markOutliers(std::vector<Bar>& bars);

/// Computes the visible bars of a lane whose events are in order and never overlap. `pixel` is the width of a device
/// pixel in units of x. There are at most two bars for each pixel, and each is found in O(log events). A Lane has
/// size(), start(i), duration(i) and load(first, end).
template <typename Lane>
std::vector<Bar> barsOf(const Lane& lane, const TimeScale& scale, double pixel)
{
    const auto endOf = [&](std::size_t index) {
        return lane.start(index) + std::max<Nanoseconds>(lane.duration(index), 0);
    };
    const auto snapped = [&](Nanoseconds moment) { return std::floor(scale.clampedXOf(moment) / pixel) * pixel; };
    const double perPixel = scale.perUnit() * pixel;
    const std::size_t count = lane.size();
    std::vector<Bar> bars;
    std::size_t index = partitionPoint(0, count, [&](std::size_t i) { return endOf(i) < scale.time.start; });
    for (std::size_t stride = 1; index < count && lane.start(index) <= scale.time.end;) {
        // Time is divided into cells of one pixel from time 0, not from the view's edge, so that panning does not
        // regroup the events and make the bars shimmer.
        const double cell = std::floor(static_cast<double>(lane.start(index)) / perPixel);
        const auto cellEnd = static_cast<Nanoseconds>(std::ceil((cell + 1) * perPixel));
        const auto isInCell = [&](std::size_t i) { return lane.start(i) < cellEnd; };
        // Find the cell's last event by galloping. The first stride is the previous cell's count of events.
        std::size_t known = index;
        for (; known + stride < count && isInCell(known + stride); stride *= 2)
            known += stride;
        std::size_t end = partitionPoint(known + 1, std::min(known + stride, count), isInCell);
        stride = end - index;
        if (end - index > 1 && static_cast<double>(lane.duration(end - 1)) >= 2 * perPixel)
            --end; // The cell's last event is at least two pixels wide, so it gets a separate bar.

        const Load load = lane.load(index, end);
        Bar bar{snapped(lane.start(index)), snapped(endOf(index)), index, end, load.longestIndex, load.longest};
        if (bar.isCrowd()) {
            bar.left = bar.right = snapped(static_cast<Nanoseconds>(std::ceil(cell * perPixel)));
            bar.load = std::min(static_cast<double>(load.busy) / perPixel, 1.0);
        }
        bar.left = std::max(bar.left, bars.empty() ? bar.left : bars.back().right);
        bar.right = std::max(bar.right, bar.left + pixel);
        if (load.longest != unknown)
            bars.push_back(bar);
        index = end;
    }
    markOutliers(bars);
    return bars;
}

} // namespace framelane
