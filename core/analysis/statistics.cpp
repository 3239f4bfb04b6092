#include "core/analysis/statistics.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

/// The probability that a 95% confidence interval leaves on each side.
constexpr double tailProbability = 0.025;

/// How many of the sorted values at each end lie outside the median's confidence interval: the most for which the
/// binomial tail stays within tailProbability.
std::size_t valuesOutside(std::size_t count)
{
    const auto n = static_cast<double>(count);
    double logTerm = -n * std::log(2.0);
    double tail = std::exp(logTerm);
    for (std::size_t outside = 0;; ++outside) {
        const auto k = static_cast<double>(outside);
        logTerm += std::log((n - k) / (k + 1));
        tail += std::exp(logTerm);
        if (tail > tailProbability)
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
    if (values.empty())
        return 0;
    const auto upper = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, upper);
    return values.size() % 2 ? *upper : std::midpoint(*upper, *std::max_element(values.begin(), upper));
}

Mean meanOf(const std::vector<double>& values)
{
    const auto count = static_cast<double>(values.size());
    Mean mean{std::reduce(values.begin(), values.end()) / std::max(count, 1.0), 0, values.size()};
    for (const double value : values)
        mean.variance += (value - mean.value) * (value - mean.value) / (count * std::max(count - 1, 1.0));
    return mean;
}

double criticalT(double degreesOfFreedom)
{
    // Up to 4 degrees of freedom, use the tabulated values. Beyond that, the first terms of the series are within 1%.
    constexpr double few[] = {12.71, 12.71, 4.30, 3.18, 2.78};
    if (degreesOfFreedom < std::size(few))
        return few[static_cast<std::size_t>(std::max(degreesOfFreedom, 0.0))];
    return 1.96 + 2.37 / degreesOfFreedom + 2.82 / (degreesOfFreedom * degreesOfFreedom);
}

ShownEstimate shownEstimate(Nanoseconds time, Nanoseconds margin)
{
    // A shorter time is lost in the cost of reading a clock and calling the driver, so it is shown as an upper bound.
    constexpr Nanoseconds floor = 1000;
    if (time == unknown || margin == unknown)
        return {time};
    if (time >= floor && margin < time)
        return {time, margin};
    return {(time + margin + floor - 1) / floor * floor, unknown, true};
}

std::string formatEstimate(Nanoseconds time, Nanoseconds margin)
{
    const ShownEstimate shown = shownEstimate(time, margin);
    if (shown.isUpperBound)
        return "under " + formatRoundDuration(shown.value);
    return formatDuration(time) + (shown.margin == unknown ? "" : " ±" + formatRoundDuration(shown.margin));
}

} // namespace framelane
