#pragma once

#include "retrace/gpu/self_test.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Keeps a Loop standing at its target from one job to the next, with what has been learnt there. Only the engine's
/// main thread uses it.
class LoopKeeper {
public:
    explicit LoopKeeper(JobScope scope) : m_scope(std::move(scope)) {}

    const JobScope& scope() const { return m_scope; }

    /// Brings the replay to a target, unless it is there. `whileReading` is work for this thread while another reads
    /// the trace; it is called only if the trace has to be read.
    Loop& reach(const LoopTarget& target, const std::function<void()>& whileReading);

    /// Made once for each method.
    const SelfTest& selfTest(TimingMethod method);

    /// The window at the end of the first turn at this target; empty until a turn was pictured. That turn followed no
    /// reset, so later turns are compared with it to check the resets.
    Picture& firstPicture() { return m_firstPicture; }

    /// Replays a turn for firstPicture() if there is none. Call it before any turn that changes the picture on purpose.
    void takeFirstPicture();

    /// Each draw's pipeline statistics, which cost a turn the first time. Empty if the target's turns are not reset.
    const std::map<CallNumber, PipelineStatistics>& statistics();

private:
    void advance(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours);

    JobScope m_scope;
    std::map<TimingMethod, SelfTest> m_selfTests;
    std::optional<Loop> m_loop;
    Picture m_firstPicture;
    std::map<CallNumber, PipelineStatistics> m_statistics;
};

} // namespace framelane
