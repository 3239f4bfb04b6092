#pragma once

#include "retrace/capture/records.h"

#include <utility>

namespace framelane::capture {

/// Keeps the time of one recorded thread: when its last call ended, how long it has slept, and how much of its time the
/// recorder has taken. Used only on that thread.
class ThreadClock {
public:
    explicit ThreadClock(const Clock& clock) : m_clock(clock) { takeSleep(lastEnd); }

    Nanoseconds now() const { return m_clock.now(); }

    /// How long the thread has not been running since the previous call of this. It is called at the end of every long
    /// call and long gap, so the time belongs to the one that has just ended.
    Nanoseconds takeSleep(Nanoseconds moment);

    Nanoseconds takeOverhead() { return std::exchange(m_overhead, 0); }

    /// While it lives, the thread's time counts as the recorder's. They may be nested.
    class Overhead {
    public:
        explicit Overhead(ThreadClock& clock) : m_clock(clock), m_start(clock.m_depth++ == 0 ? clock.now() : unknown) {}
        Overhead(const Overhead&) = delete;
        ~Overhead();

    private:
        ThreadClock& m_clock;
        Nanoseconds m_start;
    };

private:
    Clock m_clock;
    Nanoseconds m_overhead = 0;
    int m_depth = 0;
    Nanoseconds m_asleep = 0; ///< Wall time less the thread's CPU time, at the last takeSleep()

public:
    /// When the last call ended, moved on by the recorder's work since. The time from here is the program's own.
    Nanoseconds lastEnd = now();
};

} // namespace framelane::capture
