#include "core/analysis/comparison.h"
#include "tests/support/harness.h"
#include "tests/support/planted_profile.h"

#include <random>

using namespace framelane;
using namespace framelane::testing;

namespace {

using Calls = std::vector<PlantedCall>;

/// A profile whose frames have four draws of 1 ms, and then a draw of `cost` with another shader program.
Profile withLastDraw(Nanoseconds cost, unsigned seed)
{
    return plantedProfile(
        {[=](FrameNumber, Calls& calls) { calls.push_back({PlantedCall::Draw, 20'000, cost, 2}); }, seed});
}

/// A run of five repeats. Each repeat's times are scaled by a random factor, whose standard deviation is `runNoise`.
Profile repeated(double slowness, double runNoise, std::mt19937& random)
{
    std::optional<Profile> first;
    for (int replay = 0; replay < 5; ++replay) {
        const Profile profile =
            plantedProfile({.seed = static_cast<unsigned>(random()),
                            .frames = 20,
                            .slowness = slowness * std::normal_distribution(1.0, runNoise)(random)});
        if (!first)
            first = profile;
        first->repeats.push_back(summarizeRepeat(profile));
    }
    return *first;
}

/// How many of 100 comparisons report a regression of 3%, if the later run's times are `slowness` times the earlier's.
int alarmsInHundred(double slowness, double runNoise)
{
    std::mt19937 random(7);
    int alarms = 0;
    for (int pair = 0; pair < 100; ++pair) {
        const Profile before = repeated(1, runNoise, random);
        alarms += compareRuns(before, repeated(slowness, runNoise, random)).regressedBy(3);
    }
    return alarms;
}

} // namespace

/// Tests the comparison of two runs, on profiles with invented times. Runs on the main thread.
class TestComparison : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTheProgramThatGotSlower()
    {
        Profile otherBuild = withLastDraw(4 * ms, 3);
        for (const char* fingerprint : {"fingerprint", "another"}) {
            otherBuild.trace.fingerprint = fingerprint;
            const Comparison comparison = compareRuns(withLastDraw(ms, 1), otherBuild);
            QVERIFY(comparison.sameProgram && comparison.regressedBy(50) && !comparison.regressedBy(70));
            QCOMPARE(comparison.programs.at(0).name + ", " + comparison.draws.at(0).name,
                     "program 8, draw 1 of program 8");
            // The tolerance is the 5% of noise that planted times have.
            VERIFY_NEAR(comparison.programs[0].percent(), 300, 15);
            QVERIFY(!comparison.programs.at(1).isSignificant());
        }
    }

    void singleRunsWithinTheAssumedNoiseRaiseNoAlarm()
    {
        const Comparison comparison = compareRuns(plantedProfile({}), plantedProfile({.seed = 2, .slowness = 1.2}));
        // Planted times have 5% of noise, most of which cancels over the frames.
        VERIFY_NEAR(comparison.frameTime.percent(), 20, 2);
        QVERIFY(!comparison.knowsRunNoise && !comparison.regressedBy(3));
    }

    void timeSpentWaitingForACoreIsNoRegression()
    {
        Profile before = plantedProfile({});
        Profile after = plantedProfile({.seed = 2, .slowness = 1.8});
        before.machineConditions = after.machineConditions = {{.coreLatency = 40, .waitForCores = ms / 10}};
        QVERIFY(compareRuns(before, after).regressedBy(3));
        after.machineConditions[0].waitForCores = after.frames[5].time() - before.frames[5].time();
        QVERIFY(!compareRuns(before, after).regressedBy(3));
    }

    void slowerCoresExcuseOnlyTheSlowdownThatTheyCanCause()
    {
        const auto regresses = [](double slowness, Nanoseconds inFirstReplay, Nanoseconds inSecondReplay) {
            Profile before = plantedProfile({});
            Profile after = plantedProfile({.seed = 2, .slowness = slowness});
            before.machineConditions = {{.fixedWork = 3000}, {.fixedWork = 3000}};
            after.machineConditions = {{.fixedWork = inFirstReplay}, {.fixedWork = inSecondReplay}};
            return compareRuns(before, after).regressedBy(3);
        };
        QVERIFY(!regresses(1.5, 5000, 3000));
        QVERIFY(regresses(1.5, 3000, 5000));
        QVERIFY(regresses(2.2, 5000, 5000));
        QVERIFY(regresses(1.5, 3200, 3200));
        QVERIFY(regresses(1.5, unknown, unknown));
    }

    void aMachineThatGotBetterExcusesNoRegression()
    {
        Profile before = plantedProfile({});
        Profile after = plantedProfile({.seed = 2, .slowness = 1.8});
        before.machineConditions = {{.coreLatency = 200, .waitForCores = 10 * ms}};
        after.machineConditions = {{.coreLatency = 40, .waitForCores = ms / 10}};
        QVERIFY(compareRuns(before, after).regressedBy(3));
    }

    void higherCoreLatencyExcusesASlowdownOnlyForLargeTargets()
    {
        const auto regressesWithTargetOf = [](std::int64_t pixels) {
            Profile before = plantedProfile({});
            Profile after = plantedProfile({.seed = 2, .slowness = 1.8});
            Column<Draw>& draws = before.contexts[0].draws;
            for (std::size_t index = 0; index < draws.size(); ++index)
                draws.edit(index).pixels = pixels;
            before.machineConditions = {{.coreLatency = 40}, {.coreLatency = 40}};
            after.machineConditions = {{.coreLatency = 200}, {.coreLatency = 40}};
            return compareRuns(before, after).regressedBy(3);
        };
        QVERIFY(regressesWithTargetOf(64L * 64));
        QVERIFY(!regressesWithTargetOf(1280L * 720));
    }

    void noisyRepeatedRunsRaiseAtMostOneFalseAlarmInTwenty() { QVERIFY(alarmsInHundred(1, 0.08) <= 5); }

    void quietRepeatedRunsCatchASlowdownOfFivePerCent() { QVERIFY(alarmsInHundred(1.05, 0.01) >= 95); }

    void leavesLoadingFramesOutOfTheComparison()
    {
        const auto loadingThenGameplay = [](FrameNumber frame, Calls& calls) {
            calls.resize(frame < 28 ? 1 : 10);
            calls.resize(calls.size() + (frame < 28), {PlantedCall::Upload});
        };
        const Comparison comparison =
            compareRuns(plantedProfile({loadingThenGameplay, 1}), plantedProfile({loadingThenGameplay, 2}));
        QCOMPARE(std::pair(comparison.framesCompared, comparison.loadingFrames), std::pair(12UL, 28UL));
        // The tolerance is the 5% of noise that planted times have.
        VERIFY_NEAR(comparison.frameTime.before, 10.2 * ms, ms / 2);
    }

    void comparesOnlyTheFramesAskedFor()
    {
        const Profile after =
            plantedProfile({[](FrameNumber frame, Calls& calls) { calls.resize(frame < 30 ? 4 : 8); }});
        QVERIFY(!compareRuns(plantedProfile({}), after).regressedBy(3));
        QVERIFY(compareRuns(plantedProfile({}), after, {NumberSet::of(30, 39)}).regressedBy(80));
    }

    void refusesToCompareFramesThatARunLacks()
    {
        const Profile profile = plantedProfile({});
        VERIFY_CONTAINS(errorOf([&] { compareRuns(profile, profile, {NumberSet::of(90, 99)}); }),
                        "none of the frames 90-99");
    }

    void tellsRunsOfDifferentProgramsByTheirExecutables()
    {
        Profile other = plantedProfile({});
        other.trace.executable = "C:\\new\\planted";
        QVERIFY(compareRuns(plantedProfile({}), other).sameProgram);
        other.trace.executable = "/games/another";
        QVERIFY(!compareRuns(plantedProfile({}), other).sameProgram);
    }

    void tellsRunsOfDifferentProgramsByTheirShaders()
    {
        Profile other = syntheticProfile(4000, 100);
        other.trace = {"other.trace", "other", "/games/planted"};
        QVERIFY(!compareRuns(plantedProfile({}), other).sameProgram);
    }
};

QTEST_GUILESS_MAIN(TestComparison)
#include "test_comparison.moc"
