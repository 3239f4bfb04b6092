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

constexpr int plantedCosts[] = {1, 4, 1, 2};
constexpr int totalCost = 8;

/// Long against the cost of a flush, and short enough to finish well within 300 ms.
constexpr Nanoseconds unitOfCost = 1'000'000;

/// One run of the planted draws, back to back.
struct Trial {
    Nanoseconds start = 0;
    Nanoseconds end = 0;
    Nanoseconds fixedCost = 0; ///< What a run takes with next to nothing in it
    std::vector<double> elapsed;
    std::vector<Nanoseconds> stamps; ///< On the CPU's clock; fewer than the draws if any is impossible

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

    /// Whether durations are in the planted proportions, and together fill most of the run.
    bool matches(std::span<const double> durations) const
    {
        const double unit = std::reduce(elapsed.begin(), elapsed.end()) / totalCost;
        for (std::size_t i = 0; i < durations.size(); ++i) {
            if (!(std::abs(durations[i] / (unit * plantedCosts[i]) - 1) < 0.3))
                return false;
        }
        return elapsedShare() > 0.6 && unit * totalCost < 1.1 * static_cast<double>(end - start);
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

class Tester {
public:
    Tester(const Gl& gl, Timebase& timebase) : m_gl(gl), m_timebase(timebase), m_timers(gl, timebase), m_scene(gl) {}

    const Timers& timers() const { return m_timers; }

    Nanoseconds latency() const { return m_latency; }
    Nanoseconds passCost() const { return std::max<Nanoseconds>(m_fixedCost - m_latency, 0); }

    /// Grows the target, to reach many tiles, and then the layers, until one unit of cost takes long enough.
    /// On a small board a submission takes that long to come back with nothing in it, which must not count.
    void calibrate()
    {
        constexpr int smallestSide = 64;
        const int largestSide = std::min(PlantedScene::maxSide, m_gl.integer(GL_MAX_TEXTURE_SIZE));
        m_scene.resize(smallestSide);
        m_latency = medianTime(7, [&] { m_scene.drawSpeck(); });
        const Nanoseconds unit = std::max(unitOfCost, 2 * m_latency);

        for (int side = smallestSide;
             side < largestSide && medianTime(1, [&] { m_scene.draw(1); }) - m_latency < unit / 2;)
            m_scene.resize(side *= 2);
        m_fixedCost = medianTime(3, [&] { m_scene.drawSpeck(); });
        while (8 * m_layers <= PlantedScene::maxLayers && timeOf([&] { m_scene.draw(m_layers); }) - m_fixedCost < unit)
            m_layers *= 2;
    }

    /// Where a timer query ends the render pass, its times follow planted costs, and yet each draw then pays for a load
    /// and a store of the target. Only draws that cost nothing themselves show that.
    bool queriesEndPasses()
    {
        constexpr int specks = 8;
        const Nanoseconds withQueries = medianTime(3, [&] {
            for (int i = 0; i < specks; ++i) {
                const Timers::Query query = m_timers.begin(GL_TIME_ELAPSED);
                m_scene.drawSpeck();
                m_timers.end(GL_TIME_ELAPSED);
            }
        });
        const Nanoseconds without = medianTime(3, [&] {
            for (int i = 0; i < specks; ++i)
                m_scene.drawSpeck();
        });
        // A query that only waits for the pipeline takes a few microseconds.
        constexpr Nanoseconds cheapestPass = 30'000;
        const Nanoseconds perQuery = (withQueries - without) / (specks - 1);
        return perQuery >= std::max(passCost() / 2, cheapestPass);
    }

    Trial trial()
    {
        ClockFit clock;
        if (m_timers.timestampBits() > 0)
            clock.add(m_timers.readClock());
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
    Nanoseconds timeOf(const std::function<void()>& draw)
    {
        const Nanoseconds start = m_timebase.now();
        draw();
        m_gl.Finish();
        return m_timebase.now() - start;
    }

    /// After one time that does not count, in which the driver compiles and touches the memory.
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
    int m_layers = 1;
    Nanoseconds m_latency = 0;
    Nanoseconds m_fixedCost = 0; ///< The latency, and the loading and storing of the target
};

DeviceInfo describeDevice(const Gl& gl, Timebase& timebase)
{
    return {gl.renderer, gl.versionText, timebase.threading(gl), shaderCacheOf(gl.versionText)};
}

/// How much of what the driver's timers say a method relies on.
int trustOf(TimingMethod method)
{
    return method == TimingMethod::Queries ? 2 : method == TimingMethod::Tiled ? 1 : 0;
}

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
                   .worksInsideCalls = isSoftwareRenderer(gl.renderer)}};
    Tester tester(gl, timebase);
    tester.calibrate();
    // Noise can spoil a sound timer's trial but hardly flatter a wrong one's, so the best counts. The hint only
    // says when another try is not worth its time.
    constexpr Nanoseconds patience = 180'000'000;
    const TimingMethod expected = hint == TimingMethod::Auto ? TimingMethod::Queries : hint;
    for (int attempt = 0; tester.timers().elapsedBits() > 0 && attempt < 6; ++attempt) {
        Timing judged = test.timing;
        judge(tester.trial(), judged);
        if (trustOf(judged.method) >= trustOf(test.timing.method))
            test.timing = judged;
        if (trustOf(test.timing.method) >= trustOf(expected) || (attempt > 0 && timebase.now() - start > patience))
            break;
    }
    test.timing.latency = tester.latency();
    // Noise can fake this, and hardly twice.
    if (test.timing.method != TimingMethod::Isolated && tester.queriesEndPasses() && tester.queriesEndPasses()) {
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
    const Timers timers(gl, timebase);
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
