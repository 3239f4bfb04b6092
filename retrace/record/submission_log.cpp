#include "retrace/record/submission_log.h"

#include <algorithm>

namespace framelane {
namespace {

/// A context with this many draws and no submission is not being timed, and its draws are no longer listed.
constexpr std::size_t mostUnflushedDraws = 4 << 20;

/// How many completions are remembered. It covers the calls that RunStream holds back, at thousands of frames a second.
constexpr std::size_t rememberedCompletions = 4096;

} // namespace

void SubmissionLog::add(ContextId context, const Entry& entry, Nanoseconds start)
{
    Lane& lane = m_lanes[context];
    if (lane.isLost)
        return;
    if (lane.building.entries.empty())
        lane.building.submission.opened = start;
    lane.building.entries.push_back(entry);
    if (lane.building.entries.size() > mostUnflushedDraws)
        lane = {.isLost = true};
}

void SubmissionLog::submit(ContextId context, Nanoseconds flushed)
{
    Lane& lane = m_lanes[context];
    if (lane.isLost)
        return;
    Submission& submission = lane.building.submission;
    submission.context = context;
    submission.flushed = flushed;
    if (lane.building.entries.empty())
        submission.opened = flushed;
    lane.flushed.push_back(std::exchange(lane.building, {}));
}

void SubmissionLog::addSample(ContextId context, const GpuSample& sample)
{
    if (Lane& lane = m_lanes[context]; lane.completed < lane.flushed.size())
        lane.flushed[lane.completed].submission.samples.push_back(sample);
}

void SubmissionLog::complete(ContextId context, const capture::CompletedRecord& record)
{
    Lane& lane = m_lanes[context];
    if (lane.completed == lane.flushed.size())
        return;
    if (record.clock) {
        m_clock.add(*record.clock);
        lane.newPoints.push_back(*record.clock);
    }
    Submission& submission = lane.flushed[lane.completed++].submission;
    submission.disjoint = record.disjoint;
    const auto stamped = record.disjoint ? std::nullopt : m_clock.toCpu(record.stamp, submission.opened, record.seen);
    submission.completed = std::max(stamped.value_or(record.seen), submission.flushed);
    lane.lately.push_back({submission.flushed, submission.completed});
    if (lane.lately.size() > rememberedCompletions)
        lane.lately.pop_front();
}

std::optional<Nanoseconds> SubmissionLog::completionOfWorkBefore(ContextId context, Nanoseconds moment)
{
    const Lane& lane = m_lanes[context];
    if (lane.completed < lane.flushed.size() && lane.flushed[lane.completed].submission.flushed <= moment)
        return std::nullopt;
    const auto after = std::ranges::upper_bound(lane.lately, moment, {}, &TimeRange::start);
    return after == lane.lately.begin() ? 0 : std::prev(after)->end;
}

void SubmissionLog::leaveOut(std::uint64_t batch)
{
    const auto leaveOutOf = [batch](Open& open) {
        const auto first = std::ranges::lower_bound(open.entries, batch, {}, &Entry::batch);
        for (auto entry = first; entry != open.entries.end() && entry->batch == batch; ++entry)
            entry->isInRun = false;
    };
    for (auto& [context, lane] : m_lanes) {
        std::ranges::for_each(lane.flushed, leaveOutOf);
        leaveOutOf(lane.building);
    }
}

void SubmissionLog::sendCompleted(std::uint64_t batch, const MessageHandler& send)
{
    for (auto& [context, lane] : m_lanes) {
        for (; lane.completed > 0; --lane.completed, lane.flushed.pop_front()) {
            auto& [entries, submission] = lane.flushed.front();
            if (!entries.empty() && entries.back().batch >= batch)
                break;
            // The recorder's samples are for the calls that it timed. The run needs one for each of its draws.
            const std::vector<GpuSample> recorded = std::exchange(submission.samples, {});
            auto next = recorded.begin();
            for (const Entry& entry : entries) {
                const GpuSample sample = entry.hasSample && next != recorded.end() ? *next++ : GpuSample();
                submission.drawCount += entry.isInRun ? 1 : 0;
                if (entry.isInRun && !recorded.empty())
                    submission.samples.push_back(sample);
            }
            if (submission.drawCount == 0)
                continue;
            submission.clock = std::exchange(lane.newPoints, {});
            send(std::move(submission));
        }
    }
}

} // namespace framelane
