#pragma once

#include "retrace/gpu/idle_meter.h"
#include "retrace/gpu/meter.h"
#include "retrace/replay/observer.h"

#include <set>

namespace framelane {

/// Finds how much of each call of one context was spent blocked on the GPU, and whether the traced program would have
/// waited too. On a threaded driver it also charges a call with the work that the call leaves to the driver's thread.
/// Used only on the thread where the context is current, and only for measured batches.
class WaitFinder {
public:
    /// Receives each wait that is found. The wait's row is its call's index in the batch.
    using Found = std::function<void(const Batch&, const Wait&)>;

    WaitFinder(Timebase& timebase, Meter& meter, const Timing& timing, bool isThreaded, Found found);

    /// Whether to wait for the driver's thread around compiles, first draws and large uploads, so that their time falls
    /// on the right call. It starts true on a threaded driver. A loop switches it off, since no call there does
    /// anything for the first time.
    bool chargesDeferredWork;

    /// Call these first and last of all that is measured for a command with a Detail.
    void before(const Step& step);
    void after(const Step& step);

    void swapped(const Step& step, const SwapOutcome& outcome);
    void tookLong(const Step& step);
    /// Restarts the count of idle time, after a pause or work of Framelane's.
    void resume() { m_idle.read(m_timebase.now()); }

private:
    bool mayDeferWork(const Step& step);
    bool isPollThatSucceeded(const Step& step);
    void report(const Step& step, Nanoseconds time, Wait::Kind kind);

    Timebase& m_timebase;
    Meter& m_meter;
    bool m_spinsWhileWaiting; ///< The driver may wait for the GPU by spinning, which does not show as idle time
    IdleMeter m_idle;
    Found m_found;

    bool m_isCharging = false;                ///< after() is to wait for the driver's thread
    std::optional<Nanoseconds> m_drainedFrom; ///< When before() began to wait for that thread
    std::set<ProgramId> m_programsDrawn;
    /// The large uploads and the copies of this frame and of the last, by function and by the bit width of their size.
    std::set<std::pair<Fn, int>> m_uploads, m_previousUploads;
    std::set<Word> m_availableQueries; ///< Recorded names of queries that the traced program has found available
};

} // namespace framelane
