#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/formats/run_file.h"
#include "core/gl/survey.h"
#include "core/trace/archive.h"
#include "tests/support/harness.h"

#include <nlohmann/json.hpp>
#include <sched.h>
#include <sys/resource.h>

#include <fstream>
#include <future>
#include <set>
#include <thread>

using namespace framelane;
using namespace framelane::testing;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

/// Runs a shell script in `folder`, and stops at its first failure. In the script, `fl` runs framelane-cli.
Outcome shell(const Path& folder, const std::string& script)
{
    return run("sh", {"-ec", "cd $1; cli=$2; fl() { $cli \"$@\"; }; " + script, "sh", folder,
                      executableFolder() / "framelane-cli"});
}

/// A new folder that holds game.trace, of three frames.
Path folderWithTrace()
{
    Path folder = scratchFile("").parent_path();
    fs::copy(plantedCosts({1, 2}, 3, 16), folder / "game.trace");
    return folder;
}

/// A new folder that holds game.trace and its run, game.framelane.
Path folderWithRun()
{
    Path folder = folderWithTrace();
    saveRun(profileOf(folder / "game.trace"), folder / "game.framelane");
    return folder;
}

/// A folder with a run, which the tests of archives share. Its subfolder `a` holds game.trace packed in ten ways.
const Path& folderWithArchives()
{
    static const Path folder = [] {
        Path made = folderWithRun();
        const Outcome packing = shell(
            made,
            "mkdir a; echo at your service > README; cp game.trace ._game.trace\n"
            "gzip -c game.trace > a/1; zstd -c game.trace > a/2; xz -c game.trace > a/3\n"
            "zip -q a/4.zip README game.trace ._game.trace; tar czf a/5 README game.trace; gzip -c a/4.zip > a/6\n"
            "apitrace repack --zlib game.trace old.trace; xz -c old.trace > a/7; zip -q a/8.zip old.trace\n"
            "cat old.trace /dev/zero | head -c 100000 > a/9\n"
            "zcat old.trace | zstd -c > inner; printf '\\137\\052\\115\\030\\0\\0\\0\\0' | cat - inner > a/10\n"
            "zip -q two.zip game.trace old.trace; tar cf none.tar README; gzip -c game.framelane > run.gz");
        if (packing.status != 0)
            throw Error("packing the trace failed: {}", packing.errors);
        return made;
    }();
    return folder;
}

/// Replays a trace that is already open, and counts its frames.
std::size_t framesOf(const InputFile& trace)
{
    std::size_t frames = 0;
    EngineClient(trace, {}).run(ReplayJob{NumberSet::of(0, noCall)},
                                [&](const Message& message) { frames += std::holds_alternative<Snapshot>(message); });
    return frames;
}

/// What glretrace prints when it profiles three frames, of which the second has no profiled calls. The flags say which
/// of CPU times, GPU times and pixels it measured.
std::string apitraceText(bool cpu, bool gpu, bool pixels)
{
    std::string text = "# call no gpu_start gpu_dura cpu_start cpu_dura vsize_start vsize_dura rss_start rss_dura "
                       "pixels program name\n";
    for (const int frame : {0, 2}) {
        const int start = 1000 + frame * 50'000;
        text += fmt::format("call {} 0 0 {} {} 0 0 0 0 {} 7 glUniform1i\n", 10 * frame, cpu ? start : 0, cpu ? 2000 : 0,
                            pixels ? -1 : 0);
        text += fmt::format("call {} {} {} {} {} 0 0 0 0 {} 7 glDrawArrays\nframe_end\n", 10 * frame + 1,
                            gpu ? start + 4000 : 0, gpu ? 9000 : 0, cpu ? start + 2000 : 0, cpu ? 3000 : 0,
                            pixels ? 50 : 0);
        text += frame == 0 ? "frame_end\n" : "";
    }
    return text;
}

} // namespace

/// Tests how Framelane treats the files that users give it and ask it for: changing, packed, linked or odd ones. Runs
/// on the main thread.
class TestUserFiles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOpenTraceIsUnaffectedByGrowingOrBeingReplaced()
    {
        const Path path = plantedCosts({1}, 3, 16);
        const std::string longer = contentsOf(plantedCosts({1, 2, 3}, 9, 32));
        const InputFile trace(path);
        const std::size_t frames = framesOf(trace);
        std::ofstream(path, std::ios::app) << longer.substr(2);
        QCOMPARE(std::pair(framesOf(trace), summarize(trace).warning), std::pair(frames, ""s));
        writeFile(path, longer);
        QCOMPARE(framesOf(trace), frames);
    }

    void anOpenTraceThatIsOverwrittenOrCutInPlaceIsAnError()
    {
        const Path path = plantedCosts({1}, 3, 16);
        const std::string longer = contentsOf(plantedCosts({1, 2, 3}, 9, 32));
        const InputFile trace(path);
        QVERIFY(framesOf(trace) > 0);
        std::ofstream(trace.heldPath(), std::ios::in) << longer;
        VERIFY_CONTAINS(errorOf([&] { framesOf(trace); }), path.string() + " was written over while it was in use");
        fs::resize_file(trace.heldPath(), 10);
        VERIFY_CONTAINS(errorOf([&] { summarize(trace); }), "was cut short while it was in use");
    }

    void writesToStreamsAndThroughLinks()
    {
        const Path folder = folderWithRun();
        const Outcome outcome =
            shell(folder, "csv() { fl export game.framelane --format csv -o \"$1\"; }\n"
                          "echo keep > log; csv /dev/stdout >> log; head -n 2 log | cut -c 1-4\n"
                          "csv - | head -c 4; echo; test ! -e ./-\n"
                          "chmod 600 log; csv log; stat -c %a log\n"
                          "ln -s later link; csv link; test -L link; head -c 4 later; echo\n"
                          "fl extract game.trace --frames 1 -o - > small.trace; fl info small.trace | grep truncated");
        QVERIFY2(outcome.status == 0, outcome.errors.c_str());
        QCOMPARE(outcome.output.c_str(), "keep\ncall\ncall\n600\ncall\ntruncated    false\n");
    }

    void recordsIntoAPipeAndThroughALink()
    {
        const Path folder = scratchFile("").parent_path();
        const Outcome outcome =
            shell(folder, "record() { fl record --api egl -o \"$1\" -- \"$(dirname $cli)/framelane-demo\" 1 >&2; }\n"
                          "mkfifo pipe; cat pipe > piped.trace & record pipe; wait; test -p pipe\n"
                          "ln -s linked.trace link; record link; test -L link\n"
                          "fl info piped.trace | grep truncated; fl info linked.trace | grep truncated; ls -A | wc -l");
        QVERIFY2(outcome.status == 0, outcome.errors.c_str());
        QCOMPARE(outcome.output.c_str(), "truncated    false\ntruncated    false\n4\n");
    }

    void aPictureNeverOverwritesTheTrace()
    {
        const Path folder = folderWithRun();
        const std::string trace = contentsOf(folder / "game.trace");
        fs::create_symlink("game.trace", folder / "frame-0.png");
        VERIFY_CONTAINS(shell(folder, "fl replay game.trace --snapshots .").errors, "is the input");
        VERIFY_CONTAINS(run("framelane", {folder / "game.framelane", "--screenshot", folder / "frame-0.png"}).errors,
                        "is the input");
        QVERIFY(contentsOf(folder / "game.trace") == trace);
    }

    void opensATraceInEveryKindOfArchive()
    {
        const Path& folder = folderWithArchives();
        const std::uint64_t calls = summarize(folder / "game.trace").calls;
        for (const auto& file : fs::directory_iterator(folder / "a")) {
            const TraceSummary summary = summarize(openInput(file));
            QVERIFY2(summary.calls == calls && summary.warning.empty(), file.path().c_str());
        }
    }

    void commandsTakePackedTracesAndRuns()
    {
        const char* script = "fl profile a/5 -o run; fl export run --format timed-trace -o timed; fl report run.gz";
        QCOMPARE(shell(folderWithArchives(), script).status, 0);
    }

    void refusesAnArchiveWithTwoTracesOrNone()
    {
        const Path& folder = folderWithArchives();
        VERIFY_CONTAINS(errorOf([&] { openInput(folder / "two.zip"); }), "holds both game.trace and old.trace");
        VERIFY_CONTAINS(errorOf([&] { openInput(folder / "none.tar"); }), "archive with no trace");
    }

    void refusesAnArchiveThatDoesNotFitInTheCache()
    {
        const char* script = "rm -rf \"$XDG_CACHE_HOME\"/framelane/unpacked; FRAMELANE_CACHE_MIB=0 fl info a/3";
        VERIFY_CONTAINS(shell(folderWithArchives(), script).errors, "unpacks to more than");
    }

    void anArchiveThatIsCutShortGivesItsStart()
    {
        const std::string packed = run("gzip", {"-c", demoTrace()}).output;
        const TraceSummary summary = summarize(openInput(fileOf(packed.substr(0, packed.size() * 3 / 4))));
        VERIFY_CONTAINS(summary.warning, "cut short");
        QVERIFY(summary.calls > 0 && summary.calls < summarize(demoTrace()).calls);
    }

    void saysThatATextFileIsUtf16()
    {
        const Path text = fileOf("\xff\xfe#\0 \0c\0a\0l\0l\0"s);
        for (const std::vector<std::string>& command :
             {std::vector<std::string>{"import", text, "-o", scratchFile("run")},
              {"report", text},
              {"loop", demoTrace(), "--frame", "1", "--experiment", "shader", "--program", "1", "--source", text}})
            VERIFY_CONTAINS(cli(command).errors, "text in UTF-16");
    }

    void refusesAMissingFrameButNotARangePastTheEnd()
    {
        const Path folder = folderWithRun();
        for (const char* command :
             {"replay game.trace --snapshots .", "profile game.trace -o run", "extract game.trace -o small",
              "dump game.trace", "compare game.framelane game.framelane"}) {
            const Outcome outcome = shell(folder, fmt::format("fl {} --frames 1,999", command));
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(" 999"), command);
            QCOMPARE(shell(folder, fmt::format("fl {} --frames 1-999", command)).status, 0);
        }
    }

    void refusesNumbersThatAreNotFinite()
    {
        const Path folder = folderWithRun();
        for (const char* number : {"nan", "inf"}) {
            QCOMPARE(shell(folder, "fl compare game.framelane game.framelane --fail-above "s + number).status, 2);
            QCOMPARE(shell(folder, "fl replay game.trace --call-timeout "s + number).status, 2);
        }
    }

    void countsFramesThatEndAtFlushes()
    {
        TraceBuilder t;
        t.openWindow();
        for (int frame = 0; frame < 3; ++frame) {
            t.clear(0, 0, 1);
            t.call("glFlush");
        }
        QCOMPARE(std::pair(summarize(t.save()).frames, profileOf(t.save()).countedFrames()), std::pair(3UL, 3UL));
    }

    void controlCharactersInLabelsAreEscapedEverywhere()
    {
        const std::string label = "a\x1b[2J\xc2\x9b\xff\nb\xc3\xa9";
        const std::string shown = "a\\x1b[2J\\u009b\\xff\\nb\xc3\xa9";
        TraceBuilder t;
        t.openWindow(16, 45);
        t.call("glObjectLabel", {GL_PROGRAM, t.useProgram(fragments::red), -1, label});
        for (const std::string& group : {label, ""s})
            t.call("glPushDebugGroup", {GL_DEBUG_SOURCE_APPLICATION, 0, -1, group});
        t.drawScreen();
        t.swap();
        const Profile profile = profileOf(t.save());
        const auto& groups = profile.contexts.at(0).groups;
        QCOMPARE(std::pair(profile.labels[groups.at(0)[0].label], profile.labels[groups.at(1)[0].label]),
                 std::pair(shown, "unnamed"s));
        const Path saved = scratchFile("run.framelane");
        saveRun(profile, saved);
        VERIFY_CONTAINS(cli({"report", saved}).output, shown);
        VERIFY_CONTAINS(cli({"export", saved, "--format", "csv", "-o", "-"}).output, shown);
    }

    void importsEveryCombinationOfCpuGpuAndPixelColumns()
    {
        for (int flags = 1; flags < 8; ++flags) {
            const bool cpu = flags & 1;
            const bool gpu = flags & 2;
            const Path saved = scratchFile("run.framelane");
            saveRun(importApitraceText(fileOf(apitraceText(cpu, gpu, flags & 4)), {TimingMethod::Queries}), saved);
            const Profile profile = loadRun(saved);
            QCOMPARE(profile.contexts.at(0).size(), 2U);
            const Nanoseconds gpuTime = gpu ? 9000 : unknown;
            QCOMPARE(profile.contexts[0].draws[1].duration, gpuTime);
            QCOMPARE(profile.contexts[0].draws[1].pixels, flags & 4 ? 50 : unknown);
            QCOMPARE(profile.timeOf(profile.frames[1]), cpu ? 5000 : gpuTime);
            VERIFY_CONTAINS(cli({"report", saved}).output, "4 calls, 3 frames");
            VERIFY_CONTAINS(cli({"export", saved, "--format", "apitrace", "-o", "-"}).output,
                            "frame_end\nframe_end\ncall 20 ");
        }
    }

    void exportedTextNamesTheSameShaderProgramsAsApitrace()
    {
        const Path folder = scratchFile("").parent_path();
        TraceBuilder t;
        t.openWindow(16, 33);
        for (int frame = 0; frame < 2; ++frame) {
            t.useProgram(fragments::red);
            t.clear(0, 0, 0);
            t.drawScreen();
            t.call("glDepthMask", {1});
            t.swap();
        }
        saveRun(profileOf(t.save()), folder / "run");
        fs::copy(t.save(), folder / "trace");
        const Outcome outcome = shell(
            folder, "programs() { awk '$13 ~ /^gl(Clear|Draw|Depth|Use|Link)/ { print $2, $12 }'; }\n"
                    "WAFFLE_PLATFORM=surfaceless_egl eglretrace --pcpu --min-cpu-time=0 trace | programs > theirs\n"
                    "fl export run --format apitrace -o - | programs | diff theirs -; wc -l < theirs");
        QCOMPARE(outcome.output.c_str(), "12\n");
    }

    void perfettoTracksAreNamedOrderedAndHaveNoOverlaps()
    {
        const Path saved = scratchFile("run.framelane");
        saveRun(importApitraceText(
                    fileOf("call 0 0 0 5 0 0 0 0 0 -1 0 glFoo\ncall 1 0 0 5 9 0 0 0 0 -1 0 glBar\nframe_end\n"), {}),
                saved);
        const auto json = nlohmann::json::parse(cli({"export", saved, "--format", "perfetto", "-o", "-"}).output);
        std::map<std::pair<int, int>, std::set<std::string>> described;
        std::map<std::pair<int, int>, double> ends;
        for (const auto& event : json["traceEvents"]) {
            const std::pair<int, int> track(event["pid"], event["tid"]);
            if (event["ph"] == "M") {
                described[track].insert(event["name"].get<std::string>());
                continue;
            }
            QVERIFY(described[track].contains("thread_name") && described[track].contains("thread_sort_index"));
            // The tolerance is for the rounding of a sum of doubles.
            QVERIFY(event["dur"] > 0 && event["ts"] >= ends[track] - 1e-6);
            ends[track] = event["ts"].get<double>() + event["dur"].get<double>();
        }
        QCOMPARE(ends.size(), 2U);
    }

    void decodingKeepsItsShareOfABusyProcessor()
    {
        std::vector<std::jthread> busyThreads;
        for (unsigned core = 0; core < std::thread::hardware_concurrency(); ++core) {
            busyThreads.emplace_back([](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    continue;
            });
        }
        const auto priorities = std::async(std::launch::async, [] {
                                    yieldToReplay();
                                    return std::pair(sched_getscheduler(0), getpriority(PRIO_PROCESS, 0));
                                }).get();
        QCOMPARE(priorities, std::pair(SCHED_BATCH, getpriority(PRIO_PROCESS, 0)));
    }
};

QTEST_GUILESS_MAIN(TestUserFiles)
#include "test_user_files.moc"
