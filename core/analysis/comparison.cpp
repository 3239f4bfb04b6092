#include "core/analysis/comparison.h"

#include "core/analysis/frame_facts.h"
#include "core/analysis/machine_noise.h"
#include "core/analysis/statistics.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>
#include <ranges>
#include <utility>

namespace framelane {
namespace {

/// The least noise between two sets of replays. A machine drifts between sets that are made one after the other, and
/// neither set shows that. Alternating replays cancel the drift, but they go on until the noise is this small, so a
/// smaller figure is partly luck.
constexpr double driftBetweenRuns = 0.02;

/// Estimated draws are fitted to their frame's time, so each may be off by this share of the frame's GPU time in every
/// frame of a replay. Averaging over frames does not remove such an error.
constexpr double fittingErrorShare = 0.01;

/// In a normal distribution, 95% of the values lie within about so many interquartile ranges of the median.
constexpr double spreadsInNoise = 1.5;

/// One quantity, frame by frame.
struct Series {
    std::vector<FrameNumber> frames;
    std::vector<Nanoseconds> values;
    std::optional<Row> row; ///< The latest call that contributed
    double margins = 0;     ///< The sum of the margins of the estimated draws that contributed

    /// If the values are medians over replays, each one's maximum less minimum.
    std::vector<Nanoseconds> ranges;

    /// Adds to a frame's value. Frames must come in order.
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

/// The GPU time of all shader programs in a run that have the same source.
struct ProgramSeries {
    std::string title;
    Series whole;              ///< The sum of their draws in each frame
    std::vector<double> means; ///< The mean time per frame in each repeat, loading frames aside
    std::vector<Series> draws; ///< Their first draw in each frame, their second, and so on
    FrameNumber frame = 0;
    std::size_t drawsInFrame = 0;

    void add(FrameNumber number, const Draw& draw)
    {
        drawsInFrame = std::exchange(frame, number) == number ? drawsInFrame + 1 : 1;
        if (!draw.isTimed())
            return;
        draws.resize(std::max(draws.size(), drawsInFrame));
        for (Series* series : {&whole, &draws[drawsInFrame - 1]}) {
            series->add(number, draw.duration, draw.row);
            series->margins += std::max(draw.margin, 0);
        }
    }
};

/// One side of a comparison.
struct Side {
    std::vector<std::size_t> frames; ///< The indices of the frames that are compared
    std::size_t loadingFrames = 0;
    std::vector<Repeat> replays;                   ///< The profile's repeats, or else its one replay
    std::map<std::size_t, ProgramSeries> programs; ///< By a hash of the source
};

/// The ratio of a quantity between two sets of replays, and the relative change that chance alone can give.
struct RunChange {
    double ratio = 1;
    double noise = Comparison::assumedRunNoise;
};

/// A hash of a shader program's source, by which it is found in the other run.
std::size_t identityOf(const ProgramInfo& program)
{
    std::string text;
    for (const ShaderStage& stage : program.stages)
        text += fmt::format("{} {}\n", stage.type, stage.source);
    for (const std::string& feature : program.features)
        text += feature + '\n';
    return std::hash<std::string>()(text.empty() ? program.title() : text);
}

/// Picks the frames to compare. Loading frames say nothing about the traced program's usual speed, so they count only
/// if `wanted` names them, or if there are no others.
void chooseFrames(Side& side, const Profile& profile, const NumberSet& wanted, const ProgressCallback& progress)
{
    const std::vector<FrameFacts> facts = wanted.empty() ? factsOfFrames(profile, progress) : std::vector<FrameFacts>();
    const auto all = std::views::iota(std::size_t{0}, profile.countedFrames());
    std::ranges::copy_if(all, std::back_inserter(side.frames), [&](std::size_t index) {
        return wanted.empty() ? !facts[index].isLoading : wanted.contains(profile.frames[index].number);
    });
    for (const NumberSet::Range& range : wanted.ranges) {
        const NumberSet part{{range}};
        if (std::ranges::none_of(side.frames,
                                 [&](std::size_t index) { return part.contains(profile.frames[index].number); }))
            throw Error("the run of {} has none of the frames {}", profile.trace.fileName(), part.toText());
    }
    if (side.frames.empty())
        side.frames.append_range(all);
    side.loadingFrames = wanted.empty() ? all.size() - side.frames.size() : 0;
}

/// The times of a profile's frames, as a Repeat without its programs.
Repeat framesOf(const Profile& profile)
{
    Repeat repeat;
    for (std::size_t index = 0; index < profile.frames.size(); ++index) {
        const Frame frame = frameOfWindow(profile, index);
        repeat.time.push_back(profile.timeOf(frame));
        repeat.driver.push_back(profile.knownCpu(frame.split.driver));
        repeat.gpu.push_back(frame.gpu());
    }
    return repeat;
}

Side sideOf(const Profile& profile, const NumberSet& wanted, const ProgressCallback& progress)
{
    Side side;
    chooseFrames(side, profile, wanted, progress);
    side.replays = profile.repeats.empty() ? std::vector{framesOf(profile)} : profile.repeats;

    std::vector<ProgramSeries*> seriesOfProgram;
    for (const ProgramInfoPtr& program : profile.programs) {
        ProgramSeries& series = side.programs.try_emplace(identityOf(*program), program->title()).first->second;

        series.means.resize(profile.repeats.size());
        for (std::size_t i = 0; i < profile.repeats.size(); ++i)
            series.means[i] += static_cast<double>(profile.repeats[i].programs[seriesOfProgram.size()]);
        seriesOfProgram.push_back(&series);
    }

    std::vector<std::size_t> nextDraws(profile.contexts.size());
    for (const std::size_t index : side.frames) {
        const Frame& frame = profile.frames[index];
        progress(-1);
        for (const GpuLane& lane : profile.contexts) {
            for (std::size_t& next = nextDraws[lane.info.id - 1];
                 next < lane.size() && lane.draws[next].row < frame.rows.end; ++next) {
                if (const Draw& draw = lane.draws[next]; draw.row >= frame.rows.first && profile.program(draw.program))
                    seriesOfProgram[draw.program - 1]->add(frame.number, draw);
            }
        }
    }
    return side;
}

/// One quantity of some frames, in each replay of a run. A frame for which a replay lacks it is left out.
std::vector<Series> seriesOfReplays(const Profile& profile, const std::vector<Repeat>& repeats,
                                    const std::vector<std::size_t>& frames, std::vector<Nanoseconds> Repeat::* quantity)
{
    std::vector<Series> replays(repeats.size());
    for (const std::size_t index : frames) {
        if (std::ranges::any_of(repeats, [&](const Repeat& repeat) { return (repeat.*quantity)[index] == unknown; }))
            continue;
        for (std::size_t i = 0; i < repeats.size(); ++i)
            replays[i].add(profile.frames[index].number, (repeats[i].*quantity)[index]);
    }
    return replays;
}

/// Each frame's median over the replays.
Series typicalOf(const std::vector<Series>& replays)
{
    Series typical = replays.front();
    std::vector<Nanoseconds> values(replays.size());
    for (std::size_t i = 0; i < typical.values.size(); ++i) {
        std::ranges::transform(replays, values.begin(), [&](const Series& replay) { return replay.values[i]; });
        typical.ranges.push_back(std::ranges::max(values) - std::ranges::min(values));
        typical.values[i] = medianOf(values);
    }
    return typical;
}

/// How slow each replay was overall, as the logarithm of the ratio of its frames' times to the typical times. The lower
/// quartile of the frames' ratios is used: other work on the machine only ever slows a frame, so that quartile varies
/// less than the median.
std::vector<double> levelsOf(const std::vector<Series>& replays, const Series& typical)
{
    std::vector<double> levels;
    for (const Series& replay : replays) {
        std::vector<double> ratios;
        for (std::size_t i = 0; i < typical.values.size(); ++i)
            ratios.push_back(static_cast<double>(replay.values[i] + 1) / static_cast<double>(typical.values[i] + 1));
        const auto quartile = ratios.begin() + std::ssize(ratios) / 4;
        std::ranges::nth_element(ratios, quartile);
        levels.push_back(ratios.empty() ? 0 : std::log(*quartile));
    }
    return levels;
}

/// Compares two sets of replays, given the logarithm of a quantity in each replay. It uses Student's test for pairs if
/// the replays alternated, and otherwise Welch's test for two samples.
RunChange changeBetween(const std::vector<double>& before, const std::vector<double>& after, bool alternated)
{
    if (before.size() < 2 || after.size() < 2)
        return {};
    const Mean first = meanOf(before);
    const Mean second = meanOf(after);
    const double ratio = std::exp(second.value - first.value);
    if (alternated && before.size() == after.size()) {
        std::vector<double> differences(before.size());
        std::ranges::transform(after, before, differences.begin(), std::minus());
        const double noise =
            criticalT(static_cast<double>(differences.size() - 1)) * std::sqrt(meanOf(differences).variance);
        return {ratio, std::max(noise, driftBetweenRuns)};
    }
    const auto part = [](const Mean& mean) {
        return mean.variance * mean.variance / static_cast<double>(mean.count - 1);
    };
    const double variance = first.variance + second.variance;
    const double degreesOfFreedom = variance > 0 ? variance * variance / (part(first) + part(second)) : 1;
    return {ratio, std::hypot(criticalT(degreesOfFreedom) * std::sqrt(variance), driftBetweenRuns)};
}

/// Calls `visit(index in before, index in after)` for each frame that both series have.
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

/// Each frame's value after, less its value before. Pairing the frames cancels what varies with the scene.
std::vector<Nanoseconds> pairedDifferences(const Series& before, const Series& after)
{
    std::vector<Nanoseconds> differences;
    forEachPair(before, after, [&](std::size_t first, std::size_t second) {
        differences.push_back(after.values[second] - before.values[first]);
    });
    return differences;
}

/// The change in a series' median, with the noise that the variation between frames gives. `paired` says that frames
/// with the same number did the same work.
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

/// Extends a change whose noise covers only the variation between frames: applies the ratio between the two sets of
/// replays, and raises the noise to what the replays and the machine's state can explain.
Change withRunChange(Change change, const RunChange& run, const Comparison& comparison)
{
    if (!change.inBoth())
        return change;
    change.after = std::llround(static_cast<double>(change.after) * run.ratio);
    if (change.noise != unknown)
        change.noise = std::llround(std::max(static_cast<double>(change.noise),
                                             (run.noise + comparison.noiseByMachine(change)) *
                                                 static_cast<double>(std::min(change.before, change.after))));
    return change;
}

/// Sorts changes by size, with those first that are significant or that only one run has.
void rank(std::vector<Change>& changes)
{
    std::ranges::stable_sort(changes, std::greater(), [](const Change& change) {
        return std::pair(change.isSignificant() || !change.inBoth(), std::abs(change.after - change.before));
    });
}

/// Adds the changes of one shader program and of its draws to the comparison.
void compareProgram(ProgramSeries& before, ProgramSeries& after, const ComparisonOptions& options,
                    Comparison& comparison)
{
    const auto logarithmsOf = [](std::vector<double> values) {
        std::ranges::transform(values, values.begin(), [](double value) { return std::log1p(value); });
        return values;
    };
    const std::vector<double> earlier = logarithmsOf(before.means);
    const std::vector<double> later = logarithmsOf(after.means);
    const RunChange ofMeans = changeBetween(earlier, later, options.alternated);

    const double fittingError = fittingErrorShare * static_cast<double>(comparison.gpuTime.before);

    // A run keeps single draws from only one replay, which is noisier than the mean of all its replays.
    const bool isRepeated = earlier.size() > 1 && later.size() > 1;
    const RunChange ofOneReplay{1,
                                ofMeans.noise * (isRepeated ? std::sqrt(std::min(earlier.size(), later.size())) : 1)};

    // Half of an estimate's margin is taken to be a bias that every frame shares, and that no median removes.
    const auto commonMargin = [](const Series& series) {
        return series.margins / static_cast<double>(2 * series.values.size());
    };
    const auto add = [&](std::vector<Change>& changes, std::string name, const Series& first, const Series& second) {
        if (first.frames.empty() && second.frames.empty())
            return;
        Change& change = changes.emplace_back(
            withRunChange(changeOf(std::move(name), first, second, comparison.sameTrace), ofOneReplay, comparison));
        if (change.inBoth() && change.noise != unknown && first.margins + second.margins > 0)
            change.noise = std::max<Nanoseconds>(
                change.noise, std::llround(std::max(commonMargin(first) + commonMargin(second), fittingError)));
    };

    const std::string& title = after.whole.frames.empty() ? before.title : after.title;
    if (isRepeated && options.frames.empty() && !before.whole.frames.empty() && !after.whole.frames.empty()) {
        const Nanoseconds mean = std::llround(std::expm1(meanOf(earlier).value));
        comparison.programs.push_back(withRunChange({title, mean, mean, 0, after.whole.row}, ofMeans, comparison));
    } else {
        add(comparison.programs, title, before.whole, after.whole);
    }
    const std::size_t count = std::max(before.draws.size(), after.draws.size());
    before.draws.resize(count);
    after.draws.resize(count);
    for (std::size_t place = 0; place < count; ++place)
        add(comparison.draws, fmt::format("draw {} of {}", place + 1, title), before.draws[place], after.draws[place]);
}

void compareFrames(const Series& before, const Series& after, const Profile& later, Comparison& comparison)
{
    // A single frame's noise combines the scatter of all frames' differences with the noise of the whole run. Among so
    // many frames some exceed that by chance, so a change must also be larger than the frame's range over the replays.
    const Distribution differences = distributionOf(pairedDifferences(before, after));
    const Change& whole = comparison.frameTime;
    forEachPair(before, after, [&](std::size_t first, std::size_t second) {
        const double scale = static_cast<double>(before.values[first]) / static_cast<double>(whole.before + 1);
        const bool hasNoise = differences.hasInterval() && whole.noise != unknown;
        const double noise = std::max(
            std::max(scale, 1.0) * std::hypot(spreadsInNoise * static_cast<double>(differences.spread), whole.noise),
            static_cast<double>(before.ranges[first] + after.ranges[second]));
        comparison.frames.push_back({fmt::format("frame {}", after.frames[second]), before.values[first],
                                     after.values[second], hasNoise ? std::llround(noise) : unknown,
                                     later.frameNumbered(after.frames[second])->rows.first});
    });
}

bool mayBeAlike(ShaderCache first, ShaderCache second)
{
    return first == second || first == ShaderCache::Unknown || second == ShaderCache::Unknown;
}

/// Whether two runs may be of the same traced program.
bool areOfOneProgram(const Profile& before, const Profile& after, const Side& first, const Side& second)
{
    const std::string& earlier = before.trace.executable;
    const std::string& later = after.trace.executable;
    if (!earlier.empty() && !later.empty() && lastPathPart(earlier) != lastPathPart(later))
        return false;
    // An imported run, which has no fingerprint, has no shader sources to compare.
    if (before.trace.fingerprint.empty() || after.trace.fingerprint.empty() || first.programs.empty() ||
        second.programs.empty())
        return true;
    return std::ranges::any_of(first.programs,
                               [&](const auto& entry) { return second.programs.contains(entry.first); });
}

} // namespace

bool Comparison::regressedBy(double percent) const
{
    return std::ranges::any_of(std::array{&frameTime, &cpuTime, &gpuTime}, [&](const Change* change) {
        return change->isSignificant() && 100 * static_cast<double>(change->after - change->before) >
                                              percent * static_cast<double>(frameTime.before);
    });
}

Comparison compareRuns(const Profile& before, const Profile& after, const ComparisonOptions& options,
                       const ProgressCallback& progress)
{
    const ProgressCallback report = progress ? progress : [](double) {};
    auto measuring = std::async(std::launch::async, [&] { return sideOf(before, options.frames, report); });
    Side second = sideOf(after, options.frames, report);
    Side first = measuring.get();

    Comparison comparison{.sameTrace =
                              !before.trace.fingerprint.empty() && before.trace.fingerprint == after.trace.fingerprint,
                          .sameProgram = areOfOneProgram(before, after, first, second),
                          .sameTimingMethod = before.timing.method == after.timing.method,
                          .sameShaderCache = mayBeAlike(before.device.shaderCache, after.device.shaderCache),
                          .knowsRunNoise = before.repeats.size() > 1 && after.repeats.size() > 1,
                          .framesCompared = std::min(first.frames.size(), second.frames.size()),
                          .loadingFrames = second.loadingFrames,
                          .slowerByMachine = slowdownByMachine(after, before, first.frames),
                          .fasterByMachine = slowdownByMachine(before, after, second.frames)};
    const auto compareQuantity = [&](Change& change, const char* name, std::vector<Nanoseconds> Repeat::* quantity) {
        const std::vector<Series> earlier = seriesOfReplays(before, first.replays, first.frames, quantity);
        const std::vector<Series> later = seriesOfReplays(after, second.replays, second.frames, quantity);
        std::pair typical(typicalOf(earlier), typicalOf(later));
        change = changeOf(name, typical.first, typical.second, comparison.sameTrace);
        RunChange run =
            changeBetween(levelsOf(earlier, typical.first), levelsOf(later, typical.second), options.alternated);
        // In repeated runs, the variation between replays already includes that between frames, however few the frames
        // are.
        if (comparison.knowsRunNoise && change.inBoth())
            change.noise = 0;
        change = withRunChange(change, run, comparison);
        return typical;
    };
    compareQuantity(comparison.cpuTime, "CPU time", &Repeat::driver);
    compareQuantity(comparison.gpuTime, "GPU time", &Repeat::gpu);
    const auto [earlier, later] = compareQuantity(comparison.frameTime, "frame time", &Repeat::time);
    compareFrames(earlier, later, after, comparison);

    for (const auto& [identity, series] : second.programs)
        first.programs.try_emplace(identity);
    for (auto& [identity, series] : first.programs) {
        report(-1);
        compareProgram(series, second.programs[identity], options, comparison);
    }
    for (std::vector<Change>* changes : {&comparison.programs, &comparison.draws, &comparison.frames})
        rank(*changes);
    return comparison;
}

Repeat summarizeRepeat(const Profile& profile)
{
    Repeat repeat = framesOf(profile);
    repeat.programs.resize(profile.programs.size());
    Side side;
    chooseFrames(side, profile, {}, {});
    for (const std::size_t index : side.frames) {
        profile.forEachDraw(profile.frames[index].rows, [&](const GpuLane&, const Draw& draw) {
            if (profile.program(draw.program) && draw.isTimed())
                repeat.programs[draw.program - 1] += draw.duration;
        });
    }
    for (Nanoseconds& time : repeat.programs)
        time /= std::max<Nanoseconds>(std::ssize(side.frames), 1);
    return repeat;
}

std::optional<double> runNoiseOf(const Profile& profile)
{
    if (profile.repeats.size() < 2)
        return std::nullopt;
    std::vector<std::size_t> frames(profile.countedFrames());
    std::iota(frames.begin(), frames.end(), 0);
    const std::vector<Series> replays = seriesOfReplays(profile, profile.repeats, frames, &Repeat::time);
    const Mean mean = meanOf(levelsOf(replays, typicalOf(replays)));
    return std::sqrt(mean.variance * static_cast<double>(mean.count));
}

} // namespace framelane
