#include "gui/timeline/bars.h"

namespace framelane {

void markOutliers(std::vector<Bar>& bars)
{
    // With fewer crowds in view than this, there is too little to tell what is usual.
    constexpr std::size_t fewestCrowds = 20;
    // A crowd stands out if its longest event exceeds `timesUsual` times this percentile of all crowds' longest events.
    // Lower values would mark more bars, and so make a mark mean less.
    constexpr std::size_t usualPercentile = 95;
    constexpr Nanoseconds timesUsual = 4;
    std::vector<Nanoseconds> longest;
    for (const Bar& bar : bars) {
        if (bar.isCrowd())
            longest.push_back(bar.duration);
    }
    if (longest.size() < fewestCrowds)
        return;
    const auto usual = longest.begin() + static_cast<std::ptrdiff_t>(longest.size() * usualPercentile / 100);
    std::ranges::nth_element(longest, usual);
    for (Bar& bar : bars)
        bar.standsOut = bar.isCrowd() && bar.duration > timesUsual * *usual;
}

} // namespace framelane
