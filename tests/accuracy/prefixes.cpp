// Checks the GPU time that Framelane gives each shader program of a frame against a measurement that isolates no draw:
// the wall time of growing prefixes of the frame. A prefix is the frame with all draws after some point left out, so
// the cost of a stretch of draws is the difference between two prefixes.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/session/profiling.h"

#include <fmt/format.h>

#include <algorithm>

using namespace framelane;

namespace {

/// The turns of the loop whose medians are checked. More would steady the medians, and take longer.
constexpr std::uint32_t turnsOfLoop = 15;

/// Each round times every prefix for a few turns, and a prefix keeps its quickest. Many short rounds, rather than one
/// long one, let a machine whose speed drifts treat all prefixes alike.
constexpr int rounds = 8;
constexpr std::uint32_t turnsForPrefix = 2;

/// A shader program with less than this share of the frame, by every measurement, is not listed, to keep the table
/// short.
constexpr double leastShareToList = 0.02;

/// Each shader program's time, or after normalized() its share of the frame.
using Shares = std::map<ProgramId, double>;

Shares normalized(Shares times)
{
    double total = 0;
    for (const auto& [program, time] : times)
        total += time;
    for (auto& [program, time] : times)
        time /= total;
    return times;
}

/// Runs a loop to its end. `turns`, unless null, also gets each turn as the engine sent it.
LoopResults loopOf(EngineClient& engine, const LoopJob& job, std::vector<LoopTurn>* turns = nullptr)
{
    LoopResults results;
    engine.run(job, [&](const Message& message) {
        if (const auto* ready = std::get_if<LoopReady>(&message))
            results.ready = *ready;
        if (const auto* turn = std::get_if<LoopTurn>(&message)) {
            results.add(*turn);
            if (turns)
                turns->push_back(*turn);
        }
    });
    return results;
}

/// The time of the frame without the draws from `firstLeftOut` on, or of the whole frame for noCall. Other work on the
/// machine only ever adds to a turn, so the quickest turn counts.
double prefixTime(EngineClient& engine, FrameNumber frame, CallNumber firstLeftOut)
{
    std::vector<LoopTurn> turns;
    loopOf(engine,
           {.target = {.frame = frame},
            .warmUpTurns = 0,
            .turns = turnsForPrefix,
            .countsStatistics = false,
            .experiment = firstLeftOut == noCall
                              ? Experiment{Experiment::Kind::Unchanged, NumberSet::of(0, noCall)}
                              : Experiment{Experiment::Kind::Disable, NumberSet::of(firstLeftOut, noCall)}},
           &turns);
    Nanoseconds least = std::numeric_limits<Nanoseconds>::max();
    for (const LoopTurn& turn : turns)
        least = turn.kind == LoopTurn::Kind::Changed ? std::min(least, turn.frame) : least;
    return static_cast<double>(least);
}

Shares sharesByPrefixes(EngineClient& engine, FrameNumber frame, const std::vector<LoopDraw>& draws)
{
    // A prefix ends wherever the shader program changes. The key is the number of draws in the prefix.
    std::map<std::size_t, double> prefixes;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t end = 0; end <= draws.size(); ++end) {
            if (end > 0 && end < draws.size() && draws[end].program == draws[end - 1].program)
                continue;
            const double time = prefixTime(engine, frame, end < draws.size() ? draws[end].call : noCall);
            prefixes[end] = round == 0 ? time : std::min(prefixes[end], time);
        }
    }
    Shares times;
    for (auto prefix = std::next(prefixes.begin()); prefix != prefixes.end(); ++prefix)
        times[draws[prefix->first - 1].program] += prefix->second - std::prev(prefix)->second;
    return normalized(times);
}

void compare(const Path& trace, FrameNumber frame, const EngineOptions& options)
{
    Profiler profiler(trace, {options}, freshEngines(trace));
    profiler.run();
    const Profile& profile = *profiler.profile();
    if (!profile.frameNumbered(frame))
        throw noSuch("frame", frame, profile.frames.size());
    Shares profiled;
    profile.forEachDraw(profile.frameNumbered(frame)->rows, [&](const GpuLane&, const Draw& draw) {
        profiled[draw.program] += static_cast<double>(draw.duration);
    });
    profiled = normalized(profiled);

    EngineClient engine(trace, options);
    const LoopResults loop = loopOf(engine, {.target = {.frame = frame}, .turns = turnsOfLoop});
    Shares looped;
    for (std::size_t i = 0; i < loop.ready.draws.size(); ++i)
        looped[loop.ready.draws[i].program] += static_cast<double>(loop.draw(i).median);
    looped = normalized(looped);

    // The prefixes are measured twice, to show how well they agree with themselves.
    Shares first = sharesByPrefixes(engine, frame, loop.ready.draws);
    Shares second = sharesByPrefixes(engine, frame, loop.ready.draws);
    std::vector<std::pair<double, ProgramId>> ranked;
    for (const auto& [program, share] : first)
        ranked.emplace_back((share + second[program]) / 2, program);
    std::ranges::sort(ranked, std::greater());

    fmt::print("{}, frame {}: {} draws in {}, on {}\n{:>9}{:>9}{:>9}\n", trace.filename().string(), frame,
               loop.ready.draws.size(), formatDuration(loop.frame().median), profile.device.renderer, "prefixes",
               "profile", "loop");
    std::array<double, 3> worst = {};
    for (const auto& [share, program] : ranked) {
        const std::array differences = {first[program] - second[program], profiled[program] - share,
                                        looped[program] - share};
        std::ranges::transform(worst, differences, worst.begin(),
                               [](double most, double next) { return std::max(most, std::abs(next)); });
        if (std::max({share, profiled[program], looped[program]}) >= leastShareToList)
            fmt::print("{:8.1f}%{:8.1f}%{:8.1f}%  {}\n", 100 * share, 100 * profiled[program], 100 * looped[program],
                       profile.program(program) ? profile.program(program)->title() : "clears and copies");
    }
    fmt::print(
        "{:9.1f}{:9.1f}{:9.1f}  points, at most: between two measurements of the prefixes, and from their mean\n",
        100 * worst[0], 100 * worst[1], 100 * worst[2]);
}

} // namespace

int main(int argc, char** argv)
{
    const auto frame = argc >= 3 ? parseNumber<FrameNumber>(argv[2]) : std::nullopt;
    if (!frame) {
        fmt::print(stderr, "usage: framelane-prefixes TRACE FRAME [NAME=VALUE...]\n");
        return 2;
    }
    try {
        compare(argv[1], *frame, {{.environment = {argv + 3, argv + argc}}});
    } catch (const Error& error) {
        fmt::print(stderr, "error: {}\n", error.what());
        return 1;
    }
    return 0;
}
