#include "core/analysis/findings.h"
#include "core/analysis/statistics.h"
#include "core/formats/run_file.h"
#include "core/gl/survey.h"
#include "core/session/planted_scenes.h"
#include "retrace/gpu/clock.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

/// For each draw of a frame, its shortest duration in any frame but the first. Other work on the machine only adds
/// time, so the shortest is the least disturbed.
std::vector<double> leastDurations(const Profile& profile, std::size_t drawsInFrame, Nanoseconds Draw::* duration)
{
    std::vector<double> least(drawsInFrame, 1e18);
    const std::vector<Draw> draws = drawsOf(profile, "glDrawArrays");
    for (std::size_t i = drawsInFrame; i < draws.size(); ++i)
        least[i % drawsInFrame] = std::min(least[i % drawsInFrame], static_cast<double>(draws[i].*duration));
    return least;
}

/// The profile of the demo's frame 2 alone.
const Profile& profileOfDemoFrame()
{
    static const Profile profile = profileOf(demoTrace(), {NumberSet::of(2, 2)});
    return profile;
}

/// Each span's label and number of draws.
QString namesOf(const Profile& profile, const Column<Span>& spans)
{
    std::string names;
    for (const Span& span : spans)
        names += fmt::format("{} {}; ", profile.labels[span.label], span.endDraw - span.firstDraw);
    return QString::fromStdString(names);
}

EngineOptions driverWithNoTimers()
{
    return {{.environment = {"MESA_GL_VERSION_OVERRIDE=3.2COMPAT",
                             "MESA_EXTENSION_OVERRIDE=-GL_ARB_timer_query -GL_EXT_timer_query"}}};
}

} // namespace

/// Tests what a profile measures and names, on a real driver. Runs on the main thread.
class TestProfile : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { skipSceneIfUnsupported(); }

    void thePlantedScenesOfDoctorComeOutTrue()
    {
        for (const bool isEs : {false, true}) {
            const std::vector<PlantedDraw> draws = measurePlantedScenes({}, isEs);
            QCOMPARE(draws.size(), 4U);
            QVERIFY(draws[1].alone > draws[2].alone && draws[2].alone > draws[0].alone);
            for (const PlantedDraw& draw : draws) {
                VERIFY_NEAR(draw.error().value(), 0, 0.35);
                QVERIFY(isEs || draw.pixelsCounted == draw.pixelsCovered);
            }
        }
    }

    void findsPlantedCosts_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<int>("side");
        QTest::addColumn<QString>("method");
        if (testsZink()) {
            QTest::newRow("zink, whose queries end the pass") << "zink" << 320 << "isolated";
            return;
        }
        QTest::newRow("llvmpipe, a tiler") << "llvmpipe" << 320 << "isolated";
        QTest::newRow("softpipe, immediate") << "softpipe" << 48 << "queries";
    }

    void findsPlantedCosts()
    {
        QFETCH(QString, driver);
        QFETCH(int, side);
        QFETCH(QString, method);
        const Profile profile = profileOf(plantedCosts({40, 320, 80, 160}, 25, side), {},
                                          {{.environment = {"GALLIUM_DRIVER=" + driver.toStdString()}}});
        VERIFY_CONTAINS(profile.device.renderer, driver.toStdString());
        QCOMPARE(nameOf(profile.timing.method), method.toStdString());
        const std::vector<double> least = leastDurations(profile, 4, &Draw::rawDuration);
        // The loop counts are as 8, 4 and 2 to 1, and each draw also has a small fixed cost. A tolerance of a quarter
        // leaves room for noise, and still tells each ratio from the next.
        VERIFY_NEAR(least[1] / least[0], 7.6, 2);
        VERIFY_NEAR(least[1] / least[2], 3.9, 1);
        VERIFY_NEAR(least[1] / least[3], 2, 0.5);
        const std::vector<Draw> draws = drawsOf(profile, "glDrawArrays");
        for (const Draw& draw : draws)
            QCOMPARE(std::pair(draw.pixels, draw.vertices), std::pair(std::int64_t{side} * side, std::int64_t{3}));
    }

    void notesHowLongThreadsThatShareOneCoreWaitForIt()
    {
        if (testsZink())
            QSKIP("The machine is only watched where swaps wait for their frame.");
        const Path saved = scratchFile("run.framelane");
        QCOMPARE(run("taskset", {"-c", std::to_string(sched_getcpu()), executableFolder() / "framelane-cli", "profile",
                                 plantedCosts({160}, 20, 320), "--env", "LP_NUM_THREADS=4", "-o", saved})
                     .status,
                 0);
        const Profile profile = loadRun(saved);
        QCOMPARE(profile.machineConditions.size(), 2); // Isolation replays twice.
        QCOMPARE(profile.machineConditions[0].coreLatency, unknown);
        QVERIFY(profile.machineConditions[0].fixedWork > 0);
        // While one of the driver's four threads renders, up to three wait, so a quarter of a frame is a low bound.
        const Nanoseconds quickestFrame =
            std::min({profile.frames[5].time(), profile.frames[10].time(), profile.frames[15].time()});
        QVERIFY(profile.machineConditions[0].waitForCores > quickestFrame / 4);
    }

    void theClockKeepsTheSystemsTime()
    {
        const auto steady = [] { return std::chrono::steady_clock::now().time_since_epoch().count(); };
        const Clock clock;
        // Each reading of the clock lies between two readings of the system's, so no delay can fail the test.
        const std::array first = {steady(), clock.now(), steady()};
        QTest::qSleep(50);
        const std::array last = {steady(), clock.now(), steady()};
        // 0.05% allows for the error in the cycle counter's rate, which the clock measures over only 2 ms.
        const Nanoseconds tolerance = (last[2] - first[0]) / 2000;
        QVERIFY(last[1] - first[1] >= last[0] - first[2] - tolerance);
        QVERIFY(last[1] - first[1] <= last[2] - first[0] + tolerance);
    }

    void timesEveryDrawOfEveryScene_data() { addRowForEachScene(); }

    void timesEveryDrawOfEveryScene()
    {
        QFETCH(std::size_t, index);
        constexpr ThreadMode modes[] = {ThreadMode::Recorded, ThreadMode::Single, ThreadMode::Parallel};
        const Profile profile = profileOf(scenes()[index].save(), {}, {{.threads = modes[index % std::size(modes)]}});
        QVERIFY(profile.notes.empty());
        QVERIFY(accountForDraws(profile).draws > 0);
        for (const GpuLane& lane : profile.contexts) {
            Nanoseconds free = 0;
            for (const Draw& draw : lane.draws) {
                QVERIFY(draw.duration > 0 && draw.start >= std::max(free, profile.calls[draw.row].start));
                free = draw.end();
            }
        }
    }

    void measuringLeavesThePictureOfEverySceneIntact_data() { addRowForEachScene(); }

    /// The thumbnail is taken while Framelane measures, so it also shows that the traced program's queries still work.
    void measuringLeavesThePictureOfEverySceneIntact()
    {
        QFETCH(std::size_t, index);
        const Path trace = scenes()[index].save();
        const auto last = static_cast<FrameNumber>(summarize(trace).frames - 1);
        QCOMPARE(pixelOf(profileOf(trace, {NumberSet::of(last, last)}).thumbnails.at(0)->picture), 0x00ff00U);
    }

    void keepsTheTracedProgramsQueriesWorking()
    {
        TraceBuilder t;
        t.openWindow(32, 45);
        t.useProgram(fragments::red);
        t.call("glGenQueries", {3, array({21, 22, 23})});
        const GLuint buffer = t.generate("glCreateBuffers");
        t.call("glNamedBufferStorage", {buffer, 16, nullptr, 0});
        t.call("glBeginQuery", {GL_TIME_ELAPSED, 23});
        t.call("glEnable", {GL_SCISSOR_TEST});
        for (const auto& [query, sides] : {std::pair{21, std::array{0, 8, 0}}, {22, {0, 0, 0}}}) {
            t.call("glBeginQuery", {query == 21 ? GL_SAMPLES_PASSED : GL_ANY_SAMPLES_PASSED, query});
            for (const int side : sides) {
                t.call("glScissor", {0, 0, side, side});
                t.drawScreen();
            }
            t.call("glEndQuery", {query == 21 ? GL_SAMPLES_PASSED : GL_ANY_SAMPLES_PASSED});
        }
        t.call("glDisable", {GL_SCISSOR_TEST});
        for (const int query : {21, 22}) {
            t.call("glBeginConditionalRender", {query, GL_QUERY_WAIT});
            t.drawScreen();
            t.call("glEndConditionalRender");
        }
        t.call("glEndQuery", {GL_TIME_ELAPSED});
        t.call("glGetQueryBufferObjectuiv", {21, buffer, GL_QUERY_RESULT, 0});
        t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 0, buffer});
        t.useProgram("uniform Result { uint count; }; out vec4 colour; void main() { if (count != 64u) discard; colour "
                     "= vec4(1); }");
        t.drawScreen();
        t.swap();
        for (const TimingMethod method : {TimingMethod::Isolated, TimingMethod::Queries}) {
            const Profile profile = profileOf(t.save(), {.method = method});
            std::vector<std::int64_t> pixels;
            for (const Draw& draw : drawsOf(profile, "glDrawArrays"))
                pixels.push_back(draw.pixels);
            QCOMPARE(pixels, (std::vector<std::int64_t>{0, 64, 0, 0, 0, 0, 1024, 0, 1024}));
            QVERIFY(profile.notes.empty());
        }
    }

    void namesPassesAfterTheirTargets()
    {
        const Profile& profile = profileOfDemoFrame();
        QCOMPARE(namesOf(profile, profile.contexts.at(0).passes),
                 "shadow map 9; HDR scene 15; bloom across 1; bloom down 1; window 640×360 1; ");
    }

    void nestsDebugGroups()
    {
        const Profile& profile = profileOfDemoFrame();
        const GpuLane& lane = profile.contexts.at(0);
        QCOMPARE(namesOf(profile, lane.groups.at(0)), "Shadows 9; Scene 15; Post 3; ");
        QCOMPARE(namesOf(profile, lane.groups.at(1)), "Pillars 7; Knot 1; Knot 1; Pillars 7; Lanterns 4; Bloom 2; ");
    }

    void countsThePixelsOfAClear()
    {
        const GpuLane& lane = profileOfDemoFrame().contexts.at(0);
        QCOMPARE(std::pair(lane.draws[0].work, lane.draws[0].pixels),
                 std::pair(GpuWork::Clear, std::int64_t{768} * 768));
    }

    void namesAShaderProgramByItsLabel()
    {
        const Profile& profile = profileOfDemoFrame();
        QCOMPARE(profile.program(profile.contexts.at(0).draws.back().program)->title(), "tone map");
    }

    void holdsOnlyTheChosenFrames()
    {
        const Profile& profile = profileOfDemoFrame();
        QCOMPARE(std::pair(profile.frames.size(), profile.frames[0].number), std::pair(1UL, 2U));
    }

    void recordsResidentMemory() { QVERIFY(profileOfDemoFrame().frames[0].residentBytes > 10 << 20); }

    void eachLinkInEachShareGroupIsASeparateShaderProgram()
    {
        TraceBuilder trace;
        for (int context = 0; context < 2; ++context) {
            trace.openWindow(32, 33);
            trace.call("glCreateShaderProgramv", {GL_FRAGMENT_SHADER, 1, array({"#version 330\n" + fragments::red})},
                       99);
            trace.call("glUseProgram", {99});
            trace.drawScreen();
            trace.drawScreen();
        }
        const GLuint relinked = trace.useProgram(fragments::red);
        trace.drawScreen();
        trace.call("glLinkProgram", {relinked});
        trace.drawScreen();
        std::vector<ProgramId> programs;
        for (const Draw& draw : drawsOf(profileOf(trace.save()), "glDrawArrays"))
            programs.push_back(draw.program);
        QCOMPARE(programs, (std::vector<ProgramId>{1, 1, 2, 2, 3, 4}));
    }

    void blamesASlowFrameOnItsReadbacks()
    {
        TraceBuilder trace;
        trace.openWindow(2048);
        for (int frame = 0; frame < 9; ++frame) {
            for (int read = 0; read < (frame == 5 ? 4 : 0); ++read)
                trace.call("glReadPixels", {0, 0, 2048, 2048, GL_RGBA, GL_FLOAT, pointer(0x1000)});
            trace.swap();
        }
        const std::vector<Finding> findings = findSlowFrames(profileOf(trace.save()));
        const auto found = std::ranges::find(findings, 5U, &Finding::frame);
        QVERIFY(found != findings.end() && found->cause == Finding::Cause::Readback);
    }

    void canTimeCallsByTheGpusClock()
    {
        const Profile profile =
            profileOf(plantedCosts({1}, 4, 32), {.method = TimingMethod::Queries, .usesGpuClock = true});
        QCOMPARE(accountForDraws(profile).draws, 8U);
        QVERIFY(profile.clockError != unknown && profile.calls.busy(0, profile.calls.size()) > 0);
        QVERIFY(profile.cpuTime(profile.allRows()).end < 60'000'000'000);
        VERIFY_CONTAINS(profile.timing.reason, "Chosen by the user, though");
    }

    void usesIsolationWhereThereAreNoTimers()
    {
        const Profile profile = profileOf(scenes().front().save(), {}, driverWithNoTimers());
        QCOMPARE(profile.timing.reason, "The driver has no timer queries.");
        QCOMPARE(accountForDraws(profile).timed, 1U);
    }

    void refusesTimingByQueriesWhereThereAreNoTimers()
    {
        const Path trace = scenes().front().save();
        VERIFY_CONTAINS(errorOf([&] { profileOf(trace, {.method = TimingMethod::Queries}, driverWithNoTimers()); }),
                        "has no timer queries");
    }
};

QTEST_GUILESS_MAIN(TestProfile)
#include "test_profile.moc"
