#include "core/analysis/statistics.h"
#include "core/base/process.h"
#include "core/base/text.h"
#include "core/gl/survey.h"
#include "core/gl/tracker.h"
#include "tests/bench/bench.h"

namespace framelane::bench {
namespace {

using namespace testing;
using Words = std::vector<std::string>;

/// How often a command is timed. Three is the fewest whose median ignores one disturbed timing.
constexpr std::size_t timingsOfCommand = 3;

/// A pair of commands that together take this long is timed only once, to keep the whole benchmark to minutes.
constexpr Nanoseconds tooLongToRepeat = 12'000'000'000;

/// The numbers of a trace's last whole frame, of its swap, and of the last draw before that, as command-line arguments.
struct LateFrame {
    std::string frame, swap, draw;
};

LateFrame lateFrameOf(const Path& trace)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    LateFrame late;
    CallNumber draw = 0;
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        draw = facts.work == GpuWork::Draw ? call->number : draw;
        if (facts.endsFrame)
            late = {std::to_string(facts.frame), std::to_string(call->number), std::to_string(draw)};
    }
    return late;
}

/// Prints the median time of framelane-cli with the arguments `cliCommand`, beside that of `apitraceCommand` if there
/// is one. The two alternate, so that a noisy machine treats them alike.
void race(std::string_view what, Words cliCommand, const Words& apitraceCommand = {})
{
    cliCommand.insert(cliCommand.begin(), executableFolder() / "framelane-cli");
    std::vector<Nanoseconds> cliTimes, apitraceTimes;
    do {
        cliTimes.push_back(usageOf(cliCommand).time);
        apitraceTimes.push_back(apitraceCommand.empty() ? 0 : usageOf(apitraceCommand).time);
    } while (cliTimes.size() < timingsOfCommand && cliTimes.front() + apitraceTimes.front() < tooLongToRepeat);

    const auto textOf = [](Nanoseconds time) { return time == unknown ? "failed" : formatDuration(time); };
    const Nanoseconds cliTime = medianOf(cliTimes);
    const Nanoseconds apitraceTime = medianOf(apitraceTimes);
    std::string figure = fmt::format("{:>9}", textOf(cliTime));
    if (!apitraceCommand.empty())
        figure += fmt::format("   apitrace {:>9}", textOf(apitraceTime));
    if (cliTime > 0 && apitraceTime > 0)
        figure += fmt::format("{:8.2f}x", static_cast<double>(apitraceTime) / static_cast<double>(cliTime));
    show(what, figure);
}

void benchRemote(const Path& trace, const Path& run)
{
    const Server server("env", {"XDG_CACHE_HOME=" + scratchFile("cache").string(), executableFolder() / "framelane-cli",
                                "serve", "--listen", "127.0.0.1:0"});
    const std::string address = server.printed("tcp://\\S+");
    measure("remote: send the trace", [&] {
        EngineClient(trace, {.remote = address}).run(ReplayJob{NumberSet::of(0, 0), {}, true}, [](const Message&) {});
    });
    race("remote: profile --timing queries", {"profile", trace, "--timing", "queries", "-o", run, "--remote", address});
}

} // namespace

void benchCommands(const Path& trace)
{
    const TraceSummary summary = summarize(trace);
    fmt::print("{}: {} calls, {} draws, {} frames\n", trace.filename().string(), summary.calls, summary.draws,
               summary.frames);
    const LateFrame late = lateFrameOf(trace);
    const Path run = scratchFile("run.framelane");
    const Path output = scratchFile("output");
    const Path pictures = output.parent_path() / "";
    // apitrace replays on an X server, because on a pbuffer it never flushes, and the driver drops frames unrendered.
    const Server screen("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"});
    const auto retrace = [&](Words options) {
        options.insert(options.begin(), {"env", "DISPLAY=:" + screen.printed("(?m)^\\d+"), "apitrace", "replay",
                                         "--headless", "--query-handling=run"});
        options.push_back(trace);
        return options;
    };
    const Words apitraceProfile = retrace({"--pcpu", "--pgpu", "--ppd", "--min-cpu-time=0"});

    race("info", {"info", trace}, {"apitrace", "info", trace});
    race("dump", {"dump", trace}, {"apitrace", "dump", "--verbose", "--color=never", trace});
    race("dump a late call", {"dump", trace, "--calls", late.draw},
         {"apitrace", "dump", "--calls=" + late.draw, trace});
    race("shaders of a late draw", {"shaders", trace, "--call", late.draw}, retrace({"--dump-state=" + late.draw}));
    race("replay", {"replay", trace}, retrace({"-b"}));
    race("profile --timing queries", {"profile", trace, "--timing", "queries", "-o", run}, apitraceProfile);
    benchRemote(trace, run);
    race("profile", {"profile", trace, "-o", run}, apitraceProfile);
    race("reach a late frame",
         {"loop", trace, "--frame", late.frame, "--warmup", "0", "--iterations", "1", "--snapshots", pictures},
         retrace({"-b", "-s", pictures, "-S", late.swap}));
    race("extract a late frame, once profiled", {"extract", trace, "--frames", late.frame, "-o", output},
         {"apitrace", "gltrim", "-f", late.frame, "-o", output, trace});
    race("inspect a late draw", {"inspect", trace, "--call", late.draw}, retrace({"--dump-state=" + late.draw}));
    race("overdraw of a late frame", {"inspect", trace, "--frame", late.frame});
    race("explain a late frame", {"explain", trace, "--frame", late.frame});
    race("report", {"report", run});
    race("compare", {"compare", run, run});
    for (const char* format : {"csv", "perfetto", "timed-trace", "apitrace"})
        race(fmt::format("export {}", format), {"export", run, "--format", format, "-o", output});
    race("import", {"import", output, "-o", run});
    std::filesystem::remove(output);
}

void benchRecordCommand(const Words& program)
{
    fmt::print("Recording {}\n", fmt::join(program, " "));
    const Path trace = scratchFile("recorded.trace");
    const Path run = scratchFile("recorded.framelane");
    const auto before = [&](Words words) {
        words.insert(words.end(), program.begin(), program.end());
        return words;
    };
    const Words tracer = before({"apitrace", "trace", "--api", "egl", "-o", scratchFile("apitrace.trace")});
    race("record timings", before({"record", "--run", run, "--"}), tracer);
    race("record a trace", before({"record", "-o", trace, "--"}), tracer);
    race("record both, and estimate the draws", before({"record", "-o", trace, "--run", run, "--"}), tracer);
    race("replay that", {"replay", trace});
    show("the program by itself", fmt::format("{:>9}", formatDuration(usageOf(program).time)));
}

} // namespace framelane::bench
