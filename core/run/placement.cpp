#include "core/run/placement.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

/// A start that had to move by more than this is no longer what was measured.
constexpr Nanoseconds roundingOfStarts = 20'000;

Nanoseconds totalOf(std::span<const Draw> draws)
{
    Nanoseconds total = 0;
    for (const Draw& draw : draws)
        total += std::max<Nanoseconds>(draw.duration, 0);
    return total;
}

void placeMeasured(std::span<Draw> draws, const Bounds& bounds)
{
    Nanoseconds free = bounds.notBefore;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        Draw& draw = draws[i];
        draw.start = std::max({free, bounds.issued[i], draw.isTimed() ? draw.rawStart : 0});
        free = draw.end();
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
    // The last draw's stamp precedes its share of the last tile. The other draws show how large such a share is.
    const Nanoseconds total = totalOf(pass);
    const Nanoseconds own = totalOf(pass.last(1));
    const double share =
        total > own ? static_cast<double>(last.rawStart - first.rawStart) / static_cast<double>(total - own) : 0;
    return last.rawStart + std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(own)) - total;
}

Nanoseconds passCostOf(const Bounds& bounds, std::size_t first, std::size_t end)
{
    return bounds.passCosts.empty() ? 0 : std::reduce(&bounds.passCosts[first], &bounds.passCosts[end - 1] + 1);
}

/// Lays the draws of each pass end to end, from the pass's timestamps or else back from the submission's end.
void placeByPass(std::span<Draw> draws, const Bounds& bounds, Anchor anchor)
{
    Nanoseconds free = bounds.notBefore;
    Nanoseconds remaining = totalOf(draws) + passCostOf(bounds, 0, draws.size());
    for (std::size_t first = 0, end = 0; first < draws.size(); first = end) {
        for (end = first + 1; end < draws.size() && !draws[end].opensPass;)
            ++end;
        const std::span<Draw> pass = draws.subspan(first, end - first);
        const Nanoseconds passCost = passCostOf(bounds, first, end);

        // With no stamp, the work is taken to run without a pause up to its fence.
        const Nanoseconds latest = bounds.completed == unknown ? free : bounds.completed - remaining;
        const std::optional<Nanoseconds> stamp = startOfPass(pass, anchor);
        const Nanoseconds stamped = stamp ? *stamp - (anchor == Anchor::LastTile ? passCost : 0) : latest;

        // A driver that merges passes stamps them all late.
        free = std::max(free, bounds.completed == unknown ? stamped : std::min(stamped, latest));
        remaining -= totalOf(pass) + passCost;
        for (std::size_t i = first; i < end; ++i) {
            draws[i].start = std::max(free, bounds.issued[i]);
            if (draws[i].isTimed() && draws[i].basis != Basis::Estimated)
                draws[i].basis = Basis::Reconstructed;
            free = draws[i].end();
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
