#include "retrace/timing/traced_queries.h"

#include "retrace/gpu/objects.h"
#include "retrace/replay/names.h"
#include "retrace/replay/pictures.h"

#include <algorithm>

namespace framelane {
namespace {

GLuint realNameOf(const Step& step, ObjectKind kind)
{
    const auto recorded = static_cast<GLuint>(step.command().words[step.function().indexOf(kind)]);
    return static_cast<GLuint>(realName(*step.context, kind, recorded, true));
}

} // namespace

TracedQueries::Active* TracedQueries::activeOn(GLenum target)
{
    if (target == GL_SAMPLES_PASSED || target == GL_ANY_SAMPLES_PASSED || target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE)
        return m_meter.usesPixels() ? &m_occlusion : nullptr;
    return target == GL_TIME_ELAPSED && m_meter.usesElapsed() ? &m_time : nullptr;
}

bool TracedQueries::before(const Step& step, bool standIn)
{
    const Function& function = step.function();
    if (step.detail().action != Detail::Action::Execute || step.context->isBusy())
        return true;
    const auto first = function.parameters.empty() ? 0 : static_cast<GLenum>(step.command().words[0]);
    switch (function.canonical) {
    case Fn::glBeginQuery:
    case Fn::glBeginQueryIndexed: return begin(step, standIn);
    case Fn::glEndQuery:
    case Fn::glEndQueryIndexed:
        if (Active* active = activeOn(first)) {
            // The traced program's query begins only now, and the command ends it at once. That leaves a valid query
            // for the program to wait for.
            if (const GLuint name = std::exchange(*active, {}).standingInFor)
                step.context->gl().BeginQuery(m_parts[name].target, name);
        }
        return true;
    case Fn::glDeleteQueries:
        for (const std::uint64_t name : namesDeletedBy(step.command()).second)
            m_parts.erase(static_cast<GLuint>(realName(*step.context, ObjectKind::Query, name, false)));
        return true;
    case Fn::glBeginConditionalRender: return renderOnCondition(step);
    default: break;
    }
    if (function.role == Role::Get && first == GL_GPU_DISJOINT_EXT)
        m_meter.checkDisjoint();
    return function.role != Role::QueryResult || writeToQueryBuffer(step);
}

bool TracedQueries::begin(const Step& step, bool standIn)
{
    const auto target = static_cast<GLenum>(step.command().words[0]);
    Active* active = activeOn(target);
    const GLuint name = realNameOf(step, ObjectKind::Query);
    if (!active || name == 0)
        return true;
    if (active->real || active->standingInFor)
        return active->real; // GL refuses a second active query, but the driver knows only of a real one.
    m_parts.erase(name);
    // No picture depends on a timer query, so in a measured batch it is stood in for even without `standIn`.
    if (!standIn && (active == &m_occlusion || !step.batch.measured))
        return active->real = true;
    active->standingInFor = name;
    m_parts[name].target = target;
    return false;
}

void TracedQueries::noteDraw(const Meter::Queries& queries)
{
    if (m_time.standingInFor && queries.elapsed)
        m_parts[m_time.standingInFor].queries.push_back(queries.elapsed);
    if (m_occlusion.standingInFor && queries.pixels)
        m_parts[m_occlusion.standingInFor].queries.push_back(queries.pixels);
}

const TracedQueries::Parts* TracedQueries::partsOf(const Step& step)
{
    const auto found = m_parts.find(realNameOf(step, ObjectKind::Query));
    return found == m_parts.end() || found->second.queries.empty() ? nullptr : &found->second;
}

bool TracedQueries::renderOnCondition(const Step& step)
{
    const Parts* parts = partsOf(step);
    if (!parts)
        return true;
    const Gl& gl = step.context->gl();
    TemporaryState state(gl);
    if (parts->queries.size() > 1 && gl.has("GL_ARB_query_buffer_object"))
        state.bindBuffer(GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING, 0);
    // A condition only asks whether any sample passed, so it can use the first part that has samples, or else the last.
    const auto deciding = std::find_if(parts->queries.begin(), parts->queries.end() - 1,
                                       [&](const auto& query) { return m_meter.timers().result(query) > 0U; });
    gl.BeginConditionalRender(**deciding, static_cast<GLenum>(step.command().words[1]));
    return false;
}

bool TracedQueries::writeToQueryBuffer(const Step& step)
{
    const Function& function = step.function();
    const Word* words = step.command().words;
    const bool namesBuffer = function.indexOf(ObjectKind::Buffer) >= 0;
    const auto what = static_cast<GLenum>(words[function.parameters.size() - 2]);
    const Parts* parts = partsOf(step);
    if (!parts || (!namesBuffer && step.detail().numeric.parameter < 0) ||
        (what != GL_QUERY_RESULT && what != GL_QUERY_RESULT_NO_WAIT))
        return true;

    const Gl& gl = step.context->gl();
    const GLuint buffer = namesBuffer ? realNameOf(step, ObjectKind::Buffer) : gl.name(GL_QUERY_BUFFER_BINDING);
    TemporaryState state(gl);
    state.bindBuffer(GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING, 0);
    std::uint64_t sum = 0;
    for (const Timers::Query& query : parts->queries)
        sum += m_meter.timers().result(query).value_or(0);
    if (parts->target != GL_SAMPLES_PASSED && parts->target != GL_TIME_ELAPSED)
        sum = sum > 0;

    // The result is copied in from another buffer, since glBufferSubData fails on some buffers of immutable storage.
    const GLuint staging = generateObject(gl, ObjectKind::Buffer);
    state.atEnd([&gl, staging] { deleteObject(gl, ObjectKind::Buffer, staging); });
    state.bindBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING, staging);
    gl.BufferData(GL_COPY_READ_BUFFER, sizeof sum, &sum, GL_STREAM_DRAW);
    gl.BindBuffer(GL_QUERY_BUFFER, buffer);
    gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_QUERY_BUFFER, 0,
                         static_cast<GLintptr>(words[function.parameters.size() - 1]),
                         function.is(Trait::Returns64Bits) ? 8 : 4);
    return false;
}

} // namespace framelane
