#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/open.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

/// The text shows only the top of each list, to stay readable. JSON has all rows.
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

const char* verdictOn(const Change& change)
{
    if (!change.inBoth())
        return "";
    if (change.noise == unknown)
        return "too few frames to tell";
    if (!change.isSignificant())
        return "within noise";
    return change.percent() > 0 ? "slower" : "faster";
}

void printChange(const Change& change)
{
    const char* verdict = verdictOn(change);
    printLine("{:>11}{:>11}{:>10}{:>11}  {}{}{}", formatDuration(change.before), formatDuration(change.after),
              change.inBoth() ? fmt::format("{:+.1f}%", change.percent()) : "", formatDuration(change.noise),
              change.name, *verdict ? ": " : "", verdict);
}

void printComparison(const Comparison& comparison, bool json)
{
    const std::vector<Change> overall = {comparison.frameTime, comparison.cpuTime, comparison.gpuTime};
    Json result = {{"same_trace", comparison.sameTrace},
                   {"same_program", comparison.sameProgram},
                   {"run_noise", comparison.knowsRunNoise ? "measured" : "assumed"},
                   {"machine_noise_percent", 100 * comparison.noiseByMachine(comparison.frameTime)},
                   {"frames_compared", comparison.framesCompared},
                   {"loading_frames", comparison.loadingFrames}};
    if (!json)
        printLine("{:>11}{:>11}{:>10}{:>11}  (medians over {} frames{})", "before", "after", "change", "noise",
                  comparison.framesCompared,
                  comparison.loadingFrames ? fmt::format(", without {} of loading", comparison.loadingFrames) : "");
    for (const auto& [name, changes] : {std::pair{"overall", &overall},
                                        {"programs", &comparison.programs},
                                        {"draws", &comparison.draws},
                                        {"frames", &comparison.frames}}) {
        Json& list = result[name] = Json::array();
        if (!json && !changes->empty())
            printLine(name);
        for (const Change& change :
             std::span(*changes).first(json ? changes->size() : std::min(changes->size(), rowsListed))) {
            if (json)
                list.push_back(toJson(change));
            else
                printChange(change);
        }
    }
    if (json)
        printJson(result);
    else if (!comparison.knowsRunNoise)
        printLine("\nA run that was replayed once cannot tell how much the next replay would differ, so only changes "
                  "of over {:.0f}% count.\nTo see smaller ones, profile both sides with --repeat 5.",
                  100 * Comparison::assumedRunNoise);
}

/// A run, under the name that the user knows it by.
struct NamedRun {
    const Profile& profile;
    std::string name;
};

void warnOfDifferences(const Profile& before, const Profile& after, const Comparison& comparison)
{
    const auto programOf = [](const Profile& run) {
        return run.trace.executable.empty() ? run.trace.fileName() : run.trace.executable;
    };
    if (!comparison.sameProgram)
        warn(fmt::format("the runs are of different programs, {} and {}", programOf(before), programOf(after)));
    if (const double share = comparison.noiseByMachine(comparison.frameTime); share >= Comparison::notableMachineNoise)
        warn(fmt::format(
            "the machine's cores were slower, busier or further apart during the slower run, which alone may add "
            "{:.0f}% to a frame; that counts as noise",
            100 * share));
    if (!comparison.sameTimingMethod)
        warn("the runs were timed by different methods, which alone changes GPU times");
    if (!comparison.sameShaderCache)
        warn("only one of the runs had a cold shader cache, which alone changes the frames that compile");
}

/// Prints the comparison of two runs. With --fail-above, throws an Error if the later run is too much slower.
void judge(const NamedRun& before, const NamedRun& after, const CompareRequest& request, bool alternated)
{
    const Comparison comparison = compareRuns(before.profile, after.profile, {request.frames, alternated});
    try {
        printComparison(comparison, request.json);
    } catch (const OutputClosed&) {
        // The exit status must give the verdict even if the reader stops early, as `head` does.
    }
    warnOfDifferences(before.profile, after.profile, comparison);
    if (!request.failAbove)
        return;

    // With --fail-above, a run that cannot be judged is a failure too.
    for (const NamedRun* run : {&before, &after}) {
        if (!run->profile.stoppedBecause.empty())
            throw Error("{} stopped early: {}", run->name, run->profile.stoppedBecause);
    }
    if (comparison.frameTime.noise == unknown)
        throw Error(
            "it takes at least 6 frames of play in each run, or repeated runs, to tell a regression from noise");
    if (comparison.regressedBy(*request.failAbove))
        throw Error("{} is over {}% slower than {}", after.name, *request.failAbove, before.name);
}

} // namespace

void runCompare(const InputFile& before, const InputFile& after, const CompareRequest& request)
{
    judge({openRun(before), before.path()}, {openRun(after), after.path()}, request, false);
}

void runCompareDrivers(const InputFile& trace, const ProfileSettings& settings, const DriverPair& drivers,
                       const CompareRequest& request)
{
    checkTrace(trace);
    const RunPair runs = [&] {
        JobConsole console;
        return profileAlternately(trace, settings, drivers, freshEngines(trace, console.around([](const Message&) {})));
    }();
    judge({runs.before, "before"}, {runs.after, "after"}, request, true);
}

} // namespace framelane
