#include "retrace/loop/context_state.h"

#include "retrace/replay/pictures.h"

namespace framelane {
namespace {

using enum Fn;

constexpr GLuint lightCount = 8;
constexpr GLuint planeCount = 8;
constexpr GLuint mostProgramParameters = 256;

void saveMatrixStack(const Gl& gl, Script& script, GLenum mode, GLenum matrix, GLenum depthName, GLenum maxDepthName)
{
    script.select(glMatrixMode, {mode});
    std::vector<std::vector<double>> levels(std::max(gl.integer(depthName), 1));
    for (std::size_t level = levels.size(); level-- > 0;) {
        levels[level] = script.get({glGetFloatv}, matrix);
        if (level > 0)
            gl.PopMatrix();
    }
    // Pops past the bottom are refused, and do no harm.
    Script rebuild(gl);
    for (GLint pops = 1; pops < gl.integer(maxDepthName); ++pops)
        script.add(glPopMatrix, {});
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (Script* each : {&script, &rebuild}) {
            if (level > 0)
                each->add(glPushMatrix, {});
            if (!levels[level].empty())
                each->addWithValues(glLoadMatrixf, {}, levels[level]);
        }
    }
    if (levels.size() > 1)
        rebuild.run();
}

/// These are read in eye space, so they are set while the matrices are the identity.
void saveEyeSpaceState(const Gl& gl, Script& script)
{
    script.add(glMatrixMode, {GL_MODELVIEW});
    script.add(glLoadIdentity, {});
    for (GLenum light = GL_LIGHT0; light < GL_LIGHT0 + lightCount; ++light) {
        script.saveSwitch(light);
        script.saveEach(glLightfv, {light},
                        {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_POSITION, GL_SPOT_DIRECTION, GL_SPOT_EXPONENT,
                         GL_SPOT_CUTOFF, GL_CONSTANT_ATTENUATION, GL_LINEAR_ATTENUATION, GL_QUADRATIC_ATTENUATION},
                        {{glGetLightfv, {light}}});
    }
    for (GLenum plane = GL_CLIP_PLANE0; plane < GL_CLIP_PLANE0 + planeCount; ++plane)
        script.save(gl.es ? glClipPlanef : glClipPlane, {plane}, {plane}, {gl.es ? glGetClipPlanef : glGetClipPlane});
}

void saveTextureUnit(const Gl& gl, Script& script, GLenum unit)
{
    script.select(glActiveTexture, {unit});
    for (const GLenum capability :
         {GL_TEXTURE_1D, GL_TEXTURE_2D, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_RECTANGLE, GL_TEXTURE_GEN_S,
          GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q})
        script.saveSwitch(capability);
    script.saveEach(glTexEnvfv, {GL_TEXTURE_ENV},
                    {GL_TEXTURE_ENV_MODE, GL_TEXTURE_ENV_COLOR, GL_COMBINE_RGB, GL_COMBINE_ALPHA, GL_SRC0_RGB,
                     GL_SRC1_RGB, GL_SRC2_RGB, GL_SRC0_ALPHA, GL_SRC1_ALPHA, GL_SRC2_ALPHA, GL_OPERAND0_RGB,
                     GL_OPERAND1_RGB, GL_OPERAND2_RGB, GL_OPERAND0_ALPHA, GL_OPERAND1_ALPHA, GL_OPERAND2_ALPHA,
                     GL_RGB_SCALE, GL_ALPHA_SCALE},
                    {{glGetTexEnvfv, {GL_TEXTURE_ENV}}});
    script.saveEach(glTexEnvfv, {GL_TEXTURE_FILTER_CONTROL}, {GL_TEXTURE_LOD_BIAS},
                    {{glGetTexEnvfv, {GL_TEXTURE_FILTER_CONTROL}}});
    script.saveEach(glTexEnvfv, {GL_POINT_SPRITE}, {GL_COORD_REPLACE}, {{glGetTexEnvfv, {GL_POINT_SPRITE}}});
    for (const GLenum coordinate : {GL_S, GL_T, GL_R, GL_Q})
        script.saveEach(glTexGenfv, {coordinate}, {GL_TEXTURE_GEN_MODE, GL_OBJECT_PLANE, GL_EYE_PLANE},
                        {{glGetTexGenfv, {coordinate}}});
    script.save(glMultiTexCoord4f, {unit}, {GL_CURRENT_TEXTURE_COORDS});
    saveMatrixStack(gl, script, GL_TEXTURE, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH, GL_MAX_TEXTURE_STACK_DEPTH);
}

void saveLighting(Script& script)
{
    // A material is read as it stands, and must not follow the colour while it is set.
    script.add(glDisable, {GL_COLOR_MATERIAL});
    script.save(glColor4f, {}, {GL_CURRENT_RASTER_COLOR});
    script.save(glWindowPos3f, {}, {GL_CURRENT_RASTER_POSITION});
    for (const GLenum face : {GL_FRONT, GL_BACK}) {
        for (const GLenum name : {GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS})
            script.save(glMaterialfv, {face == GL_FRONT ? GL_FRONT_AND_BACK : face, name}, {name},
                        {glGetMaterialfv, {face}});
    }
    script.save(glColor4f, {}, {GL_CURRENT_COLOR});
    script.save(glSecondaryColor3f, {}, {GL_CURRENT_SECONDARY_COLOR});
    script.save(glNormal3f, {}, {GL_CURRENT_NORMAL});
    script.save(glFogCoordf, {}, {GL_CURRENT_FOG_COORD});
    script.save(glEdgeFlag, {}, {GL_EDGE_FLAG});
    script.save(glColorMaterial, {}, {GL_COLOR_MATERIAL_FACE, GL_COLOR_MATERIAL_PARAMETER});
    script.save(glShadeModel, {}, {GL_SHADE_MODEL});
    script.saveEach(
        glLightModelfv, {},
        {GL_LIGHT_MODEL_AMBIENT, GL_LIGHT_MODEL_LOCAL_VIEWER, GL_LIGHT_MODEL_TWO_SIDE, GL_LIGHT_MODEL_COLOR_CONTROL});
    script.saveEach(glFogfv, {},
                    {GL_FOG_MODE, GL_FOG_DENSITY, GL_FOG_START, GL_FOG_END, GL_FOG_COLOR, GL_FOG_COORD_SRC});
}

/// GL reads and sets these as it does images, so all that bears on images is put aside.
void saveStippleAndPixelMaps(const Gl& gl, Script& script)
{
    TemporaryState state(gl);
    state.bindBuffer(GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING, 0);
    script.add(glBindBuffer, {GL_PIXEL_UNPACK_BUFFER, 0});
    for (const auto& [pack, unpack] : {std::pair{GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH},
                                       {GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_ROWS},
                                       {GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS},
                                       {GL_PACK_LSB_FIRST, GL_UNPACK_LSB_FIRST},
                                       {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT}}) {
        const GLuint plain = pack == GL_PACK_ALIGNMENT ? 1 : 0;
        state.pixelStore(pack, static_cast<GLint>(plain));
        script.add(glPixelStorei, {toWord(unpack), plain});
    }
    std::array<GLubyte, 32 * 32 / 8> stipple = {};
    gl.GetPolygonStipple(stipple.data());
    script.addWithValues(glPolygonStipple, {}, std::vector<double>(stipple.begin(), stipple.end()));

    for (GLenum map = GL_PIXEL_MAP_I_TO_I; map <= GL_PIXEL_MAP_A_TO_A; ++map) {
        std::vector<GLfloat> values(gl.name(map - GL_PIXEL_MAP_I_TO_I + GL_PIXEL_MAP_I_TO_I_SIZE));
        gl.GetPixelMapfv(map, values.data());
        script.addWithValues(glPixelMapfv, {map, values.size()}, std::vector<double>(values.begin(), values.end()));
    }
}

void saveEvaluators(const Gl& gl, Script& script)
{
    // Of the maps from GL_MAP1_COLOR_4 on, and likewise from GL_MAP2_COLOR_4.
    constexpr GLint components[] = {4, 1, 3, 1, 2, 3, 4, 3, 4};
    script.add(glActiveTexture, {GL_TEXTURE0});
    for (const bool isSurface : {false, true}) {
        for (GLenum offset = 0; offset < std::size(components); ++offset) {
            const GLenum map = (isSurface ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4) + offset;
            GLint order[] = {1, 1};
            GLfloat domain[4] = {};
            gl.GetMapiv(map, GL_ORDER, order);
            gl.GetMapfv(map, GL_DOMAIN, domain);
            std::vector<GLfloat> points(static_cast<std::size_t>(order[0]) * order[1] * components[offset]);
            gl.GetMapfv(map, GL_COEFF, points.data());
            Script::Words words = {map, toWord(domain[0]), toWord(domain[1]), toWord(order[1] * components[offset]),
                                   toWord(order[0])};
            if (isSurface)
                words.insert(words.end(),
                             {toWord(domain[2]), toWord(domain[3]), toWord(components[offset]), toWord(order[1])});
            script.addWithValues(isSurface ? glMap2f : glMap1f, words,
                                 std::vector<double>(points.begin(), points.end()));
            script.saveSwitch(map);
        }
    }
    GLint segments[2] = {};
    GLfloat domain[4] = {};
    gl.GetFloatv(GL_MAP1_GRID_DOMAIN, domain);
    script.add(glMapGrid1f, {gl.name(GL_MAP1_GRID_SEGMENTS), toWord(domain[0]), toWord(domain[1])});
    gl.GetIntegerv(GL_MAP2_GRID_SEGMENTS, segments);
    gl.GetFloatv(GL_MAP2_GRID_DOMAIN, domain);
    script.add(glMapGrid2f, {toWord(segments[0]), toWord(domain[0]), toWord(domain[1]), toWord(segments[1]),
                             toWord(domain[2]), toWord(domain[3])});
}

void saveAssemblyPrograms(const Gl& gl, Script& script)
{
    for (const GLenum target : {GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB}) {
        script.saveSwitch(target);
        script.save(glBindProgramARB, {target}, {GL_PROGRAM_BINDING_ARB}, {glGetProgramivARB, {target}});
        for (GLuint index = 0; gl.has(glGetProgramEnvParameterfvARB) && index < mostProgramParameters; ++index)
            script.save(glProgramEnvParameter4fvARB, {target, index}, {index},
                        {glGetProgramEnvParameterfvARB, {target}});
    }
}

} // namespace

void saveFixedFunctionState(const Gl& gl, Script& script)
{
    const GLuint matrixMode = gl.name(GL_MATRIX_MODE);
    const GLuint activeTexture = gl.name(GL_ACTIVE_TEXTURE);
    if (!gl.es) {
        saveStippleAndPixelMaps(gl, script);
        saveEvaluators(gl, script);
    }
    saveEyeSpaceState(gl, script);
    for (GLuint unit = 0; unit < gl.coordinateUnits(); ++unit)
        saveTextureUnit(gl, script, GL_TEXTURE0 + unit);
    saveMatrixStack(gl, script, GL_PROJECTION, GL_PROJECTION_MATRIX, GL_PROJECTION_STACK_DEPTH,
                    GL_MAX_PROJECTION_STACK_DEPTH);
    saveMatrixStack(gl, script, GL_MODELVIEW, GL_MODELVIEW_MATRIX, GL_MODELVIEW_STACK_DEPTH,
                    GL_MAX_MODELVIEW_STACK_DEPTH);
    script.select(glMatrixMode, {matrixMode});
    script.select(glActiveTexture, {activeTexture});
    script.save(glClientActiveTexture, {}, {GL_CLIENT_ACTIVE_TEXTURE});

    saveLighting(script);
    for (const GLenum capability : {GL_ALPHA_TEST, GL_AUTO_NORMAL, GL_COLOR_MATERIAL, GL_COLOR_SUM, GL_FOG, GL_LIGHTING,
                                    GL_LINE_STIPPLE, GL_NORMALIZE, GL_POINT_SMOOTH, GL_POINT_SPRITE, GL_POLYGON_STIPPLE,
                                    GL_RESCALE_NORMAL, GL_VERTEX_PROGRAM_TWO_SIDE, GL_STENCIL_TEST_TWO_SIDE_EXT})
        script.saveSwitch(capability);
    script.save(glAlphaFunc, {}, {GL_ALPHA_TEST_FUNC, GL_ALPHA_TEST_REF});
    script.save(glLineStipple, {}, {GL_LINE_STIPPLE_REPEAT, GL_LINE_STIPPLE_PATTERN});
    script.saveEach(glPointParameterfv, {}, {GL_POINT_SIZE_MIN, GL_POINT_SIZE_MAX, GL_POINT_DISTANCE_ATTENUATION});
    script.saveEach(glHint, {}, {GL_PERSPECTIVE_CORRECTION_HINT, GL_POINT_SMOOTH_HINT, GL_FOG_HINT});
    script.save(glListBase, {}, {GL_LIST_BASE});
    script.save(glPixelZoom, {}, {GL_ZOOM_X, GL_ZOOM_Y});
    script.saveEach(glPixelTransferf, {},
                    {GL_MAP_COLOR, GL_MAP_STENCIL, GL_INDEX_SHIFT, GL_INDEX_OFFSET, GL_RED_SCALE, GL_RED_BIAS,
                     GL_GREEN_SCALE, GL_GREEN_BIAS, GL_BLUE_SCALE, GL_BLUE_BIAS, GL_ALPHA_SCALE, GL_ALPHA_BIAS,
                     GL_DEPTH_SCALE, GL_DEPTH_BIAS});
    saveAssemblyPrograms(gl, script);
}

} // namespace framelane
