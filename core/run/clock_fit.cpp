#include "core/run/clock_fit.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

constexpr std::size_t pointsInFit = 32;

/// Drivers' clocks are off by 0.2% at worst; more than this is a jump.
Nanoseconds toleranceOver(Nanoseconds interval)
{
    return std::abs(interval) / 100 + 500'000;
}

} // namespace

std::optional<Nanoseconds> counterDifference(std::uint64_t later, std::uint64_t earlier, Nanoseconds least,
                                             Nanoseconds most)
{
    // Drivers misreport the width, so the widest that explains the value is taken. 30 bits is the least allowed.
    for (int bits = 64; bits >= 30 && (bits == 64 || (later | earlier) >> bits == 0); --bits) {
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
        const double weight = 1 / std::pow(static_cast<double>(point.halfWidth) + 50, 2);
        const auto x = static_cast<double>(point.gpu - last.gpu);
        const auto y = static_cast<double>(point.cpu - last.cpu);
        weights += weight;
        sumX += weight * x;
        sumY += weight * y;
        sumXX += weight * x * x;
        sumXY += weight * x * y;
    }
    constexpr Nanoseconds shortestBase = 1'000'000;
    const double spread = weights * sumXX - sumX * sumX;
    if (last.gpu - m_recent.front().gpu >= shortestBase && spread > 0)
        m_rate = std::clamp((weights * sumXY - sumX * sumY) / spread, 0.99, 1.01);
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
    const auto percentile = errors.begin() + static_cast<std::ptrdiff_t>(errors.size() * 95 / 100);
    std::ranges::nth_element(errors, percentile);
    return *percentile;
}

} // namespace framelane
