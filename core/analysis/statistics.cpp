#include "core/analysis/statistics.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// How many values at each end lie outside the interval: the most for which the binomial tail stays within 2.5%.
std::size_t valuesOutside(std::size_t count)
{
    const auto n = static_cast<double>(count);
    double logTerm = -n * std::log(2.0);
    double tail = std::exp(logTerm);
    for (std::size_t outside = 0;; ++outside) {
        const auto k = static_cast<double>(outside);
        logTerm += std::log((n - k) / (k + 1));
        tail += std::exp(logTerm);
        if (tail > 0.025)
            return outside;
    }
}

} // namespace

bool Distribution::isWithin(double share) const
{
    return hasInterval() && static_cast<double>(margin()) <= share * static_cast<double>(median);
}

Distribution distributionOf(std::vector<Nanoseconds> values)
{
    Distribution result{values.size()};
    if (values.empty())
        return result;
    std::ranges::sort(values);
    result.minimum = values.front();
    result.median = quantile(values, 0.5);
    if (values.size() > 1)
        result.spread = quantile(values, 0.75) - quantile(values, 0.25);
    if (result.hasInterval()) {
        const std::size_t outside = valuesOutside(values.size());
        result.low = values[outside];
        result.high = values[values.size() - 1 - outside];
    }
    return result;
}

Nanoseconds quantile(const std::vector<Nanoseconds>& sorted, double share)
{
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    const Nanoseconds step = sorted[std::min(below + 1, sorted.size() - 1)] - sorted[below];
    return sorted[below] + std::llround((place - static_cast<double>(below)) * static_cast<double>(step));
}

Nanoseconds medianOf(std::vector<Nanoseconds> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : quantile(values, 0.5);
}

} // namespace framelane
