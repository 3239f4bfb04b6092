#include "core/analysis/outlier_detector.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

/// Fewer similar draws than this do not show what is usual for them.
constexpr std::size_t fewestAlike = 10;

/// Similar draws differ by up to twice the pixels, so only a larger factor makes an outlier.
constexpr int farLonger = 3;

/// A draw that is costly in every frame is no outlier, however many cheap draws resemble it. So a draw is compared with
/// a high duration: the one that similar draws exceed about once in so many frames.
constexpr std::size_t framesPerHighDuration = 4;

/// For draws that few frames have, no more than one in so many may exceed the high duration, so that it stays high.
constexpr std::size_t drawsPerHighDuration = 10;

} // namespace

OutlierDetector::Likeness OutlierDetector::likenessOf(const Draw& draw)
{
    const auto magnitude = [](std::int64_t count) {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count + 1)));
    };
    return {draw.program, draw.work, magnitude(draw.pixels), magnitude(draw.vertices) / 2};
}

std::optional<Nanoseconds> OutlierDetector::usualTimeIfOutlier(const Draw& draw)
{
    if (m_durations.empty()) {
        m_profile.forEachDraw(m_profile.allRows(), [&](const GpuLane&, const Draw& each) {
            if (each.isTimed())
                m_durations[likenessOf(each)].values.push_back(each.duration);
        });
    }
    Durations& like = m_durations[likenessOf(draw)];
    if (!std::exchange(like.isSorted, true))
        std::ranges::sort(like.values);

    if (like.values.size() < fewestAlike)
        return std::nullopt;
    const std::size_t above = std::max<std::size_t>(
        std::min(m_profile.frames.size() / framesPerHighDuration, like.values.size() / drawsPerHighDuration), 1);
    const Nanoseconds high = like.values[like.values.size() - 1 - above];
    return draw.duration > farLonger * high ? std::optional(quantile(like.values, 0.5)) : std::nullopt;
}

} // namespace framelane
