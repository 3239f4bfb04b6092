#include "core/run/estimator.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// About this much of a call is the driver's bookkeeping. Without isolation it overlaps the rendering of earlier draws,
/// so the fit may take it away.
constexpr Nanoseconds bookkeeping = 5000;

/// A quarter of the time inside a call counts as uncertain, against half of the time after it. The former is trusted
/// more because both replays measured it.
constexpr Nanoseconds inCallMarginDivisor = 4;

/// A duration that is to be fitted, with the parts of it that the fit may take away. IsolatedSample describes them.
struct Estimate {
    double time = 0;
    double slack = 0;
    double unexpected = 0;
    double margin = 0;
    double doubtful = 0; ///< The margin, capped at the time that is left once the other parts are gone
};

/// Takes up to `excess` from one part of each estimate, in proportion, and returns what is left of the excess.
double takeFrom(std::span<Estimate> estimates, double Estimate::* part, double excess)
{
    double total = 0;
    for (const Estimate& estimate : estimates)
        total += estimate.*part;
    if (excess <= 0 || total <= 0)
        return excess;
    const double share = std::min(excess / total, 1.0);
    for (Estimate& estimate : estimates)
        estimate.time -= share * estimate.*part;
    return excess - share * total;
}

/// Shrinks the estimates until their sum fits `available`. They never grow, because isolating only adds cost.
void fit(std::span<Estimate> estimates, double available)
{
    double excess = -available;
    for (const Estimate& estimate : estimates)
        excess += estimate.time;
    excess = takeFrom(estimates, &Estimate::slack, excess);
    excess = takeFrom(estimates, &Estimate::unexpected, excess);
    for (Estimate& estimate : estimates)
        estimate.doubtful = std::min(estimate.margin, estimate.time);
    excess = takeFrom(estimates, &Estimate::doubtful, excess);

    // The time that remains is confirmed by this frame and by earlier ones. If it is still over twice `available`, then
    // `available` is what is wrong, and the estimates stay: a busy machine can notice two fences together.
    if (excess <= available)
        takeFrom(estimates, &Estimate::time, excess);
}

} // namespace

std::vector<Nanoseconds> estimateDraws(const Profile& profile, const CompileDetector* compiles, std::span<Draw> draws,
                                       std::span<const IsolatedSample> samples, Nanoseconds available)
{
    const auto withoutCompiling = [&](const Draw& draw, Nanoseconds time) {
        return compiles ? compiles->withoutCompiling(draw, time) : time;
    };

    std::vector<Estimate> estimates; // Two for each draw: the draw, and the pass cost that it carries
    std::vector<double> margins, leastMargins;
    Nanoseconds compiling = 0;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const IsolatedSample& sample = samples[i];
        const Nanoseconds undisturbedCall = profile.splitOfCall(draws[i].row).driver;
        const Nanoseconds compile = undisturbedCall - withoutCompiling(draws[i], undisturbedCall);
        compiling += compile;
        // On a threaded driver, both replays wait for a compile and its draw together. The draw's time is then only an
        // upper bound, so its margin must cover all of it.
        leastMargins.push_back(compile > 0 && !profile.device.threading.empty() ? static_cast<double>(sample.deferred)
                                                                                : 0);

        // Both replays timed the call, and the shorter time is the less disturbed one.
        const Nanoseconds inCall = withoutCompiling(draws[i], std::min(sample.inCall, undisturbedCall));
        const Nanoseconds afterCall = withoutCompiling(draws[i], sample.afterCall);
        const Nanoseconds time = inCall + afterCall + sample.deferred;

        estimates.push_back(
            {static_cast<double>(time),
             static_cast<double>(sample.slack + std::min(inCall + afterCall, bookkeeping + afterCall / 2)),
             static_cast<double>(sample.unexpected), static_cast<double>(sample.margin)});
        // All of a pass's cost is slack. Without isolation, a pass need not load what it clears or store what it
        // discards.
        estimates.push_back({static_cast<double>(sample.passCost), static_cast<double>(sample.passCost)});
        const Nanoseconds margin = sample.margin + inCall / inCallMarginDivisor + afterCall / 2;
        margins.push_back(static_cast<double>(margin));
        draws[i].rawDuration = sample.inCall + sample.afterCall + sample.deferred;
        draws[i].duration = time;
        draws[i].pixels = sample.pixels == unknown ? draws[i].pixels : sample.pixels;
    }

    fit(estimates, static_cast<double>(std::max<Nanoseconds>(available - compiling, 0)));

    std::vector<Nanoseconds> passCosts;
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const Estimate& estimate = estimates[2 * i];
        // The margin has three parts. The sample's error shrinks with the time, once the fit takes more than the slack.
        // Some of what the fit took may have been the draw's work after all. And unexpected time that the fit left in
        // place may have been a disturbance.
        const double before = std::max(static_cast<double>(draws[i].duration), 1.0);
        const double taken = before - estimate.time;
        const double unconfirmed = std::max(estimate.unexpected - taken, 0.0) / 2;
        const double margin = margins[i] * (taken > estimate.slack ? estimate.time / before : 1) +
                              std::min(taken, estimate.time) / 2 + unconfirmed;
        draws[i].duration = std::max<Nanoseconds>(std::llround(estimate.time), 1);
        draws[i].margin =
            static_cast<std::int32_t>(std::clamp<double>(std::max(margin, leastMargins[i]), 1, INT32_MAX));
        draws[i].basis = Basis::Estimated;
        passCosts.push_back(std::llround(estimates[2 * i + 1].time));
    }
    return passCosts;
}

} // namespace framelane
