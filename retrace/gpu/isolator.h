#pragma once

#include "retrace/gpu/overhead_probe.h"

#include <deque>

namespace framelane {

/// What is known for isolating one context's draws. It passes from the first replay to the second, and in a loop from
/// turn to turn.
struct IsolationMemory {
    /// A submission as the first replay measured it, with no flushes between its draws.
    struct Undisturbed {
        Nanoseconds time = 0;
        std::uint32_t drawCount = 0;
    };
    /// The measurements of the overhead at one place: see Isolator::placeOf().
    struct Probes {
        std::uint32_t visits = 0; ///< How often drawing has moved to the place
        std::vector<IsolationOverhead> latest;
    };

    std::deque<Undisturbed> submissions; ///< Those of the first replay that the second has yet to reach
    std::optional<IsolationPlanner> planner;
    std::map<std::uint64_t, Probes> probes; ///< By place
};

/// Times one context's draws in the second replay: it lets the GPU finish, lets a run of draws be issued, and times how
/// long the GPU takes to finish again. Used only on the thread where the context is current.
class Isolator {
public:
    /// What is known of a draw before it is issued.
    struct Draw {
        DrawTraits traits;
        std::uint64_t target = 0; ///< The same for all draws of a pass
        bool mayProbe = true;     ///< The draw has a framebuffer, and an OverheadProbe's draw would do no harm here
    };

    /// `memory` must have a planner.
    Isolator(Timers& timers, Timebase& timebase, const Timing& timing, IsolationMemory& memory);

    /// Ends the open run of draws if this draw is not to join it. `countsPixels` tells whether the draw will have an
    /// occlusion query.
    void beforeDraw(const Draw& draw, bool countsPixels);

    /// Adds the draw to the open run of draws. `pixels` is its occlusion query, or null. The times are those of
    /// IsolatedSample, except that `afterCall` still includes the time taken to end the query.
    void afterDraw(Timers::Query pixels, Nanoseconds inCall, Nanoseconds afterCall);

    /// Waits for the open run of draws and times it. Call it before any call that would start the work of those draws
    /// early, or add other work to it.
    void endRun();

    /// Adds to the open run of draws the time that a call spent waiting for its work, which the flush will then not
    /// show.
    void addToRun(Nanoseconds waited);

    /// Waits for a swap's multisample resolve, and adds its time to the cost of the last pass.
    void addResolve(Nanoseconds sinceStartOfSwap);

    /// Ends the submission, and returns one sample for each of its draws.
    std::vector<IsolatedSample> takeSamples();

    /// Deletes the probe's GL objects.
    void releaseProbe() { m_probe.release(); }

private:
    std::uint64_t placeOf(const Draw& draw) const;
    IsolationOverhead overheadAt(std::uint64_t place, bool mayProbe, bool countsPixels);

    Timers& m_timers;
    Timebase& m_timebase;
    const Timing& m_timing;
    IsolationMemory& m_memory;
    OverheadProbe m_probe;

    std::vector<IsolatedSample> m_samples; ///< One for each draw of the submission so far
    std::vector<Timers::Query> m_run;      ///< An occlusion query, or null, for each draw of the open run of draws
    Nanoseconds m_waitedInRun = 0;

    // These three describe the latest draw.
    std::uint64_t m_target = 0;
    std::uint64_t m_place = 0;
    IsolationOverhead m_overhead;

    std::size_t m_firstOfPass = 0; ///< The sample that carries the open pass's cost
};

} // namespace framelane
