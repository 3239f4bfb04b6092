#include "core/analysis/comparison.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/import.h"
#include "core/formats/open.h"
#include "core/formats/run_file.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

constexpr std::size_t rowsListed = 10;

Json toJson(const Change& change)
{
    return {{"name", change.name},
            {"before_ns", measured(change.before)},
            {"after_ns", measured(change.after)},
            {"noise_ns", measured(change.noise)},
            {"percent", change.inBoth() ? Json(change.percent()) : Json()},
            {"significant", change.isSignificant()}};
}

void printChange(const Change& change)
{
    const char* verdict = !change.inBoth()          ? ""
                          : change.noise == unknown ? "too few frames to tell"
                          : !change.isSignificant() ? "within noise"
                          : change.percent() > 0    ? "slower"
                                                    : "faster";
    printLine("{:>11}{:>11}{:>10}{:>11}  {}{}{}", formatDuration(change.before), formatDuration(change.after),
              change.inBoth() ? fmt::format("{:+.1f}%", change.percent()) : "", formatDuration(change.noise),
              change.name, *verdict ? ": " : "", verdict);
}

void printComparison(const Comparison& comparison, bool json)
{
    const std::vector<Change> overall = {comparison.frameTime, comparison.cpuTime, comparison.gpuTime};
    Json result = {{"same_trace", comparison.sameCalls}};
    if (!json)
        printLine("{:>11}{:>11}{:>10}{:>11}  (medians over frames)", "before", "after", "change", "noise");
    for (const auto& [name, changes] : {std::pair{"overall", &overall},
                                        {"programs", &comparison.programs},
                                        {"draws", &comparison.draws},
                                        {"frames", &comparison.frames}}) {
        Json& list = result[name] = Json::array();
        if (!json && !changes->empty())
            printLine(name);
        for (const Change& change :
             std::span(*changes).first(json ? changes->size() : std::min(changes->size(), rowsListed)))
            json ? list.push_back(toJson(change)) : printChange(change);
    }
    if (json)
        printJson(result);
}

} // namespace

void runExport(const Path& run, const std::string& format, const Path& trace, const Path& output)
{
    const Profile profile = openRun(run);
    refuseToOverwrite(run, output);
    exportRun(profile, *exportFormatNamed(format), trace.empty() ? findTrace(profile, run).value_or("") : trace,
              output);
}

void runImport(const Path& text, const Timing& timing, const Path& output)
{
    refuseToOverwrite(text, output);
    const Profile profile = importApitraceText(text, timing);
    saveRun(profile, output);
    printNotes(profile.notes);
}

void runCompare(const Path& before, const Path& after, bool json, std::optional<double> failAbove)
{
    const Profile first = openRun(before);
    const Profile second = openRun(after);
    const Comparison comparison = compareRuns(first, second);
    try {
        printComparison(comparison, json);
    } catch (const OutputClosed&) {
        // The verdict counts however little is read.
    }
    if (first.timing.method != second.timing.method)
        warn("the runs were timed by different methods, which alone changes GPU times");
    if (!failAbove)
        return;
    // A gate must not pass a run that it could not judge.
    for (const auto& [run, path] : {std::pair{&first, &before}, {&second, &after}}) {
        if (!run->stoppedBecause.empty())
            throw Error("{} stopped early: {}", path->string(), run->stoppedBecause);
    }
    if (comparison.frameTime.noise == unknown)
        throw Error("it takes at least 6 frames in each run to tell a regression from noise");
    if (comparison.regressedBy(*failAbove))
        throw Error("{} is over {}% slower than {}", after.string(), *failAbove, before.string());
}

} // namespace framelane
