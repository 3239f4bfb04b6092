#include "core/analysis/totals.h"
#include "core/run/builder.h"
#include "retrace/gpu/meter.h"
#include "retrace/gpu/self_test.h"
#include "retrace/replay/presenter.h"
#include "tests/support/harness.h"
#include "tests/support/simulated_driver.h"

#include <random>

using namespace framelane;
using namespace framelane::testing;

namespace {

using Stamps = DriverModel::Stamps;
using Elapsed = DriverModel::Elapsed;

constexpr FrameNumber frameCount = 60;

/// Starts must be within 2% of a frame, as docs/timing.md states. Durations and frame times are held to the same share.
constexpr Nanoseconds twoPerCentOf(Nanoseconds time)
{
    return time / 50;
}

struct SimulatedDraw {
    int triangles = 1;
    int side = 100; ///< Of the viewport
    bool opensPass = false;
    bool coversPixels = true;
    bool isMultiview = false;
    ProgramId program = 1;
};

/// A simulated program: what it draws in each frame, and how its frames end.
struct SimulatedProgram {
    std::function<std::vector<SimulatedDraw>(FrameNumber)> drawsOf;
    std::optional<SurfaceSpec> window; ///< If set, each frame is presented to this surface
    Nanoseconds pause = 0;             ///< The CPU's wait before each frame, which leaves the GPU idle
    bool becomesDisjoint = false;      ///< The driver has a disjoint event after frame 30
};

/// Three passes of four draws, whose costs differ from frame to frame.
std::vector<SimulatedDraw> threePasses(FrameNumber frame)
{
    std::mt19937 random(frame);
    std::vector<SimulatedDraw> draws(12);
    for (std::size_t index = 0; index < draws.size(); ++index)
        draws[index] = {static_cast<int>(10 + random() % 190), 100, index % 4 == 0};
    return draws;
}

/// Profiles a program on a simulated driver as the engine would. The constructor runs the self-test and a replay, and a
/// second replay if draws must be isolated. Used only on the test's main thread.
class Simulation {
public:
    Simulation(const DriverModel& model, SimulatedProgram program) : driver(model), m_program(std::move(program))
    {
        const Nanoseconds start = driver.now();
        test = testTimers(driver.gl(), driver);
        selfTestTime = driver.now() - start;

        m_builder.emplace(TraceIdentity(), test.device, test.timing);
        m_builder->add(CallBatch{{{"glDrawArrays"}, {"pass"}, {{1, 1}}}});
        const bool isolates = test.timing.method == TimingMethod::Isolated;
        driver.truths.clear();
        driver.busyTime = driver.stalls = 0;
        driver.setCounterNearItsEnd();
        replay(isolates ? Measuring::Submissions : Measuring::Queries);
        truths = driver.truths;
        trueFrameTime = driver.busyTime / frameCount;
        stalls = driver.stalls;
        if (!isolates)
            return;
        m_memory.planner.emplace(IsolationBudget{.atStart = 20'000'000, .share = 1});
        replay(Measuring::Isolation);
    }

    const Profile& profile() { return m_builder->profile(); }
    const GpuLane& lane() { return profile().contexts[0]; }
    Nanoseconds meanGpuTime()
    {
        Nanoseconds total = 0;
        for (const Frame& frame : profile().frames)
            total += frame.gpu();
        return total / frameCount;
    }

    SimulatedDriver driver;
    SelfTest test;
    Nanoseconds selfTestTime = 0;
    std::vector<SimulatedDriver::Truth> truths; ///< Of the first replay
    Nanoseconds trueFrameTime = 0;              ///< The mean time for which the GPU was busy
    int stalls = 0;                             ///< How often the first replay waited for a query's result

private:
    void replay(Measuring measuring)
    {
        const Gl& gl = driver.gl();
        Meter meter(gl, driver, {1, measuring, test.timing, m_memory, [&](Submission submission) {
                                     m_builder->add(std::move(submission));
                                 }});
        std::deque<Completion> inFlight;
        for (FrameNumber frame = 0; frame < frameCount; ++frame) {
            driver.waitUntil(driver.now() + m_program.pause);
            CallBatch batch = drawFrame(meter, frame);
            if (meter.isolator())
                meter.isolator()->endRun();
            if (m_program.window)
                m_presenter.present(gl, *m_program.window);
            if (m_program.window && meter.isolator() && Presenter::resolves(gl, *m_program.window))
                meter.isolator()->addResolve(0);
            const Completion& completion = inFlight.emplace_back(driver.submit(gl));
            meter.submit(completion, driver.now());
            for (; inFlight.size() > 2; inFlight.pop_front())
                driver.waitUntil(inFlight.front().get());
            meter.collect(false);
            if (m_program.becomesDisjoint && frame == 30)
                driver.becomeDisjoint();
            if (measuring != Measuring::Isolation)
                m_builder->add(std::move(batch));
        }
        gl.Finish();
        meter.collect(true);
    }

    CallBatch drawFrame(Meter& meter, FrameNumber frame)
    {
        const Gl& gl = driver.gl();
        CallBatch batch{.marks = {{0, Mark::Kind::FrameStart, frame}}};
        std::uint64_t target = 0;
        for (const SimulatedDraw& draw : m_program.drawsOf(frame)) {
            if (draw.opensPass && meter.isolator())
                meter.isolator()->endRun();
            if (draw.opensPass)
                gl.BindFramebuffer(GL_FRAMEBUFFER, ++target);
            gl.Viewport(0, 0, draw.side, draw.side);
            driver.isMultiview = draw.isMultiview;
            const std::int64_t vertices = 3 * std::int64_t{draw.triangles};
            meter.open({{{draw.program, GpuWork::Draw, vertices}, target}, draw.isMultiview}, {});
            const Nanoseconds start = driver.now();
            gl.DrawArrays(GL_TRIANGLES, draw.coversPixels ? 0 : 3, static_cast<GLsizei>(vertices));
            batch.draws.push_back({static_cast<std::uint32_t>(batch.times.size()), GpuWork::Draw, 0, vertices, unknown,
                                   draw.opensPass ? std::optional(0U) : std::nullopt,
                                   std::int64_t{draw.side} * draw.side});
            batch.times.push_back({start, driver.now() - start});
            batch.functions.push_back(0);
            batch.addSegment({m_nextCall++, 1, 0, 1});
            meter.close(batch.times.back().duration);
        }
        return batch;
    }

    SimulatedProgram m_program;
    std::optional<ProfileBuilder> m_builder;
    IsolationMemory m_memory;
    Presenter m_presenter;
    CallNumber m_nextCall = 0;
};

/// A tiler on a small board, where a pass of 1000x1000 pixels costs 2 ms besides its draws.
DriverModel boardWith(const char* renderer, Elapsed elapsed)
{
    return {.renderer = renderer,
            .stamps = elapsed == Elapsed::None ? Stamps::None : Stamps::FirstTile,
            .elapsed = elapsed,
            .passCostPerPixel = 2,
            .latency = 500'000};
}

} // namespace

Q_DECLARE_METATYPE(DriverModel)
Q_DECLARE_METATYPE(TimingMethod)

/// Tests the self-test, the timing methods and the estimates against simulated drivers, which know the true times. Runs
/// on the main thread.
class TestSimulatedTimers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picksTheRightMethodAndRecoversTheTrueTimes_data()
    {
        QTest::addColumn<DriverModel>("model");
        QTest::addColumn<TimingMethod>("method");
        const auto row = [](const char* name, DriverModel model, TimingMethod method) {
            QTest::newRow(name) << model << method;
        };
        using enum TimingMethod;
        row("immediate", {"NVIDIA H100"}, Queries);
        row("first tile, 0.16% slow", {"FD630", Stamps::FirstTile, Elapsed::True, false, 64, 0.9984}, Tiled);
        row("last tile", {"Adreno (TM) 506", Stamps::LastTile}, Tiled);
        row("elapsed of the batch", {"Apple M1 (G13G B1)", Stamps::FirstTile, Elapsed::OfThePass}, Isolated);
        row("no timestamp", {"Apple M4", Stamps::None}, Tiled);
        row("no timers", {"V3D 4.2", Stamps::None, Elapsed::None}, Isolated);
        row("no timers on ES", {"Mali400", Stamps::None, Elapsed::None, true}, Isolated);
        row("EXT names only", {"Mali-G78", Stamps::FirstTile, Elapsed::True, true}, Tiled);
        row("32 bits", {"Unheard of", Stamps::True, Elapsed::True, false, 32}, Queries);
        row("36 bits", {"Mesa Intel(R) UHD", Stamps::True, Elapsed::True, false, 36}, Queries);
        row("0.16% slow", {"Unheard of", Stamps::True, Elapsed::True, false, 64, 0.9984}, Queries);
        row("disjoint", {"PowerVR Rogue", Stamps::FirstTile, Elapsed::True, true}, Tiled);
        row("a name that misleads", {"NVIDIA Tegra", Stamps::LastTile}, Tiled);
    }

    void picksTheRightMethodAndRecoversTheTrueTimes()
    {
        QFETCH(DriverModel, model);
        QFETCH(TimingMethod, method);
        const bool disjoint = QTest::currentDataTag() == std::string_view("disjoint");
        Simulation simulation(model, {.drawsOf = threePasses, .becomesDisjoint = disjoint});
        QCOMPARE(nameOf(simulation.test.timing.method), nameOf(method));
        QVERIFY(simulation.selfTestTime < 300'000'000);
        QCOMPARE(simulation.stalls, 0);

        const DrawAccount account = accountForDraws(simulation.profile());
        QCOMPARE(account.timed + account.discarded, simulation.truths.size());
        // A disjoint event may cost the draws of the frames around it: at most four frames of twelve draws.
        QVERIFY(disjoint ? account.discarded > 0 && account.discarded <= 48 : account.discarded == 0);
        for (std::size_t index = 0; index < simulation.truths.size(); ++index) {
            if (const Draw& draw = simulation.lane().draws[index]; draw.isTimed()) {
                VERIFY_NEAR(draw.start, simulation.truths[index].start, twoPerCentOf(simulation.trueFrameTime));
                VERIFY_NEAR(draw.duration, simulation.truths[index].duration,
                            twoPerCentOf(simulation.truths[index].duration));
            }
        }
        if (simulation.test.timing.method == TimingMethod::Queries) {
            // Reading the simulated GPU's clock takes 2 µs, which limits how well the two clocks can be fitted.
            QVERIFY(simulation.profile().clockError > 0 && simulation.profile().clockError < 3000);
            VERIFY_NEAR(simulation.lane().draws.back().start, simulation.truths.back().start, 3000);
            QCOMPARE(simulation.lane().draws.back().basis, Basis::Measured);
        }
    }

    void queriesThatEndThePassAreNotTrusted()
    {
        DriverModel model = boardWith("Mali-G52 (Panfrost)", Elapsed::True);
        model.stamps = Stamps::True;
        model.queriesEndPasses = true;
        Simulation simulation(model, {threePasses});
        QCOMPARE(nameOf(simulation.test.timing.method), "isolated");
        VERIFY_CONTAINS(simulation.test.timing.reason, "ends the render pass");
        QCOMPARE(simulation.lane().draws.back().basis, Basis::Estimated);
    }

    void theSelfTestRecognisesATilerDespiteJitterInLatency()
    {
        DriverModel model = boardWith("Unheard of", Elapsed::True);
        model.latencyJitter = 1'500'000;
        const Simulation simulation(model, {threePasses});
        QCOMPARE(nameOf(simulation.test.timing.method), "tiled");
        QVERIFY(simulation.selfTestTime < 500'000'000);
    }

    void eachPassIsChargedForItsArea_data()
    {
        QTest::addColumn<DriverModel>("model");
        QTest::newRow("isolated") << boardWith("V3D 4.2", Elapsed::None);
        QTest::newRow("tiled") << boardWith("FD630", Elapsed::True);
    }

    void eachPassIsChargedForItsArea()
    {
        QFETCH(DriverModel, model);
        std::vector<SimulatedDraw> draws = {{40, 200, true}, {20, 200}, {1, 1000, true}, {3, 1000}};
        Simulation simulation(model, {[&](FrameNumber) { return draws; }});
        // A pass's cost is estimated, and under isolation its error falls on the draws too, so these are held more
        // loosely than the frame. The tolerances are still far below the 1.9 ms by which the two passes' costs differ.
        for (std::size_t index = simulation.truths.size() - draws.size(); index < simulation.truths.size(); ++index)
            VERIFY_NEAR(simulation.lane().duration(index), simulation.truths[index].duration,
                        simulation.truths[index].duration / 20);
        const Column<Span>& passes = simulation.lane().passes;
        VERIFY_NEAR(passes[passes.size() - 2].loadStoreCost, 80'000, 15'000);
        VERIFY_NEAR(passes.back().loadStoreCost, 2'000'000, 100'000);
        VERIFY_NEAR(simulation.meanGpuTime(), simulation.trueFrameTime, twoPerCentOf(simulation.trueFrameTime));
    }

    void aSwapResolvesSamplesAndDiscardsDepth_data() { eachPassIsChargedForItsArea_data(); }

    void aSwapResolvesSamplesAndDiscardsDepth()
    {
        QFETCH(DriverModel, model);
        const auto oneDraw = [](FrameNumber) { return std::vector<SimulatedDraw>{{4, 1000, true}}; };
        // The draw takes 4 ms, storing its colour 1 ms, and a resolve 2 ms. Storing depth would add 1 ms, which each
        // tolerance is small enough to catch.
        for (const auto& [samples, time] : {std::pair{1, 5'000'000}, {4, 7'000'000}}) {
            Simulation simulation(model, {oneDraw, SurfaceSpec{1, 1000, 1000, {samples}}});
            VERIFY_NEAR(simulation.trueFrameTime, time, 10'000);
            VERIFY_NEAR(simulation.meanGpuTime(), time, twoPerCentOf(time));
            VERIFY_NEAR(simulation.lane().draws.back().duration, 4'000'000, 400'000);
        }
    }

    void theDriversThreadIsNotTakenForTheGpu()
    {
        Simulation simulation({.renderer = "AMD Radeon", .queueingPerDraw = 500'000},
                              {.drawsOf = threePasses, .pause = 50'000'000});
        QCOMPARE(simulation.profile().device.threading, "a simulated thread");
        QCOMPARE(nameOf(simulation.test.timing.method), "queries");
        VERIFY_NEAR(simulation.meanGpuTime(), simulation.trueFrameTime, twoPerCentOf(simulation.trueFrameTime));
    }

    void drawsInAMultiviewFramebufferAreNotCalledMeasured()
    {
        std::vector<SimulatedDraw> draws = {{.triangles = 9, .opensPass = true, .isMultiview = true}, {9, 100, true}};
        Simulation simulation({}, {[&](FrameNumber) { return draws; }});
        QCOMPARE(std::tuple(simulation.lane().draws[0].basis, simulation.lane().duration(0),
                            simulation.lane().draws[1].basis),
                 std::tuple(Basis::Unmeasured, unknown, Basis::Measured));
        QCOMPARE(simulation.profile().frames[0].gpu(), unknown);
    }

    /// The costly draw has the same shader program, vertex count and viewport as the others, so only timing can find
    /// it.
    void findsOneCostlyDrawAmongManySimilarOnes()
    {
        std::vector<SimulatedDraw> draws(1500, {.triangles = 9, .side = 1000, .coversPixels = false});
        draws[0].opensPass = true;
        draws[777].coversPixels = true;
        Simulation simulation(boardWith("V3D 4.2", Elapsed::None), {[&](FrameNumber) { return draws; }});
        for (std::size_t frame = 3; frame < frameCount; ++frame) {
            const std::size_t first = frame * draws.size();
            // These are estimates. A tenth either way still shows that the cost was not spread over a run of draws.
            VERIFY_NEAR(simulation.lane().duration(first + 777), 9'000'000, 900'000);
            VERIFY_NEAR(simulation.lane().load(first, first + draws.size()).busy, 10'500'000, 1'000'000);
        }
    }

    void twoFrameEndsNoticedTogetherDoNotEmptyTheSecondFrame()
    {
        constexpr Nanoseconds cost = 2'000'000;
        ProfileBuilder builder({}, {}, {.method = TimingMethod::Isolated});
        builder.add(CallBatch{{{"glDrawArrays"}, {"pass"}, {{1, 1}}}});
        for (FrameNumber frame = 0; frame < 2; ++frame) {
            builder.add(CallBatch{.segments = {{frame, 1, 0, 1}},
                                  .functions = {0},
                                  .times = {{frame * 100, 100}},
                                  .draws = {{.call = 0}},
                                  .marks = {{0, Mark::Kind::FrameStart, frame}}});
        }
        for (const std::size_t isolated : {0, 1}) {
            for (const Nanoseconds noticed : {3 * cost, 3 * cost + 1000})
                builder.add(Submission{.context = 1,
                                       .drawCount = 1,
                                       .completed = noticed,
                                       .isolated = std::vector(isolated, IsolatedSample{.deferred = cost})});
        }
        for (const Frame& frame : builder.profile().frames)
            QCOMPARE(std::pair(frame.gpu(), frame.timedDraws), std::pair(cost, 1U));
    }

    void discardsImpossibleResults()
    {
        ProfileBuilder builder({}, {}, {});
        builder.add(CallBatch{{{"glDrawArrays"}, {}, {{1, 1}}},
                              {{0, 2, 0, 1}},
                              {0, 0},
                              {{0, 10}, {10, 10}},
                              {{0}, {1}},
                              {{0, Mark::Kind::FrameStart}}});
        builder.add(Submission{.context = 1,
                               .drawCount = 2,
                               .completed = 1'000'000,
                               .samples = {{.elapsed = 364'800'000'000}, {.elapsed = 500}}});
        const GpuLane& lane = builder.profile().contexts[0];
        QCOMPARE(std::tuple(lane.draws[0].basis, lane.duration(0), lane.duration(1)),
                 std::tuple(Basis::Discarded, unknown, 500));
        QCOMPARE(builder.profile().frames[0].gpu(), unknown);
    }
};

QTEST_GUILESS_MAIN(TestSimulatedTimers)
#include "test_simulated_timers.moc"
