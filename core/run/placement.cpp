#include "core/run/placement.h"

#include <algorithm>
#include <cmath>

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

void placeTiled(std::span<Draw> draws, const Bounds& bounds, Anchor anchor)
{
    Nanoseconds free = bounds.notBefore;
    Nanoseconds remaining = totalOf(draws);
    for (std::size_t first = 0, end = 0; first < draws.size(); first = end) {
        for (end = first + 1; end < draws.size() && !draws[end].opensPass;)
            ++end;
        const std::span<Draw> pass = draws.subspan(first, end - first);
        // With no stamp, the work is taken to run without a pause up to its fence.
        const Nanoseconds latest = bounds.completed == unknown ? free : bounds.completed - remaining;
        const Nanoseconds stamped = startOfPass(pass, anchor).value_or(latest);
        // A driver that merges passes stamps them all late.
        free = std::max(free, bounds.completed == unknown ? stamped : std::min(stamped, latest));
        remaining -= totalOf(pass);
        for (std::size_t i = first; i < end; ++i) {
            draws[i].start = std::max(free, bounds.issued[i]);
            draws[i].basis = draws[i].isTimed() ? Basis::Reconstructed : draws[i].basis;
            free = draws[i].end();
        }
    }
}

void placeIsolated(std::span<Draw> draws, const Bounds& bounds, const Timing& timing)
{
    for (Draw& draw : draws) {
        if (draw.isTimed())
            draw.duration =
                std::max(draw.duration - timing.isolationOverhead, std::min(draw.duration, timing.smallestDraw));
    }
    // Isolation only adds cost, so times shrink to fit and never stretch: what is left over belongs to no draw.
    const Nanoseconds earliest = std::max(bounds.notBefore, bounds.issued.front());
    Nanoseconds next = std::max({bounds.completed, earliest, bounds.issued.back()});
    const auto total = static_cast<double>(std::max<Nanoseconds>(totalOf(draws), 1));
    const double factor = std::min(1.0, static_cast<double>(next - earliest) / total);
    for (std::size_t i = draws.size(); i-- > 0;) {
        Draw& draw = draws[i];
        if (draw.isTimed()) {
            const auto fitted = static_cast<Nanoseconds>(factor * static_cast<double>(draw.duration));
            draw.duration = std::clamp<Nanoseconds>(next - std::max(earliest, bounds.issued[i]), 0, fitted);
            draw.basis = Basis::Estimated;
            next -= draw.duration;
        }
        draw.start = next;
    }
}

} // namespace

void placeDraws(std::span<Draw> draws, const Bounds& bounds, const Timing& timing)
{
    if (draws.empty())
        return;
    for (Draw& draw : draws)
        draw.duration = draw.rawDuration;
    if (timing.method == TimingMethod::Isolated)
        placeIsolated(draws, bounds, timing);
    else if (timing.method == TimingMethod::Tiled)
        placeTiled(draws, bounds, timing.anchor);
    else
        placeMeasured(draws, bounds);
}

} // namespace framelane
