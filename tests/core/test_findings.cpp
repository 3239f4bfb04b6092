#include "core/analysis/explanation.h"
#include "core/analysis/findings.h"
#include "tests/support/harness.h"
#include "tests/support/planted_profile.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

using Calls = std::vector<PlantedCall>;
constexpr auto Link = PlantedCall::Link, Upload = PlantedCall::Upload, Read = PlantedCall::Read,
               Finish = PlantedCall::Finish, Swap = PlantedCall::Swap;

/// A run in which some frames have one more call.
PlantedRun withExtra(std::map<FrameNumber, PlantedCall> extra)
{
    return {[extra = std::move(extra)](FrameNumber frame, Calls& calls) {
        if (extra.contains(frame))
            calls.push_back(extra.at(frame));
    }};
}

/// The profile's findings, worst first, each as "FRAMES CAUSE FUNCTION; ".
QString listOf(const Profile& profile)
{
    std::string text;
    for (const Finding& finding : findSlowFrames(profile)) {
        text += finding.frameCount > 1 ? fmt::format("{}-{}", finding.firstFrame, finding.lastFrame)
                                       : std::to_string(finding.frame);
        text += fmt::format(" {} {}{}; ", nameOf(finding.cause), profile.functionAt(finding.row),
                            finding.isLoading ? " loading" : "");
    }
    return QString::fromStdString(text);
}

std::string firstTextOf(const Profile& profile)
{
    return describe(findSlowFrames(profile).at(0), profile);
}

} // namespace

/// Tests how slow frames are found and explained, on profiles with invented times. Runs on the main thread.
class TestFindings : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesEachCauseWorstFirst()
    {
        const Profile profile = plantedProfile(withExtra({{5, {Link, 20 * ms}},
                                                          {10, {PlantedCall::Draw, 90 * ms, ms, 2}},
                                                          {15, {Upload, 30 * ms}},
                                                          {20, {Read, 70 * ms}},
                                                          {25, {Finish, 50 * ms, 0, 0, Wait::Kind::ForGpu}}}));
        QCOMPARE(listOf(profile), "10 shader-compile glDrawArrays; 20 readback glReadPixels; 25 sync-wait glFinish; "
                                  "15 upload glTexImage2D; 5 shader-compile glLinkProgram; ");
        VERIFY_CONTAINS(firstTextOf(profile), "the first draw of program 8");
    }

    void aWaitForUntimedDrawsIsNotBlamedOnTheMachine()
    {
        Profile profile = plantedProfile(withExtra({{30, {PlantedCall::Draw, 90 * ms, 0, 0, Wait::Kind::ForGpu}}}));
        for (std::size_t index = 0; index < profile.contexts[0].size(); ++index)
            profile.contexts[0].draws.edit(index).duration = unknown;
        VERIFY_CONTAINS(firstTextOf(profile), "have not been timed one by one");
    }

    void theStatisticsLeaveOutALoadingScreen()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, Calls& calls) {
            calls = frame < 25 ? Calls{{Upload, ms}} : Calls(12, {PlantedCall::Draw, ms});
        }});
        const FrameStatistics statistics = frameStatistics(profile, factsOfFrames(profile));
        QCOMPARE(statistics.loading, 25U);
        QVERIFY(statistics.time.percentile(0) >= 12 * ms);
    }

    void noiseDoesNotPutATrifleBeforeTheCostliestPart()
    {
        Explanation explanation;
        const auto gainOf = [](Nanoseconds saved, Nanoseconds margin) {
            Gain gain;
            std::tie(gain.saved, gain.margin, gain.turns) = std::tuple(saved, margin, 20);
            return gain;
        };
        FramePart& part = explanation.parts.emplace_back(FramePart{FramePart::Kind::Program, "water"});
        std::tie(part.time, part.gain) = std::pair(10 * ms, gainOf(7 * ms, 8 * ms));
        explanation.waste.push_back({{Waste::Kind::RedundantState}, gainOf(ms / 2, ms / 4)});
        VERIFY_CONTAINS(adviceOf(explanation).at(0).text, "lost in the noise of ±8 ms");
    }

    void aFrameThatWaitsForMoreDrawsIsBlamedOnADraw()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, Calls& calls) {
            calls.resize(frame == 30 ? 20 : 4);
            calls.push_back({Finish, std::ssize(calls) * ms, 0, 0, Wait::Kind::ForGpu});
        }});
        QCOMPARE(listOf(profile), "30 more-work glDrawArrays; ");
        QCOMPARE(frameStatistics(profile).boundBy(Bound::Gpu), 40U);
    }

    void withFramesInFlightTheFrameWithTheWorkIsBlamed()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, Calls& calls) {
            calls.resize(frame == 30 ? 20 : 4);
            calls.push_back({Swap, frame == 32 ? 20 * ms : 4 * ms, 0, 0, Wait::Kind::FramesInFlight});
        }});
        QCOMPARE(listOf(profile), "30 more-work glDrawArrays; ");
        // The tolerance covers the 5% of noise in the swap's time, and the frame's other calls.
        VERIFY_NEAR(profile.frames[32].time(), 20 * ms, 2 * ms);
    }

    void aFrameWhoseSwapWaitsForEarlierFramesIsBoundByTheGpu()
    {
        const Profile profile = plantedProfile({[](FrameNumber, Calls& calls) {
            calls[0].cpu = 3 * ms;
            calls.push_back({Swap, ms, 0, 0, Wait::Kind::FramesInFlight});
        }});
        QCOMPARE(frameStatistics(profile).boundBy(Bound::Gpu), 40U);
    }

    void aWaitThatOnlyReplayMadeIsNoHitch()
    {
        const Profile profile = plantedProfile(withExtra({{10, {Finish, 50 * ms, 0, 0, Wait::Kind::ReplayOnly}},
                                                          {20, {Upload, 50 * ms, 0, 0, Wait::Kind::ReplayOnly}}}));
        QCOMPARE(listOf(profile), "");
    }

    void aSmallUploadThatIsBlockedIsAWait()
    {
        QCOMPARE(listOf(plantedProfile(withExtra({{20, {Upload, 50 * ms, 0, 0, Wait::Kind::ForGpu}}}))),
                 "20 sync-wait glTexImage2D; ");
    }

    void aDrawThatIsSlowInOnlyOneFrameIsCalledAStall()
    {
        const Profile profile =
            plantedProfile({[](FrameNumber frame, Calls& calls) { calls[2].gpu *= frame == 35 ? 30 : 1; }});
        QCOMPARE(listOf(profile), "35 unexplained glDrawArrays; ");
        VERIFY_CONTAINS(firstTextOf(profile), "probably a stall");
    }

    void aStalledDrawIsNotListedAmongTheCostliest()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, Calls& calls) {
            calls[2].gpu *= frame == 35 ? 30 : 1;
            calls.push_back({PlantedCall::Draw, 20'000, 3 * ms, 2});
        }});
        for (const Draw* draw : costliestDraws(profile, profile.allRows(), 10))
            QCOMPARE(draw->program, 2U);
    }

    void aLongDrawCallThatIsNotTheFirstIsCalledAProbableCompile()
    {
        const Profile profile = plantedProfile(withExtra({{20, {PlantedCall::Draw, 40 * ms}}}));
        QCOMPARE(listOf(profile), "20 shader-compile glDrawArrays; ");
        VERIFY_CONTAINS(firstTextOf(profile), "probably compiled shaders again");
    }

    void slowCallsAfterBlocksAreProbableCompilesOnlyIfThereAreSeveral()
    {
        const auto withStalls = [](PlantedCall::Function draw, int stalls) {
            return plantedProfile({[=](FrameNumber frame, std::vector<PlantedCall>& calls) {
                for (int block = 0; block < 3; ++block)
                    calls.insert(calls.end(),
                                 {{draw}, {PlantedCall::State, frame == 20 && block < stalls ? 40 * ms : 500}});
            }});
        };
        QCOMPARE(listOf(withStalls(PlantedCall::End, 3)), "20 shader-compile glBlendFunc; ");
        QCOMPARE(listOf(withStalls(PlantedCall::End, 1)), "20 unexplained glBlendFunc; ");
        VERIFY_CONTAINS(firstTextOf(withStalls(PlantedCall::End, 1)), "perhaps it compiled");
        QCOMPARE(listOf(withStalls(PlantedCall::Draw, 3)), "20 unexplained glBlendFunc; ");
    }

    void aWindowsOwnGpuTimeIncludesItsPassesCosts()
    {
        Profile profile = plantedProfile({.windows = 2});
        QVERIFY(sharesItsCalls(profile, 5));
        const Nanoseconds before = frameOfWindow(profile, 5).gpu();
        GpuLane& lane = profile.contexts[profile.frames[5].context - 1];
        Span pass;
        pass.firstDraw = lane.indexFrom(profile.frames[5].rows.first);
        pass.endDraw = pass.firstDraw + 1;
        pass.loadStoreCost = ms;
        lane.passes.append(pass);
        QCOMPARE(frameOfWindow(profile, 5).gpu(), before + ms);
    }

    void aQuickCompileIsNotBlamedForAStallAfterABlock()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, std::vector<PlantedCall>& calls) {
            calls.assign(20, {});
            calls.insert(calls.end(), {{PlantedCall::End}, {PlantedCall::State, frame == 20 ? 10 * ms : 500}});
            calls.resize(calls.size() + (frame == 20), {PlantedCall::Link});
        }});
        QVERIFY(listOf(profile).contains("20 shader-compile"));
        QVERIFY(!firstTextOf(profile).contains("glBegin"));
    }

    void anUnexplainedHitchStillNamesItsOneLongCall()
    {
        const Profile profile = plantedProfile(withExtra({{20, {Swap, 40 * ms}}}));
        QCOMPARE(listOf(profile), "20 unexplained glXSwapBuffers; ");
        VERIFY_CONTAINS(firstTextOf(profile), "The driver spent 4");
    }

    void neighbouringSlowFramesAreOneFinding()
    {
        const Profile profile = plantedProfile({.change =
                                                    [](FrameNumber frame, Calls& calls) {
                                                        if (frame >= 50 && frame < 70)
                                                            calls.push_back({Upload, frame == 57 ? 90 * ms : 60 * ms});
                                                    },
                                                .frames = 150});
        QCOMPARE(listOf(profile), "50-69 upload glTexImage2D; ");
        QCOMPARE(findSlowFrames(profile).at(0).frame, 57U);
    }

    void aFrameThatIsOnlyFourMillisecondsLateIsNoHitch()
    {
        QCOMPARE(listOf(plantedProfile(withExtra({{20, {Upload, 4 * ms}}}))), "");
    }

    void aChangeOfSceneIsNoHitch()
    {
        QCOMPARE(listOf(plantedProfile({[](FrameNumber frame, Calls& calls) { calls.resize(frame < 20 ? 6 : 30); }})),
                 "");
    }

    void hitchesWhileLoadingAreMarkedAndListedLast()
    {
        const Profile profile = plantedProfile({[](FrameNumber frame, Calls& calls) {
            calls.resize(frame < 20 ? 1 : 30, {.gpu = ms / 4});
            if (frame < 20)
                calls.push_back({Link, frame >= 18 ? 70 * ms : 1000});
            else if (frame == 30)
                calls.push_back({Link, 20 * ms});
        }});
        QCOMPARE(listOf(profile), "30 shader-compile glLinkProgram; 18-19 shader-compile glLinkProgram loading; ");
        const std::string text = describe(findSlowFrames(profile).at(1), profile);
        QVERIFY2(text.starts_with("While loading") && text.find("Build the program") == text.npos, text.c_str());
    }

    void aQuickCompileDuringGameplayIsListed()
    {
        const Profile profile = plantedProfile(withExtra({{20, {Link, ms / 10}}}));
        QCOMPARE(listOf(profile), "20 shader-compile glLinkProgram; ");
        VERIFY_CONTAINS(firstTextOf(profile), "cache can hide");
    }

    void aFramesTimeRunsFromItsWindowsPreviousFrame()
    {
        const Profile profile = plantedProfile(
            {.change = [](FrameNumber frame, Calls& calls) { calls.resize(frame % 2 ? 20 : 1); }, .windows = 2});
        // Each frame spans the 21 draws of both windows. The tolerance is the 5% of noise that planted times have.
        for (const std::size_t index : {10, 11})
            VERIFY_NEAR(profile.frames[index].time(), 21.4 * ms, ms);
    }

    void eachWindowIsJudgedSeparately()
    {
        const Profile profile = plantedProfile({.change =
                                                    [](FrameNumber frame, Calls& calls) {
                                                        calls.resize(frame % 2 ? 40 : 1);
                                                        if (frame == 20)
                                                            calls.push_back({Upload, 12 * ms});
                                                    },
                                                .windows = 2});
        QCOMPARE(listOf(profile), "20 upload glTexImage2D; ");
    }
};

QTEST_GUILESS_MAIN(TestFindings)
#include "test_findings.moc"
