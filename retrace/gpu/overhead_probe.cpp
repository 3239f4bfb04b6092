#include "retrace/gpu/overhead_probe.h"

#include "core/base/error.h"
#include "retrace/gpu/shader.h"

namespace framelane {

std::vector<IsolationOverhead> OverheadProbe::measure(int count, bool countsPixels)
{
    // The probe needs a separate vertex array, or a threaded driver would read the traced program's client arrays.
    if (m_failed || !m_gl.has(Fn::glCreateProgram) || !m_gl.has(Fn::glGenVertexArrays))
        return {};
    const GLuint program = m_gl.name(GL_CURRENT_PROGRAM);
    if (!canChangeProgram(program) || (m_program == 0 && !build()))
        return {};
    const GLuint vertexArray = m_gl.name(GL_VERTEX_ARRAY_BINDING);
    m_gl.UseProgram(m_program);
    m_gl.BindVertexArray(m_vertexArray);

    // These draws are not measured: the driver may compile the shader for this state, with a query and without.
    flushPoints(1, false);
    if (countsPixels)
        flushPoints(1, true);

    std::vector<IsolationOverhead> overheads;
    for (int i = 0; i < count; ++i) {
        IsolationOverhead& overhead = overheads.emplace_back(flushPoints(1, false));
        if (!countsPixels)
            continue;
        // The cost of one query is taken from several, so that it stands out from the noise of the flush.
        constexpr int points = 8;
        const Nanoseconds withoutQueries = flushPoints(points, false).perRun;
        const IsolationOverhead withQueries = flushPoints(points, true);
        overhead.perQuery = std::max<Nanoseconds>((withQueries.perRun - withoutQueries) / points, 0);
        overhead.endingQuery = withQueries.endingQuery;
    }

    m_gl.BindVertexArray(vertexArray);
    m_gl.UseProgram(program);
    return overheads;
}

bool OverheadProbe::canChangeProgram(GLuint current) const
{
    // GL refuses to change the shader program during transform feedback. A shader program that was deleted, or whose
    // last link failed, works only while it stays in use, so it could not be put back.
    if (m_gl.has(Fn::glBeginTransformFeedback) &&
        (!m_gl.has(Fn::glPauseTransformFeedback) || m_gl.integer(GL_TRANSFORM_FEEDBACK_ACTIVE)))
        return false;
    GLint isDeleted = GL_FALSE;
    GLint isLinked = GL_TRUE;
    if (current != 0) {
        m_gl.GetProgramiv(current, GL_DELETE_STATUS, &isDeleted);
        m_gl.GetProgramiv(current, GL_LINK_STATUS, &isLinked);
    }
    return isLinked && !isDeleted;
}

bool OverheadProbe::build()
{
    const bool isCore = !m_gl.es && !m_gl.hasFixedFunction;
    const std::string prelude = isCore ? "#version 140\n" : m_gl.es ? "precision mediump float;\n" : "";
    m_program = m_gl.CreateProgram();
    m_gl.GenVertexArrays(1, &m_vertexArray);
    try {
        attachNewShader(m_gl, m_program, GL_VERTEX_SHADER,
                        prelude + "void main() { gl_Position = vec4(0.0, 0.0, 0.0, 1.0); gl_PointSize = 1.0; }");
        // The compiler must not see that no colour is ever written, or a tiler would not touch the colour image.
        attachNewShader(m_gl, m_program, GL_FRAGMENT_SHADER,
                        fmt::format("{}{}void main() {{ if (gl_FragCoord.x > -1.0) discard; {} = vec4(0.0); }}",
                                    prelude, isCore ? "out vec4 colour;\n" : "", isCore ? "colour" : "gl_FragColor"));
        m_gl.LinkProgram(m_program);
        m_failed = !linkFailure(m_gl, m_program).empty();
    } catch (const ShaderError&) {
        m_failed = true;
    }
    return !m_failed;
}

IsolationOverhead OverheadProbe::flushPoints(int count, bool countsPixels)
{
    std::vector<Timers::Query> queries;
    Nanoseconds ending = 0;
    for (int i = 0; i < count; ++i) {
        if (countsPixels)
            queries.push_back(m_timers.begin(GL_SAMPLES_PASSED));
        m_gl.DrawArrays(GL_POINTS, 0, 1);
        const Nanoseconds start = m_timebase.now();
        if (countsPixels)
            m_timers.end(GL_SAMPLES_PASSED);
        ending += m_timebase.now() - start;
    }
    const Nanoseconds start = m_timebase.now();
    m_gl.Finish();
    return {.perRun = m_timebase.now() - start, .endingQuery = ending / count};
}

void OverheadProbe::release()
{
    if (m_program == 0)
        return;
    m_gl.DeleteProgram(std::exchange(m_program, 0));
    m_gl.DeleteVertexArrays(1, &m_vertexArray);
}

} // namespace framelane
