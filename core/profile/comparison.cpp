#include "core/profile/comparison.h"

#include "core/profile/statistics.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// One quantity, frame by frame.
struct Series {
    std::string name;
    std::map<FrameNumber, Nanoseconds> values;
    std::optional<Row> row;

    Distribution distribution() const
    {
        std::vector<Nanoseconds> all(values.size());
        std::ranges::transform(values, all.begin(), [](const auto& entry) { return entry.second; });
        return distributionOf(std::move(all));
    }
};

struct Measures {
    Series time, cpu, gpu;
    std::map<std::size_t, Series> programs; ///< By a hash of the source
    std::map<std::pair<std::size_t, std::uint32_t>, Series> draws;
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

Measures measure(const Profile& profile)
{
    std::vector<std::size_t> identities;
    for (const ProgramInfoPtr& program : profile.programs)
        identities.push_back(identityOf(*program));
    Measures measures{{"frame time"}, {"CPU time"}, {"GPU time"}};
    for (const Frame& frame : profile.frames) {
        if (!frame.complete && profile.frames.size() > 1)
            continue;
        measures.time.values[frame.number] = frame.time();
        if (profile.hasCpuTimes)
            measures.cpu.values[frame.number] = frame.cpu;
        if (frame.gpu() != unknown)
            measures.gpu.values[frame.number] = frame.gpu();
        std::map<std::size_t, std::uint32_t> drawsSoFar;
        profile.forEachDraw(frame.rows, [&](const GpuLane&, const Draw& draw) {
            const ProgramInfo* program = profile.program(draw.program);
            if (!program)
                return;
            const std::size_t identity = identities[draw.program - 1];
            const std::uint32_t place = ++drawsSoFar[identity];
            if (!draw.isTimed())
                return;
            Series& whole = measures.programs[identity];
            Series& single = measures.draws[{identity, place}];
            if (!whole.row)
                whole.name = program->title();
            if (!single.row)
                single.name = fmt::format("draw {} of {}", place, program->title());
            for (Series* series : {&whole, &single}) {
                series->values[frame.number] += draw.duration;
                series->row = draw.row;
            }
        });
    }
    return measures;
}

/// Pairs take out what varies with the scene, and leave only the noise.
std::vector<Nanoseconds> pairedDifferences(const Series& before, const Series& after)
{
    std::vector<Nanoseconds> differences;
    for (const auto& [frame, value] : before.values) {
        if (const auto other = after.values.find(frame); other != after.values.end())
            differences.push_back(other->second - value);
    }
    return differences;
}

Change changeOf(const Series& before, const Series& after, bool paired)
{
    const Distribution first = before.distribution();
    const Distribution second = after.distribution();
    Change change{second.count ? after.name : before.name, first.median, second.median, unknown, before.row, after.row};
    const Distribution difference =
        distributionOf(paired ? pairedDifferences(before, after) : std::vector<Nanoseconds>());
    if (difference.hasInterval()) {
        change.after = std::max<Nanoseconds>(first.median + difference.median, 0);
        change.noise = difference.margin();
    } else if (first.hasInterval() && second.hasInterval()) {
        change.noise = std::llround(std::hypot(first.margin(), second.margin()));
    }
    return change;
}

void rank(std::vector<Change>& changes)
{
    std::ranges::stable_sort(changes, std::greater(), [](const Change& change) {
        return std::pair(change.isSignificant() || !change.inBoth(), std::abs(change.after - change.before));
    });
}

template <typename Key>
std::vector<Change> changesOf(std::map<Key, Series>& before, std::map<Key, Series>& after, bool paired)
{
    for (const auto& [key, series] : after)
        before.try_emplace(key);
    std::vector<Change> changes;
    changes.reserve(before.size());
    for (const auto& [key, series] : before)
        changes.push_back(changeOf(series, after[key], paired));
    rank(changes);
    return changes;
}

} // namespace

bool Comparison::regressedBy(double percent) const
{
    return std::ranges::any_of(std::array{&frameTime, &cpuTime, &gpuTime}, [&](const Change* change) {
        return change->isSignificant() && change->percent() > percent;
    });
}

Comparison compareRuns(const Profile& before, const Profile& after)
{
    Measures first = measure(before);
    Measures second = measure(after);
    const bool paired = !before.trace.fingerprint.empty() && before.trace.fingerprint == after.trace.fingerprint;
    Comparison comparison{paired,
                          changeOf(first.time, second.time, paired),
                          changeOf(first.cpu, second.cpu, paired),
                          changeOf(first.gpu, second.gpu, paired),
                          {},
                          changesOf(first.programs, second.programs, paired),
                          changesOf(first.draws, second.draws, paired)};

    // A frame is measured once in each run, so its noise is that of all frames' differences.
    const Distribution differences = distributionOf(pairedDifferences(first.time, second.time));
    const Nanoseconds noise = differences.hasInterval() ? differences.spread * 3 / 2 : unknown;
    for (const auto& [number, time] : first.time.values) {
        if (const auto other = second.time.values.find(number); other != second.time.values.end())
            comparison.frames.push_back({fmt::format("frame {}", number), time, other->second, noise,
                                         before.frameNumbered(number)->rows.first,
                                         after.frameNumbered(number)->rows.first});
    }
    rank(comparison.frames);
    return comparison;
}

} // namespace framelane
