#pragma once

#include "retrace/replay/notes.h"
#include "retrace/timing/traced_queries.h"
#include "retrace/timing/wait_finder.h"

namespace framelane {

/// What the replays that measure one profile, or the turns of one loop, have in common.
struct MeasuringPlan {
    DeviceInfo device;
    Timing timing;

    /// In a loop the results of the program's queries must outlive a Measurer, and no draw is a program's first.
    bool inLoop = false;

    IsolationBudget budget; ///< For each context; it is read when draws are first isolated there
    std::map<ContextId, IsolationMemory> memories;

    /// What Replayer::framesInFlight should be.
    std::size_t framesInFlight() const { return timing.worksInsideCalls ? 0 : 2; }
};

/// Measures one replay of the measured batches, with a Meter and a WaitFinder for each context.
/// It is called on the workers, and on several at once if the replay is parallel.
class Measurer : public Observer {
public:
    /// `deliver` is called on the workers.
    Measurer(Timebase& timebase, Measuring measuring, MeasuringPlan& plan, std::function<void(Submission)> deliver);

    /// If set, it is told what could not be measured, and the reporting of GL errors is switched off once there are so
    /// many that it would cost time.
    NoteLog* notes = nullptr;

    /// The batch's outline, with its times, its waits and our own marks. Calls that never ran are left out.
    CallBatch takeOutline(Batch& batch);

    /// The waits that were found in a batch, in order.
    std::vector<Wait> takeWaits(const Batch& batch);

    bool before(const Step& step) override;
    void after(const Step& step) override;
    void swapped(const Step& step, const SwapOutcome& outcome) override;
    void tookLong(const Step& step) override;
    void resumed(ReplayContext& context) override;
    void leaving(ReplayContext& context) override;
    void ending(ReplayContext& context) override;

private:
    struct Lane {
        Meter meter;
        TracedQueries tracedQueries{meter};
        std::optional<WaitFinder> waits; ///< Not while draws are isolated

        Nanoseconds flushTime = 0;
        bool usesSubroutines = false;

        Lane(const Gl& gl, Measurer& owner, ContextId context);
    };

    Lane& laneOf(ReplayContext& context);
    void openDraw(Lane& lane, const Step& step);
    void afterFrame(const Step& step);

    Timebase& m_timebase;
    Measuring m_measuring;
    MeasuringPlan& m_plan;
    std::function<void(Submission)> m_deliver;

    std::mutex m_mutex;
    std::map<ContextId, Lane> m_lanes;
    std::vector<Mark> m_marks;
    std::map<const Batch*, std::vector<Wait>> m_waits;
    std::atomic<bool> m_errorsMuted = false;
};

} // namespace framelane
