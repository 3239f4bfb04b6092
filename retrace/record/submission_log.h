#pragma once

#include "core/run/clock_fit.h"
#include "core/run/profile.h"
#include "core/session/messages.h"
#include "retrace/capture/records.h"

#include <deque>
#include <map>

namespace framelane {

/// Matches the GPU times of a recorded process, which arrive late, with the draws of its run, and makes Submissions of
/// them. Not synchronised: one thread at a time.
class SubmissionLog {
public:
    /// A draw, or a call that the recorder timed as one.
    struct Entry {
        std::uint64_t batch; ///< Counts the run's batches from 0
        bool isInRun;
        bool hasSample;
    };

    void add(ContextId context, const Entry& entry, Nanoseconds start);
    void submit(ContextId context, Nanoseconds flushed);
    void addSample(ContextId context, const GpuSample& sample);
    void complete(ContextId context, const capture::CompletedRecord& record);

    /// Whether the context has draws that it has not flushed.
    bool hasUnflushedDraws(ContextId context) { return !m_lanes[context].building.entries.empty(); }

    /// When the GPU finished all that a context had flushed by a moment; 0 if that was long ago. Nothing if it is not
    /// known yet.
    std::optional<Nanoseconds> completionOfWorkBefore(ContextId context, Nanoseconds moment);

    /// Takes a batch's draws out of the run.
    void leaveOut(std::uint64_t batch);

    /// Sends the submissions that have completed, and whose draws are all in batches before `batch`.
    void sendCompleted(std::uint64_t batch, const MessageHandler& send);

private:
    struct Open {
        std::vector<Entry> entries;
        Submission submission;
    };
    struct Lane {
        Open building;
        std::deque<Open> flushed;
        std::size_t completed = 0;         ///< How many at the front of `flushed` have completed
        std::deque<TimeRange> lately;      ///< From the flush to the completion of the latest submissions
        std::vector<ClockPoint> newPoints; ///< Not sent yet
        bool isLost = false;               ///< It has stopped reporting submissions
    };

    std::map<ContextId, Lane> m_lanes;
    ClockFit m_clock;
};

} // namespace framelane
