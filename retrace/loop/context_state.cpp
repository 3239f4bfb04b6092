#include "retrace/loop/context_state.h"

#include "core/gl/stages.h"
#include "retrace/loop/saved_vertex_array.h"

#include <algorithm>

namespace framelane {
namespace {

using enum Fn;

constexpr GLenum queryTargets[] = {
    GL_SAMPLES_PASSED, GL_ANY_SAMPLES_PASSED,   GL_ANY_SAMPLES_PASSED_CONSERVATIVE,
    GL_TIME_ELAPSED,   GL_PRIMITIVES_GENERATED, GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN};

GLuint activeQuery(const Gl& gl, GLenum target)
{
    GLint query = 0;
    if (gl.has(glGetQueryiv))
        gl.GetQueryiv(target, GL_CURRENT_QUERY, &query);
    return query;
}

void saveSwitches(Script& script)
{
    for (const GLenum capability : {GL_BLEND,
                                    GL_CULL_FACE,
                                    GL_DEPTH_TEST,
                                    GL_STENCIL_TEST,
                                    GL_SCISSOR_TEST,
                                    GL_DITHER,
                                    GL_COLOR_LOGIC_OP,
                                    GL_DEPTH_CLAMP,
                                    GL_FRAMEBUFFER_SRGB,
                                    GL_LINE_SMOOTH,
                                    GL_POLYGON_SMOOTH,
                                    GL_MULTISAMPLE,
                                    GL_POLYGON_OFFSET_FILL,
                                    GL_POLYGON_OFFSET_LINE,
                                    GL_POLYGON_OFFSET_POINT,
                                    GL_PRIMITIVE_RESTART,
                                    GL_PRIMITIVE_RESTART_FIXED_INDEX,
                                    GL_PROGRAM_POINT_SIZE,
                                    GL_RASTERIZER_DISCARD,
                                    GL_SAMPLE_ALPHA_TO_COVERAGE,
                                    GL_SAMPLE_ALPHA_TO_ONE,
                                    GL_SAMPLE_COVERAGE,
                                    GL_SAMPLE_MASK,
                                    GL_SAMPLE_SHADING,
                                    GL_TEXTURE_CUBE_MAP_SEAMLESS,
                                    GL_BLEND_ADVANCED_COHERENT_KHR,
                                    GL_DEPTH_BOUNDS_TEST_EXT})
        script.saveSwitch(capability);
    for (GLenum plane = 0; plane < 8; ++plane)
        script.saveSwitch(GL_CLIP_DISTANCE0 + plane);
}

void saveRasterState(const Gl& gl, Script& script)
{
    script.save(glViewport, {}, {GL_VIEWPORT});
    script.save(glScissor, {}, {GL_SCISSOR_BOX});
    script.save(gl.es ? glDepthRangef : glDepthRange, {}, {GL_DEPTH_RANGE});
    for (GLuint index = 0; index < gl.name(GL_MAX_VIEWPORTS); ++index) {
        script.save(glViewportIndexedf, {index}, {GL_VIEWPORT}, {glGetFloati_v, {index}, true});
        script.save(glScissorIndexed, {index}, {GL_SCISSOR_BOX}, {glGetIntegeri_v, {index}, true});
        script.save(glDepthRangeIndexed, {index}, {GL_DEPTH_RANGE}, {glGetFloati_v, {index}, true});
        script.add(gl.IsEnabledi(GL_SCISSOR_TEST, index) ? glEnablei : glDisablei, {GL_SCISSOR_TEST, index});
    }
    script.save(glCullFace, {}, {GL_CULL_FACE_MODE});
    script.save(glFrontFace, {}, {GL_FRONT_FACE});
    script.save(glLineWidth, {}, {GL_LINE_WIDTH});
    script.save(glPointSize, {}, {GL_POINT_SIZE});
    script.saveEach(glPointParameterfv, {}, {GL_POINT_FADE_THRESHOLD_SIZE, GL_POINT_SPRITE_COORD_ORIGIN});
    if (const auto modes = script.get({glGetIntegerv}, GL_POLYGON_MODE); !modes.empty()) {
        script.add(glPolygonMode, {GL_FRONT_AND_BACK, static_cast<Word>(modes[0])});
        if (gl.hasFixedFunction)
            script.add(glPolygonMode, {GL_BACK, static_cast<Word>(modes[1])});
    }
    script.save(glPolygonOffset, {}, {GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS});
    script.save(glPolygonOffsetClamp, {}, {GL_POLYGON_OFFSET_FACTOR, GL_POLYGON_OFFSET_UNITS, GL_POLYGON_OFFSET_CLAMP});
    script.save(glProvokingVertex, {}, {GL_PROVOKING_VERTEX});
    script.save(glPrimitiveRestartIndex, {}, {GL_PRIMITIVE_RESTART_INDEX}, {glGetInteger64v});
    script.save(glClipControl, {}, {GL_CLIP_ORIGIN, GL_CLIP_DEPTH_MODE});
    script.saveEach(glPatchParameteri, {}, {GL_PATCH_VERTICES});
    script.saveEach(glPatchParameterfv, {}, {GL_PATCH_DEFAULT_INNER_LEVEL, GL_PATCH_DEFAULT_OUTER_LEVEL});
    script.save(glSampleCoverage, {}, {GL_SAMPLE_COVERAGE_VALUE, GL_SAMPLE_COVERAGE_INVERT}, {glGetFloatv});
    script.save(glSampleMaski, {0}, {GL_SAMPLE_MASK_VALUE}, {glGetIntegeri_v, {0}, true});
    script.save(glMinSampleShading, {}, {GL_MIN_SAMPLE_SHADING_VALUE});
    script.saveEach(glHint, {},
                    {GL_LINE_SMOOTH_HINT, GL_POLYGON_SMOOTH_HINT, GL_TEXTURE_COMPRESSION_HINT, GL_GENERATE_MIPMAP_HINT,
                     GL_FRAGMENT_SHADER_DERIVATIVE_HINT});
}

void saveFragmentState(const Gl& gl, Script& script)
{
    const std::vector<GLenum> factors = {GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA};
    script.save(glBlendFunc, {}, {GL_BLEND_SRC, GL_BLEND_DST});
    script.save(glBlendFuncSeparate, {}, factors);
    script.save(glBlendEquation, {}, {GL_BLEND_EQUATION_RGB}); // The advanced equations cannot be set apart.
    script.save(glBlendEquationSeparate, {}, {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});
    script.save(glBlendColor, {}, {GL_BLEND_COLOR});
    script.save(glColorMask, {}, {GL_COLOR_WRITEMASK});
    // Setting one buffer's blending puts a driver on another path, so only those that differ are set.
    for (GLuint buffer = 1; gl.has(glColorMaski) && buffer < gl.name(GL_MAX_DRAW_BUFFERS); ++buffer) {
        const Script::Getter getter{glGetIntegeri_v, {buffer}, true};
        const auto saveIfOther = [&](Fn setter, const std::vector<GLenum>& names) {
            if (std::ranges::any_of(names, [&](GLenum name) {
                    return script.get(getter, name) != script.get({glGetIntegeri_v, {0}, true}, name);
                }))
                script.save(setter, {buffer}, names, getter);
        };
        saveIfOther(glBlendFuncSeparatei, factors);
        saveIfOther(glBlendEquationSeparatei, {GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA});
        saveIfOther(glColorMaski, {GL_COLOR_WRITEMASK});
        script.add(gl.IsEnabledi(GL_BLEND, buffer) ? glEnablei : glDisablei, {GL_BLEND, buffer});
    }
    script.save(glLogicOp, {}, {GL_LOGIC_OP_MODE});
    script.save(glDepthFunc, {}, {GL_DEPTH_FUNC});
    script.save(glDepthMask, {}, {GL_DEPTH_WRITEMASK});
    script.save(glDepthBoundsEXT, {}, {GL_DEPTH_BOUNDS_EXT});
    script.save(glStencilFunc, {}, {GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK});
    script.save(glStencilOp, {}, {GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS});
    script.save(glStencilMask, {}, {GL_STENCIL_WRITEMASK});
    script.save(glStencilFuncSeparate, {GL_BACK},
                {GL_STENCIL_BACK_FUNC, GL_STENCIL_BACK_REF, GL_STENCIL_BACK_VALUE_MASK});
    script.save(glStencilOpSeparate, {GL_BACK},
                {GL_STENCIL_BACK_FAIL, GL_STENCIL_BACK_PASS_DEPTH_FAIL, GL_STENCIL_BACK_PASS_DEPTH_PASS});
    script.save(glStencilMaskSeparate, {GL_BACK}, {GL_STENCIL_BACK_WRITEMASK});
    script.save(glClearColor, {}, {GL_COLOR_CLEAR_VALUE});
    script.save(gl.es ? glClearDepthf : glClearDepth, {}, {GL_DEPTH_CLEAR_VALUE});
    script.save(glClearStencil, {}, {GL_STENCIL_CLEAR_VALUE});
    script.saveEach(glClampColor, {}, {GL_CLAMP_READ_COLOR, GL_CLAMP_VERTEX_COLOR, GL_CLAMP_FRAGMENT_COLOR});
    script.saveEach(glPixelStorei, {},
                    {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_IMAGE_HEIGHT, GL_PACK_SKIP_PIXELS,
                     GL_PACK_SKIP_ROWS, GL_PACK_SKIP_IMAGES, GL_PACK_SWAP_BYTES, GL_PACK_LSB_FIRST, GL_UNPACK_ALIGNMENT,
                     GL_UNPACK_ROW_LENGTH, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                     GL_UNPACK_SKIP_IMAGES, GL_UNPACK_SWAP_BYTES, GL_UNPACK_LSB_FIRST});
}

void saveProgramBindings(const Gl& gl, Script& script)
{
    script.save(glBindProgramPipeline, {}, {GL_PROGRAM_PIPELINE_BINDING});
    script.save(glUseProgram, {}, {GL_CURRENT_PROGRAM});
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
            script.addWithValues(glUniformSubroutinesuiv, {stage, indices.size()}, indices);
    }
    for (GLuint index = gl.hasFixedFunction ? 1 : 0; index < gl.name(GL_MAX_VERTEX_ATTRIBS); ++index)
        script.save(glVertexAttrib4fv, {index}, {GL_CURRENT_VERTEX_ATTRIB}, {glGetVertexAttribfv, {index}});
}

void saveBufferBindings(const Gl& gl, Script& script)
{
    script.save(glBindTransformFeedback, {GL_TRANSFORM_FEEDBACK}, {GL_TRANSFORM_FEEDBACK_BINDING});
    for (const GLenum target :
         {GL_UNIFORM_BUFFER, GL_SHADER_STORAGE_BUFFER, GL_ATOMIC_COUNTER_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER})
        saveIndexedBuffers(gl, script, target);
    script.save(glBindVertexArray, {}, {GL_VERTEX_ARRAY_BINDING});
    for (const BindingPoint& point : bufferBindingPoints())
        script.save(glBindBuffer, {point.target}, {point.binding});
}

void saveTextureBindings(const Gl& gl, Script& script)
{
    const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
    const GLuint units = gl.textureUnits();
    for (GLuint unit = 0; unit < units; ++unit) {
        script.select(glActiveTexture, {GL_TEXTURE0 + unit});
        script.save(glBindSampler, {unit}, {GL_SAMPLER_BINDING});
        for (const BindingPoint& point : textureBindingPoints())
            script.save(glBindTexture, {point.target}, {point.binding});
    }
    script.select(glActiveTexture, {active});
    for (GLuint unit = 0; unit < gl.name(GL_MAX_IMAGE_UNITS); ++unit)
        script.save(glBindImageTexture, {unit},
                    {GL_IMAGE_BINDING_NAME, GL_IMAGE_BINDING_LEVEL, GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                     GL_IMAGE_BINDING_ACCESS, GL_IMAGE_BINDING_FORMAT},
                    {glGetIntegeri_v, {unit}, true});
}

void saveFramebufferBindings(Script& script)
{
    script.save(glBindFramebuffer, {GL_FRAMEBUFFER}, {GL_DRAW_FRAMEBUFFER_BINDING});
    script.save(glBindFramebuffer, {GL_READ_FRAMEBUFFER}, {GL_READ_FRAMEBUFFER_BINDING});
    script.save(glBindRenderbuffer, {GL_RENDERBUFFER}, {GL_RENDERBUFFER_BINDING});
}

Script saveState(const Gl& gl)
{
    Script script(gl);
    if (gl.hasFixedFunction)
        saveFixedFunctionState(gl, script);
    saveSwitches(script);
    saveRasterState(gl, script);
    saveFragmentState(gl, script);
    saveProgramBindings(gl, script);
    saveBufferBindings(gl, script);
    saveTextureBindings(gl, script);
    saveFramebufferBindings(script);
    return script;
}

/// The client's attribute stack holds the contents of the bound vertex array too, so popping it changes those.
Script withVertexArray(const Gl& gl, const Script& state)
{
    Script script(gl);
    const GLuint clientUnit = gl.name(GL_CLIENT_ACTIVE_TEXTURE);
    saveVertexArray(gl, script, gl.name(GL_VERTEX_ARRAY_BINDING));
    gl.ClientActiveTexture(clientUnit);
    script.append(state);
    return script;
}

} // namespace

std::span<const BindingPoint> textureBindingPoints()
{
    static constexpr BindingPoint points[] = {
        {GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D},
        {GL_TEXTURE_CUBE_MAP, GL_TEXTURE_BINDING_CUBE_MAP},
        {GL_TEXTURE_3D, GL_TEXTURE_BINDING_3D},
        {GL_TEXTURE_2D_ARRAY, GL_TEXTURE_BINDING_2D_ARRAY},
        {GL_TEXTURE_RECTANGLE, GL_TEXTURE_BINDING_RECTANGLE},
        {GL_TEXTURE_1D, GL_TEXTURE_BINDING_1D},
        {GL_TEXTURE_1D_ARRAY, GL_TEXTURE_BINDING_1D_ARRAY},
        {GL_TEXTURE_CUBE_MAP_ARRAY, GL_TEXTURE_BINDING_CUBE_MAP_ARRAY},
        {GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_BINDING_2D_MULTISAMPLE},
        {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY},
        {GL_TEXTURE_BUFFER, GL_TEXTURE_BINDING_BUFFER}};
    return points;
}

std::span<const BindingPoint> bufferBindingPoints()
{
    static constexpr BindingPoint points[] = {{GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
                                              {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
                                              {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
                                              {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
                                              {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
                                              {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
                                              {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
                                              {GL_ATOMIC_COUNTER_BUFFER, GL_ATOMIC_COUNTER_BUFFER_BINDING},
                                              {GL_TRANSFORM_FEEDBACK_BUFFER, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING},
                                              {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
                                              {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
                                              {GL_PARAMETER_BUFFER, GL_PARAMETER_BUFFER_BINDING},
                                              {GL_QUERY_BUFFER, GL_QUERY_BUFFER_BINDING},
                                              {GL_TEXTURE_BUFFER, GL_TEXTURE_BUFFER_BINDING}};
    return points;
}

void saveIndexedBuffers(const Gl& gl, Script& script, GLenum target)
{
    struct Indexed {
        GLenum target, count, binding, start, size;
    };
    constexpr Indexed indexed[] = {
        {GL_UNIFORM_BUFFER, GL_MAX_UNIFORM_BUFFER_BINDINGS, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
         GL_UNIFORM_BUFFER_SIZE},
        {GL_SHADER_STORAGE_BUFFER, GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS, GL_SHADER_STORAGE_BUFFER_BINDING,
         GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE},
        {GL_ATOMIC_COUNTER_BUFFER, GL_MAX_ATOMIC_COUNTER_BUFFER_BINDINGS, GL_ATOMIC_COUNTER_BUFFER_BINDING,
         GL_ATOMIC_COUNTER_BUFFER_START, GL_ATOMIC_COUNTER_BUFFER_SIZE},
        {GL_TRANSFORM_FEEDBACK_BUFFER, GL_MAX_TRANSFORM_FEEDBACK_SEPARATE_ATTRIBS, GL_TRANSFORM_FEEDBACK_BUFFER_BINDING,
         GL_TRANSFORM_FEEDBACK_BUFFER_START, GL_TRANSFORM_FEEDBACK_BUFFER_SIZE}};
    const Indexed& kind = *std::ranges::find(indexed, target, &Indexed::target);
    for (GLuint index = 0; index < gl.name(kind.count); ++index) {
        const Script::Getter getter{gl.has(glGetInteger64i_v) ? glGetInteger64i_v : glGetIntegeri_v, {index}, true};
        if (const auto size = script.get(getter, kind.size); !size.empty() && size[0] > 0)
            script.save(glBindBufferRange, {kind.target, index}, {kind.binding, kind.start, kind.size}, getter);
        else
            script.save(glBindBufferBase, {kind.target, index}, {kind.binding}, getter);
    }
}

ContextState::ContextState(const Gl& gl)
    : m_gl(&gl), m_state(saveState(gl)), m_queries(gl), m_debugGroups(gl.integer(GL_DEBUG_GROUP_STACK_DEPTH))
{
    for (const GLenum target : queryTargets) {
        if (const GLuint query = activeQuery(gl, target))
            m_queries.add(glBeginQuery, {target, query});
    }
    if (!gl.hasFixedFunction || gl.es)
        return;
    if (gl.integer(GL_CLIENT_ATTRIB_STACK_DEPTH) > 0)
        m_state = withVertexArray(gl, m_state);
    // A stack can only be read by popping it. GL does not tell which groups were pushed, so all are.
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
    // Each is refused if there is nothing to end.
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
        level->push == glPushAttrib ? gl.PushAttrib(GL_ALL_ATTRIB_BITS)
                                    : gl.PushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    }
    m_state.run();
    m_queries.run();
    for (GLint depth = gl.integer(GL_DEBUG_GROUP_STACK_DEPTH); depth != m_debugGroups;
         depth += depth < m_debugGroups ? 1 : -1)
        depth < m_debugGroups ? gl.PushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, 0, "") : gl.PopDebugGroup();
    gl.clearErrors();
}

} // namespace framelane
