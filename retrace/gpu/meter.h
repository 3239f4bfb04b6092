#pragma once

#include "retrace/gpu/isolator.h"

namespace framelane {

/// What one replay measures about the GPU.
enum class Measuring : std::uint8_t {
    Submissions, ///< Only the moment at which each submission is done, which disturbs nothing
    Queries,     ///< That moment, and each draw by timer and occlusion queries
    Isolation,   ///< Draws, or runs of draws, between two glFinish. It follows a replay that measured Submissions
};

/// Measures the draws of one context, and delivers each submission (the draws between two flushes) once its results are
/// in. Used only on the thread where the context is current.
class Meter {
public:
    /// The kinds of query that the meter may use for a draw. GL allows only one active query of each kind, so a kind
    /// that the traced program is using is not free.
    struct Counters {
        bool elapsed = true;
        bool pixels = true;
        bool stamp = true;
    };

    /// The queries of one draw. Those that were not used are null.
    struct Queries {
        Timers::Query stamp, elapsed, pixels;
    };

    /// What is known of a draw before it is issued.
    struct Draw : Isolator::Draw {
        bool isMultiview = false; ///< OVR_multiview leaves the results of timers undefined there
        bool isBlock = false;     ///< The draw is a glBegin…glEnd block
        bool hasPixels = true;    ///< It is a kind of work whose pixels an occlusion query can count
    };

    struct Setup {
        ContextId context = 0;
        Measuring measuring = Measuring::Queries;
        const Timing& timing;
        IsolationMemory& memory;
        std::function<void(Submission)> deliver; ///< Called by collect() for each finished submission, in order
    };

    Meter(const Gl& gl, Timebase& timebase, Setup setup);

    Timers& timers() { return m_timers; }
    bool usesElapsed() const { return m_setup.measuring == Measuring::Queries && m_timers.elapsedBits() > 0; }
    bool usesPixels() const { return m_setup.measuring != Measuring::Submissions && m_timers.countsPixels(); }

    /// Null unless draws are being isolated.
    Isolator* isolator() { return m_isolator ? &*m_isolator : nullptr; }

    /// Starts measuring a draw, unless one is open already.
    void open(const Draw& draw, Counters counters);

    /// Ends the draw and returns its queries. `callTime` is the CPU time of the draw's call, which for a block is
    /// glEnd.
    const Queries& close(Nanoseconds callTime);

    /// Ends the submission, if it has draws, and flushes it.
    void submit();

    /// Ends the submission, if it has draws, when the caller has already flushed it at the moment `flushed`.
    void submit(const Completion& completion, Nanoseconds flushed);

    /// Delivers the submissions that the GPU has finished. With `waits`, waits for and delivers all that were
    /// submitted.
    void collect(bool waits);

    /// Marks all undelivered submissions as void if GL_GPU_DISJOINT_EXT is set. Reading that flag clears it, so call
    /// this before the traced program reads it.
    void checkDisjoint();

    std::size_t drawsInSubmission() const { return m_open.draws.size(); }

    /// Whether the GPU may have had work of this context to do at some time after a moment.
    bool hadWorkAfter(Nanoseconds moment);

    /// The moment at which the GPU finished all submitted work; nothing if it is still busy.
    std::optional<Nanoseconds> idleSince();

private:
    /// A submission whose results have not been read.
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

    std::optional<Queries> m_draw; ///< Set between open() and close()
    bool m_drawIsBlock = false;
    Pending m_open; ///< The submission that draws are being added to
    std::deque<Pending> m_submitted;
    Nanoseconds m_lastCompleted = 0;
    std::vector<ClockPoint> m_clock; ///< Readings of the GPU's clock, to go with the next submission delivered
    Nanoseconds m_nextClockReading = 0;
};

} // namespace framelane
