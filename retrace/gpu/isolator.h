#pragma once

#include "retrace/gpu/overhead_probe.h"

#include <deque>

namespace framelane {

/// What isolating one context's draws has to go by. In a loop it lasts from turn to turn.
struct IsolationMemory {
    struct Undisturbed {
        Nanoseconds time = 0;
        std::uint32_t drawCount = 0;
    };
    struct Probes {
        std::uint32_t visits = 0;
        std::vector<IsolationOverhead> latest;
    };

    std::deque<Undisturbed> submissions; ///< Of the first replay, which the second has yet to reach
    std::optional<RunPlanner> planner;
    std::map<std::uint64_t, Probes> probes; ///< By target
};

/// Times one context's draws in the second replay: it lets the GPU finish, issues a run of draws, and times how long
/// the GPU takes to finish again. The context must be current.
class Isolator {
public:
    struct Draw {
        DrawTraits traits;
        std::uint64_t target = 0; ///< The same for all draws of a pass
        bool mayProbe = true;     ///< It has a framebuffer, and our own draw would do no harm
    };

    /// `memory` must have a planner.
    Isolator(Timers& timers, Timebase& timebase, const Timing& timing, IsolationMemory& memory);

    void beforeDraw(const Draw& draw, bool countsPixels);

    /// `pixels` may be null. The times are those of IsolatedSample, with the ending of the query in `afterCall`.
    void afterDraw(Timers::Query pixels, Nanoseconds inCall, Nanoseconds afterCall);

    /// Before a call that would start the open run's work early, or add work of its own to it.
    void endRun();

    /// A call has waited for the open run's work, which the flush then no longer has to do.
    void addToRun(Nanoseconds waited);

    /// A swap has resolved the window, which belongs to the pass before it.
    void addResolve(Nanoseconds sinceStartOfSwap);

    /// Ends the submission.
    std::vector<IsolatedSample> takeSamples();

    void releaseProbe() { m_probe.release(); }

private:
    std::uint64_t placeOf(const Draw& draw) const;
    IsolationOverhead overheadAt(std::uint64_t place, bool mayProbe, bool countsPixels);

    Timers& m_timers;
    Timebase& m_timebase;
    const Timing& m_timing;
    IsolationMemory& m_memory;
    OverheadProbe m_probe;

    std::vector<IsolatedSample> m_samples;
    std::vector<Timers::Query> m_run; ///< The open run's counts of pixels; its samples are the last ones
    Nanoseconds m_waitedInRun = 0;

    std::uint64_t m_target = 0;
    std::uint64_t m_place = 0;
    IsolationOverhead m_overhead;
    std::size_t m_firstOfPass = 0; ///< The sample that carries the open pass's cost
};

} // namespace framelane
