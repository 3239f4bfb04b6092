#include "retrace/state/context_state.h"

#include "retrace/replay/pictures.h"
#include "retrace/state/state_access.h"

namespace framelane {
namespace {

using enum Fn;

/// The number of lights that GL guarantees.
constexpr GLuint lightCount = 8;

/// Saves every level of one matrix stack. A stack can only be read by popping it, so it is rebuilt afterwards.
void saveMatrixStack(const Gl& gl, CallList& calls, GLenum mode, GLenum matrix, GLenum depthName, GLenum maxDepthName)
{
    calls.select(glMatrixMode, {mode});
    std::vector<std::vector<double>> levels(std::max(gl.integer(depthName), 1));
    for (std::size_t level = levels.size(); level-- > 0;) {
        levels[level] = calls.get({glGetFloatv}, matrix);
        if (level > 0)
            gl.PopMatrix();
    }
    CallList rebuild(gl);
    // A turn can leave the stack at any depth. GL refuses pops past the bottom, which does no harm.
    for (GLint pops = 1; pops < gl.integer(maxDepthName); ++pops)
        calls.add(glPopMatrix, {});
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (CallList* each : {&calls, &rebuild}) {
            if (level > 0)
                each->add(glPushMatrix, {});
            if (!levels[level].empty())
                each->addWithValues(glLoadMatrixf, {}, levels[level]);
        }
    }
    if (levels.size() > 1)
        rebuild.run();
}

/// GL transfers the polygon stipple and the pixel maps as it does images. So the pixel buffer and the pixel store modes
/// are neutralised, both for reading them now and for setting them later.
void saveStippleAndPixelMaps(const Gl& gl, CallList& calls)
{
    TemporaryState state(gl);
    state.bindBuffer(GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING, 0);
    calls.add(glBindBuffer, {GL_PIXEL_UNPACK_BUFFER, 0});
    for (const auto& [pack, unpack] : {std::pair{GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH},
                                       {GL_PACK_SKIP_ROWS, GL_UNPACK_SKIP_ROWS},
                                       {GL_PACK_SKIP_PIXELS, GL_UNPACK_SKIP_PIXELS},
                                       {GL_PACK_LSB_FIRST, GL_UNPACK_LSB_FIRST},
                                       {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT}}) {
        const GLuint tightlyPacked = pack == GL_PACK_ALIGNMENT ? 1 : 0;
        state.pixelStore(pack, static_cast<GLint>(tightlyPacked));
        calls.add(glPixelStorei, {toWord(unpack), tightlyPacked});
    }
    std::array<GLubyte, 32 * 32 / 8> stipple = {};
    gl.GetPolygonStipple(stipple.data());
    calls.addWithValues(glPolygonStipple, {}, std::vector<double>(stipple.begin(), stipple.end()));

    for (GLenum map = GL_PIXEL_MAP_I_TO_I; map <= GL_PIXEL_MAP_A_TO_A; ++map) {
        std::vector<GLfloat> values(gl.name(map - GL_PIXEL_MAP_I_TO_I + GL_PIXEL_MAP_I_TO_I_SIZE));
        gl.GetPixelMapfv(map, values.data());
        calls.addWithValues(glPixelMapfv, {map, values.size()}, std::vector<double>(values.begin(), values.end()));
    }
}

void saveEvaluators(const Gl& gl, CallList& calls)
{
    // How many components a control point has in each of the nine maps, which GL numbers consecutively from
    // GL_MAP1_COLOR_4, and again from GL_MAP2_COLOR_4.
    constexpr GLint components[] = {4, 1, 3, 1, 2, 3, 4, 3, 4};
    calls.add(glActiveTexture, {GL_TEXTURE0});
    for (const bool isMap2 : {false, true}) {
        for (GLenum offset = 0; offset < std::size(components); ++offset) {
            const GLenum map = (isMap2 ? GL_MAP2_COLOR_4 : GL_MAP1_COLOR_4) + offset;
            GLint order[] = {1, 1};
            GLfloat domain[4] = {};
            gl.GetMapiv(map, GL_ORDER, order);
            gl.GetMapfv(map, GL_DOMAIN, domain);
            std::vector<GLfloat> points(static_cast<std::size_t>(order[0]) * order[1] * components[offset]);
            gl.GetMapfv(map, GL_COEFF, points.data());
            CallList::Words words = {map, toWord(domain[0]), toWord(domain[1]), toWord(order[1] * components[offset]),
                                     toWord(order[0])};
            if (isMap2)
                words.insert(words.end(),
                             {toWord(domain[2]), toWord(domain[3]), toWord(components[offset]), toWord(order[1])});
            calls.addWithValues(isMap2 ? glMap2f : glMap1f, words, std::vector<double>(points.begin(), points.end()));
            calls.saveSwitch(map);
        }
    }
    GLint segments[2] = {};
    GLfloat domain[4] = {};
    gl.GetFloatv(GL_MAP1_GRID_DOMAIN, domain);
    calls.add(glMapGrid1f, {gl.name(GL_MAP1_GRID_SEGMENTS), toWord(domain[0]), toWord(domain[1])});
    gl.GetIntegerv(GL_MAP2_GRID_SEGMENTS, segments);
    gl.GetFloatv(GL_MAP2_GRID_DOMAIN, domain);
    calls.add(glMapGrid2f, {toWord(segments[0]), toWord(domain[0]), toWord(domain[1]), toWord(segments[1]),
                            toWord(domain[2]), toWord(domain[3])});
}

void saveProgramEnvironment(const Gl& gl, CallList& calls)
{
    for (const GLenum target : {GL_VERTEX_PROGRAM_ARB, GL_FRAGMENT_PROGRAM_ARB}) {
        const GLuint count = limitOfAssemblyPrograms(gl, target, GL_MAX_PROGRAM_ENV_PARAMETERS_ARB);
        for (GLuint index = 0; index < count; ++index)
            calls.save(glProgramEnvParameter4fvARB, {target, index}, {index},
                       {glGetProgramEnvParameterfvARB, {target}});
    }
}

} // namespace

GLuint limitOfAssemblyPrograms(const Gl& gl, GLenum target, GLenum name)
{
    GLint limit = 0;
    if (gl.has(glGetProgramivARB))
        gl.GetProgramivARB(target, name, &limit);
    return limit;
}

void saveFixedFunctionState(const Gl& gl, CallList& calls)
{
    const GLuint matrixMode = gl.name(GL_MATRIX_MODE);
    const GLuint activeTexture = gl.name(GL_ACTIVE_TEXTURE);
    if (!gl.es) {
        saveStippleAndPixelMaps(gl, calls);
        saveEvaluators(gl, calls);
    }

    // Lights, clip planes and eye planes are read in eye space, so they are set while the modelview is the identity.
    calls.add(glMatrixMode, {GL_MODELVIEW});
    calls.add(glLoadIdentity, {});
    for (GLenum light = GL_LIGHT0; light < GL_LIGHT0 + lightCount; ++light)
        saveSection(gl, calls, StateSection::Light, light);
    saveSection(gl, calls, StateSection::ClipPlanes);
    for (GLuint unit = GL_TEXTURE0; unit < GL_TEXTURE0 + gl.coordinateUnits(); ++unit) {
        calls.select(glActiveTexture, {unit});
        saveSection(gl, calls, StateSection::CoordinateUnit, unit);
        saveMatrixStack(gl, calls, GL_TEXTURE, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH, GL_MAX_TEXTURE_STACK_DEPTH);
    }

    saveMatrixStack(gl, calls, GL_PROJECTION, GL_PROJECTION_MATRIX, GL_PROJECTION_STACK_DEPTH,
                    GL_MAX_PROJECTION_STACK_DEPTH);
    saveMatrixStack(gl, calls, GL_MODELVIEW, GL_MODELVIEW_MATRIX, GL_MODELVIEW_STACK_DEPTH,
                    GL_MAX_MODELVIEW_STACK_DEPTH);
    gl.MatrixMode(matrixMode);
    gl.ActiveTexture(activeTexture);

    // While GL_COLOR_MATERIAL is on, materials follow the current colour. A later row turns it on again if need be.
    calls.add(glDisable, {GL_COLOR_MATERIAL});
    saveSection(gl, calls, StateSection::FixedFunction);
    saveProgramEnvironment(gl, calls);
}

} // namespace framelane
