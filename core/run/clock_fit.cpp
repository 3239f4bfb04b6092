#include "core/run/clock_fit.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// More points average out more noise in the readings, and fewer follow a change of rate sooner.
constexpr std::size_t pointsInFit = 32;

/// The rates of drivers' clocks are off by 0.2% at worst, so a fitted rate beyond these bounds is noise.
constexpr double lowestClockRate = 0.99;
constexpr double highestClockRate = 1.01;

/// Points that span less time than this give too noisy a rate, so the previous rate is kept.
constexpr Nanoseconds shortestSpanForRate = 1'000'000;

/// Added to each point's uncertainty, so that one very quick reading cannot outweigh all the others.
constexpr double leastClockUncertainty = 50;

/// The GPU's clock has jumped if it strays from the CPU's by more than 1% of an interval plus 0.5 ms. That is well
/// above any drift, and above the delay of an ordinary reading.
constexpr Nanoseconds jumpDivisor = 100;
constexpr Nanoseconds smallestJump = 500'000;

/// The clocks' error is stated at this percentile, so that a few readings that were interrupted do not decide it.
constexpr std::size_t clockErrorPercentile = 95;

/// How far the two clocks may disagree about the length of an interval.
Nanoseconds toleranceOver(Nanoseconds interval)
{
    return std::abs(interval) / jumpDivisor + smallestJump;
}

} // namespace

std::optional<Nanoseconds> counterDifference(std::uint64_t later, std::uint64_t earlier, Nanoseconds least,
                                             Nanoseconds most)
{
    // Drivers misreport their counter's width, so take the widest that gives a difference in range.
    for (int bits = 64; bits >= narrowestCounterBits && (bits == 64 || (later | earlier) >> bits == 0); --bits) {
        const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
        const std::uint64_t pastLeast = (later - earlier - least) & mask;
        if (most >= least && pastLeast <= static_cast<std::uint64_t>(most - least))
            return least + static_cast<Nanoseconds>(pastLeast);
    }
    return std::nullopt;
}

void ClockFit::add(const ClockPoint& point)
{
    const Nanoseconds halfWidth = (point.after - point.before) / 2;
    Point next{point.before + halfWidth, 0, halfWidth};
    Nanoseconds miss = 0;
    if (!m_recent.empty()) {
        const Point& last = m_recent.back();
        const Nanoseconds interval = next.cpu - last.cpu;
        const Nanoseconds tolerance = toleranceOver(interval) + halfWidth + last.halfWidth;
        if (const auto step = counterDifference(point.gpu, m_lastCounter, interval - tolerance, interval + tolerance)) {
            next.gpu = last.gpu + *step;
            miss = m_recent.size() > 2 ? std::abs(predict(next.gpu) - next.cpu) : 0;
        } else {
            m_recent.clear();
        }
    }
    m_errors.push_back(std::max(miss, halfWidth));
    if (m_recent.size() == pointsInFit)
        m_recent.erase(m_recent.begin());
    m_recent.push_back(next);
    m_lastCounter = point.gpu;
    refit();
}

void ClockFit::refit()
{
    const Point& last = m_recent.back();
    double weights = 0, sumX = 0, sumY = 0, sumXX = 0, sumXY = 0;
    for (const Point& point : m_recent) {
        const double weight = 1 / std::pow(static_cast<double>(point.halfWidth) + leastClockUncertainty, 2);
        const auto x = static_cast<double>(point.gpu - last.gpu);
        const auto y = static_cast<double>(point.cpu - last.cpu);
        weights += weight;
        sumX += weight * x;
        sumY += weight * y;
        sumXX += weight * x * x;
        sumXY += weight * x * y;
    }
    const double spread = weights * sumXX - sumX * sumX;
    if (last.gpu - m_recent.front().gpu >= shortestSpanForRate && spread > 0)
        m_rate = std::clamp((weights * sumXY - sumX * sumY) / spread, lowestClockRate, highestClockRate);
    m_offset = (sumY - m_rate * sumX) / weights;
}

Nanoseconds ClockFit::predict(Nanoseconds gpu) const
{
    const Point& last = m_recent.back();
    return last.cpu + std::llround(m_offset + m_rate * static_cast<double>(gpu - last.gpu));
}

std::optional<Nanoseconds> ClockFit::toCpu(std::uint64_t stamp, Nanoseconds earliest, Nanoseconds latest) const
{
    if (m_recent.empty())
        return std::nullopt;
    const Point& last = m_recent.back();
    const Nanoseconds tolerance = toleranceOver(earliest - last.cpu) + last.halfWidth;
    const auto step =
        counterDifference(stamp, m_lastCounter, earliest - last.cpu - tolerance, latest - last.cpu + tolerance);
    return step ? std::optional(std::max<Nanoseconds>(predict(last.gpu + *step), 0)) : std::nullopt;
}

Nanoseconds ClockFit::error() const
{
    if (m_errors.empty())
        return unknown;
    std::vector<Nanoseconds> errors = m_errors;
    const auto percentile = errors.begin() + static_cast<std::ptrdiff_t>(errors.size() * clockErrorPercentile / 100);
    std::ranges::nth_element(errors, percentile);
    return *percentile;
}

} // namespace framelane
