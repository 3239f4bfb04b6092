#include "retrace/timing/self_test.h"

#include "core/analysis/statistics.h"
#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "core/base/text.h"
#include "core/run/clock_fit.h"
#include "retrace/egl/egl_host.h"
#include "retrace/timing/planted_scene.h"
#include "retrace/timing/renderer_hints.h"
#include "retrace/timing/timers.h"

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
    std::vector<double> elapsed;
    std::vector<Nanoseconds> stamps; ///< On the CPU's clock; fewer than the draws if any is impossible

    double elapsedShare() const
    {
        return std::reduce(elapsed.begin(), elapsed.end()) / static_cast<double>(end - start);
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
        return elapsedShare() > 0.6 && elapsedShare() < 1.1;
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
    Tester(const Gl& gl, Host& host) : m_gl(gl), m_host(host), m_timers(gl, host), m_scene(gl) {}

    const Timers& timers() const { return m_timers; }

    /// Grows the target, to reach many tiles, and then the layers, until one unit of cost takes long enough.
    void calibrate()
    {
        const int largestSide = std::min(PlantedScene::maxSide, m_gl.integer(GL_MAX_TEXTURE_SIZE));
        for (int side = 64;; side *= 2) {
            m_scene.resize(side);
            timeAlone(1); // The first draw compiles, and touches the memory.
            if (std::min(timeAlone(1), timeAlone(1)) >= unitOfCost / 2 || side >= largestSide)
                break;
        }
        while (8 * m_layers <= PlantedScene::maxLayers && timeAlone(m_layers) < unitOfCost)
            m_layers *= 2;
    }

    Trial trial()
    {
        ClockFit clock;
        if (m_timers.timestampBits() > 0)
            clock.add(m_timers.readClock());
        std::vector<std::pair<Timers::Query, Timers::Query>> queries;
        Trial trial{m_host.now()};
        for (const int cost : plantedCosts) {
            Timers::Query stamp = m_timers.timestampBits() > 0 ? m_timers.stamp() : nullptr;
            queries.emplace_back(stamp, m_timers.begin(GL_TIME_ELAPSED));
            m_scene.draw(cost * m_layers);
            m_timers.end(GL_TIME_ELAPSED);
        }
        m_gl.Finish();
        trial.end = m_host.now();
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

    void measureIsolation(Timing& timing)
    {
        constexpr int draws = 15;
        m_scene.shrinkToOnePixel();
        std::vector<Nanoseconds> alone(draws);
        std::ranges::generate(alone, [&] { return timeAlone(1, timing.worksInsideCalls); });
        const Nanoseconds start = m_host.now();
        for (int i = 0; i < 4 * draws; ++i)
            m_scene.draw(1);
        const Nanoseconds issued = m_host.now();
        m_gl.Finish();
        const Nanoseconds single = medianOf(alone);
        const Nanoseconds many = m_host.now() - (timing.worksInsideCalls ? start : issued);
        timing.smallestDraw =
            std::clamp<Nanoseconds>((many - single) / (4 * draws - 1), 100, std::max<Nanoseconds>(single, 100));
        timing.isolationOverhead = std::max<Nanoseconds>(single - timing.smallestDraw, 0);
    }

private:
    /// As the isolated pass would time it.
    Nanoseconds timeAlone(int layers, bool fromStartOfCall = true)
    {
        m_gl.Finish();
        const Timers::Query pixels = m_timers.countsPixels() ? m_timers.begin(GL_SAMPLES_PASSED) : nullptr;
        const Nanoseconds start = m_host.now();
        m_scene.draw(layers);
        const Nanoseconds issued = m_host.now();
        if (pixels)
            m_timers.end(GL_SAMPLES_PASSED);
        m_gl.Finish();
        return m_host.now() - (fromStartOfCall ? start : issued);
    }

    const Gl& m_gl;
    Host& m_host;
    Timers m_timers;
    PlantedScene m_scene;
    int m_layers = 1;
};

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

SelfTest testTimers(const Gl& gl, Host& host)
{
    const Nanoseconds start = host.now();
    const RendererHint hint = hintFor(gl.renderer);
    SelfTest test{{gl.renderer, gl.versionText},
                  {.method = TimingMethod::Isolated,
                   .anchor = Anchor::None,
                   .reason = "The driver has no timer queries.",
                   .worksInsideCalls = hint.software}};
    Tester tester(gl, host);
    tester.calibrate();
    // Noise can spoil a sound timer's trial but hardly flatter a wrong one's, so the best counts. The hint only
    // says when another try is not worth its time.
    constexpr Nanoseconds patience = 180'000'000;
    const TimingMethod expected = hint.method == TimingMethod::Auto ? TimingMethod::Queries : hint.method;
    for (int attempt = 0; tester.timers().elapsedBits() > 0 && attempt < 6; ++attempt) {
        Timing judged = test.timing;
        judge(tester.trial(), judged);
        if (judged.method <= test.timing.method)
            test.timing = judged;
        if (test.timing.method <= expected || (attempt > 0 && host.now() - start > patience))
            break;
    }
    tester.measureIsolation(test.timing);
    test.findings = {
        {"elapsed-time bits", std::to_string(tester.timers().elapsedBits())},
        {"timestamp bits", std::to_string(tester.timers().timestampBits())},
        {"counts pixels", tester.timers().countsPixels() ? "yes" : "no"},
        {"method that its name suggests",
         hint.method == TimingMethod::Auto ? "none" : std::string(nameOf(hint.method))},
        {"overhead of isolating a draw", formatDuration(test.timing.isolationOverhead)},
        {"length of the self-test", formatDuration(host.now() - start)},
    };
    return test;
}

SelfTest chooseTiming(Display& display, bool prefersEs, TimingMethod method)
{
    const EglHandle pbuffer = display.createPbuffer({});
    const EglHandle context = display.createOwnContext(prefersEs);
    display.makeCurrent(context, pbuffer, pbuffer);
    const ScopeExit release([&] { display.release(); });
    const std::shared_ptr<const Gl> gl = display.functions();
    EglHost host(display);

    const Timers timers(*gl, host);
    const bool needsTimers = method == TimingMethod::Queries || method == TimingMethod::Tiled;
    if (needsTimers && timers.elapsedBits() == 0)
        throw Error("{} has no timer queries, which timing by {} needs; use auto or isolated", gl->renderer,
                    nameOf(method));
    SelfTest test = method == TimingMethod::Queries ? SelfTest{{gl->renderer, gl->versionText}} : testTimers(*gl, host);
    test.hasGpuClock = timers.timestampBits() > 0;
    if (method != TimingMethod::Auto) {
        const bool agrees =
            method == (method == TimingMethod::Queries ? hintFor(gl->renderer).method : test.timing.method);
        const bool known = method != TimingMethod::Queries || hintFor(gl->renderer).method != TimingMethod::Auto;
        test.timing.method = method;
        test.timing.reason = agrees || !known || method == TimingMethod::Isolated
                                 ? "Chosen by the user."
                                 : "Chosen by the user, though this driver's timers are not fit for it.";
    }
    return test;
}

} // namespace framelane
