#pragma once

#include "retrace/gpu/idle_meter.h"
#include "retrace/gpu/meter.h"
#include "retrace/replay/observer.h"

#include <set>

namespace framelane {

/// Finds how much of each call of one context was spent blocked on the GPU, and whether the program would have waited
/// too. On a threaded driver it also makes a call pay for the work that it leaves to the driver's thread.
/// It is used on the thread where the context is current, in a batch that is measured.
class WaitFinder {
public:
    /// Gets each wait, whose row is the call's index in that batch.
    using Found = std::function<void(const Batch&, const Wait&)>;

    WaitFinder(Timebase& timebase, Meter& meter, const Timing& timing, bool isThreaded, Found found);

    /// In a loop, no call does anything for the first time.
    bool chargesDeferredWork;

    /// These two enclose all else that is done for a command with a Detail.
    void before(const Step& step);
    void after(const Step& step);

    void swapped(const Step& step, const SwapOutcome& outcome);
    void tookLong(const Step& step);
    void resume() { m_idle.read(m_timebase.now()); }

private:
    bool mayDeferWork(const Step& step);
    bool isPollThatSucceeded(const Step& step);
    void report(const Step& step, Nanoseconds time, Wait::Kind kind);

    Timebase& m_timebase;
    Meter& m_meter;
    bool m_spinsWhileWaiting;
    IdleMeter m_idle;
    Found m_found;

    bool m_isCharging = false;
    std::optional<Nanoseconds> m_drainedFrom;
    std::set<ProgramId> m_programsDrawn;
    std::set<std::pair<Fn, int>> m_uploads, m_previousUploads; ///< Of this frame and the last, with their magnitudes
    std::set<Word> m_availableQueries;                         ///< The program has seen that their results are in
};

} // namespace framelane
