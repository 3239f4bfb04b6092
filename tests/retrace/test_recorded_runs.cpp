#include "core/analysis/findings.h"
#include "core/analysis/statistics.h"
#include "core/base/text.h"
#include "core/formats/open.h"
#include "core/run/gap_lane.h"
#include "tests/support/recorded.h"

#include <QRegularExpression>

using namespace framelane;
using namespace framelane::testing;

namespace {

constexpr int slowFrame = 25;
constexpr Nanoseconds millisecond = 1'000'000;

const Recorded& thinking()
{
    static const Recorded recorded(subject("think", slowFrame));
    return recorded;
}

/// The median GPU times of the cheap and the costly draw of the scene "two-costs".
std::pair<Nanoseconds, Nanoseconds> twoCostsIn(const Profile& profile)
{
    const auto medianTime = [&](std::string_view function) {
        std::vector<Nanoseconds> times;
        for (const Draw& draw : drawsOf(profile, function))
            times.push_back(draw.duration);
        return medianOf(times);
    };
    return {medianTime("glDrawElements"), medianTime("glDrawArrays")};
}

} // namespace

/// Tests the times in recorded runs, against what the program measured or what was planted in it. Runs on the main
/// thread.
class TestRecordedRuns : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesTakeAsLongAsTheProgramMeasured()
    {
        const Profile profile = thinking().profile();
        const std::vector<std::string_view> own = split(thinking().outcome.output, '\n');
        std::vector<Nanoseconds> errors;
        for (std::size_t frame = 1; frame < profile.countedFrames(); ++frame)
            errors.push_back(std::abs(profile.frames[frame].time() - *parseNumber<Nanoseconds>(own.at(frame))));
        QCOMPARE(errors.size(), 39U);
        VERIFY_NEAR(medianOf(errors), 0, millisecond / 10);
    }

    void aFrameThatThinksIsBoundByTheApplication()
    {
        const Profile profile = thinking().profile();
        QCOMPARE(boundOf(profile, profile.frames[slowFrame].split), Bound::Application);
        QVERIFY(profile.frames[slowFrame].split.application >= 150 * millisecond);
    }

    void theFindingHasTheBacktraceOfTheCallThatEndedTheGap()
    {
        const Profile profile = thinking().profile();
        const std::vector<Finding> findings = findSlowFrames(profile);
        const auto finding = std::ranges::find(findings, slowFrame, &Finding::frame);
        QVERIFY(finding != findings.end());
        QCOMPARE(finding->cause, Finding::Cause::Application);
        QCOMPARE(profile.functionAt(finding->row), "glBegin");
        // clang puts the build's folder before the path.
        const QRegularExpression place(R"(at drawAfterThinking \(\S*tests/apps/subject\.cpp:\d+)");
        const std::string report = cli({"report", thinking().run}).output;
        QVERIFY2(place.match(QString::fromStdString(report)).hasMatch(), report.c_str());
    }

    void theApplicationsLaneAddsUpToItsTimeInTheFrame()
    {
        const Profile profile = thinking().profile();
        const Frame& frame = profile.frames[slowFrame];
        const std::uint32_t index = profile.calls[frame.rows.first].lane;
        const CpuLane& calls = profile.calls.lanes()[index];
        const GapLane gaps(profile, index);
        Nanoseconds sum = 0;
        for (std::size_t call = calls.indexFrom(frame.rows.first); call < calls.indexFrom(frame.rows.end); ++call)
            sum += std::max<Nanoseconds>(gaps.duration(call), 0);
        VERIFY_NEAR(sum, frame.split.application, millisecond);
    }

    void aTimedTraceHoldsTheSameTimes()
    {
        const Recorded recorded(subject("think", slowFrame), {"--timed"});
        const Profile run = recorded.profile();
        const Profile timed = openRun(recorded.trace);
        QVERIFY(timed.timing.isRecorded);
        QCOMPARE(timed.frames[slowFrame].time(), run.frames[slowFrame].time());
        QCOMPARE(timed.frames[slowFrame].split.application, run.frames[slowFrame].split.application);
    }

    void drawsAreMeasuredWhereTheTimersAreTrusted()
    {
        const Profile profile = Recorded(subject("two-costs"), {"--env", "GALLIUM_DRIVER=softpipe"}).profile();
        QCOMPARE(drawsOf(profile, "glDrawArrays").front().basis, Basis::Measured);
        const auto [cheap, costly] = twoCostsIn(profile);
        QVERIFY(cheap >= 0 && costly > 10 * cheap);
    }

    void drawsAreEstimatedByAReplayElsewhere()
    {
        const Profile profile = Recorded(subject("two-costs"), {}).profile();
        QVERIFY(profile.timing.isRecorded);
        const Draw costly = drawsOf(profile, "glDrawArrays").back();
        QCOMPARE(std::tuple(costly.basis, costly.pixels), std::tuple(Basis::Estimated, 16 * 64 * 64));
    }

    void drawsHaveNoTimeWithoutThatReplay()
    {
        QCOMPARE(drawsOf(thinking().profile(), "glEnd").back().duration, unknown);
    }

    void aLongRunKeepsEveryFrameWithinItsMemory()
    {
        // Kept whole, these calls would take 26 MB.
        const Path run = scratchFile("long.framelane");
        QCOMPARE(cli(Words{"record", "--run", run, "--run-memory", "8", "--"} + subject("frames", 600)).status, 0);
        const Profile profile = loadRun(run);
        QCOMPARE(profile.countedFrames(), 600U);
        QVERIFY(profile.calls.size() < 800'000);
        std::uint64_t calls = profile.calls.size();
        for (const Frame& frame : profile.frames)
            calls += frame.callsLeftOut;
        QVERIFY(calls > std::uint64_t{600} * 4000);
    }

    void theDemoHasAHitchOfItsOwn()
    {
        const std::vector<Finding> findings = findSlowFrames(loadRun(demoTrace().replace_extension(".framelane")));
        QCOMPARE(std::tuple(findings.at(0).cause, findings.at(0).frame), std::tuple(Finding::Cause::Application, 56U));
    }
};

QTEST_GUILESS_MAIN(TestRecordedRuns)
#include "test_recorded_runs.moc"
