#include "core/run/compile_detector.h"

#include <algorithm>

namespace framelane {
namespace {

/// Similar draws compile a few times at most. A group that appears in no more frames than this shows nothing recurring.
constexpr std::size_t mostCompiles = 2;

/// A time that is reached about once in so many of a group's frames is the draws' real work, and no compile.
constexpr std::size_t framesPerRecurrence = 4;

/// A call this short is far from any compile, so it is not worth the search for its waits.
constexpr Nanoseconds negligibleCall = CompileDetector::shortestCompile / 4;

/// Similar draws differ by up to twice the vertices, so only a larger factor over their time suggests a compile.
constexpr Nanoseconds compileFactor = 3;

/// What llvmpipe takes for a costly vertex. A draw with no similar draws to compare with is allowed so much for each.
constexpr Nanoseconds longestVertex = 500;

/// A key that similar draws share. The factors exceed every GpuWork and every bit width, so the parts cannot collide.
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
        calls.times.push_back(time < negligibleCall ? time : profile.splitOfCall(draw.row).driver);
        if (!calls.lastFrame.contains(draw.row)) {
            calls.lastFrame = profile.frameAt(draw.row).rows;
            ++calls.frames;
        }
    });

    for (auto entry = byLikeness.begin(); entry != byLikeness.end(); ++entry) {
        Calls& calls = entry.value();
        if (calls.frames <= mostCompiles)
            continue;
        const auto recurring = calls.times.begin() +
                               static_cast<std::ptrdiff_t>(std::max(mostCompiles, calls.frames / framesPerRecurrence));
        std::ranges::nth_element(calls.times, recurring, std::greater());
        m_recurringTimes[entry.key()] = *recurring;
    }
}

Nanoseconds CompileDetector::withoutCompiling(const Draw& draw, Nanoseconds inCall) const
{
    if (inCall < shortestCompile)
        return inCall;
    if (const auto recurring = m_recurringTimes.find(callLikenessOf(draw)); recurring != m_recurringTimes.end())
        return inCall > compileFactor * recurring->second + shortestCompile ? recurring->second : inCall;

    const Nanoseconds ofVertices = longestVertex * std::max<std::int64_t>(draw.vertices, 0);
    return draw.work == GpuWork::Draw && inCall > ofVertices + shortestCompile ? ofVertices : inCall;
}

} // namespace framelane
