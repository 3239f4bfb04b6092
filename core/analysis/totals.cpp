#include "core/analysis/totals.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

void addKnown(std::int64_t& sum, std::int64_t amount)
{
    if (amount != unknown)
        sum = std::max<std::int64_t>(sum, 0) + amount;
}

std::vector<Total> ranked(std::vector<Total> totals, Nanoseconds (*costOf)(const Total&))
{
    for (std::size_t key = 0; key < totals.size(); ++key)
        totals[key].key = key;
    std::erase_if(totals, [](const Total& total) { return total.calls == 0; });
    std::ranges::stable_sort(totals, std::greater(), costOf);
    return totals;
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
    const Nanoseconds time = std::max(ranksByGpu ? unknown : cpuTime, draw ? draw->duration : unknown);
    if (time > costliestTime || calls == 1) {
        costliestTime = time;
        costliest = row;
    }
}

std::vector<Total> totalsByProgram(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.programs.size() + 1);
    profile.forEachDraw(rows, [&](const GpuLane&, const Draw& draw) {
        if (profile.program(draw.program))
            totals[draw.program].add(draw.row, profile.knownCpu(profile.calls[draw.row].duration), &draw, true);
    });
    return ranked(std::move(totals), [](const Total& total) { return total.gpu; });
}

std::vector<Total> totalsByFunction(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.functions.size());
    profile.forEachCall(rows, [&](const CallRecord& call, const Draw* draw) {
        totals[call.function].add(call.row, profile.knownCpu(call.duration), draw);
    });
    return ranked(std::move(totals), wholeCost);
}

std::vector<Total> totalsByBacktrace(const Profile& profile, RowRange rows)
{
    std::vector<Total> totals(profile.backtraces.size() + 1);
    for (const RowValue& site : profile.backtraceIds) {
        if (rows.contains(site.row) && site.value - 1 < profile.backtraces.size())
            totals[site.value].add(site.row, profile.knownCpu(profile.calls[site.row].duration),
                                   profile.drawAt(site.row));
    }
    return ranked(std::move(totals), wholeCost);
}

std::vector<const Draw*> costliestDraws(const Profile& profile, RowRange rows, std::size_t most)
{
    std::vector<const Draw*> draws;
    profile.forEachDraw(rows, [&](const GpuLane&, const Draw& draw) {
        if (draw.isTimed())
            draws.push_back(&draw);
    });
    const auto end = draws.begin() + static_cast<std::ptrdiff_t>(std::min(most, draws.size()));
    std::ranges::partial_sort(draws, end, std::greater(), &Draw::duration);
    draws.erase(end, draws.end());
    return draws;
}

Bound boundOf(const Profile& profile, const Frame& frame)
{
    return frame.gpu() == unknown || !profile.hasCpuTimes ? Bound::Unknown
           : frame.gpu() > frame.cpu                      ? Bound::Gpu
                                                          : Bound::Cpu;
}

std::string_view nameOf(Bound bound)
{
    return bound == Bound::Gpu ? "GPU" : bound == Bound::Cpu ? "CPU" : "unknown";
}

Nanoseconds FrameStatistics::Series::percentile(double percent) const
{
    return sorted.empty() ? unknown : quantile(sorted, percent / 100);
}

FrameStatistics frameStatistics(const Profile& profile)
{
    FrameStatistics statistics;
    for (std::size_t index = 0; index < profile.countedFrames(); ++index) {
        const Frame& frame = profile.frames[index];
        statistics.time.sorted.push_back(frame.time());
        if (profile.hasCpuTimes)
            statistics.cpu.sorted.push_back(frame.cpu);
        if (frame.gpu() != unknown)
            statistics.gpu.sorted.push_back(frame.gpu());
        statistics.boundByCpu += boundOf(profile, frame) == Bound::Cpu;
        statistics.boundByGpu += boundOf(profile, frame) == Bound::Gpu;
    }
    for (auto* series : {&statistics.time, &statistics.cpu, &statistics.gpu})
        std::ranges::sort(series->sorted);
    return statistics;
}

DrawAccount accountForDraws(const Profile& profile)
{
    DrawAccount account;
    double estimated = 0;
    double alone = 0;
    profile.forEachDraw(profile.allRows(), [&](const GpuLane&, const Draw& draw) {
        ++account.draws;
        account.timed += draw.isTimed();
        account.discarded += draw.basis == Basis::Discarded;
        if (draw.basis == Basis::Estimated) {
            estimated += static_cast<double>(draw.duration);
            alone += static_cast<double>(draw.rawDuration);
        }
    });
    if (alone > 0)
        account.isolationFactor = estimated / alone;
    return account;
}

} // namespace framelane
