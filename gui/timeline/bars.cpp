#include "gui/timeline/bars.h"

namespace framelane {

void markOutliers(std::vector<Bar>& bars)
{
    constexpr std::size_t fewestCrowds = 20;
    constexpr Nanoseconds timesUsual = 4;
    std::vector<Nanoseconds> longest;
    for (const Bar& bar : bars) {
        if (bar.isCrowd())
            longest.push_back(bar.duration);
    }
    if (longest.size() < fewestCrowds)
        return;
    const auto usual = longest.begin() + static_cast<std::ptrdiff_t>(longest.size() * 95 / 100);
    std::ranges::nth_element(longest, usual);
    for (Bar& bar : bars)
        bar.standsOut = bar.isCrowd() && bar.duration > timesUsual * *usual;
}

} // namespace framelane
