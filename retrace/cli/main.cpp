#include "core/base/error.h"
#include "core/base/text.h"
#include "core/gl/constants.h"
#include "core/trace/archive.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/terminal.h"

#include <CLI/CLI.hpp>
#include <unistd.h>

#include <cmath>
#include <csignal>

namespace framelane {
namespace {

/// The values of all commands' options. Each command reads only the options that it declares.
struct Arguments {
    std::string input, output, snapshots, format, listen;
    std::string shaderSource, trace, run, afterRun;
    bool json = false;
    NumberSet frames, calls;
    CallNumber call = 0;
    EngineOptions engine;
    TimingMethod method = TimingMethod::Auto;
    Anchor anchor = Anchor::FirstTile;
    ProfileJob profile;
    std::uint32_t repeats = 0;
    DriverPair drivers;
    LoopJob loop;
    InspectOptions inspect;
    Experiment experiment;
    Recording recording;
    bool addsEstimates = true;
    std::uint32_t runMebibytes = 0;
    std::optional<double> failAbove;
};

/// Adds an option that takes one word from a list, and sets `target` to the value that is paired with the word.
template <typename T>
CLI::Option* addChoice(CLI::App& command, const std::string& name, T& target,
                       const std::vector<std::pair<std::string, T>>& choices, const std::string& help)
{
    std::vector<std::string> words(choices.size());
    std::ranges::transform(choices, words.begin(), &std::pair<std::string, T>::first);
    const auto choose = [&target, choices](const std::string& word) {
        target = std::ranges::find(choices, word, &std::pair<std::string, T>::first)->second;
    };
    return command.add_option_function<std::string>(name, choose, help)->check(CLI::IsMember(words))->type_name("");
}

/// Adds an option that takes a set of numbers, such as 1,5,9-12.
CLI::Option* addSet(CLI::App& command, const std::string& name, NumberSet& target, const std::string& help)
{
    const auto parse = [&target, name](const std::string& text) {
        try {
            target = NumberSet::parse(text);
        } catch (const Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("SET");
}

/// Adds an option that takes a whole number from `least` up. It is read as decimal, even with leading zeros.
template <typename T>
CLI::Option* addNumber(CLI::App& command, const std::string& name, T& target, const std::string& help, T least = 0)
{
    const auto parse = [&target, name, least](const std::string& text) {
        const auto number = parseNumber<T>(text);
        if (!number || *number < least)
            throw CLI::ValidationError(name, fmt::format("\"{}\" is not a whole number from {} up", text, least));
        target = *number;
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

/// As addNumber(), for an option that may be left out.
template <typename T>
CLI::Option* addOptionalNumber(CLI::App& command, const std::string& name, std::optional<T>& target,
                               const std::string& help)
{
    const auto parse = [&target, name](const std::string& text) {
        target = parseNumber<T>(text);
        if (!target)
            throw CLI::ValidationError(name, fmt::format("\"{}\" is not a whole number from 0 up", text));
    };
    return command.add_option_function<std::string>(name, parse, help)->type_name("N");
}

/// Accepts a positive real number, and zero if `mayBeZero`, but neither nan nor inf.
CLI::Validator finiteNumber(bool mayBeZero)
{
    const auto check = [mayBeZero](const std::string& text) {
        const double number = parseNumber<double>(text).value_or(-1);
        const bool fits = std::isfinite(number) && (mayBeZero ? number >= 0 : number > 0);
        return fits ? "" : fmt::format("\"{}\" is not a number {}", text, mayBeZero ? "from 0 up" : "above 0");
    };
    return {check, ""};
}

/// Adds an option that takes one NAME=VALUE, and may be repeated.
CLI::Option* addVariables(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                          const std::string& help)
{
    const auto isAssignment = [](const std::string& text) {
        return text.find('=') + 1 > 1 ? "" : "it must be NAME=VALUE";
    };
    return command.add_option(name, target, help)
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false)
        ->check(isAssignment);
}

/// Declares the commands and options of framelane-cli, and runs the command that was asked for. Used only on the main
/// thread.
class CommandLine {
public:
    CommandLine()
    {
        m_app.set_version_flag("--version", FRAMELANE_VERSION);
        m_app.set_help_all_flag("--help-all", "Print the help of every command");
        m_app.require_subcommand(1);
        m_app.footer("A SET is numbers and ranges, like 1,5,9-12. Frames and calls count from 0.");
        addRecord();
        addTraceCommands();
        addReplayCommands();
        addLoop();
        addExplain();
        addInspect();
        addRunCommands();
        addCompare();
        addServe();
    }

    /// Returns the exit status: 0, or 2 for wrong usage. A command that fails throws.
    int run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? 0 : 2;
        }
        return 0;
    }

private:
    /// Adds a command. `input` is the name of its required positional argument, or empty if it has none.
    CLI::App& command(const std::string& name, const std::string& help, const std::string& input,
                      std::function<void()> action)
    {
        CLI::App& added = *m_app.add_subcommand(name, help)->callback(std::move(action));
        if (!input.empty())
            added.add_option(input, m_given.input)->required()->type_name("");
        return added;
    }

    InputFile input() const { return openInput(m_given.input); }

    void addJson(CLI::App& command) { command.add_flag("--json", m_given.json, "Print JSON"); }
    void addOutput(CLI::App& command, const std::string& name)
    {
        command.add_option("-o,--output", m_given.output, "A file, or - for standard output")
            ->required()
            ->type_name(name);
    }

    void addEngineOptions(CLI::App& command)
    {
        ReplaySettings& settings = m_given.engine.settings;
        CLI::Option* single = command.add_flag_callback(
            "--single-thread", [&] { settings.threads = ThreadMode::Single; }, "Replay all threads' calls on one");
        for (CLI::Option* option :
             {command
                  .add_option("--remote", m_given.engine.remote,
                              "ssh://[user@]host[:port], or what `serve --listen` printed")
                  ->type_name("URL"),
              command.add_option("--device", settings.device, "Which GPU: its number in `doctor`, or part of its name"),
              single,
              command
                  .add_flag_callback(
                      "--parallel", [&] { settings.threads = ThreadMode::Parallel; },
                      "Run contexts that share nothing at the same time")
                  ->excludes(single),
              addVariables(command, "--env", settings.environment,
                           "Set a variable for the driver, and a recorded program"),
              command.add_flag("--cold-cache", settings.coldCache,
                               "Switch the driver's cache of compiled shaders off, as at a player's first start"),
              command.add_option("--call-timeout", settings.callTimeout, "Give up on a call after so long (300)")
                  ->type_name("SECONDS")
                  ->check(finiteNumber(false)),
              addNumber(command, "--samples", settings.samples,
                        "In place of the window's recorded multisampling; 1 is none", 1)})
            option->group("Replay");
    }

    void addTiming(CLI::App& command)
    {
        using enum TimingMethod;
        addChoice(command, "--timing", m_given.method,
                  {{"auto", Auto}, {"queries", Queries}, {"tiled", Tiled}, {"isolated", Isolated}},
                  "How to time draws; auto tests the driver's timers first");
    }

    void addTraceCommands()
    {
        addJson(command("info", "Count a trace's calls, frames, draws, threads and contexts", "TRACE",
                        [this] { runInfo(input(), m_given.json); }));

        CLI::App& dump = command("dump", "Print calls as text, with backtraces", "TRACE",
                                 [this] { runDump(input(), m_given.frames, m_given.calls); });
        addSet(dump, "--frames", m_given.frames, "Only these frames");
        addSet(dump, "--calls", m_given.calls, "Only these calls");

        CLI::App& shaders = command("shaders", "Print the source of each stage that a draw ran", "TRACE",
                                    [this] { runShaders(input(), m_given.call); });
        addNumber(shaders, "--call", m_given.call, "The draw")->required();
    }

    void addReplayCommands()
    {
        CLI::App& replay = command("replay", "Replay every call, and save pictures", "TRACE", [this] {
            runReplay(input(), m_given.engine, {m_given.frames, m_given.calls}, m_given.snapshots);
        });
        addSet(replay, "--frames", m_given.frames, "Picture these frames, as frame-N.png; all, if no set is given");
        addSet(replay, "--calls", m_given.calls, "Picture the bound framebuffer after these calls, as call-N.png");
        replay.add_option("--snapshots", m_given.snapshots, "Where the pictures go")->type_name("DIR");

        CLI::App& profile = command("profile", "Time every call and draw, and save the run", "TRACE", [this] {
            m_given.profile.method = m_given.method;
            runProfile(input(), {m_given.engine, m_given.profile, std::max(m_given.repeats, 1U)}, m_given.output);
        });
        addOutput(profile, "RUN.framelane");
        addSet(profile, "--frames", m_given.profile.frames, "Time only these frames");
        addTiming(profile);
        addNumber(profile, "--repeat", m_given.repeats, "Replay so many times, so that the run knows its own noise (1)",
                  1U);
        addChoice(profile, "--cpu-clock", m_given.profile.usesGpuClock, {{"system", false}, {"gpu", true}},
                  "Time calls by GL_TIMESTAMP, with gpu");
        profile.add_flag("!--no-thumbnails", m_given.profile.takesThumbnails, "Keep no pictures in the run");

        CLI::App& extract = command("extract", "Write a small trace of some frames, and check its pictures", "TRACE",
                                    [this] { runExtract(input(), m_given.engine, m_given.frames, m_given.output); });
        addSet(extract, "--frames", m_given.frames, "The frames to keep; without it, all calls are kept");
        addOutput(extract, "OUT.trace");

        CLI::App& doctor = command("doctor", "Report on the devices, their timers, and how true their times come out",
                                   "", [this] { runDoctor(m_given.engine, m_given.json); });
        addJson(doctor);
        for (CLI::App* each : {&replay, &profile, &extract, &doctor})
            addEngineOptions(*each);
    }

    void addLoop()
    {
        using Kind = Experiment::Kind;
        CLI::App& loop =
            command("loop", "Repeat a frame, for the duration of each draw", "TRACE", [this] { loopAsAsked(); });
        CLI::App& target = *loop.add_option_group("What to loop")->require_option(1);
        addNumber(target, "--frame", m_given.loop.target.frame, "A frame");
        CLI::Option* calls = addSet(target, "--calls", m_given.calls, "One range of calls")->type_name("A-B");
        addNumber(loop, "--context", m_given.loop.target.context, "Loop this context's own frame, and hold the others",
                  1U)
            ->excludes(calls);
        addNumber(loop, "--warmup", m_given.loop.warmUpTurns, "Turns that do not count (2)");
        addNumber(loop, "--iterations", m_given.loop.turns,
                  "Turns that count; otherwise until the frame's time is known within 2%", 1U);
        loop.add_flag("!--no-reset", m_given.loop.target.resets, "Do not restore the state before each turn");
        loop.add_flag("!--no-skip", m_given.loop.target.skips, "Render everything on the way to the frame");
        loop.add_option("--snapshots", m_given.snapshots, "Save each turn's picture there")->type_name("DIR");
        loop.add_option("--counter", m_given.loop.counters, "Read a hardware counter for each draw; doctor lists them")
            ->type_name("NAME")
            ->allow_extra_args(false);
        addTiming(loop);
        addJson(loop);

        CLI::Option* experiment = addChoice(loop, "--experiment", m_given.experiment.kind,
                                            {{"none", Kind::Unchanged},
                                             {"disable", Kind::Disable},
                                             {"scissor", Kind::OnePixel},
                                             {"trivial-shader", Kind::TrivialShader},
                                             {"tiny-textures", Kind::TinyTextures},
                                             {"shader", Kind::EditedShader}},
                                            "Change some draws in extra turns, and report the difference")
                                      ->each([this](const std::string&) { m_given.loop.experiment.emplace(); });
        for (CLI::Option* option :
             {addSet(loop, "--draws", m_given.experiment.calls, "The draws to change, by call"),
              addNumber(loop, "--program", m_given.experiment.program,
                        "Or all draws of this program, by the id that loop prints", 1U),
              loop.add_option("--source", m_given.shaderSource, "The new source, for the experiment `shader`")
                  ->type_name("FILE"),
              addChoice(loop, "--stage", m_given.experiment.edited.type, stageChoices(),
                        "The stage that it replaces (fragment)")})
            option->needs(experiment)->group("Experiments");
        experiment->group("Experiments");
        addEngineOptions(loop);
    }

    static std::vector<std::pair<std::string, std::uint32_t>> stageChoices()
    {
        return {{"vertex", GL_VERTEX_SHADER},
                {"tess-control", GL_TESS_CONTROL_SHADER},
                {"tess-evaluation", GL_TESS_EVALUATION_SHADER},
                {"geometry", GL_GEOMETRY_SHADER},
                {"fragment", GL_FRAGMENT_SHADER},
                {"compute", GL_COMPUTE_SHADER}};
    }

    void loopAsAsked()
    {
        LoopJob& job = m_given.loop;
        if (m_given.calls.ranges.size() > 1)
            throw CLI::ValidationError("--calls", "a loop takes one range");
        if (job.experiment && m_given.experiment.calls.empty() && m_given.experiment.program == 0)
            throw CLI::ValidationError("--experiment", "say which draws to change, with --draws or --program");
        if (m_given.shaderSource.empty() == (m_given.experiment.kind == Experiment::Kind::EditedShader))
            throw CLI::ValidationError("--source", "it goes with --experiment shader, and only with that");
        if (!m_given.calls.empty())
            job.target.calls = m_given.calls.ranges.front();
        if (!m_given.shaderSource.empty())
            m_given.experiment.edited = {m_given.experiment.edited.type ? m_given.experiment.edited.type
                                                                        : GL_FRAGMENT_SHADER,
                                         readShaderSource(m_given.shaderSource)};
        if (job.experiment)
            job.experiment = m_given.experiment;
        job.method = m_given.method;
        job.stopsWhenSettled = job.turns == 0;

        runLoop(input(), m_given.engine, job, m_given.snapshots, m_given.json);
    }

    static std::string readShaderSource(const Path& path)
    {
        // Half of the largest request that the engine accepts, which leaves room for the rest of the job.
        constexpr std::size_t longest = 2 << 20;
        const InputFile file(path);
        if (file.size() > longest)
            throw Error("{} is over {}, too long for a shader", path.string(), formatBytes(longest));
        refuseUtf16(file.read(0, 2), path.string());
        return std::string(withoutByteOrderMark(file.read(0, longest)));
    }

    void addExplain()
    {
        CLI::App& explain = command("explain", "Say what limits a frame, what it wastes, and what a change would gain",
                                    "TRACE", [this] {
                                        runExplain(input(), m_given.engine, {m_given.loop.target.frame, m_given.method},
                                                   m_given.snapshots, m_given.json);
                                    });
        addNumber(explain, "--frame", m_given.loop.target.frame, "The frame")->required();
        explain.add_option("--snapshots", m_given.snapshots, "Save the pictures of before and after there")
            ->type_name("DIR");
        addTiming(explain);
        addJson(explain);
        addEngineOptions(explain);
        addJson(command("counts", "Count each frame's draws, uploads and memory, and list the largest objects", "TRACE",
                        [this] { runCounts(input(), m_given.json); }));
    }

    void addInspect()
    {
        InspectOptions& options = m_given.inspect;
        CLI::App& inspect =
            command("inspect", "Show the state and images after a call, or a frame's overdraw", "TRACE", [&] {
                if (!options.job.call && !options.job.frame)
                    throw CLI::RequiredError("--call or --frame");
                options.images = m_given.snapshots;
                options.json = m_given.json;
                runInspect(input(), m_given.engine, options);
            });
        addOptionalNumber(inspect, "--call", options.job.call,
                          "The call; with --frame, a draw whose target stands in for the window");
        CLI::Option* frame = addOptionalNumber(inspect, "--frame", options.job.frame, "The frame");
        const auto parsePixel = [&options](const std::string& text) {
            const auto parts = split(text, ',');
            const auto x = parts.size() == 2 ? parseNumber<std::uint32_t>(parts[0]) : std::nullopt;
            const auto y = x ? parseNumber<std::uint32_t>(parts[1]) : std::nullopt;
            if (!y)
                throw CLI::ValidationError("--pixel", fmt::format("\"{}\" is not X,Y", text));
            options.pixel = {*x, *y};
        };
        inspect
            .add_option_function<std::string>("--pixel", parsePixel,
                                              "List the calls that cover it, counted from the top left")
            ->type_name("X,Y")
            ->needs(frame);
        CLI::Option* images =
            inspect.add_option("--images", m_given.snapshots, "Save the images there, as PNG and as NumPy arrays")
                ->type_name("DIR");
        addOptionalNumber(inspect, "--level", options.job.level, "Save this mipmap level")
            ->needs(images)
            ->excludes(frame);
        addOptionalNumber(inspect, "--layer", options.job.layer, "Save this layer, slice or face")
            ->needs(images)
            ->excludes(frame);
        addJson(inspect);
        addEngineOptions(inspect);
    }

    void addRunCommands()
    {
        addJson(command("report", "Print a run's frame statistics, findings and costliest parts", "RUN",
                        [this] { runReport(input(), m_given.json); }));

        CLI::App& exporting = command("export", "Write a run in another format", "RUN",
                                      [this] { runExport(input(), m_given.format, m_given.trace, m_given.output); });
        exporting.add_option("--format", m_given.format)
            ->required()
            ->type_name("")
            ->check(CLI::IsMember({"csv", "perfetto", "apitrace", "timed-trace"}));
        exporting.add_option("--trace", m_given.trace, "Where the run's trace is now, for timed-trace")
            ->type_name("FILE");
        addOutput(exporting, "FILE");

        CLI::App& importing =
            command("import", "Make a run of the output of glretrace --pcpu --pgpu --ppd", "TEXT", [this] {
                runImport(
                    input(),
                    {m_given.method == TimingMethod::Tiled ? m_given.method : TimingMethod::Queries, m_given.anchor},
                    m_given.output);
            });
        addOutput(importing, "RUN.framelane");
        addChoice(importing, "--timing", m_given.method,
                  {{"queries", TimingMethod::Queries}, {"tiled", TimingMethod::Tiled}},
                  "Rebuild the starts of draws, with tiled");
        addChoice(importing, "--anchor", m_given.anchor, {{"first", Anchor::FirstTile}, {"last", Anchor::LastTile}},
                  "The tile that the driver's timestamps come from (first)");
    }

    void addCompare()
    {
        CLI::App& compare = command(
            "compare",
            "Show what got slower or faster: between two runs, or on one trace between two sets of driver settings",
            "BEFORE", [this] { compareAsAsked(); });
        compare.get_option("BEFORE")->description("A run, or the trace");
        CLI::Option* after = compare.add_option("AFTER", m_given.afterRun, "The other run")->type_name("");
        addSet(compare, "--frames", m_given.frames, "Only these frames; otherwise all but those of loading");
        compare
            .add_option("--fail-above", m_given.failAbove,
                        "Exit with 1 if frames got slower by more than this and their noise")
            ->type_name("PERCENT")
            ->check(finiteNumber(true));
        addJson(compare);

        // The options that are added from here on apply only when a trace is replayed, and not to two saved runs.
        const std::size_t optionsOfRuns = compare.get_options().size();
        addVariables(compare, "--before-env", m_given.drivers.before, "Set a variable for the first side alone");
        addVariables(compare, "--after-env", m_given.drivers.after, "Set a variable for the second side alone");
        addNumber(compare, "--repeat", m_given.drivers.rounds,
                  "Replays of each side; otherwise 5 to 20, until the noise is 2%", 2U);
        addTiming(compare);
        addEngineOptions(compare);
        const std::vector<CLI::Option*> options = compare.get_options();
        for (CLI::Option* option : std::span(options).subspan(optionsOfRuns))
            option->group("With a trace")->excludes(after);
    }

    void compareAsAsked()
    {
        const CompareRequest request{m_given.frames, m_given.json, m_given.failAbove};
        if (!m_given.afterRun.empty()) {
            runCompare(input(), openInput(m_given.afterRun), request);
            return;
        }
        if (m_given.drivers.before.empty() && m_given.drivers.after.empty())
            throw CLI::ValidationError("compare", "give two runs, or a trace with --before-env or --after-env");
        runCompareDrivers(input(), {m_given.engine, {m_given.frames, m_given.method, false, false}}, m_given.drivers,
                          request);
    }

    void addRecord()
    {
        Recording& recording = m_given.recording;
        CLI::App& record = command("record", "Run a program, and record its calls, its timings or both", "",
                                   [this] { recordAsAsked(); });
        CLI::Option* trace =
            record.add_option("-o,--output", m_given.output, "Write a trace that apitrace replays too")
                ->type_name("OUT.trace");
        record.add_option("--run", m_given.run, "Save the program's own timings")->type_name("RUN.framelane");
        record.add_flag("--timed", recording.isTimed, "Put the timings into the trace; apitrace cannot read it then")
            ->needs(trace);
        addSet(record, "--frames", recording.job.frames, "Keep only these frames");
        record.add_flag("--backtraces", recording.job.backtraces,
                        "Record where each draw came from, and not only each slow call");
        addChoice(record, "--api", recording.job.api, {{"glx", RecordJob::Api::Glx}, {"egl", RecordJob::Api::Egl}},
                  "Record only this window system");
        record.add_option("--folder", recording.job.folder, "Start the program there")->type_name("DIR");
        record.add_flag("!--no-estimates", m_given.addsEstimates,
                        "Do not replay the trace afterwards for the times of draws");
        addNumber(record, "--run-memory", m_given.runMebibytes, "The most memory that the timings may take (1024)", 1U)
            ->type_name("MIB");
        record.add_option("PROGRAM", recording.job.command, "After --, the program and its arguments")
            ->required()
            ->type_name("");
        addEngineOptions(record);
    }

    void recordAsAsked()
    {
        Recording& recording = m_given.recording;
        if (m_given.output.empty() && m_given.run.empty())
            throw CLI::ValidationError("record", "give -o for a trace, --run for the timings, or both");
        if (recording.isTimed && needsExtracting(recording.job.frames))
            throw CLI::ValidationError(
                "--timed", "it goes with --frames only from frame 0; use --run for the timings of later frames");
        recording.trace = m_given.output;
        recording.run = m_given.run;
        recording.engine = m_given.engine;
        if (m_given.runMebibytes > 0)
            recording.job.runBytes = std::uint64_t{m_given.runMebibytes} << 20;
        runRecord(recording, m_given.addsEstimates);
    }

    void addServe()
    {
        CLI::App& serve = command("serve", "Be the replay engine of a client, on standard input and output", "",
                                  [this] { runServe(m_given.input, m_given.listen); });
        CLI::Option* listen =
            serve.add_option("--listen", m_given.listen, "Serve a loopback port instead, and print its token")
                ->type_name("127.0.0.1:PORT");
        serve.add_option("--trace", m_given.input, "Replay this file, rather than one that the client sends")
            ->type_name("FILE")
            ->excludes(listen);
    }

    CLI::App m_app{"Records and profiles OpenGL programs, and apitrace's traces of them.", "framelane-cli"};
    Arguments m_given;
};

} // namespace
} // namespace framelane

int main(int argc, char** argv)
{
    using namespace framelane;

    // With these signals ignored, a closed pipe or a limit on file size makes the write fail, and is handled there.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::string failure;
    try {
        return CommandLine().run(argc, argv);
    } catch (const OutputClosed&) {
        return 0;
    } catch (const std::bad_alloc&) {
        failure = "out of memory";
    } catch (const std::exception& error) {
        failure = error.what();
    }
    writeAll(STDERR_FILENO, "error: " + printable(failure) + '\n');
    return 1;
}
