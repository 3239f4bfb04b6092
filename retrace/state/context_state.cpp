#include "retrace/state/context_state.h"

#include "core/gl/stages.h"
#include "retrace/state/saved_vertex_array.h"
#include "retrace/state/state_access.h"

#include <algorithm>

namespace framelane {
namespace {

using enum Fn;

constexpr GLenum queryTargets[] = {
    GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED,   GL_ANY_SAMPLES_PASSED_CONSERVATIVE,
    GL_TIME_ELAPSED,   GL_PRIMITIVES_GENERATED, GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN};

/// Saves the blending and the masks of the draw buffers after the first. Setting these for a single buffer puts a
/// driver on a slower path, so, capabilities aside, only what differs from the first buffer is saved.
void saveDrawBuffers(const Gl& gl, CallList& calls)
{
    for (GLuint buffer = 1; gl.has(glColorMaski) && buffer < gl.name(GL_MAX_DRAW_BUFFERS); ++buffer) {
        for (const StateRow& row : stateRows(StateSection::DrawBuffer)) {
            const auto differs = [&](const StateVariable& variable) {
                return readState(gl, row, variable, buffer) != readState(gl, row, variable, 0);
            };
            if (row.isCapability() || std::ranges::any_of(row.variables, differs))
                saveRow(gl, calls, row, buffer);
        }
    }
}

/// The choice of subroutines belongs to the context, and glUseProgram resets it.
void saveSubroutines(const Gl& gl, CallList& calls)
{
    const GLuint program = gl.has(glUniformSubroutinesuiv) ? gl.name(GL_CURRENT_PROGRAM) : 0;
    for (const auto [stage, bit] : glslStages) {
        GLint count = 0;
        if (program)
            gl.GetProgramStageiv(program, stage, GL_ACTIVE_SUBROUTINE_UNIFORM_LOCATIONS, &count);
        std::vector<double> indices;
        for (GLint location = 0; location < count; ++location) {
            GLuint index = 0;
            gl.GetUniformSubroutineuiv(stage, location, &index);
            indices.push_back(index);
        }
        if (count > 0)
            calls.addWithValues(glUniformSubroutinesuiv, {stage, indices.size()}, indices);
    }
}

void saveTextureUnits(const Gl& gl, CallList& calls)
{
    const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
    const GLuint units = gl.textureUnits();
    for (GLuint unit = 0; unit < units; ++unit) {
        calls.select(glActiveTexture, {GL_TEXTURE0 + unit});
        saveSection(gl, calls, StateSection::TextureUnit, unit);
    }
    gl.ActiveTexture(active);
}

CallList saveState(const Gl& gl)
{
    CallList calls(gl);
    const auto saveInstances = [&](StateSection section, GLuint first, GLenum countName) {
        for (GLuint index = first, count = gl.name(countName); index < count; ++index)
            saveSection(gl, calls, section, index);
    };
    if (gl.hasFixedFunction)
        saveFixedFunctionState(gl, calls);
    saveSection(gl, calls, StateSection::Context);
    savePolygonMode(gl, calls);
    saveSubroutines(gl, calls);
    saveInstances(StateSection::Viewport, 0, GL_MAX_VIEWPORTS);
    saveDrawBuffers(gl, calls);
    // In a context with the fixed-function pipeline, setting attribute 0 would emit a vertex.
    saveInstances(StateSection::VertexAttribute, gl.hasFixedFunction ? 1 : 0, GL_MAX_VERTEX_ATTRIBS);
    saveTextureUnits(gl, calls);
    saveInstances(StateSection::ImageUnit, 0, GL_MAX_IMAGE_UNITS);
    for (const IndexedBindingPoint& point : indexedBindingPoints())
        saveIndexedBuffers(gl, calls, point.target);
    saveSection(gl, calls, StateSection::Bindings);
    return calls;
}

/// Returns `state`, preceded by the calls that restore the bound vertex array. The client attribute stack holds the
/// contents of that array too, so popping the stack changes them.
CallList withVertexArray(const Gl& gl, const CallList& state)
{
    CallList calls(gl);
    const GLuint clientUnit = gl.name(GL_CLIENT_ACTIVE_TEXTURE);
    saveVertexArray(gl, calls, gl.name(GL_VERTEX_ARRAY_BINDING));
    gl.ClientActiveTexture(clientUnit);
    calls.append(state);
    return calls;
}

} // namespace

void savePolygonMode(const Gl& gl, CallList& calls)
{
    const auto [row, variable] = findState(GL_POLYGON_MODE);
    const std::vector<double> modes = readState(gl, row, variable);
    if (modes.empty())
        return;
    // A core profile has one mode for both faces.
    calls.add(glPolygonMode, {GL_FRONT_AND_BACK, static_cast<Word>(modes[0])});
    if (gl.hasFixedFunction)
        calls.add(glPolygonMode, {GL_BACK, static_cast<Word>(modes[1])});
}

void saveIndexedBuffers(const Gl& gl, CallList& calls, GLenum target)
{
    const IndexedBindingPoint& kind = *std::ranges::find(indexedBindingPoints(), target, &IndexedBindingPoint::target);
    for (GLuint index = 0; index < gl.name(kind.count); ++index) {
        const CallList::Getter getter{gl.has(glGetInteger64i_v) ? glGetInteger64i_v : glGetIntegeri_v, {index}, true};
        if (const auto size = calls.get(getter, kind.size); !size.empty() && size[0] > 0)
            calls.save(glBindBufferRange, {kind.target, index}, {kind.binding, kind.start, kind.size}, getter);
        else
            calls.save(glBindBufferBase, {kind.target, index}, {kind.binding}, getter);
    }
}

ContextState::ContextState(const Gl& gl)
    : m_gl(&gl), m_state(saveState(gl)), m_queries(gl), m_debugGroupDepth(gl.integer(GL_DEBUG_GROUP_STACK_DEPTH))
{
    for (const GLenum target : queryTargets) {
        if (const GLuint query = activeQuery(gl, target))
            m_queries.add(glBeginQuery, {target, query});
    }
    if (!gl.hasFixedFunction || gl.es)
        return;
    if (gl.integer(GL_CLIENT_ATTRIB_STACK_DEPTH) > 0)
        m_state = withVertexArray(gl, m_state);
    // An attribute stack can only be read by popping it. GL does not tell which groups of attributes were pushed, so
    // restore() pushes them all.
    for (GLint depth = gl.integer(GL_ATTRIB_STACK_DEPTH); depth > 0; --depth) {
        gl.PopAttrib();
        m_stacked.push_back({saveState(gl), glPushAttrib});
    }
    for (GLint depth = gl.integer(GL_CLIENT_ATTRIB_STACK_DEPTH); depth > 0; --depth) {
        gl.PopClientAttrib();
        m_stacked.push_back({withVertexArray(gl, saveState(gl)), glPushClientAttrib});
    }
    if (!m_stacked.empty())
        restore();
}

void ContextState::makeNeutral() const
{
    const Gl& gl = *m_gl;
    for (const GLenum target : queryTargets) {
        if (activeQuery(gl, target))
            gl.EndQuery(target);
    }
    // If there is nothing to end, GL refuses these calls, which does no harm.
    if (gl.has(glEndConditionalRender))
        gl.EndConditionalRender();
    if (gl.has(glEndTransformFeedback))
        gl.EndTransformFeedback();
    if (gl.hasFixedFunction && !gl.es) {
        for (GLint depth = gl.integer(GL_ATTRIB_STACK_DEPTH); depth > 0; --depth)
            gl.PopAttrib();
        for (GLint depth = gl.integer(GL_CLIENT_ATTRIB_STACK_DEPTH); depth > 0; --depth)
            gl.PopClientAttrib();
    }
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.ActiveTexture(GL_TEXTURE0);
    gl.Disable(GL_SCISSOR_TEST);
    gl.Disable(GL_RASTERIZER_DISCARD);
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void ContextState::restore() const
{
    const Gl& gl = *m_gl;
    makeNeutral();
    for (auto level = m_stacked.rbegin(); level != m_stacked.rend(); ++level) {
        level->state.run();
        if (level->push == glPushAttrib)
            gl.PushAttrib(GL_ALL_ATTRIB_BITS);
        else
            gl.PushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    }
    m_state.run();
    m_queries.run();
    GLint depth = gl.integer(GL_DEBUG_GROUP_STACK_DEPTH);
    for (; depth < m_debugGroupDepth; ++depth)
        gl.PushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, 0, "");
    for (; depth > m_debugGroupDepth; --depth)
        gl.PopDebugGroup();
    gl.clearErrors();
}

} // namespace framelane
