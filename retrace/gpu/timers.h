#pragma once

#include "core/run/samples.h"
#include "retrace/gpu/timebase.h"

#include <map>

namespace framelane {

/// Unbinds the traced program's query buffer for as long as it lives, so that query results are returned to the caller
/// instead of being written to that buffer. Used only on the thread where the context is current.
class QueryBufferUnbound {
public:
    explicit QueryBufferUnbound(const Gl& gl);
    QueryBufferUnbound(const QueryBufferUnbound&) = delete;
    ~QueryBufferUnbound();

private:
    const Gl& m_gl;
    GLuint m_buffer;
};

/// Framelane's timer and occlusion queries in one context, and that context's GPU clock, on any version of GL or OpenGL
/// ES. Used only on the thread where the context is current.
class Timers {
public:
    /// The name of a query object. It returns to the pool when its last copy is destroyed, which must happen before the
    /// Timers is.
    using Query = std::shared_ptr<const GLuint>;

    explicit Timers(const Gl& gl);
    Timers(const Timers&) = delete;

    const Gl& gl() const { return m_gl; }
    /// The widths of the two timers' counters; 0 for a timer that the driver lacks.
    int elapsedBits() const { return m_elapsedBits; }
    int timestampBits() const { return m_timestampBits; }
    bool countsPixels() const { return m_countsPixels; }

    /// Begins a query on GL_TIME_ELAPSED or GL_SAMPLES_PASSED.
    Query begin(GLenum target);
    void end(GLenum target) const { m_gl.EndQuery(target); }
    /// Issues a GL_TIMESTAMP query.
    Query stamp();

    /// Whether result() would not have to wait.
    bool isReady(const Query& query) const;

    /// Whether a query of this name is in the pool, or on loan from it.
    bool hasMade(GLuint name) const { return m_made.contains(name); }

    /// Waits for a query's result. Returns nothing for a null query, or for one that the driver refused.
    std::optional<std::uint64_t> result(const Query& query) const;

    /// Reads the GPU's clock a few times, and returns the reading that took least time. `now` reads the CPU's clock.
    ClockPoint readClock(const std::function<Nanoseconds()>& now) const;

    /// Whether the driver has voided the timers' results since this was last asked. Asking clears the driver's flag.
    bool wasDisjoint() const { return m_reportsDisjoint && m_gl.integer(GL_GPU_DISJOINT_EXT); }

    /// Deletes the queries that nobody holds.
    void releaseSpare();

private:
    Query take(GLenum target);

    const Gl& m_gl;
    int m_elapsedBits = 0;
    int m_timestampBits = 0;
    bool m_countsPixels = false;
    bool m_reportsDisjoint = false;
    std::map<GLenum, std::vector<GLuint>> m_spare; ///< The pool, by target, since GL ties a query to its first target
    std::set<GLuint> m_made;
};

} // namespace framelane
