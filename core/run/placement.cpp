#include "core/run/placement.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

/// A measured start may have to move later to keep draws in order. A move up to this size is put down to the clocks'
/// error; after a larger one the start counts as reconstructed.
constexpr Nanoseconds roundingOfStarts = 20'000;

Nanoseconds totalOf(std::span<const Draw> draws)
{
    Nanoseconds total = 0;
    for (const Draw& draw : draws)
        total += std::max<Nanoseconds>(draw.duration, 0);
    return total;
}

/// Starts each draw at its timestamp, or as soon after it as the draw's call and the previous draw allow.
void placeMeasured(std::span<Draw> draws, const Bounds& bounds)
{
    Nanoseconds earliest = bounds.notBefore;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        Draw& draw = draws[i];
        draw.start = std::max({earliest, bounds.issued[i], draw.isTimed() ? draw.rawStart : 0});
        earliest = draw.end();
        const bool asMeasured = draw.rawStart != unknown && draw.start - draw.rawStart <= roundingOfStarts;
        if (draw.isTimed())
            draw.basis = asMeasured ? Basis::Measured : Basis::Reconstructed;
    }
}

/// When a pass began, going by the timestamps that one of its tiles left.
std::optional<Nanoseconds> startOfPass(std::span<const Draw> pass, Anchor anchor)
{
    const Draw& first = pass.front();
    const Draw& last = pass.back();
    if (anchor == Anchor::None || first.rawStart == unknown)
        return std::nullopt;
    if (anchor == Anchor::FirstTile)
        return first.rawStart;
    if (last.rawStart == unknown)
        return std::nullopt;
    // The last draw's timestamp was taken before that draw ran in the last tile. The time between the first and the
    // last timestamp shows what share of a draw's duration falls in that tile, and so when the pass ended.
    const Nanoseconds total = totalOf(pass);
    const Nanoseconds lastDuration = totalOf(pass.last(1));
    const double share = total > lastDuration ? static_cast<double>(last.rawStart - first.rawStart) /
                                                    static_cast<double>(total - lastDuration)
                                              : 0;
    return last.rawStart + std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(lastDuration)) - total;
}

Nanoseconds passCostOf(const Bounds& bounds, std::size_t first, std::size_t end)
{
    return bounds.passCosts.empty() ? 0 : std::reduce(&bounds.passCosts[first], &bounds.passCosts[end - 1] + 1);
}

/// Lays the draws of each pass end to end. A pass begins where its timestamps say, or, without them, as late as the
/// submission's end allows.
void placeByPass(std::span<Draw> draws, const Bounds& bounds, Anchor anchor)
{
    Nanoseconds earliest = bounds.notBefore;
    Nanoseconds remaining = totalOf(draws) + passCostOf(bounds, 0, draws.size());
    for (std::size_t first = 0, end = 0; first < draws.size(); first = end) {
        for (end = first + 1; end < draws.size() && !draws[end].opensPass;)
            ++end;
        const std::span<Draw> pass = draws.subspan(first, end - first);
        const Nanoseconds passCost = passCostOf(bounds, first, end);

        // The latest possible start: the remaining work then runs without a pause until the submission completes.
        const Nanoseconds latest = bounds.completed == unknown ? earliest : bounds.completed - remaining;
        const std::optional<Nanoseconds> stamp = startOfPass(pass, anchor);
        const Nanoseconds stamped = stamp ? *stamp - (anchor == Anchor::LastTile ? passCost : 0) : latest;

        // A driver that merges passes gives them all late timestamps, so a timestamp counts only up to `latest`.
        earliest = std::max(earliest, bounds.completed == unknown ? stamped : std::min(stamped, latest));
        remaining -= totalOf(pass) + passCost;
        for (std::size_t i = first; i < end; ++i) {
            draws[i].start = std::max(earliest, bounds.issued[i]);
            if (draws[i].isTimed() && draws[i].basis != Basis::Estimated)
                draws[i].basis = Basis::Reconstructed;
            earliest = draws[i].end();
        }
    }
}

} // namespace

void placeDraws(std::span<Draw> draws, const Bounds& bounds, const Timing& timing)
{
    if (draws.empty())
        return;
    if (timing.method == TimingMethod::Isolated)
        placeByPass(draws, bounds, Anchor::None);
    else if (timing.method == TimingMethod::Tiled)
        placeByPass(draws, bounds, timing.anchor);
    else
        placeMeasured(draws, bounds);
}

} // namespace framelane
