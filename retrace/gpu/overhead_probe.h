#pragma once

#include "core/run/isolation_planner.h"
#include "retrace/gpu/timers.h"

namespace framelane {

/// Measures the overhead of isolating a draw, in the state that the draw will have: its target, viewport, masks and
/// tests decide what a tiler loads and stores. The probe draws a point whose fragment is discarded, so no pixel
/// changes. It serves one context, and is used only on the thread where that is current.
class OverheadProbe {
public:
    OverheadProbe(Timers& timers, Timebase& timebase) : m_timers(timers), m_gl(timers.gl()), m_timebase(timebase) {}

    /// Makes `count` measurements, whose `noise` is left at 0. Makes none if the context cannot run the probe, or if
    /// the traced program's state could not be put back afterwards. The GPU must be idle.
    std::vector<IsolationOverhead> measure(int count, bool countsPixels);

    /// Deletes the probe's GL objects. A later measure() makes them again.
    void release();

private:
    bool canChangeProgram(GLuint current) const;
    bool build();
    /// Draws `count` points, each in an occlusion query if `countsPixels`, and times the glFinish after them.
    IsolationOverhead flushPoints(int count, bool countsPixels);

    Timers& m_timers;
    const Gl& m_gl;
    Timebase& m_timebase;
    GLuint m_program = 0;
    GLuint m_vertexArray = 0;
    bool m_failed = false; ///< The probe's shader program did not compile or link
};

} // namespace framelane
