// The steps of ProfileBuilder that complete a recorded run after the program has ended.

#include "core/run/builder.h"

#include <algorithm>

namespace framelane {

void ProfileBuilder::addEstimates(const Profile& replayed)
{
    for (GpuLane& lane : m_profile.contexts) {
        const LaneState& state = m_lanes[lane.info.id - 1];
        for (std::size_t index = 0; index < state.submitted.size(); ++index)
            estimate(lane, state.submitted[index], lane.submissions[index].end, replayed);
        // The end of the last draws was never seen.
        estimate(lane, {state.placedDraws, static_cast<std::uint32_t>(lane.size() - state.placedDraws)}, unknown,
                 replayed);
    }
    m_profile.thumbnails = replayed.thumbnails;
}

void ProfileBuilder::estimate(GpuLane& lane, DrawRange range, Nanoseconds completed, const Profile& replayed)
{
    std::vector<Draw> draws = copyOf(lane, range);
    if (std::ranges::any_of(draws, &Draw::isTimed))
        return;
    std::vector<Nanoseconds> passCosts(draws.size());
    for (std::size_t i = 0; i < draws.size(); ++i) {
        const std::optional<Row> row = replayed.calls.rowOf(m_profile.calls[draws[i].row].number);
        const Draw* same = row ? replayed.drawAt(*row) : nullptr;
        if (!same || !same->isTimed())
            continue;
        draws[i].duration = same->duration;
        draws[i].rawDuration = same->rawDuration;
        draws[i].margin = same->margin;
        draws[i].pixels = same->pixels;
        draws[i].basis = Basis::Estimated;
        const GpuLane& replayedLane = *replayed.context(replayed.calls[*row].context);
        if (const auto pass = same->opensPass ? replayedLane.passOf(replayedLane.indexFrom(*row)) : std::nullopt)
            passCosts[i] = std::max<Nanoseconds>(replayedLane.passes[*pass].loadStoreCost, 0);
    }
    if (std::ranges::any_of(draws, &Draw::isTimed))
        place(lane, range.first, draws, completed, passCosts, {.method = TimingMethod::Isolated});
}

void ProfileBuilder::endFramesAtFlushes()
{
    std::vector<Row> ends;
    for (const GpuLane& lane : m_profile.contexts) {
        for (const Row row : lane.flushes)
            ends.push_back(row);
    }
    if (m_profile.frames.size() != 1 || m_profile.frames[0].complete || ends.empty())
        return;
    std::ranges::sort(ends);

    m_profile.frames = {};
    const auto addFrame = [this](Row end, bool isComplete) {
        const Row first = m_profile.frames.empty() ? 0 : m_profile.frames.back().rows.end;
        const ContextId context = isComplete ? m_profile.calls[end - 1].context : 0;
        // Each context's flushes make a series of frames, as each surface's swaps do.
        if (first < end)
            m_profile.frames.append(
                {static_cast<FrameNumber>(m_profile.frames.size()), {first, end}, context, context, isComplete});
    };
    for (const Row row : ends)
        addFrame(row + 1, true);
    addFrame(m_profile.calls.size(), false);

    const auto frameOf = [this](const Draw& draw) -> Frame& {
        return m_profile.frames.edit(m_profile.frameIndexAt(draw.row));
    };
    for (const GpuLane& lane : m_profile.contexts) {
        for (const Draw& draw : lane.draws) {
            Frame& frame = frameOf(draw);
            ++frame.draws;
            frame.timedDraws += draw.isTimed() ? 1 : 0;
            frame.gpuBusy += std::max<Nanoseconds>(draw.duration, 0);
        }
        for (const Span& pass : lane.passes)
            frameOf(lane.draws[pass.firstDraw]).gpuBusy += std::max<Nanoseconds>(pass.loadStoreCost, 0);
        const std::vector<DrawRange>& submitted = m_lanes[lane.info.id - 1].submitted;
        for (std::size_t index = 0; index < submitted.size(); ++index)
            frameOf(lane.draws[submitted[index].first + submitted[index].count - 1]).gpuSpan +=
                lane.submissions[index].length();
    }
    FrameTimer timer;
    for (std::size_t index = 0; index < m_profile.frames.size(); ++index)
        timer.update(m_profile, index);
}

} // namespace framelane
