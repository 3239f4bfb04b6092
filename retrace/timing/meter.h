#pragma once

#include "retrace/timing/timers.h"

#include <deque>

namespace framelane {

/// What one replay measures of the GPU.
enum class Pass : std::uint8_t {
    Undisturbed, ///< Only when each submission is done
    Queries,     ///< That, and each draw by its queries
    Isolated,    ///< Each draw alone, between two glFinish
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

    Meter(const Gl& gl, Host& host, ContextId context, Pass pass, std::function<void(Submission)> deliver);

    Timers& timers() { return m_timers; }
    bool usesElapsed() const { return m_pass == Pass::Queries && m_timers.elapsedBits() > 0; }
    bool usesPixels() const { return m_pass != Pass::Undisturbed && m_timers.countsPixels(); }

    void open(Counters counters);

    /// In an isolated pass the draw's time counts from `start`.
    const Queries& close(Nanoseconds start);

    /// Ends the submission, if it has draws. Without a completion it flushes to get one.
    void submit(const Completion& completion = {});

    /// Delivers the submissions that are done; all of them, if it `waits`.
    void collect(bool waits);

    /// Reading the disjoint flag clears it, so the program's reads go through here.
    void checkDisjoint();

    std::size_t drawsInSubmission() const { return m_open.draws.size(); }

private:
    struct Pending {
        Submission submission;
        std::vector<Queries> draws;
        Completion completion;
    };

    void readClockIfDue();

    Host& m_host;
    Timers m_timers;
    ContextId m_context;
    Pass m_pass;
    std::function<void(Submission)> m_deliver;
    std::optional<Queries> m_draw;
    Pending m_open;
    std::deque<Pending> m_submitted;
    std::vector<ClockPoint> m_clock;
    Nanoseconds m_nextClockReading = 0;
};

} // namespace framelane
