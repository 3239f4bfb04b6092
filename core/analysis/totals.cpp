#include "core/analysis/totals.h"

#include "core/analysis/outlier_detector.h"
#include "core/analysis/statistics.h"
#include "core/run/wait_cursor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

void addKnown(std::int64_t& sum, std::int64_t amount)
{
    if (amount != unknown)
        sum = std::max<std::int64_t>(sum, 0) + amount;
}

/// Sets each total's key to its index, drops the totals with no calls, and sorts the rest, the costliest first.
std::vector<Total> ranked(std::vector<Total> totals, Nanoseconds (*costOf)(const Total&))
{
    for (std::size_t key = 0; key < totals.size(); ++key)
        totals[key].key = key;
    std::erase_if(totals, [](const Total& total) { return total.calls == 0; });
    std::ranges::stable_sort(totals, std::greater(), costOf);
    return totals;
}

Nanoseconds driverTimeOf(const Profile& profile, Row row)
{
    return profile.knownCpu(profile.splitOfCall(row).driver);
}

Nanoseconds wholeCost(const Total& total)
{
    return total.cost();
}

} // namespace

void Total::add(Row row, Nanoseconds cpuTime, const Draw* draw, bool ranksByGpu)
{
    ++calls;
    addKnown(cpu, cpuTime);
    if (draw) {
        addKnown(gpu, draw->duration);
        addKnown(pixels, draw->pixels);
    }
    const Nanoseconds time = std::max(ranksByGpu ? unknown : cpuTime, draw ? draw->leastDuration() : unknown);
    if (time > surestTime || calls == 1) {
        surestTime = time;
        costliestTime = std::max(ranksByGpu ? unknown : cpuTime, draw ? draw->duration : unknown);
        costliest = row;
    }
}

std::vector<Total> totalsByProgram(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.programs.size() + 1);
    profile.forEachDraw(rows, [&](const GpuLane&, const Draw& draw) {
        if (profile.program(draw.program))
            totals[draw.program].add(draw.row, driverTimeOf(profile, draw.row), &draw, true);
    });
    return ranked(std::move(totals), [](const Total& total) { return total.gpu; });
}

Nanoseconds timeOfDraws(const Profile& profile, RowRange rows)
{
    Nanoseconds time = 0;
    for (const GpuLane& lane : profile.contexts)
        time += lane.load(lane.indexFrom(rows.first), lane.indexFrom(std::max(rows.first, rows.end))).busy;
    return time;
}

std::vector<Total> totalsByFunction(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.functions.size());
    WaitCursor waits(profile, rows.first);
    profile.forEachCall(rows, [&](const CallRecord& call, const Draw* draw) {
        const TimeSplit split = waits.splitOf(call);
        totals[call.function].add(call.row, profile.knownCpu(split.driver), draw);
        totals[call.function].waiting += split.waiting;
    });
    return ranked(std::move(totals), wholeCost);
}

std::vector<Total> totalsByBacktrace(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.backtraces.size() + 1);
    for (const RowValue& site : profile.backtraceIds) {
        if (rows.contains(site.row) && site.value - 1 < profile.backtraces.size())
            totals[site.value].add(site.row, driverTimeOf(profile, site.row), profile.drawAt(site.row));
    }
    return ranked(std::move(totals), wholeCost);
}

std::vector<const Draw*> costliestDraws(const Profile& profile, RowRange rows, std::size_t most, ContextId context)
{
    using Ranked = std::pair<Nanoseconds, const Draw*>;
    std::vector<Ranked> heap;
    profile.forEachDraw(rows, [&](const GpuLane& lane, const Draw& draw) {
        if (draw.isTimed() && (context == 0 || lane.info.id == context))
            heap.emplace_back(draw.leastDuration(), &draw);
    });
    std::ranges::make_heap(heap, {}, &Ranked::first);

    // An outlier goes back into the heap, ranked by the usual time of similar draws.
    OutlierDetector outliers(profile);
    std::vector<const Draw*> draws;
    while (draws.size() < most && !heap.empty()) {
        std::ranges::pop_heap(heap, {}, &Ranked::first);
        auto& [time, draw] = heap.back();
        if (const auto usual = outliers.usualTimeIfOutlier(*draw); usual && *usual < time) {
            time = *usual;
            std::ranges::push_heap(heap, {}, &Ranked::first);
        } else {
            draws.push_back(draw);
            heap.pop_back();
        }
    }
    return draws;
}

std::vector<PassTotal> totalsByPass(const Profile& profile)
{
    std::vector<PassTotal> totals(profile.labels.size());
    for (const GpuLane& lane : profile.contexts) {
        for (const Span& pass : lane.passes) {
            const Load load = lane.load(pass.firstDraw, pass.endDraw);
            if (load.longest == unknown)
                continue;
            PassTotal& total = totals[pass.label];
            total.label = pass.label;
            ++total.count;
            total.inDraws += load.busy;
            addKnown(total.loadStoreCost, pass.loadStoreCost);
        }
    }
    std::erase_if(totals, [](const PassTotal& total) { return total.count == 0; });
    std::ranges::stable_sort(totals, std::greater(),
                             [](const PassTotal& total) { return total.inDraws + total.loadStoreCost; });
    return totals;
}

SpanTotal totalOf(const GpuLane& lane, const Span& span)
{
    SpanTotal total;
    for (std::size_t index = span.firstDraw; index < span.endDraw; ++index) {
        addKnown(total.gpu, lane.draws[index].duration);
        addKnown(total.pixels, lane.draws[index].pixels);
        addKnown(total.vertices, lane.draws[index].vertices);
    }
    return total;
}

std::vector<std::pair<const GpuLane*, const Span*>> passesIn(const Profile& profile, RowRange rows)
{
    std::vector<std::pair<const GpuLane*, const Span*>> passes;
    for (const GpuLane& lane : profile.contexts) {
        const std::size_t first = lane.indexFrom(rows.first);
        const std::size_t end = lane.indexFrom(rows.end);
        for (std::size_t index = lane.passes.partitionPoint([&](const Span& pass) { return pass.firstDraw < first; });
             index < lane.passes.size() && lane.passes[index].firstDraw < end; ++index) {
            if (lane.passes[index].firstDraw < lane.passes[index].endDraw)
                passes.emplace_back(&lane, &lane.passes[index]);
        }
    }
    std::ranges::sort(passes, {}, [](const auto& pass) { return pass.first->draws[pass.second->firstDraw].row; });
    return passes;
}

Bound boundOf(const Profile& profile, const TimeSplit& split)
{
    if (!profile.hasCpuTimes)
        return Bound::Unknown;
    // A frame that is held back has found the GPU behind. Up to a tenth of the frame's time is put down to chance.
    constexpr Nanoseconds heldBackDivisor = 10;
    // A window system that does not wait for a refresh still takes a moment to answer.
    constexpr Nanoseconds leastWaitForDisplay = 1'000'000;
    if (split.display >= leastWaitForDisplay && heldBackDivisor * split.display > split.total())
        return profile.timing.seesCompletions ? Bound::Display : Bound::Unknown;
    const Nanoseconds forGpu = split.waiting - split.display;
    if (heldBackDivisor * split.heldBack > split.total() || forGpu > std::max(split.driver, split.application))
        return Bound::Gpu;
    return split.application > split.driver ? Bound::Application : Bound::Cpu;
}

std::string_view nameOf(Bound bound)
{
    switch (bound) {
    case Bound::Gpu: return "GPU";
    case Bound::Cpu: return "CPU";
    case Bound::Application: return "application";
    case Bound::Display: return "display";
    case Bound::Unknown: break;
    }
    return "unknown";
}

Nanoseconds FrameStatistics::Series::percentile(double percent) const
{
    return sorted.empty() ? unknown : quantile(sorted, percent / 100);
}

std::optional<double> FrameStatistics::rate(double share) const
{
    const auto slowest =
        std::span(time.sorted)
            .last(static_cast<std::size_t>(std::ceil(share * static_cast<double>(time.sorted.size()))));
    const Nanoseconds total = std::reduce(slowest.begin(), slowest.end());
    return total > 0 ? std::optional(1e9 * static_cast<double>(slowest.size()) / static_cast<double>(total))
                     : std::nullopt;
}

double FrameStatistics::recordingShare() const
{
    const auto sumOf = [](const Series& series) {
        return static_cast<double>(std::reduce(series.sorted.begin(), series.sorted.end()));
    };
    return sumOf(recording) / std::max(sumOf(time), 1.0);
}

FrameStatistics frameStatistics(const Profile& profile, std::span<const FrameFacts> facts)
{
    FrameStatistics statistics;
    const bool hasPlay =
        !facts.empty() && !std::ranges::all_of(facts.first(profile.countedFrames()), &FrameFacts::isLoading);
    for (std::size_t index = 0; index < profile.countedFrames(); ++index) {
        if (hasPlay && facts[index].isLoading) {
            ++statistics.loading;
            continue;
        }
        const Frame frame = frameOfWindow(profile, index);
        if (profile.timeOf(frame) != unknown)
            statistics.time.sorted.push_back(frame.time());
        if (profile.hasCpuTimes) {
            statistics.cpu.sorted.push_back(frame.split.driver);
            statistics.waiting.sorted.push_back(frame.split.waiting);
        }
        if (frame.gpu() != unknown)
            statistics.gpu.sorted.push_back(frame.gpu());
        if (profile.timing.isRecorded) {
            statistics.application.sorted.push_back(frame.split.application);
            statistics.recording.sorted.push_back(frame.split.recording);
            if (frame.afterFlush() != unknown)
                statistics.afterFlush.sorted.push_back(frame.afterFlush());
        }
        ++statistics.bounds[boundOf(profile, frame.split)];
    }
    for (auto* series : {&statistics.time, &statistics.cpu, &statistics.waiting, &statistics.gpu,
                         &statistics.application, &statistics.recording, &statistics.afterFlush})
        std::ranges::sort(series->sorted);
    return statistics;
}

DrawAccount accountForDraws(const Profile& profile)
{
    DrawAccount account;

    profile.forEachDraw(profile.allRows(), [&](const GpuLane&, const Draw& draw) {
        ++account.draws;
        account.timed += draw.isTimed();
        account.discarded += draw.basis == Basis::Discarded;
        account.estimated += draw.basis == Basis::Estimated;
    });
    return account;
}

} // namespace framelane
