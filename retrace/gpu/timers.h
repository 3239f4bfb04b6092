#pragma once

#include "core/run/samples.h"
#include "retrace/gpu/timebase.h"

#include <map>

namespace framelane {

/// While it lives, the results of queries come to us, and do not go into a query buffer that the program has bound.
class QueryBufferUnbound {
public:
    explicit QueryBufferUnbound(const Gl& gl);
    QueryBufferUnbound(const QueryBufferUnbound&) = delete;
    ~QueryBufferUnbound();

private:
    const Gl& m_gl;
    GLuint m_buffer;
};

/// One context's queries and GPU clock, under whichever names its API has them. The context must be current.
class Timers {
public:
    /// Goes back to the pool with its last holder.
    using Query = std::shared_ptr<const GLuint>;

    Timers(const Gl& gl, Timebase& timebase);
    Timers(const Timers&) = delete;

    const Gl& gl() const { return m_gl; }
    int elapsedBits() const { return m_elapsedBits; }
    int timestampBits() const { return m_timestampBits; }
    bool countsPixels() const { return m_countsPixels; }

    /// GL_TIME_ELAPSED, GL_SAMPLES_PASSED or one of the pipeline statistics.
    Query begin(GLenum target);
    void end(GLenum target) const { m_gl.EndQuery(target); }
    Query stamp();

    /// Waits for it. Nothing for a null query, or one that the driver refused.
    std::optional<std::uint64_t> result(const Query& query) const;

    /// The tightest of a few readings.
    ClockPoint readClock();

    /// Whether the results since the last time are void.
    bool wasDisjoint() const { return m_reportsDisjoint && m_gl.integer(GL_GPU_DISJOINT_EXT); }

    /// Deletes the queries that nobody holds.
    void releaseSpare();

private:
    Query take(GLenum target);

    const Gl& m_gl;
    Timebase& m_timebase;
    int m_elapsedBits = 0;
    int m_timestampBits = 0;
    bool m_countsPixels = false;
    bool m_reportsDisjoint = false;
    std::map<GLenum, std::vector<GLuint>> m_spare; ///< A query keeps its first target for good
};

} // namespace framelane
