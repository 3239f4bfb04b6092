#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "core/gl/survey.h"
#include "tests/support/harness.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace framelane;
using namespace framelane::testing;

namespace {

QJsonDocument jsonOf(const std::vector<std::string>& arguments)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(cli(arguments).output));
}

/// What `dump` prints of the demo's frame 1.
const std::string& dumpOfDemoFrame()
{
    static const std::string dump = cli({"dump", demoTrace(), "--frames", "1"}).output;
    return dump;
}

/// The call number of the first glDrawElements in the demo's frame 1, as text.
std::string firstDrawOfDemoFrame()
{
    const std::string& frame = dumpOfDemoFrame();
    const std::size_t draw = frame.find(" glDrawElements");
    const std::size_t line = frame.rfind('\n', draw) + 1;
    return frame.substr(line, draw - line);
}

/// Two saved runs. The frames of the second have four times as many calls, and so take four times as long.
const std::pair<Path, Path>& fastAndSlowRuns()
{
    static const std::pair<Path, Path> runs = [] {
        std::pair<Path, Path> paths(scratchFile("fast.framelane"), scratchFile("slow.framelane"));
        saveRun(syntheticProfile(100'000, 100), paths.first);
        saveRun(syntheticProfile(100'000, 400), paths.second);
        return paths;
    }();
    return runs;
}

} // namespace

/// Tests the commands of framelane-cli, by running it as a user would. Runs on the main thread.
class TestCommandLine : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void infoCountsWhatATraceHolds()
    {
        const QJsonDocument info = jsonOf({"info", demoTrace(), "--json"});
        QCOMPARE(std::tuple(info["frames"], info["draws"], info["threads"], info["contexts"], info["truncated"]),
                 std::tuple(72, 72 * 26, 2, 2, false));
    }

    void dumpPrintsArgumentsAndBacktraces()
    {
        VERIFY_CONTAINS(dumpOfDemoFrame(),
                        " glDrawElements(mode = GL_TRIANGLES, count = 1176, type = GL_UNSIGNED_SHORT, "
                        "indices = NULL)\n    at demo::Renderer::drawMesh (tests/apps/demo.cpp:");
    }

    void dumpSelectsACallByItsNumber()
    {
        const std::string call = firstDrawOfDemoFrame();
        QVERIFY(cli({"dump", demoTrace(), "--calls", call}).output.starts_with(call + " glDrawElements"));
    }

    void shadersPrintsTheProgramOfADraw()
    {
        VERIFY_CONTAINS(cli({"shaders", demoTrace(), "--call", firstDrawOfDemoFrame()}).output,
                        "// shadow caster, linked at call");
    }

    void everyCommandWarnsOnceOfATruncatedTraceAndGoesOn()
    {
        const Path cut = scratchFile("-cut ü.trace");
        const std::string whole = contentsOf(plantedCosts({1, 2}, 200, 32));
        writeFile(cut, whole.substr(0, whole.size() - 320));
        for (const auto& command :
             {std::vector<std::string>{"info", cut},
              {"replay", cut},
              {"profile", cut, "-o", scratchFile("run")},
              {"extract", cut, "-o", scratchFile("whole.trace")},
              {"loop", cut, "--frame", std::to_string(summarize(cut).frames), "--iterations", "1"}}) {
            const Outcome outcome = cli(command);
            VERIFY_CONTAINS(outcome.errors, "warning: the trace is cut short");
            QCOMPARE(std::pair(outcome.status, std::ranges::count(outcome.errors, '\n')), std::pair(0, 1L));
        }
    }

    void aUsageErrorExitsWithTwo()
    {
        const std::string trace = plantedCosts({1}, 1, 32);
        const std::string before = contentsOf(trace);
        for (const auto& usage : {std::vector<std::string>{},
                                  {"frobnicate"},
                                  {"info"},
                                  {"dump", trace, "--calls", "5-2"},
                                  {"loop", trace},
                                  {"loop", trace, "--frame", "-1"},
                                  {"profile", trace},
                                  {"replay", trace, "--env", "NOVALUE"}})
            QCOMPARE(cli(usage).status, 2);
        QVERIFY(contentsOf(trace) == before);
    }

    void aFailureExitsWithOneAndNamesItsCause()
    {
        const std::string trace = plantedCosts({1}, 1, 32);
        const std::string before = contentsOf(trace);
        const std::pair<std::vector<std::string>, std::string> failures[] = {
            {{"replay", scratchFile("missing")}, "No such file"},
            {{"profile", trace, "-o", trace}, "is the input"},
            {{"extract", trace, "--frames", "0", "-o", trace}, "is the input"},
            {{"profile", trace, "--frames", "9", "-o", scratchFile("run")}, "there is no frame 9"},
            {{"dump", trace, "--frames", "9"}, "there is no frame 9: the trace has 1"},
            {{"dump", trace, "--calls", "900"}, "there is no call 900"},
            {{"report", trace}, "is a trace with no timings"},
        };
        for (const auto& [command, cause] : failures) {
            const Outcome outcome = cli(command);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.errors, cause);
        }
        QVERIFY(contentsOf(trace) == before);
    }

    void aClosedPipeIsNoFailure()
    {
        QCOMPARE(run("bash", {"-c", R"(set -o pipefail; "$0" dump "$1" | head -1)",
                              executableFolder() / "framelane-cli", demoTrace()})
                     .status,
                 0);
    }

    void replaySavesPicturesOfTheChosenFramesAndCalls()
    {
        const Path folder = scratchFile("new folder");
        QCOMPARE(
            cli({"replay", plantedCosts({1}, 3, 32), "--frames", "1", "--calls", "25", "--snapshots", folder}).status,
            0);
        QVERIFY(contentsOf(folder / "frame-1.png").starts_with("\x89PNG") &&
                contentsOf(folder / "call-25.png").starts_with("\x89PNG"));
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder), {}), 2);
    }

    void reportDescribesTheRunThatProfileSaved()
    {
        const Path saved = scratchFile("run.framelane");
        QCOMPARE(cli({"profile", plantedCosts({4}, 15, 32), "-o", saved}).status, 0);
        const QJsonDocument report = jsonOf({"report", saved, "--json"});
        QCOMPARE(std::tuple(report["timing"]["method"], report["frames"]["count"], report["programs"][0]["draws"]),
                 std::tuple("isolated", 15, 15));
        QVERIFY(report["findings"].isArray() && report["timing"]["clock_error_ns"].isNull());
        VERIFY_CONTAINS(cli({"report", saved}).output, "draws are estimates");
    }

    void failAboveFailsOnlyOnASlowdown()
    {
        const auto& [fast, slow] = fastAndSlowRuns();
        QCOMPARE(cli({"compare", fast, slow, "--fail-above", "50"}).status, 1);
        QCOMPARE(cli({"compare", slow, fast, "--fail-above", "0"}).status, 0);
    }

    void compareGivesTheChangeInPerCent()
    {
        const auto& [fast, slow] = fastAndSlowRuns();
        // The calls' times are random, so four times as many calls take only about four times as long.
        VERIFY_NEAR(jsonOf({"compare", fast, slow, "--json"})["overall"][1]["percent"].toDouble(), 300, 30);
    }

    void aClosedPipeDoesNotHideARegression()
    {
        const auto& [fast, slow] = fastAndSlowRuns();
        QCOMPARE(run("bash", {"-c", R"(set -o pipefail; "$0" compare "$1" "$2" --json --fail-above 50 | head -1)",
                              executableFolder() / "framelane-cli", fast, slow})
                     .status,
                 1);
    }

    void reportAndCompareUseTheNoiseOfARepeatedRun()
    {
        const Path run = scratchFile("repeated.framelane");
        QCOMPARE(cli({"profile", plantedCosts({4}, 12, 32), "--repeat", "3", "--cold-cache", "-o", run}).status, 0);
        const QJsonDocument report = jsonOf({"report", run, "--json"});
        QCOMPARE(std::pair(report["repeats"], report["device"]["shader_cache"]),
                 std::pair(QJsonValue(3), QJsonValue("off")));
        QVERIFY(report["run_noise_percent"].toDouble() > 0);
        const QJsonDocument comparison = jsonOf({"compare", run, run, "--frames", "4-6", "--json"});
        QCOMPARE(std::pair(comparison["run_noise"], comparison["frames_compared"]),
                 std::pair(QJsonValue("measured"), QJsonValue(3)));
    }

    void comparingSingleRunsAdvisesRepeats()
    {
        const Path run = scratchFile("single.framelane");
        saveRun(syntheticProfile(10'000, 100), run);
        VERIFY_CONTAINS(cli({"compare", run, run}).output, "profile both sides with --repeat");
    }

    /// softpipe interprets the shaders that llvmpipe compiles, which is some fifty times as slow.
    void comparesTwoDriversByAlternatingReplays()
    {
        const std::string trace = plantedCosts({40}, 8, 48);
        const Outcome outcome =
            cli({"compare", trace, "--after-env", "GALLIUM_DRIVER=softpipe", "--repeat", "4", "--fail-above", "100"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.output, "frame time: slower");
    }

    void compareTakesTwoRunsOrOneTraceWithTwoSettings()
    {
        const std::string trace = plantedCosts({1}, 1, 32);
        QCOMPARE(cli({"compare", trace}).status, 2);
        QCOMPARE(cli({"compare", trace, trace, "--after-env", "A=1"}).status, 2);
    }

    void loopGivesTheTimesAndCountersOfEachDraw()
    {
        const QJsonDocument looped =
            jsonOf({"loop", plantedCosts({1, 2}, 2, 32), "--frame", "1", "--iterations", "7", "--json"});
        QCOMPARE(std::tuple(looped["iterations"], looped["same_picture"], looped["draws"][2]["function"],
                            looped["draws"][2]["fragment_invocations"].isDouble()),
                 std::tuple(7, true, "glDrawArrays", true));
        QVERIFY(looped["draws"][2]["gpu_ns"].toDouble() >= looped["draws"][2]["ci_low_ns"].toDouble(1e18));
    }

    void doctorNamesTheTimingMethodAndItsReason()
    {
        VERIFY_CONTAINS(cli({"doctor"}).output, "timing: isolated. The driver's elapsed times do not follow");
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"
