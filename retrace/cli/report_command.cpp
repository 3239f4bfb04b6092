#include "core/analysis/comparison.h"
#include "core/analysis/findings.h"
#include "core/analysis/statistics.h"
#include "core/base/text.h"
#include "core/formats/open.h"
#include "core/trace/call_text.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

/// A report shows only the top of each list of costliest parts, to stay readable.
constexpr std::size_t listed = 10;

/// A run with all the analyses that `report` prints, which are made on construction. Used only on the main thread.
struct Report {
    Profile profile;
    std::vector<FrameFacts> facts = factsOfFrames(profile);
    FrameStatistics frames = frameStatistics(profile, facts);
    DrawAccount account = accountForDraws(profile);
    std::vector<Total> programs = totalsByProgram(profile, profile.allRows());
    std::vector<Total> functions = totalsByFunction(profile, profile.allRows());
    std::vector<const Draw*> draws = costliestDraws(profile, profile.allRows(), listed);
    std::vector<PassTotal> passes = totalsByPass(profile);
    std::vector<Finding> findings = findSlowFrames(profile, facts);
    std::optional<double> runNoise = runNoiseOf(profile);

    template <typename T>
    static std::span<const T> top(const std::vector<T>& totals)
    {
        return {totals.data(), std::min(totals.size(), listed)};
    }
    std::string titleOf(const Draw& draw) const
    {
        return profile.program(draw.program) ? profile.program(draw.program)->title() : "";
    }
};

Json toJson(const FrameStatistics::Series& series)
{
    return {{"min_ns", measured(series.percentile(0))},
            {"median_ns", measured(series.percentile(50))},
            {"p90_ns", measured(series.percentile(90))},
            {"p99_ns", measured(series.percentile(99))},
            {"max_ns", measured(series.percentile(100))}};
}

/// The first few frames of a backtrace, as text. It may be null.
std::vector<std::string> linesOf(const Backtrace* backtrace)
{
    // Enough to get from a toolkit's functions to the program's.
    constexpr std::size_t mostFrames = 6;
    std::vector<std::string> lines;
    for (std::size_t index = 0; backtrace && index < std::min(backtrace->size(), mostFrames); ++index)
        lines.push_back(fmt::format("{} ({})", functionOf((*backtrace)[index]), placeOf((*backtrace)[index])));
    return lines;
}

void printAsJson(const Report& report)
{
    const Profile& profile = report.profile;
    const auto rate = [&](double share) {
        return report.frames.rate(share) ? Json(*report.frames.rate(share)) : Json();
    };
    Json json = {{"trace", profile.trace.fileName()},
                 {"device", toJson(profile.device)},
                 {"timing", toJson(profile.timing)},
                 {"calls", profile.calls.size()},
                 {"repeats", std::max<std::size_t>(profile.repeats.size(), 1)},
                 {"run_noise_percent", report.runNoise ? Json(100 * *report.runNoise) : Json()},
                 {"stopped_because", profile.stoppedBecause.empty() ? Json() : Json(profile.stoppedBecause)},
                 {"frames",
                  {{"count", profile.countedFrames() + profile.emptyFrames},
                   {"loading", report.frames.loading},
                   {"timed", report.frames.time.sorted.size()},
                   {"time", toJson(report.frames.time)},
                   {"cpu", toJson(report.frames.cpu)},
                   {"waiting", toJson(report.frames.waiting)},
                   {"gpu", toJson(report.frames.gpu)},
                   {"application", toJson(report.frames.application)},
                   {"recording", toJson(report.frames.recording)},
                   {"gpu_after_flush", toJson(report.frames.afterFlush)},
                   {"per_second", rate(1)},
                   {"low_1_percent", rate(FrameStatistics::lowShare)},
                   {"bound_by_cpu", report.frames.boundBy(Bound::Cpu)},
                   {"bound_by_gpu", report.frames.boundBy(Bound::Gpu)},
                   {"bound_by_application", report.frames.boundBy(Bound::Application)},
                   {"bound_by_display", report.frames.boundBy(Bound::Display)}}},
                 {"recorded", profile.timing.isRecorded},
                 {"recording_overhead_percent",
                  profile.timing.isRecorded ? Json(100 * report.frames.recordingShare()) : Json()}};
    json["timing"].update({{"clock_error_ns", measured(profile.clockError)},
                           {"estimated_draws", report.account.estimated},
                           {"draws", report.account.draws},
                           {"timed_draws", report.account.timed},
                           {"discarded_draws", report.account.discarded}});
    for (const char* list : {"programs", "passes", "draws", "functions", "findings", "messages"})
        json[list] = Json::array();
    for (const Total& total : Report::top(report.programs))
        json["programs"].push_back({{"program", total.key},
                                    {"title", profile.program(total.key)->title()},
                                    {"draws", total.calls},
                                    {"gpu_ns", measured(total.gpu)},
                                    {"pixels", measured(total.pixels)}});
    for (const PassTotal& total : Report::top(report.passes))
        json["passes"].push_back({{"label", profile.labels[total.label]},
                                  {"count", total.count},
                                  {"draws_gpu_ns", total.inDraws},
                                  {"own_gpu_ns", measured(total.loadStoreCost)}});
    for (const Draw* draw : report.draws)
        json["draws"].push_back({{"call", profile.calls[draw->row].number},
                                 {"frame", profile.frameAt(draw->row).number},
                                 {"function", profile.functionAt(draw->row)},
                                 {"program", draw->program ? Json(draw->program) : Json()},
                                 {"gpu_ns", draw->duration},
                                 {"gpu_margin_ns", measured(draw->margin)},
                                 {"pixels", measured(draw->pixels)},
                                 {"vertices", measured(draw->vertices)}});
    for (const Total& total : Report::top(report.functions))
        json["functions"].push_back({{"function", profile.functions[total.key]},
                                     {"calls", total.calls},
                                     {"cpu_ns", measured(total.cpu)},
                                     {"wait_ns", measured(profile.knownCpu(total.waiting))},
                                     {"gpu_ns", measured(total.gpu)}});
    for (const Finding& finding : report.findings)
        json["findings"].push_back({{"frame", finding.frame},
                                    {"call", profile.calls[finding.row].number},
                                    {"cause", nameOf(finding.cause)},
                                    {"text", describe(finding, profile)},
                                    {"bound", nameOf(finding.bound)},
                                    {"stall", finding.isStall()},
                                    {"first_frame", finding.firstFrame},
                                    {"last_frame", finding.lastFrame},
                                    {"loading", finding.isLoading},
                                    {"lost_ns", finding.lostTime},
                                    {"backtrace", linesOf(profile.backtraceAt(finding.row))}});
    for (const ReplayNote& note : profile.notes)
        json["messages"].push_back({{"call", note.firstCall == noCall ? Json() : Json(note.firstCall)},
                                    {"function", note.function},
                                    {"count", note.count},
                                    {"text", note.text},
                                    {"spoils_picture", note.spoilsPicture()}});
    printJson(json);
}

void printOverview(const Report& report)
{
    const Profile& profile = report.profile;
    printLine("{:8}{}: {} calls, {} frames", profile.trace.path.empty() ? "Program" : "Trace",
              profile.trace.path.empty() ? lastPathPart(profile.trace.executable) : profile.trace.fileName(),
              profile.calls.size(), profile.countedFrames() + profile.emptyFrames);
    printLine("Device  {}{}{}", profile.device.renderer, profile.device.version.empty() ? "" : ", ",
              profile.device.version);
    if (!profile.device.threading.empty())
        printLine("        It queues calls for threads of its own: {}.", profile.device.threading);
    if (profile.device.shaderCache != ShaderCache::Unknown)
        printLine("        Its shader cache was {}.",
                  profile.device.shaderCache == ShaderCache::Enabled ? "on" : "off");
    const bool isRecorded = profile.timing.isRecorded;
    const bool timedOnlyFrames = isRecorded && profile.timing.method == TimingMethod::Isolated;
    printLine("Timing  {}. {}", timedOnlyFrames ? "whole submissions" : nameOf(profile.timing.method),
              profile.timing.reason);
    if (report.account.estimated > 0)
        printLine("        The GPU times of {} draws are estimates, from a {}replay.", report.account.estimated,
                  isRecorded ? "" : "second ");
    if (report.runNoise)
        printLine("        This is the first of {} replays, whose frames differ by {:.1f}% from one to the next.",
                  profile.repeats.size(), 100 * *report.runNoise);
    if (profile.clockError != unknown)
        printLine("        The clocks agree within {}.", formatDuration(profile.clockError));
    if (report.account.timed < report.account.draws)
        printLine("        {} of {} draws have no time; {} results were void or impossible.",
                  report.account.draws - report.account.timed, report.account.draws, report.account.discarded);
    if (isRecorded)
        printLine("        Recorded: these are the program's own times. The recorder took {:.1f}% of them.",
                  100 * report.frames.recordingShare());
    else
        printLine("        Replayed: CPU times are the driver's during replay, not the recorded program's.");

    printLine("\n{:13}{:>10}{:>10}{:>10}{:>10}{:>10}", "Frames", "min", "median", "90%", "99%", "max");
    for (const auto& [name, series] : {std::pair{"time", &report.frames.time},
                                       {"application", &report.frames.application},
                                       {"driver", &report.frames.cpu},
                                       {"waiting", &report.frames.waiting},
                                       {"recorder", &report.frames.recording},
                                       {"GPU", &report.frames.gpu},
                                       {"after flush", &report.frames.afterFlush}}) {
        if (!isRecorded && (series == &report.frames.application || series == &report.frames.recording ||
                            series == &report.frames.afterFlush))
            continue;
        std::string line = fmt::format("  {:11}", name);
        for (const double percent : {0, 50, 90, 99, 100})
            line += fmt::format("{:>10}", formatDuration(series->percentile(percent)));
        printLine(line);
    }
    const FrameStatistics& frames = report.frames;
    if (frames.loading > 0)
        printLine("  Frames that load are left out: {}", frames.loading);
    if (const auto low = frames.rate(FrameStatistics::lowShare))
        printLine("  {:.1f} frames a second; {:.1f} in the slowest 1%", frames.rate().value_or(0), *low);
    if (isRecorded)
        printLine("  {} are bound by the application, {} by the driver, {} by the GPU, {} by the display",
                  frames.boundBy(Bound::Application), frames.boundBy(Bound::Cpu), frames.boundBy(Bound::Gpu),
                  frames.boundBy(Bound::Display));
    else
        printLine("  {} are bound by the CPU, {} by the GPU", frames.boundBy(Bound::Cpu), frames.boundBy(Bound::Gpu));
}

void printAsText(const Report& report)
{
    const Profile& profile = report.profile;
    const auto count = [](std::int64_t value) { return value == unknown ? "unknown" : std::to_string(value); };
    printOverview(report);
    printLine("\nFindings{}", report.findings.empty() ? "\n  No frame stands out." : "");
    for (const Finding& finding : report.findings) {
        printLine("  {}: {}", nameOf(finding.cause), describe(finding, profile));
        for (const std::string& line : linesOf(profile.backtraceAt(finding.row)))
            printLine("      at {}", printableLine(line));
    }

    printLine("\nCostliest programs\n{:>11}{:>9}{:>14}  {}", "GPU", "draws", "pixels", "program");
    for (const Total& total : Report::top(report.programs))
        printLine("{:>11}{:>9}{:>14}  {}, costliest at call {}", formatDuration(total.gpu), total.calls,
                  count(total.pixels), profile.program(total.key)->title(), profile.calls[total.costliest].number);
    printLine("\nCostliest passes\n{:>11}{:>11}{:>9}  {}", "in draws", "besides", "count", "target");
    for (const PassTotal& total : Report::top(report.passes))
        printLine("{:>11}{:>11}{:>9}  {}", formatDuration(total.inDraws), formatDuration(total.loadStoreCost),
                  total.count, printableLine(profile.labels[total.label]));

    printLine("\nCostliest draws\n{:>20}{:>9}{:>14}  {}", "GPU", "frame", "pixels", "call");
    for (const Draw* draw : report.draws)
        printLine("{:>20}{:>9}{:>14}  {} {}  {}", formatEstimate(draw->duration, draw->margin),
                  profile.frameAt(draw->row).number, count(draw->pixels), profile.calls[draw->row].number,
                  profile.functionAt(draw->row), report.titleOf(*draw));
    printLine("\nCostliest functions\n{:>11}{:>11}{:>11}{:>12}  {}", "driver", "waiting", "GPU", "calls", "function");
    for (const Total& total : Report::top(report.functions))
        printLine("{:>11}{:>11}{:>11}{:>12}  {}", formatDuration(total.cpu),
                  total.waiting == 0 ? "" : formatDuration(total.waiting),
                  total.gpu == unknown ? "" : formatDuration(total.gpu), total.calls, profile.functions[total.key]);
}

} // namespace

void runReport(const InputFile& run, bool json)
{
    const Report report{openRun(run)};
    if (json)
        printAsJson(report);
    else
        printAsText(report);
    printNotes(report.profile.notes);
    if (!report.profile.stoppedBecause.empty())
        warn("the run stopped early: " + report.profile.stoppedBecause);
}

} // namespace framelane
