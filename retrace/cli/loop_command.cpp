#include "core/base/error.h"
#include "core/base/text.h"
#include "core/session/looping.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"
#include "retrace/cli/picture_writer.h"

#include <cmath>
#include <csignal>
#include <fmt/format.h>

namespace framelane {
namespace {

/// Set by the handler of SIGINT.
volatile std::sig_atomic_t interrupted = 0;

Json toJson(const Distribution& times, std::string_view medianKey)
{
    const auto known = [&](Nanoseconds value, bool isKnown) { return isKnown ? Json(value) : Json(); };
    return {{medianKey, known(times.median, times.count > 0)},
            {"min_ns", known(times.minimum, times.count > 0)},
            {"spread_ns", known(times.spread, times.count > 1)},
            {"ci_low_ns", known(times.low, times.hasInterval())},
            {"ci_high_ns", known(times.high, times.hasInterval())}};
}

void printAsJson(const LoopResults& results, bool experimented)
{
    Json json = {{"device", toJson(results.ready.device)},
                 {"timing", toJson(results.ready.timing)},
                 {"warmup", results.warmUpTurns()},
                 {"iterations", results.frameTimes().size()},
                 {"skipped_calls", results.ready.skippedCalls},
                 {"same_picture", results.pictureChange() ? Json(*results.pictureChange() == 0) : Json()},
                 {"frame_time", toJson(results.frame(), "median_ns")},
                 {"cpu_time", toJson(results.cpu(), "median_ns")},
                 {"draws", Json::array()}};
    for (std::size_t i = 0; i < results.ready.draws.size(); ++i) {
        const LoopDraw& draw = results.ready.draws[i];
        Json& entry = json["draws"].emplace_back(Json{{"call", draw.call}, {"function", draw.function}});
        entry.update(toJson(results.draw(i), "gpu_ns"));
        entry.update({{"context", draw.context},
                      {"program", draw.program ? Json(draw.program) : Json()},
                      {"pixels", measured(draw.pixels)},
                      {"vertices", measured(draw.vertices)}});
        for (std::size_t k = 0; k < std::min(draw.statistics.size(), pipelineStatisticNames.size()); ++k)
            entry[std::string(pipelineStatisticNames[k])] = measured(draw.statistics[k]);
        for (std::size_t k = 0; k < std::min(draw.counters.size(), results.ready.counters.size()); ++k)
            entry["counters"][results.ready.counters[k]] = draw.counters[k];
    }
    if (experimented) {
        json["experiment"] = toJson(results.frameDifference(), "difference_ns");
        json["experiment"]["significant"] = isSignificant(results.frameDifference());
    }
    printJson(json);
}

std::string columnsOf(const Distribution& times)
{
    // With too few turns for an interval, the margin counts as 0, so that a tiny time is still shown as an upper bound.
    const ShownEstimate shown = shownEstimate(times.median, std::max<Nanoseconds>(times.margin(), 0));
    if (shown.isUpperBound)
        return fmt::format("{:>12}{:30}", "under " + formatRoundDuration(shown.value), "");
    return fmt::format("{:>12}{:>10}{:>10}{:>10}", formatDuration(times.median), formatDuration(times.minimum),
                       formatDuration(times.spread),
                       times.hasInterval() ? "±" + formatRoundDuration(times.margin()) : "unknown");
}

void printAsText(const LoopResults& results, bool experimented)
{
    printLine("{}; timing: {}; {} turns after {} to warm up\n", results.ready.device.renderer,
              nameOf(results.ready.timing.method), results.frameTimes().size(), results.warmUpTurns());
    printLine("{:>12}{:>10}{:>10}{:>10}{:>11}", "median", "minimum", "spread", "95%", "pixels");
    printLine("{}{:11}  whole turn\n{}{:11}  CPU", columnsOf(results.frame()), "", columnsOf(results.cpu()), "");
    for (std::size_t i = 0; i < results.ready.draws.size(); ++i) {
        const LoopDraw& draw = results.ready.draws[i];
        printLine("{}{:>11}  {} {}  {}", columnsOf(results.draw(i)),
                  draw.pixels == unknown ? "unknown" : std::to_string(draw.pixels), draw.call, draw.function,
                  draw.program ? fmt::format("[{}] {}", draw.program, draw.programTitle) : "");
        for (std::size_t k = 0; k < std::min(draw.counters.size(), results.ready.counters.size()); ++k)
            printLine("{:55}{}: {}", "", results.ready.counters[k],
                      std::isnan(draw.counters[k]) ? "unknown" : fmt::to_string(draw.counters[k]));
    }
    const Distribution difference = results.frameDifference();
    if (!experimented)
        return;
    if (!difference.hasInterval())
        printLine("\nThe experiment needs at least 6 turns to tell a difference from noise.");
    else if (!isSignificant(difference))
        printLine("\nThe experiment makes no difference beyond the noise of ±{}.", formatDuration(difference.margin()));
    else
        printLine("\nThe experiment {} {} ±{} a turn ({:.1f}%).", difference.median < 0 ? "saves" : "costs",
                  formatDuration(std::abs(difference.median)), formatDuration(difference.margin()),
                  100 * std::abs(static_cast<double>(difference.median) / static_cast<double>(results.frame().median)));
}

} // namespace

void runLoop(const InputFile& trace, const EngineOptions& engine, LoopJob job, const Path& snapshots, bool json)
{
    auto client = std::make_unique<EngineClient>(trace, engine);
    checkTrace(trace);
    job.picturesEveryTurn = !snapshots.empty();
    job.countsStatistics = json;
    PictureWriter pictures(snapshots, trace.path());

    LoopRunner runner(job);
    const LoopResults& results = runner.results();
    runner.onPicture = [&](Snapshot snapshot) {
        if (job.picturesEveryTurn)
            pictures.save(snapshot.of == Snapshot::Of::Turn ? "iteration" : "experiment", snapshot.number,
                          std::move(snapshot.picture));
    };
    bool catchesInterrupt = false;
    runner.onProgress = [&] {
        // The first Ctrl+C ends the loop and keeps its results; a second ends this process.
        if (!std::exchange(catchesInterrupt, true)) {
            std::signal(SIGINT, [](int) {
                interrupted = 1;
                std::signal(SIGINT, SIG_DFL);
            });
        }
        if (interrupted)
            client->cancel();
    };
    std::exception_ptr failure;
    try {
        JobConsole console;
        runner.run(
            [&](const Message& sent, const MessageHandler& handle) { client->run(sent, console.around(handle)); });
    } catch (const Cancelled&) {
        warn("stopped early");
    } catch (const Error&) {
        if (results.frameTimes().empty())
            throw;
        // The turns so far are still printed. Ctrl+C also ends the ssh to a remote engine, and that is no failure.
        if (interrupted)
            warn("stopped early");
        else
            failure = std::current_exception();
    }
    if (json)
        printAsJson(results, job.experiment.has_value());
    else
        printAsText(results, job.experiment.has_value());
    if (results.pictureChange() > 0)
        warn(fmt::format(
            "the turns do not all draw the same picture: up to {:.2f}% of the pixels differ from the first turn's, "
            "so they may not time the same work",
            100 * *results.pictureChange()));
    client.reset(); // The engine ends while the last picture is being saved.
    pictures.finish();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace framelane
