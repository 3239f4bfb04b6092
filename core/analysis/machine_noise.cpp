#include "core/analysis/machine_noise.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

/// On a machine whose state does not change, the latency and the wait vary by less than this factor between replays.
constexpr Nanoseconds markedFactor = 2;

/// Likewise for the time of the fixed work.
constexpr double markedFactorOfFixedWork = 1.1;

/// A pixel has four bytes of colour and four of depth, and a cache line has 64.
constexpr std::int64_t pixelsInCacheLine = 8;

/// A core fetches several cache lines at once. The slowdown of two measured programs matched four at once; assuming
/// fewer errs on the side of more noise.
constexpr std::int64_t linesMovedAtOnce = 2;

/// One condition's value in each replay that measured it.
std::vector<Nanoseconds> valuesOf(const Profile& profile, Nanoseconds MachineConditions::* condition)
{
    std::vector<Nanoseconds> values;
    for (const MachineConditions& conditions : profile.machineConditions) {
        if (conditions.*condition >= 0)
            values.push_back(conditions.*condition);
    }
    return values;
}

/// How much slower the cores were in `run` than in `other`, as a share; 0 unless they were markedly slower.
double slowdownOfCores(const Profile& run, const Profile& other)
{
    std::vector<Nanoseconds> ofRun = valuesOf(run, &MachineConditions::fixedWork);
    std::vector<Nanoseconds> ofOther = valuesOf(other, &MachineConditions::fixedWork);
    if (ofRun.empty() || ofOther.empty())
        return 0;
    const auto ratio = [](Nanoseconds time, Nanoseconds otherTime) {
        return static_cast<double>(time) / static_cast<double>(std::max<Nanoseconds>(otherTime, 1));
    };
    // An unrepeated run takes its frame and CPU times from its first replay, and its GPU times from its quicker one.
    const double factor =
        run.repeats.empty() && other.repeats.empty()
            ? std::max(ratio(ofRun.front(), ofOther.front()), ratio(std::ranges::min(ofRun), std::ranges::min(ofOther)))
            : ratio(medianOf(ofRun), medianOf(ofOther));
    return factor > markedFactorOfFixedWork ? factor - 1 : 0;
}

/// By how much one condition was worse in `run` than in `other`; 0 unless it was markedly worse. For a repeated run the
/// median over its replays counts, since an outlier already shows as noise between them. An unrepeated run can have two
/// replays, either of which can spoil it, so there the extreme value counts.
Nanoseconds worsening(const Profile& run, const Profile& other, Nanoseconds MachineConditions::* condition)
{
    std::vector<Nanoseconds> ofRun = valuesOf(run, condition);
    std::vector<Nanoseconds> ofOther = valuesOf(other, condition);
    if (ofRun.empty() || ofOther.empty())
        return 0;
    const Nanoseconds worse = run.repeats.empty() ? std::ranges::max(ofRun) : medianOf(ofRun);
    const Nanoseconds better = other.repeats.empty() ? std::ranges::min(ofOther) : medianOf(ofOther);
    return worse / markedFactor > better ? worse - better : 0;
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
    const Nanoseconds latency = worsening(run, other, &MachineConditions::coreLatency);
    const Nanoseconds waiting = worsening(run, other, &MachineConditions::waitForCores);
    if ((latency == 0 && waiting == 0) || frames.empty())
        return slowdownOfCores(run, other);

    std::vector<Nanoseconds> times;
    std::vector<std::int64_t> lines;
    for (const std::size_t index : frames) {
        times.push_back(other.frames[index].time());
        lines.push_back(cacheLinesMovedIn(other, other.frames[index]));
    }
    const double moving = static_cast<double>(latency) * static_cast<double>(medianOf(lines)) / linesMovedAtOnce;
    return slowdownOfCores(run, other) +
           (moving + static_cast<double>(waiting)) / static_cast<double>(std::max<Nanoseconds>(medianOf(times), 1));
}

} // namespace framelane
