#include "retrace/gpu/self_test.h"

#include "core/analysis/statistics.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/run/clock_fit.h"
#include "retrace/gpu/driver_environment.h"
#include "retrace/gpu/planted_scene.h"
#include "retrace/gpu/renderer_hints.h"
#include "retrace/gpu/timers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>

namespace framelane {
namespace {

/// The relative costs of a trial's draws. They differ, so that a timer which gives all draws the same time fails.
constexpr int plantedCosts[] = {1, 4, 1, 2};
constexpr int totalCost = std::accumulate(std::begin(plantedCosts), std::end(plantedCosts), 0);
constexpr int highestCost = std::ranges::max(plantedCosts);

/// How long a draw of cost 1 should take: long against the cost of a flush, and short enough for the self-test to
/// finish well within 300 ms.
constexpr Nanoseconds unitOfCost = 1'000'000;

// How far a sound timer may be off. Wider bounds would accept wrong timers, and narrower ones would reject sound timers
// on a noisy machine.
constexpr double largestDrawError = 0.3;  ///< Of one draw's time, as a share of what its cost predicts
constexpr double leastElapsedShare = 0.6; ///< Of the trial's time beyond its fixed cost, for all draws together
constexpr double mostElapsedShare = 1.1;  ///< Of the trial's whole time, for all draws together

/// The results of issuing the planted draws once, back to back. Local to the thread that runs the self-test.
struct Trial {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    Nanoseconds fixedCost = 0;       ///< What a trial would take with next to nothing to draw
    std::vector<double> elapsed;     ///< Each draw's GL_TIME_ELAPSED, in nanoseconds
    std::vector<Nanoseconds> stamps; ///< Each draw's start on the CPU's clock; impossible values are left out

    double elapsedShare() const
    {
        return std::reduce(elapsed.begin(), elapsed.end()) /
               static_cast<double>(std::max<Nanoseconds>(end - start - fixedCost, 1));
    }

    std::vector<double> elapsedMilliseconds() const
    {
        std::vector<double> milliseconds(elapsed.size());
        std::ranges::transform(elapsed, milliseconds.begin(), [](double time) { return time / 1e6; });
        return milliseconds;
    }

    /// Whether `durations` are in the planted proportions, and the elapsed times together fill most of the trial.
    bool matches(std::span<const double> durations) const
    {
        const double unit = std::reduce(elapsed.begin(), elapsed.end()) / totalCost;
        for (std::size_t i = 0; i < durations.size(); ++i) {
            if (!(std::abs(durations[i] / (unit * plantedCosts[i]) - 1) < largestDrawError))
                return false;
        }
        return elapsedShare() > leastElapsedShare &&
               unit * totalCost < mostElapsedShare * static_cast<double>(end - start);
    }
    bool hasSoundElapsed() const { return matches(elapsed); }
    bool hasStamps() const { return stamps.size() == std::size(plantedCosts); }
    bool hasSoundStamps() const
    {
        std::vector<double> steps;
        for (std::size_t i = 1; i < stamps.size(); ++i)
            steps.push_back(static_cast<double>(stamps[i] - stamps[i - 1]));
        return hasStamps() && matches(steps);
    }
};

/// Makes the self-test's measurements on a PlantedScene. Used only on the thread where its context is current.
class Tester {
public:
    Tester(const Gl& gl, Timebase& timebase) : m_gl(gl), m_timebase(timebase), m_timers(gl), m_scene(gl) {}

    const Timers& timers() const { return m_timers; }

    Nanoseconds latency() const { return m_latency; }
    Nanoseconds passCost() const { return std::max<Nanoseconds>(m_fixedCost - m_latency, 0); }

    /// Grows the target, so that it has many tiles, and then the number of layers, until one unit of cost takes long
    /// enough. The latency of a submission is subtracted, since on a small board it can be as long as a unit.
    void calibrate()
    {
        constexpr int smallestSide = 64; // So small that loading and storing the target adds little to the latency
        // Isolation later subtracts this latency from its timings, so it gets more samples than the other medians.
        constexpr std::size_t latencyTimings = 7;
        const int largestSide = std::min(PlantedScene::maxSide, m_gl.integer(GL_MAX_TEXTURE_SIZE));
        m_scene.resize(smallestSide);
        m_latency = medianTime(latencyTimings, [&] { m_scene.drawSpeck(); });
        const Nanoseconds unit = std::max(unitOfCost, 2 * m_latency);

        for (int side = smallestSide;
             side < largestSide && medianTime(1, [&] { m_scene.draw(1); }) - m_latency < unit / 2;)
            m_scene.resize(side *= 2);
        m_fixedCost = medianTime(usualTimings, [&] { m_scene.drawSpeck(); });
        while (2 * m_layers * highestCost <= PlantedScene::maxLayers &&
               timeOf([&] { m_scene.draw(m_layers); }) - m_fixedCost < unit)
            m_layers *= 2;
    }

    /// Whether each timer query ends the render pass. Such a timer follows the planted costs, yet makes every draw pay
    /// for loading and storing the target. That shows only with draws that cost nothing themselves.
    bool queriesEndPasses()
    {
        constexpr int specks = 8; // Enough for the cost of the extra passes to stand out from the noise of a flush
        const Nanoseconds withQueries = medianTime(usualTimings, [&] {
            for (int i = 0; i < specks; ++i) {
                const Timers::Query query = m_timers.begin(GL_TIME_ELAPSED);
                m_scene.drawSpeck();
                m_timers.end(GL_TIME_ELAPSED);
            }
        });
        const Nanoseconds without = medianTime(usualTimings, [&] {
            for (int i = 0; i < specks; ++i)
                m_scene.drawSpeck();
        });
        // A query that only waits for the pipeline takes a few microseconds, so it stays well below this.
        constexpr Nanoseconds cheapestPass = 30'000;
        const Nanoseconds perQuery = (withQueries - without) / (specks - 1);
        // Noise only adds to a time, so the lesser of two measures of a pass counts.
        return perQuery >= std::max(std::min(passCost(), without - m_latency) / 2, cheapestPass);
    }

    Trial trial()
    {
        ClockFit clock;
        if (m_timers.timestampBits() > 0)
            clock.add(m_timers.readClock([this] { return m_timebase.now(); }));
        std::vector<std::pair<Timers::Query, Timers::Query>> queries;
        Trial trial{.start = m_timebase.now(), .fixedCost = m_fixedCost};
        for (const int cost : plantedCosts) {
            Timers::Query stamp = m_timers.timestampBits() > 0 ? m_timers.stamp() : nullptr;
            queries.emplace_back(stamp, m_timers.begin(GL_TIME_ELAPSED));
            m_scene.draw(cost * m_layers);
            m_timers.end(GL_TIME_ELAPSED);
        }
        m_gl.Finish();
        trial.end = m_timebase.now();
        for (const auto& [stamp, elapsed] : queries) {
            trial.elapsed.push_back(static_cast<double>(m_timers.result(elapsed).value_or(0)));
            const auto counter = m_timers.result(stamp);
            if (const auto moment = counter ? clock.toCpu(*counter, trial.start, trial.end) : std::nullopt)
                trial.stamps.push_back(*moment);
        }
        if (m_timers.wasDisjoint())
            std::ranges::fill(trial.elapsed, 0);
        return trial;
    }

private:
    /// The fewest timings whose median ignores an outlier.
    static constexpr std::size_t usualTimings = 3;

    Nanoseconds timeOf(const std::function<void()>& draw)
    {
        const Nanoseconds start = m_timebase.now();
        draw();
        m_gl.Finish();
        return m_timebase.now() - start;
    }

    /// The median of `count` timings. An extra one comes first and is ignored, since the driver then compiles shaders
    /// and touches memory for the first time.
    Nanoseconds medianTime(std::size_t count, const std::function<void()>& draw)
    {
        timeOf(draw);
        std::vector<Nanoseconds> times(count);
        std::ranges::generate(times, [&] { return timeOf(draw); });
        return medianOf(std::move(times));
    }

    const Gl& m_gl;
    Timebase& m_timebase;
    Timers m_timers;
    PlantedScene m_scene;
    int m_layers = 1; ///< In a draw of cost 1
    Nanoseconds m_latency = 0;
    Nanoseconds m_fixedCost = 0; ///< The latency, and the loading and storing of the target
};

DeviceInfo describeDevice(const Gl& gl, Timebase& timebase)
{
    return {gl.renderer, gl.versionText, timebase.threading(gl), shaderCacheOf(gl.versionText)};
}

/// Ranks the methods by how much they rely on the driver's timers.
int trustOf(TimingMethod method)
{
    switch (method) {
    case TimingMethod::Queries: return 2;
    case TimingMethod::Tiled: return 1;
    default: return 0;
    }
}

/// Sets the method, anchor and reason that one trial supports.
void judge(const Trial& trial, Timing& timing)
{
    const bool stampsComeLate = trial.hasStamps() && trial.stamps.front() > (trial.start + trial.end) / 2;
    timing.anchor = !trial.hasStamps() ? Anchor::None : stampsComeLate ? Anchor::LastTile : Anchor::FirstTile;
    if (!trial.hasSoundElapsed()) {
        timing.method = TimingMethod::Isolated;
        timing.reason = fmt::format("The driver's elapsed times do not follow draws of planted cost: costs of {} got "
                                    "{:.2f} ms, in a run of {}.",
                                    fmt::join(plantedCosts, ":"), fmt::join(trial.elapsedMilliseconds(), ", "),
                                    formatDuration(trial.end - trial.start));
    } else if (trial.hasSoundStamps()) {
        timing.method = TimingMethod::Queries;
        timing.reason = "The driver's timestamps and elapsed times both follow draws of planted cost.";
    } else {
        timing.method = TimingMethod::Tiled;
        timing.reason = fmt::format("The driver's elapsed times follow draws of planted cost, but {}.",
                                    !trial.hasStamps() ? "it has no usable timestamps"
                                    : stampsComeLate   ? "its timestamps are the last tile's"
                                                       : "its timestamps are the first tile's");
    }
}

} // namespace

SelfTest testTimers(const Gl& gl, Timebase& timebase)
{
    const Nanoseconds start = timebase.now();
    const TimingMethod hint = hintFor(gl.renderer);
    SelfTest test{describeDevice(gl, timebase),
                  {.method = TimingMethod::Isolated,
                   .anchor = Anchor::None,
                   .reason = "The driver has no timer queries.",
                   .isSoftware = isSoftwareRenderer(gl.renderer)}};
    Tester tester(gl, timebase);
    tester.calibrate();
    // Noise can spoil a sound timer's trial but hardly make a wrong timer pass, so the best trial counts. The hint only
    // ends the trials early, once the method that it suggests is reached. The two limits trade a second chance for a
    // sound timer against the delay before every profile.
    constexpr int mostTrials = 6;
    constexpr Nanoseconds patience = 180'000'000;
    const TimingMethod expected = hint == TimingMethod::Auto ? TimingMethod::Queries : hint;
    for (int attempt = 0; tester.timers().elapsedBits() > 0 && attempt < mostTrials; ++attempt) {
        Timing judged = test.timing;
        judge(tester.trial(), judged);
        if (trustOf(judged.method) >= trustOf(test.timing.method))
            test.timing = judged;
        if (trustOf(test.timing.method) >= trustOf(expected) || (attempt > 0 && timebase.now() - start > patience))
            break;
    }
    test.timing.latency = tester.latency();
    // Noise can turn one answer either way, so a third decides between two that differ.
    const auto queriesEndPasses = [&] {
        const bool first = tester.queriesEndPasses();
        const bool second = tester.queriesEndPasses();
        return first == second ? first : tester.queriesEndPasses();
    };
    if (test.timing.method != TimingMethod::Isolated && queriesEndPasses()) {
        test.timing.method = TimingMethod::Isolated;
        test.timing.reason = "Each of the driver's timer queries ends the render pass, so that every draw would pay "
                             "for loading and storing its target.";
    }
    test.findings = {
        {"elapsed-time bits", std::to_string(tester.timers().elapsedBits())},
        {"timestamp bits", std::to_string(tester.timers().timestampBits())},
        {"counts pixels", tester.timers().countsPixels() ? "yes" : "no"},
        {"method that its name suggests", hint == TimingMethod::Auto ? "none" : std::string(nameOf(hint))},
        {"threads of the driver's", test.device.threading.empty() ? "none" : test.device.threading},
        {"latency of a submission", formatDuration(tester.latency())},
        {"cost of a pass besides its draws", formatDuration(tester.passCost())},
        {"length of the self-test", formatDuration(timebase.now() - start)},
    };
    return test;
}

SelfTest chooseTiming(const Gl& gl, Timebase& timebase, TimingMethod method)
{
    const Timers timers(gl);
    const bool needsTimers = method == TimingMethod::Queries || method == TimingMethod::Tiled;
    if (needsTimers && timers.elapsedBits() == 0)
        throw Error("{} has no timer queries, which timing by {} needs; use auto or isolated", gl.renderer,
                    nameOf(method));
    SelfTest test = method == TimingMethod::Queries ? SelfTest{describeDevice(gl, timebase)} : testTimers(gl, timebase);
    test.hasGpuClock = timers.timestampBits() > 0;
    if (method != TimingMethod::Auto) {
        const bool agrees = method == (method == TimingMethod::Queries ? hintFor(gl.renderer) : test.timing.method);
        const bool known = method != TimingMethod::Queries || hintFor(gl.renderer) != TimingMethod::Auto;
        test.timing.method = method;
        test.timing.reason = agrees || !known || method == TimingMethod::Isolated
                                 ? "Chosen by the user."
                                 : "Chosen by the user, though this driver's timers are not fit for it.";
    }
    return test;
}

} // namespace framelane
