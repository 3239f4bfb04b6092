#pragma once

#include "core/run/clock_fit.h"
#include "core/run/estimator.h"
#include "core/run/frame_timer.h"
#include "core/run/profile.h"

#include <deque>

namespace framelane {

/// Makes a Profile of samples as they arrive. It is whole and consistent after every step.
/// Samples may come from another machine, so those that contradict themselves throw an Error.
class ProfileBuilder {
public:
    ProfileBuilder(TraceIdentity trace, DeviceInfo device, Timing timing);

    /// In a loop, no draw is the first of its program.
    bool drawsMayCompile = true;

    void add(CallBatch batch);

    /// It waits, if need be, for the batches that hold its draws.
    void add(Submission submission);

    /// In place of a submission: the raw values and basis of a context's next draws, already on the CPU's clock.
    void addRaw(ContextId context, std::span<const Draw> raw);

    /// In place of both: a lane's draws from `first` on, already placed.
    void setDraws(GpuLane& lane, std::size_t first, std::span<const Draw> draws);

    /// Adds to what a pass costs besides its draws, and so to the GPU time of the frame that holds `draw`.
    void addPassCost(GpuLane& lane, std::size_t draw, Nanoseconds cost);

    Profile& profile();

private:
    /// The draws of one submission.
    struct DrawRange {
        std::uint32_t first;
        std::uint32_t count;
    };

    struct LaneState {
        std::deque<Submission> waiting;
        std::vector<DrawRange> submitted;
        std::vector<std::int64_t> targetPixels; ///< By pass
        std::size_t isolatedSubmissions = 0;
        std::uint32_t placedDraws = 0;
        std::uint32_t openGroups = 0;
    };

    void addNames(NewNames& names);
    void addDraw(const DrawNote& note, Row row);
    void addMark(const Mark& mark, Row row);
    void extendFrame(Row end);
    void placeWaiting(ContextId context);

    void addFirstTime(GpuLane& lane, const Submission& submission);
    void addIsolated(GpuLane& lane, const Submission& submission);
    std::vector<Nanoseconds> passCostsOf(const GpuLane& lane, std::size_t first, std::span<const Draw> draws,
                                         const Submission& submission) const;
    static std::vector<Draw> copyOf(const GpuLane& lane, DrawRange range);
    void place(GpuLane& lane, std::size_t first, std::span<Draw> draws, Nanoseconds completed,
               std::span<const Nanoseconds> passCosts);
    void readSample(Draw& draw, const GpuSample& sample, const Submission& submission) const;
    GpuLane& laneAt(Row row);

    Profile m_profile;
    std::vector<LaneState> m_lanes;
    FrameTimer m_frameTimer;
    std::optional<CompileDetector> m_compiles;
    Nanoseconds m_lastCompleted = 0; ///< Of any context
    ClockFit m_clock;
    bool m_clockChanged = false;
};

} // namespace framelane
