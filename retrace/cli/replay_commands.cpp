#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/formats/run_file.h"
#include "core/session/extraction.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"
#include "retrace/cli/picture_writer.h"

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

void runDoctor(const EngineOptions& engine, bool json)
{
    Json devices = Json::array();
    EngineClient({}, engine).run(DoctorJob(), [&](const Message& message) {
        const auto* report = std::get_if<DeviceReport>(&message);
        if (!report)
            return;
        Json& device = devices.emplace_back(
            Json{{"index", report->index}, {"name", report->name}, {"default", report->isDefault}});
        if (!report->problem.empty()) {
            device["problem"] = report->problem;
        } else {
            device.update(toJson(report->device));
            device["timing"] = toJson(report->timing);
            device["counters"] = report->counters;
        }
        for (const Property& finding : report->findings)
            device["self_test"][finding.name] = finding.value;
        if (json)
            return;
        printLine("Device {}: {}{}", report->index, report->name, report->isDefault ? " (default)" : "");
        if (!report->problem.empty()) {
            printLine("  not usable: {}", report->problem);
            return;
        }
        printLine("  {}, {}\n  timing: {}. {}", report->device.renderer, report->device.version,
                  nameOf(report->timing.method), report->timing.reason);
        for (const Property& finding : report->findings)
            printLine("  {}: {}", finding.name, finding.value);
        printLine("  hardware counters: {}",
                  report->counters.empty() ? "none" : std::to_string(report->counters.size()));
        for (const std::string& name : report->counters)
            printLine("    {}", name);
    });
    if (json)
        printJson({{"devices", devices}});
}

} // namespace framelane
