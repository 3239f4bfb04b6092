#include "core/analysis/like_draws.h"

#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {

LikeDraws::Likeness LikeDraws::likenessOf(const Draw& draw)
{
    const auto magnitude = [](std::int64_t count) {
        return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count + 1)));
    };
    return {draw.program, draw.work, magnitude(draw.pixels), magnitude(draw.vertices) / 2};
}

std::optional<Nanoseconds> LikeDraws::usualTimeIfOutlier(const Draw& draw)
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

    // A draw that is costly in every frame is no outlier, however many cheap ones look like it. So the measure is the
    // time that is exceeded about once in four frames.
    constexpr std::size_t fewestAlike = 10;
    constexpr int farLonger = 3; // Draws alike differ by up to twice the pixels.
    if (like.values.size() < fewestAlike)
        return std::nullopt;
    const std::size_t above = std::max<std::size_t>(std::min(m_profile.frames.size() / 4, like.values.size() / 10), 1);
    const Nanoseconds high = like.values[like.values.size() - 1 - above];
    return draw.duration > farLonger * high ? std::optional(quantile(like.values, 0.5)) : std::nullopt;
}

} // namespace framelane
