#pragma once

#include "retrace/replay/notes.h"
#include "retrace/timing/traced_queries.h"
#include "retrace/timing/wait_finder.h"

namespace framelane {

/// What the replays that measure one profile, or the turns of one loop, have in common. Not synchronised: while a
/// Measurer lives, only that Measurer may change it.
struct MeasuringPlan {
    DeviceInfo device;
    Timing timing;

    /// In a loop, the results of the traced program's queries must outlive a Measurer, and no draw is the first with
    /// its shader program.
    bool inLoop = false;

    IsolationBudget budget; ///< Each context gets this budget, as it is when draws are first isolated there
    std::map<ContextId, IsolationMemory> memories;

    /// The value for Replayer::framesInFlight. A software driver gets none, since its rendering would take the
    /// processor from the next frame's calls. Other drivers get the two that window systems allow.
    std::size_t framesInFlight() const { return timing.isSoftware ? 0 : 2; }
};

/// Measures one replay of the measured batches, with a Meter and a WaitFinder for each context.
/// It is called on the workers, and on several at once if the replay is parallel.
class Measurer : public Observer {
public:
    /// `deliver` is called on the workers.
    Measurer(Timebase& timebase, Measuring measuring, MeasuringPlan& plan, std::function<void(Submission)> deliver);

    /// If set, the log is told what could not be measured. The reporting of GL errors is also switched off once the log
    /// has so many that reporting them would distort the timings.
    NoteLog* notes = nullptr;

    /// Moves the outline out of a replayed batch, and adds the waits and the marks of memory use to it. The outline
    /// ends before the first call that never ran. The watchdog's thread calls this too, after a crash or a hang.
    CallBatch takeOutline(Batch& batch);

    /// Hands over the waits that were found in a batch, in the order of their calls.
    std::vector<Wait> takeWaits(const Batch& batch);

    bool before(const Step& step) override;
    void after(const Step& step) override;
    void swapped(const Step& step, const SwapOutcome& outcome) override;
    void tookLong(const Step& step) override;
    void resumed(ReplayContext& context) override;
    void leaving(ReplayContext& context) override;
    void ending(ReplayContext& context) override;

private:
    /// All that is kept for measuring one context. Used only on the thread where that context is current.
    struct Lane {
        Meter meter;
        TracedQueries tracedQueries{meter};
        std::optional<WaitFinder> waits; ///< Empty while draws are isolated

        Nanoseconds flushTime = 0; ///< How long before() took to flush for the current call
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

    std::mutex m_mutex; ///< Guards the three containers below, but not the inside of a Lane
    std::map<ContextId, Lane> m_lanes;
    std::vector<Mark> m_marks;
    std::map<const Batch*, std::vector<Wait>> m_waits;
    std::atomic<bool> m_errorsMuted = false;
};

} // namespace framelane
