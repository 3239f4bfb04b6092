#include "core/analysis/totals.h"
#include "core/run/builder.h"
#include "retrace/timing/meter.h"
#include "retrace/timing/self_test.h"
#include "tests/support/harness.h"
#include "tests/support/simulated_driver.h"

#include <random>

using namespace framelane;
using namespace framelane::testing;

namespace {

using Stamps = DriverModel::Stamps;
using Elapsed = DriverModel::Elapsed;

constexpr std::uint32_t drawsInFrame = 12;
constexpr FrameNumber frameCount = 60;

/// Frames of three passes, with two in flight, as the engine plays them.
void playFrames(SimulatedDriver& driver, ProfileBuilder& builder, Pass pass, bool disjoint)
{
    const Gl& gl = driver.gl();
    Meter meter(gl, driver, 1, pass, [&](Submission submission) { builder.add(std::move(submission)); });
    std::mt19937 random(1);
    std::deque<Completion> inFlight;
    gl.Viewport(0, 0, 100, 100);
    for (FrameNumber frame = 0; frame < frameCount; ++frame) {
        CallBatch batch{.runs = {{CallNumber{frame} * drawsInFrame, drawsInFrame, 0, 1}},
                        .marks = {{0, Mark::Kind::FrameStart, frame}}};
        for (std::uint32_t index = 0; index < drawsInFrame; ++index) {
            const bool opensPass = index % 4 == 0;
            if (opensPass)
                gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
            meter.open({});
            const Nanoseconds start = driver.now();
            gl.DrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * (10 + random() % 190)));
            batch.times.push_back({start, driver.now() - start});
            meter.close(driver.now());
            batch.functions.push_back(0);
            batch.draws.push_back({.call = index, .opensPass = opensPass ? std::optional(0U) : std::nullopt});
        }
        meter.submit(inFlight.emplace_back(driver.submit(gl)));
        for (; inFlight.size() > 2; inFlight.pop_front())
            driver.waitUntil(inFlight.front().get());
        meter.collect(false);
        if (disjoint && frame == 30)
            driver.becomeDisjoint();
        if (pass != Pass::Isolated)
            builder.add(std::move(batch));
    }
    gl.Finish();
    meter.collect(true);
}

} // namespace

Q_DECLARE_METATYPE(DriverModel)

class TestSimulatedTimers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheTruth_data()
    {
        QTest::addColumn<DriverModel>("model");
        QTest::addColumn<int>("method");
        const auto row = [](const char* name, DriverModel model, TimingMethod method) {
            QTest::newRow(name) << model << static_cast<int>(method);
        };
        using enum TimingMethod;
        row("immediate", {"NVIDIA H100"}, Queries);
        row("first tile, 0.16% slow", {"FD630", Stamps::FirstTile, Elapsed::True, false, 64, 0.9984}, Tiled);
        row("last tile", {"Adreno (TM) 506", Stamps::LastTile}, Tiled);
        row("elapsed of the batch", {"Apple M1 (G13G B1)", Stamps::FirstTile, Elapsed::OfTheBatch}, Isolated);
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

    void findsTheTruth()
    {
        QFETCH(DriverModel, model);
        QFETCH(int, method);
        const bool disjoint = QTest::currentDataTag() == std::string_view("disjoint");
        SimulatedDriver driver(model);
        const Nanoseconds start = driver.now();
        const SelfTest test = testTimers(driver.gl(), driver);
        QCOMPARE(nameOf(test.timing.method), nameOf(static_cast<TimingMethod>(method)));
        QVERIFY(driver.now() - start < 300'000'000);

        ProfileBuilder builder({}, test.device, test.timing);
        builder.add(CallBatch{{{"glDrawArrays"}, {"pass"}, {{1, 1}}}});
        const bool isolates = test.timing.method == TimingMethod::Isolated;
        driver.truths.clear();
        driver.stalls = 0;
        driver.setCounterNearItsEnd();
        playFrames(driver, builder, isolates ? Pass::Undisturbed : Pass::Queries, disjoint);
        const std::vector<SimulatedDriver::Truth> truths = driver.truths;
        QCOMPARE(driver.stalls, 0);
        if (isolates)
            playFrames(driver, builder, Pass::Isolated, false);

        const Profile& profile = builder.profile();
        const Nanoseconds frame = (truths.back().start - truths.front().start) / frameCount;
        const DrawAccount account = accountForDraws(profile);
        QCOMPARE(account.timed + account.discarded, truths.size());
        QVERIFY(disjoint ? account.discarded > 0 && account.discarded <= 4UL * drawsInFrame : account.discarded == 0);
        for (std::size_t index = 0; index < truths.size(); ++index) {
            if (const Draw& draw = profile.contexts[0].draws[index]; draw.isTimed()) {
                VERIFY_NEAR(draw.start, truths[index].start, frame / 50);
                VERIFY_NEAR(draw.duration, truths[index].duration, truths[index].duration / 50);
            }
        }
        if (test.timing.method == TimingMethod::Queries) {
            QVERIFY(profile.clockError > 0 && profile.clockError < 3000);
            VERIFY_NEAR(profile.contexts[0].draws.back().start, truths.back().start, 3000);
            QCOMPARE(profile.contexts[0].draws.back().basis, Basis::Measured);
        }
    }

    void anEndThatIsNoticedLateDoesNotEmptyTheNextFrame()
    {
        constexpr Nanoseconds cost = 2'000'000;
        ProfileBuilder builder({}, {}, {.method = TimingMethod::Isolated});
        builder.add(CallBatch{{{"glDrawArrays"}, {"pass"}, {{1, 1}}}});
        for (FrameNumber frame = 0; frame < 2; ++frame) {
            builder.add(CallBatch{.runs = {{frame, 1, 0, 1}},
                                  .functions = {0},
                                  .times = {{frame * 100, 100}},
                                  .draws = {{.call = 0}},
                                  .marks = {{0, Mark::Kind::FrameStart, frame}}});
        }
        for (const bool isolated : {false, true}) {
            for (const Nanoseconds noticed : {3 * cost, 3 * cost + 1000}) {
                Submission submission;
                submission.context = submission.drawCount = 1;
                submission.completed = noticed;
                submission.isolated = isolated;
                submission.samples.resize(isolated ? 1 : 0, {.elapsed = cost});
                builder.add(submission);
            }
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
