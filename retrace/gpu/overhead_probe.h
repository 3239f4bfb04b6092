#pragma once

#include "core/run/run_planner.h"
#include "retrace/gpu/timers.h"

namespace framelane {

/// Measures what isolating costs where a draw is: on its target, and with its viewport, masks and tests, which decide
/// what a tiler loads and stores. It draws a point whose fragment is discarded, so no pixel changes.
/// For one context, which must be current.
class OverheadProbe {
public:
    OverheadProbe(Timers& timers, Timebase& timebase) : m_timers(timers), m_gl(timers.gl()), m_timebase(timebase) {}

    /// So many measurements, with no noise given; none where the program's state could not be put back afterwards.
    /// The GPU must be idle.
    std::vector<IsolationOverhead> measure(int count, bool countsPixels);

    /// Deletes its objects.
    void release();

private:
    bool canChangeProgram(GLuint current) const;
    bool build();
    IsolationOverhead flushPoints(int count, bool countsPixels);

    Timers& m_timers;
    const Gl& m_gl;
    Timebase& m_timebase;
    GLuint m_program = 0;
    GLuint m_vertexArray = 0;
    bool m_failed = false;
};

} // namespace framelane
