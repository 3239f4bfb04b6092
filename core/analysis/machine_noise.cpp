#include "core/analysis/machine_noise.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

/// On a machine whose state does not change, either condition varies by less than this factor between replays.
constexpr Nanoseconds markedFactor = 2;

/// Four bytes of colour and four of depth, in a line of 64.
constexpr std::int64_t pixelsInCacheLine = 8;

/// A core waits for several cache lines at once. Two programs lost what four at once would cost; this leaves room.
constexpr std::int64_t linesMovedAtOnce = 2;

/// By how much one condition was worse for `run`. Repeats show their own outliers as noise, so of them the median
/// counts. Of a single profile's two replays, either can have spoilt it.
Nanoseconds worsening(const Profile& run, const Profile& other, Nanoseconds MachineConditions::*condition)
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
        return 0;
    const Nanoseconds worse = run.repeats.empty() ? std::ranges::max(ofRun) : medianOf(ofRun);
    const Nanoseconds better = other.repeats.empty() ? std::ranges::min(ofOther) : medianOf(ofOther);
    return worse / markedFactor > better ? worse - better : 0;
}

/// A software driver prepares vertices on one core and renders on all, and any core may get any tile. So each vertex
/// and each part of a pass's target may move between cores once in a frame. The largest draw stands for the target.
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
        return 0;

    std::vector<Nanoseconds> times;
    std::vector<std::int64_t> lines;
    for (const std::size_t index : frames) {
        times.push_back(other.frames[index].time());
        lines.push_back(cacheLinesMovedIn(other, other.frames[index]));
    }
    const double moving = static_cast<double>(latency) * static_cast<double>(medianOf(lines)) / linesMovedAtOnce;
    return (moving + static_cast<double>(waiting)) / static_cast<double>(std::max<Nanoseconds>(medianOf(times), 1));
}

} // namespace framelane
