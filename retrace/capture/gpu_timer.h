#pragma once

#include "retrace/capture/record_writer.h"
#include "retrace/gpu/timers.h"

#include <deque>

namespace framelane::capture {

/// Times the GPU's work for one of the program's contexts, without ever waiting for it. A timestamp tells when each
/// submission has completed. Where the driver's timers can be trusted, draws get queries too. Used only on the
/// context's thread.
class GpuTimer {
public:
    GpuTimer(const Gl& gl, bool trustsTimers);

    bool seesCompletions() const { return m_timers.timestampBits() > 0; }
    bool timesDraws() const { return m_mayTimeDraws; }
    void stopTimingDraws() { m_mayTimeDraws = m_timesFrame = false; }

    /// Before a call that may give the GPU work, or a glBegin.
    void beforeDraw(RecordWriter& writer, const Function& function, bool compilesList)
    {
        m_hasWork = true;
        if (m_timesFrame && !compilesList)
            beginQueries(writer, function);
    }

    /// After any call outside a block. Returns whether it ended the queries of a draw.
    bool afterDraw(RecordWriter& writer) { return m_draw && endQueries(writer); }

    /// Before a call that flushes.
    void submit(RecordWriter& writer);

    /// Records the submissions that have completed. Asking makes a threaded driver catch up, so unless the last call
    /// has done that anyway, as `driverIsIdle` says, it asks only once results are overdue.
    void collect(RecordWriter& writer, bool driverIsIdle);

    /// After a swap: decides whether the next frame's draws can be timed within the budget.
    void startFrame(RecordWriter& writer);

    /// Takes a call of the program's that begins, ends or names a query.
    void followQuery(const Function& function, const Word* words, bool compilesList);

    /// Reading GL_GPU_DISJOINT_EXT clears it, so the program and the timer each tell the other what they have read.
    void shareDisjoint(GLint& programsAnswer);

private:
    struct Queries {
        Timers::Query stamp, elapsed, pixels;
    };
    struct Pending {
        std::vector<Queries> draws;
        Timers::Query completion;
        Nanoseconds flushed = 0;
        bool disjoint = false;
    };

    void beginQueries(RecordWriter& writer, const Function& function);
    bool endQueries(RecordWriter& writer);
    void recordCompleted(RecordWriter& writer, const Pending& pending);
    void voidPending();
    /// Deletes all queries, and makes no more.
    void retire();

    Timers m_timers;
    bool m_mayTimeDraws;
    bool m_timesFrame = m_mayTimeDraws;
    bool m_hasRetired = false;
    bool m_hasWork = false;
    bool m_owesDisjoint = false; ///< The timer has read the flag as set, and the program has not

    std::set<GLenum> m_programsTargets; ///< Those on which a query of the program's is active
    std::optional<Queries> m_draw;
    std::vector<Queries> m_draws; ///< Of the submission that is being built
    std::deque<Pending> m_pending;

    Nanoseconds m_nextClockReading = 0;
    Nanoseconds m_drawsRestUntil = 0; ///< Moves on by a multiple of the time that timing each draw takes
};

} // namespace framelane::capture
