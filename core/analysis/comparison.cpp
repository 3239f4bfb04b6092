#include "core/analysis/comparison.h"

#include "core/analysis/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <utility>

namespace framelane {
namespace {

/// One quantity, frame by frame.
struct Series {
    std::vector<FrameNumber> frames;
    std::vector<Nanoseconds> values;
    std::optional<Row> row; ///< The last

    void add(FrameNumber frame, Nanoseconds value, std::optional<Row> at = {})
    {
        if (frames.empty() || frames.back() != frame) {
            frames.push_back(frame);
            values.push_back(0);
        }
        values.back() += value;
        row = at;
    }
};

/// All programs with one source.
struct ProgramSeries {
    std::string title;
    Series whole;
    std::vector<Series> draws; ///< By their place among its draws in a frame
    FrameNumber frame = 0;
    std::size_t drawsInFrame = 0;

    void add(FrameNumber number, const Draw& draw)
    {
        drawsInFrame = std::exchange(frame, number) == number ? drawsInFrame + 1 : 1;
        if (!draw.isTimed())
            return;
        draws.resize(std::max(draws.size(), drawsInFrame));
        whole.add(number, draw.duration, draw.row);
        draws[drawsInFrame - 1].add(number, draw.duration, draw.row);
    }
};

struct Measures {
    Series time, cpu, gpu;
    std::map<std::size_t, ProgramSeries> programs; ///< By a hash of the source
};

std::size_t identityOf(const ProgramInfo& program)
{
    std::string text;
    for (const ShaderStage& stage : program.stages)
        text += fmt::format("{} {}\n", stage.type, stage.source);
    for (const std::string& feature : program.features)
        text += feature + '\n';
    return std::hash<std::string>()(text.empty() ? program.title() : text);
}

Measures measure(const Profile& profile, const ProgressCallback& progress)
{
    Measures measures;
    std::vector<ProgramSeries*> seriesOfProgram;
    for (const ProgramInfoPtr& program : profile.programs)
        seriesOfProgram.push_back(&measures.programs.try_emplace(identityOf(*program), program->title()).first->second);

    std::vector<std::size_t> nextDraws(profile.contexts.size());
    for (std::size_t index = 0; index < profile.countedFrames(); ++index) {
        const Frame& frame = profile.frames[index];
        progress(-1);
        measures.time.add(frame.number, frame.time());
        if (profile.hasCpuTimes)
            measures.cpu.add(frame.number, frame.cpu);
        if (frame.gpu() != unknown)
            measures.gpu.add(frame.number, frame.gpu());
        for (const GpuLane& lane : profile.contexts) {
            for (std::size_t& next = nextDraws[lane.info.id - 1];
                 next < lane.size() && lane.draws[next].row < frame.rows.end; ++next) {
                if (const Draw& draw = lane.draws[next]; profile.program(draw.program))
                    seriesOfProgram[draw.program - 1]->add(frame.number, draw);
            }
        }
    }
    return measures;
}

/// `visit(index in before, index in after)` for each frame that both have.
void forEachPair(const Series& before, const Series& after, const auto& visit)
{
    for (std::size_t first = 0, second = 0; first < before.frames.size() && second < after.frames.size();) {
        const auto order = before.frames[first] <=> after.frames[second];
        if (std::is_eq(order))
            visit(first, second);
        first += std::is_lteq(order) ? 1 : 0;
        second += std::is_gteq(order) ? 1 : 0;
    }
}

/// Pairs take out what varies with the scene, and leave only the noise.
std::vector<Nanoseconds> pairedDifferences(const Series& before, const Series& after)
{
    std::vector<Nanoseconds> differences;
    forEachPair(before, after, [&](std::size_t first, std::size_t second) {
        differences.push_back(after.values[second] - before.values[first]);
    });
    return differences;
}

Change changeOf(std::string name, const Series& before, const Series& after, bool paired)
{
    const Distribution first = distributionOf(before.values);
    const Distribution difference =
        distributionOf(paired ? pairedDifferences(before, after) : std::vector<Nanoseconds>());
    if (difference.hasInterval())
        return {std::move(name), first.median, std::max<Nanoseconds>(first.median + difference.median, 0),
                difference.margin(), after.row};
    const Distribution second = distributionOf(after.values);
    const bool hasNoise = first.hasInterval() && second.hasInterval();
    return {std::move(name), first.median, second.median,
            hasNoise ? std::llround(std::hypot(first.margin(), second.margin())) : unknown, after.row};
}

void rank(std::vector<Change>& changes)
{
    std::ranges::stable_sort(changes, std::greater(), [](const Change& change) {
        return std::pair(change.isSignificant() || !change.inBoth(), std::abs(change.after - change.before));
    });
}

void compareProgram(ProgramSeries& before, ProgramSeries& after, Comparison& comparison)
{
    const std::string& title = after.whole.frames.empty() ? before.title : after.title;
    const auto add = [&](std::vector<Change>& changes, std::string name, const Series& first, const Series& second) {
        if (!first.frames.empty() || !second.frames.empty())
            changes.push_back(changeOf(std::move(name), first, second, comparison.sameCalls));
    };
    add(comparison.programs, title, before.whole, after.whole);
    const std::size_t count = std::max(before.draws.size(), after.draws.size());
    before.draws.resize(count);
    after.draws.resize(count);
    for (std::size_t place = 0; place < count; ++place)
        add(comparison.draws, fmt::format("draw {} of {}", place + 1, title), before.draws[place], after.draws[place]);
}

} // namespace

bool Comparison::regressedBy(double percent) const
{
    return std::ranges::any_of(std::array{&frameTime, &cpuTime, &gpuTime}, [&](const Change* change) {
        return change->isSignificant() && change->percent() > percent;
    });
}

Comparison compareRuns(const Profile& before, const Profile& after, const ProgressCallback& progress)
{
    const ProgressCallback report = progress ? progress : [](double) {};
    auto measuring = std::async(std::launch::async, [&] { return measure(before, report); });
    Measures second = measure(after, report);
    Measures first = measuring.get();
    const bool paired = !before.trace.fingerprint.empty() && before.trace.fingerprint == after.trace.fingerprint;
    Comparison comparison{paired, changeOf("frame time", first.time, second.time, paired),
                          changeOf("CPU time", first.cpu, second.cpu, paired),
                          changeOf("GPU time", first.gpu, second.gpu, paired)};

    for (const auto& [identity, series] : second.programs)
        first.programs.try_emplace(identity);
    for (auto& [identity, series] : first.programs) {
        report(-1);
        compareProgram(series, second.programs[identity], comparison);
    }

    // A frame is measured once in each run, so its noise is that of all frames' differences.
    const Distribution differences = distributionOf(pairedDifferences(first.time, second.time));
    const Nanoseconds noise = differences.hasInterval() ? differences.spread * 3 / 2 : unknown;
    forEachPair(first.time, second.time, [&](std::size_t earlier, std::size_t later) {
        comparison.frames.push_back({fmt::format("frame {}", second.time.frames[later]), first.time.values[earlier],
                                     second.time.values[later], noise, after.frames[later].rows.first});
    });
    for (std::vector<Change>* changes : {&comparison.programs, &comparison.draws, &comparison.frames})
        rank(*changes);
    return comparison;
}

} // namespace framelane
