#include "core/gl/state_table.h"

#include "core/base/error.h"
#include "core/gl/naming.h"

#include <algorithm>
#include <map>

namespace framelane {
namespace {

using enum Fn;
using Rows = std::vector<StateRow>;
using Variables = std::vector<StateVariable>;

/// The number of lights, and of clip planes, that the table covers. It is the number that GL guarantees.
constexpr GLenum lightsAndPlanes = 8;

StateVariable boolean(GLenum name, std::uint8_t count = 1)
{
    return {name, StateVariable::Type::Boolean, count};
}

StateVariable choice(GLenum name, std::uint8_t count = 1)
{
    return {name, StateVariable::Type::Enum, count};
}

StateVariable integer(GLenum name, std::uint8_t count = 1)
{
    return {name, StateVariable::Type::Integer, count};
}

StateVariable real(GLenum name, std::uint8_t count = 1)
{
    return {name, StateVariable::Type::Real, count};
}

StateVariable objectName(GLenum name)
{
    return {name, StateVariable::Type::ObjectName};
}

/// A row whose setter takes an index first; see StateRow::isIndexed.
StateRow indexedRow(Fn setter, Variables variables, std::optional<Fn> getter = {})
{
    return {.setter = setter, .variables = std::move(variables), .getter = getter, .isIndexed = true};
}

/// Adds a row for each capability. `group` is the attribute group that saves them, besides GL_ENABLE_BIT. It is nullopt
/// for capabilities that glPushAttrib does not save at all.
void addCapabilities(Rows& rows, std::optional<GLbitfield> group, std::initializer_list<GLenum> names)
{
    for (const GLenum name : names)
        rows.push_back(
            {.setter = glEnable, .variables = {boolean(name)}, .attributeGroups = group ? *group | GL_ENABLE_BIT : 0});
}

/// Adds a row for each variable of a setter that takes the variable's name before its value, as glFogfv does.
void addNamed(Rows& rows, const StateRow& pattern)
{
    for (const StateVariable& variable : pattern.variables) {
        StateRow& row = rows.emplace_back(pattern);
        row.variables = {variable};
        row.setterArguments.push_back(variable.name);
    }
}

Rows lightRows()
{
    Rows rows;
    addNamed(rows,
             indexedRow(glLightfv,
                        {real(GL_AMBIENT, 4), real(GL_DIFFUSE, 4), real(GL_SPECULAR, 4), real(GL_POSITION, 4),
                         real(GL_SPOT_DIRECTION, 3), real(GL_SPOT_EXPONENT), real(GL_SPOT_CUTOFF),
                         real(GL_CONSTANT_ATTENUATION), real(GL_LINEAR_ATTENUATION), real(GL_QUADRATIC_ATTENUATION)},
                        glGetLightfv));
    return rows;
}

Rows clipPlaneRows()
{
    Rows rows;
    for (GLenum plane = GL_CLIP_PLANE0; plane < GL_CLIP_PLANE0 + lightsAndPlanes; ++plane) {
        addNamed(rows, {.setter = glClipPlane,
                        .variables = {real(plane, 4)},
                        .getter = glGetClipPlane,
                        .api = StateRow::Api::Desktop});
        addNamed(rows, {.setter = glClipPlanef,
                        .variables = {real(plane, 4)},
                        .getter = glGetClipPlanef,
                        .api = StateRow::Api::Es});
    }
    return rows;
}

Rows coordinateUnitRows()
{
    Rows rows;
    addCapabilities(rows, GL_TEXTURE_BIT,
                    {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE,
                     GL_TEXTURE_GEN_S, GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q});
    const auto addEnvironment = [&](GLenum target, const Variables& variables) {
        addNamed(rows, {glTexEnvfv, variables, {target}, glGetTexEnvfv, {target}});
    };
    addEnvironment(GL_TEXTURE_ENV,
                   {choice(GL_TEXTURE_ENV_MODE), real(GL_TEXTURE_ENV_COLOR, 4), choice(GL_COMBINE_RGB),
                    choice(GL_COMBINE_ALPHA), choice(GL_SRC0_RGB), choice(GL_SRC1_RGB), choice(GL_SRC2_RGB),
                    choice(GL_SRC0_ALPHA), choice(GL_SRC1_ALPHA), choice(GL_SRC2_ALPHA), choice(GL_OPERAND0_RGB),
                    choice(GL_OPERAND1_RGB), choice(GL_OPERAND2_RGB), choice(GL_OPERAND0_ALPHA),
                    choice(GL_OPERAND1_ALPHA), choice(GL_OPERAND2_ALPHA), real(GL_RGB_SCALE), real(GL_ALPHA_SCALE)});
    addEnvironment(GL_TEXTURE_FILTER_CONTROL, {real(GL_TEXTURE_LOD_BIAS)});
    addEnvironment(GL_POINT_SPRITE, {boolean(GL_COORD_REPLACE)});
    for (const GLenum coordinate : {GL_S, GL_T, GL_R, GL_Q})
        addNamed(rows, {glTexGenfv,
                        {choice(GL_TEXTURE_GEN_MODE), real(GL_OBJECT_PLANE, 4), real(GL_EYE_PLANE, 4)},
                        {coordinate},
                        glGetTexGenfv,
                        {coordinate}});
    rows.push_back(indexedRow(glMultiTexCoord4f, {real(GL_CURRENT_TEXTURE_COORDS, 4)}));
    rows.push_back({.variables = {real(GL_TEXTURE_MATRIX, 16)}});
    return rows;
}

void addLighting(Rows& rows)
{
    // Setting the raster position copies the current colour into the raster colour. So the current colour is first set
    // to the raster colour, and only further down to its proper value.
    rows.push_back({glColor4f, {real(GL_CURRENT_RASTER_COLOR, 4)}});
    rows.push_back({glWindowPos3f, {real(GL_CURRENT_RASTER_POSITION, 4)}});
    // OpenGL ES 1 can only set the material of both faces at once. So both get the front's, and then the back is set.
    const Variables material = {real(GL_AMBIENT, 4), real(GL_DIFFUSE, 4), real(GL_SPECULAR, 4), real(GL_EMISSION, 4),
                                real(GL_SHININESS)};
    addNamed(rows, {glMaterialfv, material, {GL_FRONT_AND_BACK}, glGetMaterialfv, {GL_FRONT}});
    addNamed(rows, {glMaterialfv, material, {GL_BACK}, glGetMaterialfv, {GL_BACK}});
    rows.push_back({glColor4f, {real(GL_CURRENT_COLOR, 4)}});
    rows.push_back({glSecondaryColor3f, {real(GL_CURRENT_SECONDARY_COLOR, 4)}});
    rows.push_back({glNormal3f, {real(GL_CURRENT_NORMAL, 3)}});
    rows.push_back({glFogCoordf, {real(GL_CURRENT_FOG_COORD)}});
    rows.push_back({glEdgeFlag, {boolean(GL_EDGE_FLAG)}});
    rows.push_back({glColorMaterial, {choice(GL_COLOR_MATERIAL_FACE), choice(GL_COLOR_MATERIAL_PARAMETER)}});
    rows.push_back({glShadeModel, {choice(GL_SHADE_MODEL)}});
    addNamed(rows, {glLightModelfv,
                    {real(GL_LIGHT_MODEL_AMBIENT, 4), boolean(GL_LIGHT_MODEL_LOCAL_VIEWER),
                     boolean(GL_LIGHT_MODEL_TWO_SIDE), choice(GL_LIGHT_MODEL_COLOR_CONTROL)}});
    addCapabilities(rows, GL_LIGHTING_BIT, {GL_LIGHTING, GL_COLOR_MATERIAL});
    for (GLenum light = GL_LIGHT0; light < GL_LIGHT0 + lightsAndPlanes; ++light)
        addCapabilities(rows, GL_LIGHTING_BIT, {light});
}

Rows fixedFunctionRows()
{
    Rows rows = {
        {.variables = {real(GL_MODELVIEW_MATRIX, 16)}},
        {.variables = {real(GL_PROJECTION_MATRIX, 16)}},
        {glMatrixMode, {choice(GL_MATRIX_MODE)}},
        {glClientActiveTexture, {choice(GL_CLIENT_ACTIVE_TEXTURE)}},
        {glAlphaFunc, {choice(GL_ALPHA_TEST_FUNC), real(GL_ALPHA_TEST_REF)}},
        {glLineStipple, {integer(GL_LINE_STIPPLE_REPEAT), integer(GL_LINE_STIPPLE_PATTERN)}},
        {glListBase, {integer(GL_LIST_BASE)}},
        {glPixelZoom, {real(GL_ZOOM_X), real(GL_ZOOM_Y)}},
    };
    addLighting(rows);
    addCapabilities(rows, GL_COLOR_BUFFER_BIT, {GL_ALPHA_TEST});
    addCapabilities(rows, GL_EVAL_BIT, {GL_AUTO_NORMAL});
    addCapabilities(rows, GL_FOG_BIT, {GL_FOG, GL_COLOR_SUM});
    addCapabilities(rows, GL_LINE_BIT, {GL_LINE_STIPPLE});
    addCapabilities(rows, GL_POINT_BIT, {GL_POINT_SMOOTH, GL_POINT_SPRITE});
    addCapabilities(rows, GL_POLYGON_BIT, {GL_POLYGON_STIPPLE});
    addCapabilities(rows, GL_STENCIL_BUFFER_BIT, {GL_STENCIL_TEST_TWO_SIDE_EXT});
    addCapabilities(rows, GL_TRANSFORM_BIT, {GL_NORMALIZE, GL_RESCALE_NORMAL});
    addCapabilities(rows, GL_ENABLE_BIT, {GL_VERTEX_PROGRAM_TWO_SIDE, GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB});
    addNamed(rows, {glFogfv,
                    {choice(GL_FOG_MODE), real(GL_FOG_DENSITY), real(GL_FOG_START), real(GL_FOG_END),
                     real(GL_FOG_COLOR, 4), choice(GL_FOG_COORD_SRC)}});
    addNamed(rows, {glPointParameterfv,
                    {real(GL_POINT_SIZE_MIN), real(GL_POINT_SIZE_MAX), real(GL_POINT_DISTANCE_ATTENUATION, 3)}});
    addNamed(rows,
             {glHint, {choice(GL_PERSPECTIVE_CORRECTION_HINT), choice(GL_POINT_SMOOTH_HINT), choice(GL_FOG_HINT)}});
    addNamed(rows, {glPixelTransferf,
                    {boolean(GL_MAP_COLOR), boolean(GL_MAP_STENCIL), integer(GL_INDEX_SHIFT), integer(GL_INDEX_OFFSET),
                     real(GL_RED_SCALE), real(GL_RED_BIAS), real(GL_GREEN_SCALE), real(GL_GREEN_BIAS),
                     real(GL_BLUE_SCALE), real(GL_BLUE_BIAS), real(GL_ALPHA_SCALE), real(GL_ALPHA_BIAS),
                     real(GL_DEPTH_SCALE), real(GL_DEPTH_BIAS)}});
    for (const GLenum target : {GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB})
        rows.push_back({glBindProgramARB, {objectName(GL_PROGRAM_BINDING_ARB)}, {target}, glGetProgramivARB, {target}});
    return rows;
}

void addCoreCapabilities(Rows& rows)
{
    addCapabilities(rows, GL_COLOR_BUFFER_BIT, {GL_BLEND, GL_DITHER, GL_COLOR_LOGIC_OP, GL_FRAMEBUFFER_SRGB});
    addCapabilities(rows, GL_DEPTH_BUFFER_BIT, {GL_DEPTH_TEST, GL_DEPTH_BOUNDS_TEST_EXT});
    addCapabilities(rows, GL_STENCIL_BUFFER_BIT, {GL_STENCIL_TEST});
    addCapabilities(rows, GL_SCISSOR_BIT, {GL_SCISSOR_TEST});
    addCapabilities(rows, GL_LINE_BIT, {GL_LINE_SMOOTH});
    addCapabilities(
        rows, GL_POLYGON_BIT,
        {GL_CULL_FACE, GL_POLYGON_SMOOTH, GL_POLYGON_OFFSET_FILL, GL_POLYGON_OFFSET_LINE, GL_POLYGON_OFFSET_POINT});
    addCapabilities(
        rows, GL_MULTISAMPLE_BIT,
        {GL_MULTISAMPLE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_SHADING});
    addCapabilities(rows, GL_TRANSFORM_BIT, {GL_DEPTH_CLAMP});
    for (GLenum plane = GL_CLIP_DISTANCE0; plane < GL_CLIP_DISTANCE0 + lightsAndPlanes; ++plane)
        addCapabilities(rows, GL_TRANSFORM_BIT, {plane});
    addCapabilities(rows, GL_ENABLE_BIT, {GL_PROGRAM_POINT_SIZE});
    addCapabilities(rows, std::nullopt,
                    {GL_PRIMITIVE_RESTART, GL_PRIMITIVE_RESTART_FIXED_INDEX, GL_RASTERIZER_DISCARD, GL_SAMPLE_MASK,
                     GL_TEXTURE_CUBE_MAP_SEAMLESS, GL_BLEND_ADVANCED_COHERENT_KHR});
}

void addRasterization(Rows& rows)
{
    const Rows simple = {
        {glViewport, {integer(GL_VIEWPORT, 4)}},
        {glScissor, {integer(GL_SCISSOR_BOX, 4)}},
        {.setter = glDepthRange, .variables = {real(GL_DEPTH_RANGE, 2)}, .api = StateRow::Api::Desktop},
        {.setter = glDepthRangef, .variables = {real(GL_DEPTH_RANGE, 2)}, .api = StateRow::Api::Es},
        {glCullFace, {choice(GL_CULL_FACE_MODE)}},
        {glFrontFace, {choice(GL_FRONT_FACE)}},
        {glLineWidth, {real(GL_LINE_WIDTH)}},
        {glPointSize, {real(GL_POINT_SIZE)}},
        {.variables = {choice(GL_POLYGON_MODE, 2)}},
        {glPolygonOffset, {real(GL_POLYGON_OFFSET_FACTOR), real(GL_POLYGON_OFFSET_UNITS)}},
        {glPolygonOffsetClamp,
         {real(GL_POLYGON_OFFSET_FACTOR), real(GL_POLYGON_OFFSET_UNITS), real(GL_POLYGON_OFFSET_CLAMP)}},
        {glProvokingVertex, {choice(GL_PROVOKING_VERTEX)}},
        {glPrimitiveRestartIndex, {integer(GL_PRIMITIVE_RESTART_INDEX)}, {}, glGetInteger64v},
        {glClipControl, {choice(GL_CLIP_ORIGIN), choice(GL_CLIP_DEPTH_MODE)}},
        {.variables = {integer(GL_SAMPLES)}},
        {glSampleCoverage, {real(GL_SAMPLE_COVERAGE_VALUE), boolean(GL_SAMPLE_COVERAGE_INVERT)}},
        {glSampleMaski, {integer(GL_SAMPLE_MASK_VALUE)}, {0}, glGetIntegeri_v, {0}},
        {glMinSampleShading, {real(GL_MIN_SAMPLE_SHADING_VALUE)}},
    };
    rows.insert(rows.end(), simple.begin(), simple.end());
    addNamed(rows, {glPointParameterfv, {real(GL_POINT_FADE_THRESHOLD_SIZE), choice(GL_POINT_SPRITE_COORD_ORIGIN)}});
    addNamed(rows, {glPatchParameteri, {integer(GL_PATCH_VERTICES)}});
    addNamed(rows,
             {glPatchParameterfv, {real(GL_PATCH_DEFAULT_INNER_LEVEL, 2), real(GL_PATCH_DEFAULT_OUTER_LEVEL, 4)}});
    addNamed(rows, {glHint,
                    {choice(GL_LINE_SMOOTH_HINT), choice(GL_POLYGON_SMOOTH_HINT), choice(GL_TEXTURE_COMPRESSION_HINT),
                     choice(GL_GENERATE_MIPMAP_HINT), choice(GL_FRAGMENT_SHADER_DERIVATIVE_HINT)}});
}

Variables blendFactors()
{
    return {choice(GL_BLEND_SRC_RGB), choice(GL_BLEND_DST_RGB), choice(GL_BLEND_SRC_ALPHA), choice(GL_BLEND_DST_ALPHA)};
}

void addFragmentOperations(Rows& rows)
{
    // Where two rows set the same state, the first is for the drivers that lack the second, or for values that the
    // second refuses, such as the advanced blend equations.
    const Rows simple = {
        {glBlendFunc, {choice(GL_BLEND_SRC), choice(GL_BLEND_DST)}},
        {glBlendFuncSeparate, blendFactors()},
        {glBlendEquation, {choice(GL_BLEND_EQUATION_RGB)}},
        {glBlendEquationSeparate, {choice(GL_BLEND_EQUATION_RGB), choice(GL_BLEND_EQUATION_ALPHA)}},
        {glBlendColor, {real(GL_BLEND_COLOR, 4)}},
        {.setter = glColorMask, .variables = {boolean(GL_COLOR_WRITEMASK, 4)}, .attributeGroups = GL_COLOR_BUFFER_BIT},
        {glLogicOp, {choice(GL_LOGIC_OP_MODE)}},
        {glDepthFunc, {choice(GL_DEPTH_FUNC)}},
        {.setter = glDepthMask, .variables = {boolean(GL_DEPTH_WRITEMASK)}, .attributeGroups = GL_DEPTH_BUFFER_BIT},
        {glDepthBoundsEXT, {real(GL_DEPTH_BOUNDS_EXT, 2)}},
        {glStencilFunc, {choice(GL_STENCIL_FUNC), integer(GL_STENCIL_REF), integer(GL_STENCIL_VALUE_MASK)}},
        {glStencilOp,
         {choice(GL_STENCIL_FAIL), choice(GL_STENCIL_PASS_DEPTH_FAIL), choice(GL_STENCIL_PASS_DEPTH_PASS)}},
        {.setter = glStencilMask,
         .variables = {integer(GL_STENCIL_WRITEMASK)},
         .attributeGroups = GL_STENCIL_BUFFER_BIT},
        {glStencilFuncSeparate,
         {choice(GL_STENCIL_BACK_FUNC), integer(GL_STENCIL_BACK_REF), integer(GL_STENCIL_BACK_VALUE_MASK)},
         {GL_BACK}},
        {glStencilOpSeparate,
         {choice(GL_STENCIL_BACK_FAIL), choice(GL_STENCIL_BACK_PASS_DEPTH_FAIL),
          choice(GL_STENCIL_BACK_PASS_DEPTH_PASS)},
         {GL_BACK}},
        {glStencilMaskSeparate, {integer(GL_STENCIL_BACK_WRITEMASK)}, {GL_BACK}},
        {glClearColor, {real(GL_COLOR_CLEAR_VALUE, 4)}},
        {.setter = glClearDepth, .variables = {real(GL_DEPTH_CLEAR_VALUE)}, .api = StateRow::Api::Desktop},
        {.setter = glClearDepthf, .variables = {real(GL_DEPTH_CLEAR_VALUE)}, .api = StateRow::Api::Es},
        {glClearStencil, {integer(GL_STENCIL_CLEAR_VALUE)}},
    };
    rows.insert(rows.end(), simple.begin(), simple.end());
    addNamed(rows, {glClampColor,
                    {choice(GL_CLAMP_READ_COLOR), choice(GL_CLAMP_VERTEX_COLOR), choice(GL_CLAMP_FRAGMENT_COLOR)}});
}

Rows contextRows()
{
    Rows rows;
    addCoreCapabilities(rows);
    addRasterization(rows);
    addFragmentOperations(rows);
    addNamed(rows, {glPixelStorei,
                    {integer(GL_PACK_ALIGNMENT), integer(GL_PACK_ROW_LENGTH), integer(GL_PACK_IMAGE_HEIGHT),
                     integer(GL_PACK_SKIP_PIXELS), integer(GL_PACK_SKIP_ROWS), integer(GL_PACK_SKIP_IMAGES),
                     boolean(GL_PACK_SWAP_BYTES), boolean(GL_PACK_LSB_FIRST), integer(GL_UNPACK_ALIGNMENT),
                     integer(GL_UNPACK_ROW_LENGTH), integer(GL_UNPACK_IMAGE_HEIGHT), integer(GL_UNPACK_SKIP_PIXELS),
                     integer(GL_UNPACK_SKIP_ROWS), integer(GL_UNPACK_SKIP_IMAGES), boolean(GL_UNPACK_SWAP_BYTES),
                     boolean(GL_UNPACK_LSB_FIRST)}});
    rows.push_back({glBindProgramPipeline, {objectName(GL_PROGRAM_PIPELINE_BINDING)}});
    rows.push_back({glUseProgram, {objectName(GL_CURRENT_PROGRAM)}});
    // The transform feedback object holds the indexed bindings of GL_TRANSFORM_FEEDBACK_BUFFER, so it is bound before
    // those are set.
    rows.push_back({glBindTransformFeedback, {objectName(GL_TRANSFORM_FEEDBACK_BINDING)}, {GL_TRANSFORM_FEEDBACK}});
    return rows;
}

Rows viewportRows()
{
    return {indexedRow(glViewportIndexedf, {real(GL_VIEWPORT, 4)}, glGetFloati_v),
            indexedRow(glScissorIndexed, {integer(GL_SCISSOR_BOX, 4)}, glGetIntegeri_v),
            indexedRow(glDepthRangeIndexed, {real(GL_DEPTH_RANGE, 2)}, glGetFloati_v),
            indexedRow(glEnablei, {boolean(GL_SCISSOR_TEST)})};
}

Rows drawBufferRows()
{
    return {indexedRow(glBlendFuncSeparatei, blendFactors(), glGetIntegeri_v),
            indexedRow(glBlendEquationSeparatei, {choice(GL_BLEND_EQUATION_RGB), choice(GL_BLEND_EQUATION_ALPHA)},
                       glGetIntegeri_v),
            indexedRow(glColorMaski, {boolean(GL_COLOR_WRITEMASK, 4)}, glGetIntegeri_v),
            indexedRow(glEnablei, {boolean(GL_BLEND)})};
}

Rows bindingRows()
{
    Rows rows = {
        {glBindVertexArray, {objectName(GL_VERTEX_ARRAY_BINDING)}},
        // Before OpenGL 3 and ES 3 there is one binding for both drawing and reading.
        {glBindFramebuffer, {objectName(GL_DRAW_FRAMEBUFFER_BINDING)}, {GL_FRAMEBUFFER}},
        {glBindFramebuffer, {objectName(GL_READ_FRAMEBUFFER_BINDING)}, {GL_READ_FRAMEBUFFER}},
        {glBindRenderbuffer, {objectName(GL_RENDERBUFFER_BINDING)}, {GL_RENDERBUFFER}},
        {glActiveTexture, {choice(GL_ACTIVE_TEXTURE)}},
        // These belong to the bound vertex array and framebuffers, and are restored with them.
        {.variables = {objectName(GL_ELEMENT_ARRAY_BUFFER_BINDING)}},
        {.variables = {choice(GL_DRAW_BUFFER0), choice(GL_DRAW_BUFFER1), choice(GL_DRAW_BUFFER2),
                       choice(GL_DRAW_BUFFER3), choice(GL_READ_BUFFER)}},
    };
    for (const BindingPoint& point : bufferBindingPoints())
        rows.push_back({glBindBuffer, {objectName(point.binding)}, {point.target}});
    return rows;
}

Rows textureUnitRows()
{
    Rows rows = {indexedRow(glBindSampler, {objectName(GL_SAMPLER_BINDING)})};
    for (const BindingPoint& point : textureBindingPoints())
        rows.push_back({glBindTexture, {objectName(point.binding)}, {point.target}});
    return rows;
}

Rows imageUnitRows()
{
    return {indexedRow(glBindImageTexture,
                       {objectName(GL_IMAGE_BINDING_NAME), integer(GL_IMAGE_BINDING_LEVEL),
                        boolean(GL_IMAGE_BINDING_LAYERED), integer(GL_IMAGE_BINDING_LAYER),
                        choice(GL_IMAGE_BINDING_ACCESS), choice(GL_IMAGE_BINDING_FORMAT)},
                       glGetIntegeri_v)};
}

Rows indexedBufferRows()
{
    Rows rows;
    for (const IndexedBindingPoint& point : indexedBindingPoints())
        rows.push_back({.variables = {objectName(point.binding), integer(point.start), integer(point.size)},
                        .getter = glGetInteger64i_v,
                        .isIndexed = true});
    return rows;
}

} // namespace

std::span<const StateRow> stateRows(StateSection section)
{
    static const std::map<StateSection, Rows> table = {
        {StateSection::Light, lightRows()},
        {StateSection::ClipPlanes, clipPlaneRows()},
        {StateSection::CoordinateUnit, coordinateUnitRows()},
        {StateSection::FixedFunction, fixedFunctionRows()},
        {StateSection::Context, contextRows()},
        {StateSection::Viewport, viewportRows()},
        {StateSection::DrawBuffer, drawBufferRows()},
        {StateSection::VertexAttribute,
         {indexedRow(glVertexAttrib4fv, {real(GL_CURRENT_VERTEX_ATTRIB, 4)}, glGetVertexAttribfv)}},
        {StateSection::Bindings, bindingRows()},
        {StateSection::TextureUnit, textureUnitRows()},
        {StateSection::ImageUnit, imageUnitRows()},
        {StateSection::IndexedBuffer, indexedBufferRows()},
    };
    return table.at(section);
}

std::pair<const StateRow&, const StateVariable&> findState(GLenum name)
{
    for (const StateSection section : {StateSection::Context, StateSection::Bindings, StateSection::FixedFunction}) {
        for (const StateRow& row : stateRows(section)) {
            if (const auto found = std::ranges::find(row.variables, name, &StateVariable::name);
                found != row.variables.end())
                return {row, *found};
        }
    }
    throw Error("the table of state lacks {}", nameOfEnum(name));
}

} // namespace framelane
