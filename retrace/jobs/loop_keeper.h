#pragma once

#include "retrace/gpu/self_test.h"
#include "retrace/inspect/state_reader.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Keeps a Loop stopped at its target from one job to the next, with what has been learnt there. Only the engine's main
/// thread uses it.
class LoopKeeper {
public:
    /// What inspections have found that holds for all of the target's calls.
    struct InspectionMemory {
        struct ContextState {
            std::vector<StateSource> sources;
            std::vector<std::vector<double>> initial; ///< Each source's values in a new context
        };
        using Sampled = std::map<CallNumber, std::set<std::uint64_t>>;

        std::map<ContextId, ContextState> state;
        std::optional<Sampled> sampled; ///< For each draw, the trace's names of the textures that it uses
    };

    explicit LoopKeeper(JobScope scope) : m_scope(std::move(scope)) {}

    const JobScope& scope() const { return m_scope; }

    /// Brings the replay to a target, unless it is there. `whileReading` is work for this thread while another reads
    /// the trace; it is called only if the trace has to be read.
    Loop& reach(const LoopTarget& target, const std::function<void()>& whileReading);

    /// Like reach(), for all calls since the frame's window was last swapped. With several windows, those begin in an
    /// earlier frame.
    Loop& reachWindow(FrameNumber frame, const std::function<void()>& whileReading);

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

    InspectionMemory& inspectionMemory() { return m_inspectionMemory; }
    const std::vector<ObjectUse>& objectUses() const { return m_objectUses; }

private:
    Plan planFor(const LoopTarget& target, const std::function<void()>& whileReading);
    Loop& follow(const LoopTarget& target, const Plan& plan);

    /// Takes the Loop on to a target, or starts a new Loop if the present one cannot get there.
    void advance(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours);

    JobScope m_scope;
    Planner m_planner{m_scope.trace};
    std::map<TimingMethod, SelfTest> m_selfTests;
    std::optional<Loop> m_loop;
    std::map<FrameNumber, FrameNumber> m_framesOfOthers; ///< Plan::framesOfOthers() of the frames planned so far
    Picture m_firstPicture;
    std::map<CallNumber, PipelineStatistics> m_statistics;
    std::vector<ObjectUse> m_objectUses;
    InspectionMemory m_inspectionMemory;
};

} // namespace framelane
