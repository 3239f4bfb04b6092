#include "retrace/jobs/statistics_counter.h"

#include "retrace/gpu/objects.h"
#include "retrace/gpu/timers.h"

namespace framelane {
namespace {

/// The query target for each of pipelineStatisticNames, in the same order.
constexpr GLenum statisticTargets[] = {GL_PRIMITIVES_SUBMITTED, GL_VERTEX_SHADER_INVOCATIONS,
                                       GL_CLIPPING_OUTPUT_PRIMITIVES, GL_FRAGMENT_SHADER_INVOCATIONS,
                                       GL_COMPUTE_SHADER_INVOCATIONS};
static_assert(std::size(statisticTargets) == pipelineStatisticNames.size());

} // namespace

bool StatisticsCounter::before(const Step& step)
{
    if (!step.opensWork() || step.context->compilingList || !step.context->gl().has("GL_ARB_pipeline_statistics_query"))
        return true;
    const Gl& gl = step.context->gl();
    const std::lock_guard lock(m_mutex);
    std::vector<GLuint>& queries = m_queries[step.context->spec.id];
    for (const GLenum target : statisticTargets) {
        GLint running = 0;
        gl.GetQueryiv(target, GL_CURRENT_QUERY, &running);
        queries.push_back(running ? 0 : generateObject(gl, ObjectKind::Query));
        if (!running)
            gl.BeginQuery(target, queries.back());
    }
    return true;
}

void StatisticsCounter::after(const Step& step)
{
    if (!step.closesWork())
        return;
    const std::lock_guard lock(m_mutex);
    const std::vector<GLuint> queries = std::exchange(m_queries[step.context->spec.id], {});
    if (queries.empty())
        return;
    const Gl& gl = step.context->gl();
    const QueryBufferUnbound unbound(gl);
    for (std::size_t i = 0; i < queries.size(); ++i) {
        if (queries[i])
            gl.EndQuery(statisticTargets[i]);
    }
    for (const GLuint query : queries) {
        GLint64 count = unknown;
        if (query)
            gl.GetQueryObjecti64v(query, GL_QUERY_RESULT, &count);
        counts[step.command().number].push_back(count);
        deleteObject(gl, ObjectKind::Query, query);
    }
}

} // namespace framelane
