#pragma once

#include "retrace/gpu/self_test.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Keeps a Loop stopped at its target from one job to the next, with what has been learnt there. Only the engine's main
/// thread uses it.
class LoopKeeper {
public:
    explicit LoopKeeper(JobScope scope) : m_scope(std::move(scope)) {}

    const JobScope& scope() const { return m_scope; }

    /// Brings the replay to a target, unless it is there. `whileReading` is work for this thread while another reads
    /// the trace; it is called only if the trace has to be read.
    Loop& reach(const LoopTarget& target, const std::function<void()>& whileReading);

    /// The result of testing the driver's timers, for a requested timing method. The test runs once for each method.
    const SelfTest& selfTest(TimingMethod method);

    /// The surface's picture at the end of the first turn at this target; empty until a picture has been taken. That
    /// turn followed no reset, so later turns are compared with it to check the resets.
    Picture& firstPicture() { return m_firstPicture; }

    /// Replays a turn for firstPicture() if there is none. Call it before any turn that changes the picture on purpose.
    void takeFirstPicture();

    /// Each draw's pipeline statistics. The first call replays a turn to count them. Empty if the target's turns are
    /// not reset.
    const std::map<CallNumber, PipelineStatistics>& statistics();

private:
    /// Takes the Loop on to a target, or starts a new Loop if the present one cannot get there.
    void advance(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours);

    JobScope m_scope;
    std::map<TimingMethod, SelfTest> m_selfTests;
    std::optional<Loop> m_loop;
    Picture m_firstPicture;
    std::map<CallNumber, PipelineStatistics> m_statistics;
};

} // namespace framelane
