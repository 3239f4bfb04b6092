#include "core/analysis/findings.h"
#include "core/base/text.h"
#include "core/formats/open.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

constexpr std::size_t listed = 10;

struct Report {
    Profile profile;
    FrameStatistics frames = frameStatistics(profile);
    DrawAccount account = accountForDraws(profile);
    std::vector<Total> programs = totalsByProgram(profile, profile.allRows());
    std::vector<Total> functions = totalsByFunction(profile, profile.allRows());
    std::vector<const Draw*> draws = costliestDraws(profile, profile.allRows(), listed);
    std::vector<Finding> findings = findSlowFrames(profile);

    static std::span<const Total> top(const std::vector<Total>& totals)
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

void printAsJson(const Report& report)
{
    const Profile& profile = report.profile;
    Json json = {{"trace", profile.trace.fileName()},
                 {"device", toJson(profile.device)},
                 {"timing", toJson(profile.timing)},
                 {"calls", profile.calls.size()},
                 {"stopped_because", profile.stoppedBecause.empty() ? Json() : Json(profile.stoppedBecause)},
                 {"frames",
                  {{"count", report.frames.time.sorted.size()},
                   {"time", toJson(report.frames.time)},
                   {"cpu", toJson(report.frames.cpu)},
                   {"gpu", toJson(report.frames.gpu)},
                   {"bound_by_cpu", report.frames.boundByCpu},
                   {"bound_by_gpu", report.frames.boundByGpu}}}};
    json["timing"].update(
        {{"clock_error_ns", measured(profile.clockError)},
         {"isolation_factor", report.account.isolationFactor ? Json(*report.account.isolationFactor) : Json()},
         {"draws", report.account.draws},
         {"timed_draws", report.account.timed},
         {"discarded_draws", report.account.discarded}});
    for (const char* list : {"programs", "draws", "functions", "findings", "messages"})
        json[list] = Json::array();
    for (const Total& total : Report::top(report.programs))
        json["programs"].push_back({{"program", total.key},
                                    {"title", profile.program(total.key)->title()},
                                    {"draws", total.calls},
                                    {"gpu_ns", measured(total.gpu)},
                                    {"pixels", measured(total.pixels)}});
    for (const Draw* draw : report.draws)
        json["draws"].push_back({{"call", profile.calls[draw->row].number},
                                 {"frame", profile.frameAt(draw->row).number},
                                 {"function", profile.functionAt(draw->row)},
                                 {"program", draw->program ? Json(draw->program) : Json()},
                                 {"gpu_ns", draw->duration},
                                 {"pixels", measured(draw->pixels)},
                                 {"vertices", measured(draw->vertices)}});
    for (const Total& total : Report::top(report.functions))
        json["functions"].push_back({{"function", profile.functions[total.key]},
                                     {"calls", total.calls},
                                     {"cpu_ns", measured(total.cpu)},
                                     {"gpu_ns", measured(total.gpu)}});
    for (const Finding& finding : report.findings)
        json["findings"].push_back({{"frame", finding.frame},
                                    {"call", profile.calls[finding.row].number},
                                    {"cause", nameOf(finding.cause)},
                                    {"text", describe(finding, profile)},
                                    {"bound", nameOf(finding.bound)},
                                    {"stall", finding.isStall}});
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
    printLine("Trace   {}: {} calls, {} frames", profile.trace.fileName(), profile.calls.size(),
              report.frames.time.sorted.size());
    printLine("Device  {}{}{}", profile.device.renderer, profile.device.version.empty() ? "" : ", ",
              profile.device.version);
    printLine("Timing  {}. {}", nameOf(profile.timing.method), profile.timing.reason);
    if (report.account.isolationFactor)
        printLine("        GPU times are estimates: {:.2f} of the time that the draws took alone.",
                  *report.account.isolationFactor);
    if (profile.clockError != unknown)
        printLine("        The clocks agree within {}.", formatDuration(profile.clockError));
    if (report.account.timed < report.account.draws)
        printLine("        {} of {} draws have no time; {} results were void or impossible.",
                  report.account.draws - report.account.timed, report.account.draws, report.account.discarded);
    printLine("        CPU times are the driver's during replay, not the recorded program's.");

    printLine("\n{:8}{:>10}{:>10}{:>10}{:>10}{:>10}", "Frames", "min", "median", "90%", "99%", "max");
    for (const auto& [name, series] :
         {std::pair{"time", &report.frames.time}, {"CPU", &report.frames.cpu}, {"GPU", &report.frames.gpu}}) {
        std::string line = fmt::format("  {:6}", name);
        for (const double percent : {0, 50, 90, 99, 100})
            line += fmt::format("{:>10}", formatDuration(series->percentile(percent)));
        printLine(line);
    }
    printLine("  {} are bound by the CPU, {} by the GPU", report.frames.boundByCpu, report.frames.boundByGpu);
}

void printAsText(const Report& report)
{
    const Profile& profile = report.profile;
    const auto count = [](std::int64_t value) { return value == unknown ? "unknown" : std::to_string(value); };
    printOverview(report);
    printLine("\nFindings{}", report.findings.empty() ? "\n  No frame stands out." : "");
    for (const Finding& finding : report.findings)
        printLine("  {}: {}", nameOf(finding.cause), describe(finding, profile));

    printLine("\nCostliest programs\n{:>11}{:>9}{:>14}  {}", "GPU", "draws", "pixels", "program");
    for (const Total& total : Report::top(report.programs))
        printLine("{:>11}{:>9}{:>14}  {}, costliest at call {}", formatDuration(total.gpu), total.calls,
                  count(total.pixels), profile.program(total.key)->title(), profile.calls[total.costliest].number);
    printLine("\nCostliest draws\n{:>11}{:>9}{:>14}  {}", "GPU", "frame", "pixels", "call");
    for (const Draw* draw : report.draws)
        printLine("{:>11}{:>9}{:>14}  {} {}  {}", formatDuration(draw->duration), profile.frameAt(draw->row).number,
                  count(draw->pixels), profile.calls[draw->row].number, profile.functionAt(draw->row),
                  report.titleOf(*draw));
    printLine("\nCostliest functions\n{:>11}{:>11}{:>12}  {}", "CPU", "GPU", "calls", "function");
    for (const Total& total : Report::top(report.functions))
        printLine("{:>11}{:>11}{:>12}  {}", formatDuration(total.cpu),
                  total.gpu == unknown ? "" : formatDuration(total.gpu), total.calls, profile.functions[total.key]);
}

} // namespace

void runReport(const Path& run, bool json)
{
    const Report report{openRun(run)};
    json ? printAsJson(report) : printAsText(report);
    printNotes(report.profile.notes);
    if (!report.profile.stoppedBecause.empty())
        warn("the run stopped early: " + report.profile.stoppedBecause);
}

} // namespace framelane
