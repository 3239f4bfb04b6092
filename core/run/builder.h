#pragma once

#include "core/run/clock_fit.h"
#include "core/run/profile.h"

#include <deque>

namespace framelane {

/// Makes a Profile of samples as they arrive. It is whole and consistent after every step.
/// Samples may come from another machine, so those that contradict themselves throw an Error.
class ProfileBuilder {
public:
    ProfileBuilder(TraceIdentity trace, DeviceInfo device, Timing timing);

    void add(CallBatch batch);

    /// It waits, if need be, for the batches that hold its draws.
    void add(Submission submission);

    /// In place of a submission: the raw values and basis of a context's next draws, already on the CPU's clock.
    void addRaw(ContextId context, std::span<const Draw> raw);

    /// In place of both: a lane's draws from `first` on, already placed.
    void setDraws(GpuLane& lane, std::size_t first, std::span<const Draw> draws);

    Profile& profile();

private:
    struct Timed {
        std::uint32_t firstDraw;
        std::uint32_t drawCount;
    };
    struct LaneState {
        std::deque<Submission> waiting;
        std::vector<Timed> submitted;
        std::size_t isolatedSubmissions = 0;
        std::uint32_t placedDraws = 0;
        std::uint32_t openGroups = 0;
    };

    void addNames(NewNames& names);
    void addDraw(const DrawNote& note, Row row);
    void addMark(const Mark& mark, Row row);
    void extendFrame(Row end);
    void placeWaiting(ContextId context);

    /// On a busy machine two fences are noticed together, which leaves the second submission no time of its own.
    bool followsLateEnd(const GpuLane& lane, const Submission& submission, std::size_t index) const;
    void addSpan(GpuLane& lane, LaneState& state, const Submission& submission);
    void place(GpuLane& lane, const Timed& timed, Nanoseconds completed,
               const std::function<void(Draw&, std::size_t)>& readRaw);
    void readSample(Draw& draw, const GpuSample& sample, const Submission& submission) const;
    GpuLane& laneAt(Row row);

    Profile m_profile;
    std::vector<LaneState> m_lanes;
    ClockFit m_clock;
    bool m_clockChanged = false;
};

} // namespace framelane
