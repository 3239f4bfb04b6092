#include "core/analysis/machine_noise.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

/// On a machine whose state does not change, the latency and the wait vary by less than this factor between replays.
constexpr double markedFactor = 2;

/// Likewise for the time of the fixed work.
constexpr double markedFactorOfFixedWork = 1.2;

/// llvmpipe also waits for memory, so it slows less than the fixed work does: by 45% where that slowed by 65%.
constexpr double driverShareOfCoreSlowdown = 0.7;

/// A pixel has four bytes of colour and four of depth, and a cache line has 64.
constexpr std::int64_t pixelsInCacheLine = 8;

/// A core fetches several cache lines at once. The slowdown of two measured programs matched four at once; assuming
/// fewer errs on the side of more noise.
constexpr std::int64_t linesMovedAtOnce = 2;

/// One condition's values in two runs.
struct Worsening {
    Nanoseconds better = 0;
    Nanoseconds worse = 0;

    Nanoseconds amount() const { return worse - better; }
};

/// A condition's values in `other` and in `run`; both 0 unless it was over `factor` times as bad in `run`. For a
/// repeated run the median over its replays counts, since an outlier already shows as noise between them. An unrepeated
/// run can have two replays, either of which can spoil it, so there the extreme value counts.
Worsening worsening(const Profile& run, const Profile& other, Nanoseconds MachineConditions::* condition, double factor)
{
    const auto valuesOf = [&](const Profile& profile) {
        std::vector<Nanoseconds> values;
        for (const MachineConditions& conditions : profile.machineConditions) {
            if (conditions.*condition >= 0)
                values.push_back(conditions.*condition);
        }
        return values;
    };
    std::vector<Nanoseconds> ofRun = valuesOf(run);
    std::vector<Nanoseconds> ofOther = valuesOf(other);
    if (ofRun.empty() || ofOther.empty())
        return {};
    const Nanoseconds worse = run.repeats.empty() ? std::ranges::max(ofRun) : medianOf(ofRun);
    const Nanoseconds better = other.repeats.empty() ? std::ranges::min(ofOther) : medianOf(ofOther);
    return static_cast<double>(worse) > factor * static_cast<double>(better) ? Worsening{better, worse} : Worsening();
}

/// Estimates how many cache lines move between cores in a frame. A software driver prepares vertices on one core and
/// renders on all, and any core may get any tile. So each vertex, and each part of a pass's target, may move once. The
/// pixels of a pass's largest draw stand in for the size of its target.
std::int64_t cacheLinesMovedIn(const Profile& profile, const Frame& frame)
{
    std::int64_t vertices = 0;
    std::int64_t pixels = 0;
    std::int64_t pixelsOfPass = 0;
    profile.forEachDraw(frame.rows, [&](const GpuLane&, const Draw& draw) {
        if (draw.opensPass)
            pixels += std::exchange(pixelsOfPass, 0);
        pixelsOfPass = std::max(pixelsOfPass, draw.pixels);
        vertices += std::max<std::int64_t>(draw.vertices, 0);
    });
    return vertices + (pixels + pixelsOfPass) / pixelsInCacheLine;
}

} // namespace

double slowdownByMachine(const Profile& run, const Profile& other, std::span<const std::size_t> frames)
{
    const Worsening work = worsening(run, other, &MachineConditions::fixedWork, markedFactorOfFixedWork);
    const double bySlowCores = driverShareOfCoreSlowdown * static_cast<double>(work.amount()) /
                               static_cast<double>(std::max<Nanoseconds>(work.better, 1));
    const Nanoseconds latency = worsening(run, other, &MachineConditions::coreLatency, markedFactor).amount();
    const Nanoseconds waiting = worsening(run, other, &MachineConditions::waitForCores, markedFactor).amount();
    if ((latency == 0 && waiting == 0) || frames.empty())
        return bySlowCores;

    std::vector<Nanoseconds> times;
    std::vector<std::int64_t> lines;
    for (const std::size_t index : frames) {
        times.push_back(other.frames[index].time());
        lines.push_back(cacheLinesMovedIn(other, other.frames[index]));
    }
    const double moving = static_cast<double>(latency) * static_cast<double>(medianOf(lines)) / linesMovedAtOnce;
    return bySlowCores +
           (moving + static_cast<double>(waiting)) / static_cast<double>(std::max<Nanoseconds>(medianOf(times), 1));
}

} // namespace framelane
