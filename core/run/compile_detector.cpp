#include "core/run/compile_detector.h"

#include <algorithm>

namespace framelane {
namespace {

std::uint64_t callLikenessOf(const Draw& draw)
{
    const std::uint64_t magnitude = std::bit_width(static_cast<std::uint64_t>(draw.vertices + 1));
    return (std::uint64_t{draw.program} * 8 + static_cast<std::uint64_t>(draw.work)) * 67 + magnitude;
}

} // namespace

CompileDetector::CompileDetector(const Profile& profile)
{
    struct Calls {
        std::vector<Nanoseconds> times;
        std::size_t frames = 0;
        RowRange lastFrame;
    };
    tsl::robin_map<std::uint64_t, Calls> byLikeness;
    profile.forEachDraw(profile.allRows(), [&](const GpuLane&, const Draw& draw) {
        Calls& calls = byLikeness[callLikenessOf(draw)];
        const Nanoseconds time = profile.calls[draw.row].duration;
        calls.times.push_back(time < shortestCompile / 4 ? time : profile.splitOfCall(draw.row).driver);
        if (!calls.lastFrame.contains(draw.row)) {
            calls.lastFrame = profile.frameAt(draw.row).rows;
            ++calls.frames;
        }
    });

    // A program is compiled a few times. What a quarter of the frames have is the draws' own work.
    constexpr std::size_t mostCompiles = 2;
    for (auto entry = byLikeness.begin(); entry != byLikeness.end(); ++entry) {
        Calls& calls = entry.value();
        if (calls.frames <= mostCompiles)
            continue;
        const auto recurring =
            calls.times.begin() + static_cast<std::ptrdiff_t>(std::max(mostCompiles, calls.frames / 4));
        std::ranges::nth_element(calls.times, recurring, std::greater());
        m_recurringTimes[entry.key()] = *recurring;
    }
}

Nanoseconds CompileDetector::withoutCompiling(const Draw& draw, Nanoseconds inCall) const
{
    if (inCall < shortestCompile)
        return inCall;
    // Draws alike differ by up to twice the vertices.
    if (const auto recurring = m_recurringTimes.find(callLikenessOf(draw)); recurring != m_recurringTimes.end())
        return inCall > 3 * recurring->second + shortestCompile ? recurring->second : inCall;

    // With nothing to compare it with, a draw is allowed what llvmpipe takes for a costly vertex.
    constexpr Nanoseconds longestVertex = 500;
    const Nanoseconds ofVertices = longestVertex * std::max<std::int64_t>(draw.vertices, 0);
    return draw.work == GpuWork::Draw && inCall > ofVertices + shortestCompile ? ofVertices : inCall;
}

} // namespace framelane
