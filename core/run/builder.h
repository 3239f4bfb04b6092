#pragma once

#include "core/run/clock_fit.h"
#include "core/run/estimator.h"
#include "core/run/frame_timer.h"
#include "core/run/profile.h"

#include <deque>

namespace framelane {

/// Builds a Profile from the samples of a replay or a recording as they arrive. The Profile is consistent after every
/// step, so it can be shown while it grows. Samples may come from another machine, so they are checked, and
/// inconsistent ones throw an Error.
///
/// Not synchronised: one thread at a time. Other threads read copies of profile().
class ProfileBuilder {
public:
    ProfileBuilder(TraceIdentity trace, DeviceInfo device, Timing timing);

    /// Whether a draw's call may include time that the driver spent compiling. A loop clears this, because its shaders
    /// have been compiled before the turns that it measures.
    bool drawsMayCompile = true;

    void add(CallBatch batch);

    /// A submission may arrive before the batches that hold its draws. It is then queued until they have arrived.
    void add(Submission submission);

    /// For imports, which have no submissions: takes the raw start, raw duration and basis of a context's next draws,
    /// and places those draws. The raw starts must already be on the CPU's clock.
    void addRaw(ContextId context, std::span<const Draw> raw);

    /// Overwrites a lane's draws from index `first` on with draws that already have their final times, and updates
    /// their frames' totals.
    void setDraws(GpuLane& lane, std::size_t first, std::span<const Draw> draws);

    /// Adds `cost` to the loadStoreCost of the pass that holds the draw at index `draw`, and to the GPU time of that
    /// draw's frame.
    void addPassCost(GpuLane& lane, std::size_t draw, Nanoseconds cost);

    /// For a recorded run: gives the draws of every submission that was not timed draw by draw the durations that a
    /// replay of its trace found, as estimates.
    void addEstimates(const Profile& replayed);

    /// For a recorded run that has ended: if it has no swap, divides it into frames at its flushes, as a replay does.
    void endFramesAtFlushes();

    Profile& profile();

private:
    /// The draws of one submission.
    struct DrawRange {
        std::uint32_t first;
        std::uint32_t count;
    };

    /// The builder's progress in one context.
    struct LaneState {
        std::deque<Submission> waiting;         ///< Submissions whose draws have not all arrived
        std::vector<DrawRange> submitted;       ///< The draws of each submission of the first replay
        std::vector<std::int64_t> targetPixels; ///< The area of each pass's target
        std::size_t isolatedSubmissions = 0;    ///< How many submissions of the second replay have been added
        std::uint32_t placedDraws = 0;
        std::uint32_t openGroups = 0; ///< The current depth of debug groups
    };

    void addNames(NewNames& names);
    void addDraw(const DrawNote& note, Row row);
    void addMark(const Mark& mark, Row row);

    /// Makes the last frame end at row `end`, and times it again.
    void extendFrame(Row end);

    /// Adds a context's queued submissions, as far as their draws have arrived.
    void placeWaiting(ContextId context);

    /// Adds a submission of the first replay.
    void addUndisturbed(GpuLane& lane, const Submission& submission);

    /// Adds a submission of the second replay.
    void addIsolated(GpuLane& lane, const Submission& submission);

    /// Divides the part of a submission's time that no query saw among its passes. The result has an entry for each
    /// draw, and the first draw of a pass carries the cost. It is empty unless every draw has been timed.
    std::vector<Nanoseconds> passCostsOf(const GpuLane& lane, std::size_t first, std::span<const Draw> draws,
                                         const Submission& submission) const;

    static std::vector<Draw> copyOf(const GpuLane& lane, DrawRange range);

    /// Gives `draws` their starts, and stores them in the lane from index `first` on.
    void place(GpuLane& lane, std::size_t first, std::span<Draw> draws, Nanoseconds completed,
               std::span<const Nanoseconds> passCosts, const Timing& timing);

    /// Does the work of addEstimates() for one range of draws.
    void estimate(GpuLane& lane, DrawRange range, Nanoseconds completed, const Profile& replayed);

    /// Fills in a draw's pixels, duration and raw values from its queries, or marks it as discarded.
    void readSample(Draw& draw, const GpuSample& sample, const Submission& submission) const;
    GpuLane& laneAt(Row row);

    Profile m_profile;
    std::vector<LaneState> m_lanes; ///< By ContextId less 1
    FrameTimer m_frameTimer;
    std::optional<CompileDetector> m_compiles;
    Nanoseconds m_lastCompleted = 0; ///< When the latest submission of any context completed
    ClockFit m_clock;
    bool m_clockChanged = false;
};

} // namespace framelane
