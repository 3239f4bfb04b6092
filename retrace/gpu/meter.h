#pragma once

#include "retrace/gpu/isolator.h"

namespace framelane {

/// What one replay measures of the GPU.
enum class Measuring : std::uint8_t {
    Submissions, ///< Only when each submission is done, which disturbs nothing
    Queries,     ///< That, and each draw by its queries
    Isolation,   ///< Draws alone or in runs, between two glFinish. It follows a replay that measured Submissions
};

/// Measures the draws of one context, which must be current, and gives each submission once its results are in.
class Meter {
public:
    /// The counters that we may use for a draw: not those that the program's own queries are on.
    struct Counters {
        bool elapsed = true;
        bool pixels = true;
        bool stamp = true;
    };

    struct Queries {
        Timers::Query stamp, elapsed, pixels;
    };

    /// What is known of a draw before it is issued.
    struct Draw : Isolator::Draw {
        bool isMultiview = false; ///< OVR_multiview leaves the results of timers undefined there
        bool isBlock = false;     ///< From glBegin to glEnd
        bool hasPixels = true;    ///< An occlusion query counts its pixels
    };

    struct Setup {
        ContextId context = 0;
        Measuring measuring = Measuring::Queries;
        const Timing& timing;
        IsolationMemory& memory;
        std::function<void(Submission)> deliver;
    };

    Meter(const Gl& gl, Timebase& timebase, Setup setup);

    Timers& timers() { return m_timers; }
    bool usesElapsed() const { return m_setup.measuring == Measuring::Queries && m_timers.elapsedBits() > 0; }
    bool usesPixels() const { return m_setup.measuring != Measuring::Submissions && m_timers.countsPixels(); }

    /// Null unless draws are being isolated.
    Isolator* isolator() { return m_isolator ? &*m_isolator : nullptr; }

    void open(const Draw& draw, Counters counters);

    /// `callTime` is how long the call took that carries the draw.
    const Queries& close(Nanoseconds callTime);

    /// Ends the submission, if it has draws, and flushes it.
    void submit();

    /// The same for one that the caller has flushed.
    void submit(const Completion& completion, Nanoseconds flushed);

    /// Delivers the submissions that are done; all of them, if it `waits`.
    void collect(bool waits);

    /// Reading the disjoint flag clears it, so the program's reads go through here.
    void checkDisjoint();

    std::size_t drawsInSubmission() const { return m_open.draws.size(); }

    /// Whether the GPU may have had work of this context to do at some time after a moment.
    bool hadWorkAfter(Nanoseconds moment);

    /// When the GPU finished all that was submitted, if it has.
    std::optional<Nanoseconds> idleSince();

private:
    struct Pending {
        Submission submission;
        std::vector<Queries> draws;
        Completion completion;
    };

    void readResults(Pending& pending);
    void readClockIfDue();

    Timebase& m_timebase;
    Timers m_timers;
    Setup m_setup;
    std::optional<Isolator> m_isolator;

    std::optional<Queries> m_draw;
    bool m_drawIsBlock = false;
    Pending m_open;
    std::deque<Pending> m_submitted;
    Nanoseconds m_lastCompleted = 0;
    std::vector<ClockPoint> m_clock;
    Nanoseconds m_nextClockReading = 0;
};

} // namespace framelane
