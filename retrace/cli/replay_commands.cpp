#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "core/session/extraction.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/picture_writer.h"
#include "retrace/cli/terminal.h"

namespace framelane {

void runReplay(const InputFile& trace, const EngineOptions& engine, ReplayJob job, const Path& snapshots)
{
    if (snapshots.empty())
        job = {};
    else if (job.frames.empty() && job.calls.empty())
        job.frames = NumberSet::of(0, noCall);
    EngineClient client(trace, engine);
    checkTrace(trace);
    PictureWriter pictures(snapshots, trace.path());
    JobConsole console;
    client.run(job, console.around([&](Message message) {
        if (auto* snapshot = std::get_if<Snapshot>(&message))
            pictures.save(snapshot->of == Snapshot::Of::Frame ? "frame" : "call", snapshot->number,
                          std::move(snapshot->picture));
    }));
    pictures.finish();
}

void runProfile(const InputFile& trace, const ProfileSettings& settings, const Path& output)
{
    refuseToOverwrite(trace.path(), output);
    checkTrace(trace);
    OutputFile file(output);
    JobConsole console;
    Profiler profiler(trace, settings, freshEngines(trace, console.around([](const Message&) {})));
    std::string failure;
    try {
        profiler.run();
    } catch (const Error& error) {
        if (!profiler.profile())
            throw;
        failure = error.what();
    }
    writeRun(*profiler.profile(), file);
    file.commit();
    if (!failure.empty())
        throw Error("{}; the profile up to there is in {}", failure, output.string());
}

void runExtract(const InputFile& trace, const EngineOptions& engine, const NumberSet& frames, const Path& output)
{
    checkTrace(trace);
    JobConsole console;
    const Extract extract = extractFrames(trace, frames, output, engine, console.around([](const Message&) {}));
    if (!isStandardOutput(output))
        printLine("Kept {} of {} calls, in {}.", extract.keptCalls, extract.callsBefore, formatBytes(extract.bytes));
}

} // namespace framelane
