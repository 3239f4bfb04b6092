#include "retrace/inspect/image_painter.h"

#include "core/base/error.h"
#include "core/gl/image_formats.h"
#include "retrace/gpu/shader.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/call_list.h"

namespace framelane {
namespace {

/// Adds a colour image of the source's size to the bound framebuffer, and prepares to paint an area of it.
void addCanvas(const Gl& gl, HelperObjects& objects, const ImageSource& source, GLenum format, Area area)
{
    const Area whole = source.whole();
    const GLuint canvas = objects.make(ObjectKind::Renderbuffer);
    gl.BindRenderbuffer(GL_RENDERBUFFER, canvas);
    gl.RenderbufferStorage(GL_RENDERBUFFER, format, whole.width, whole.height);
    attachImage(gl, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, canvas, {});
    gl.Viewport(area.x, area.y, area.width, area.height);
    if (gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error("this driver cannot read the image back");
}

/// Makes a shader program current, with which one triangle covers the canvas. `version` is GLSL ES's, such as 300.
GLuint useCanvasProgram(const Gl& gl, HelperObjects& objects, int version, const std::string& fragment)
{
    const std::string directive = version > 100 ? fmt::format("#version {} es\n", version) : "";
    const GLuint program = objects.make(ObjectKind::Program);
    attachNewShader(gl, program, GL_VERTEX_SHADER,
                    directive + (version > 100 ? "in" : "attribute") +
                        " vec2 corner; void main() { gl_Position = vec4(corner, 0.0, 1.0); }");
    attachNewShader(gl, program, GL_FRAGMENT_SHADER,
                    directive +
                        "#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\nprecision highp int;\n"
                        "#else\nprecision mediump float;\n#endif\n" +
                        fragment);
    gl.BindAttribLocation(program, 0, "corner");
    gl.LinkProgram(program);
    gl.UseProgram(program);
    constexpr GLfloat corners[] = {-1, -1, 3, -1, -1, 3};
    gl.BindBuffer(GL_ARRAY_BUFFER, objects.make(ObjectKind::Buffer));
    gl.BufferData(GL_ARRAY_BUFFER, sizeof(corners), corners, GL_STATIC_DRAW);
    gl.VertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    gl.EnableVertexAttribArray(0);
    return program;
}

/// The end of the name of the sampler's type, and the coordinates of the texel at `at`, which goes from 0 to 1.
std::pair<std::string, std::string> lookUpOf(const ImageSource& texture)
{
    // From the specification's table of faces. s and t go from -1 to 1.
    constexpr std::array<const char*, 6> directions = {"1.0, -t, -s", "-1.0, -t, s", "s, 1.0, t",
                                                       "s, -1.0, -t", "s, -t, 1.0",  "-s, -t, -1.0"};
    const char* direction = directions[texture.layer % directions.size()];
    switch (texture.target) {
    case GL_TEXTURE_2D: return {"2D", "at"};
    case GL_TEXTURE_2D_ARRAY: return {"2DArray", fmt::format("vec3(at, {}.0)", texture.layer)};
    case GL_TEXTURE_3D: return {"3D", fmt::format("vec3(at, {}.5 / {}.0)", texture.layer, texture.layers())};
    case GL_TEXTURE_CUBE_MAP: return {"Cube", fmt::format("vec3({})", direction)};
    case GL_TEXTURE_CUBE_MAP_ARRAY:
        return {"CubeArray", fmt::format("vec4({}, {}.0)", direction, texture.layer / directions.size())};
    default: throw Error("this driver cannot read the image back");
    }
}

std::string samplingShaderOf(const Gl& gl, const ImageSource& texture)
{
    const auto [shape, coordinates] = lookUpOf(texture);
    const std::string start = fmt::format("void main() {{ vec2 at = gl_FragCoord.xy / vec2({}.0, {}.0);"
                                          " float s = 2.0 * at.x - 1.0, t = 2.0 * at.y - 1.0;",
                                          texture.storage().width, texture.storage().height);
    // Sampling decodes sRGB, and the stored values are wanted.
    const std::string_view encoding =
        imageFormatOf(texture.storage().format).isSrgb
            ? "v.rgb = mix(12.92 * v.rgb, 1.055 * pow(v.rgb, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, v.rgb));"
            : "";
    if (gl.version < 30)
        return fmt::format("uniform sampler{0} image; {1} vec4 v = texture{0}(image, {2}); {3} gl_FragColor = v; }}",
                           shape, start, coordinates, encoding);
    std::string_view prefix;
    if (texture.type == Image::Type::Signed || texture.type == Image::Type::Unsigned)
        prefix = texture.type == Image::Type::Signed ? "i" : "u";
    return fmt::format("uniform highp {0}sampler{1} image; out uvec4 bits; {2} {0}vec4 v = textureLod(image, {3}, 0.0);"
                       " {4} bits = {5}(v); }}",
                       prefix, shape, start, coordinates, encoding, prefix.empty() ? "floatBitsToUint" : "uvec4");
}

} // namespace

void paintTexels(const Gl& gl, HelperObjects& objects, const ImageSource& texture, Area area)
{
    const bool isEs2 = gl.version < 30;
    gl.BindFramebuffer(GL_FRAMEBUFFER, objects.make(ObjectKind::Framebuffer));
    addCanvas(gl, objects, texture, isEs2 ? GL_RGBA8 : GL_RGBA32UI, area);
    const int version = texture.target == GL_TEXTURE_CUBE_MAP_ARRAY ? 320 : 300;
    useCanvasProgram(gl, objects, isEs2 ? 100 : version, samplingShaderOf(gl, texture));

    // OpenGL ES 2 cannot name a level, but picks the one that has the size of the canvas.
    const std::pair<GLenum, GLuint> parameters[] = {
        {GL_TEXTURE_MIN_FILTER, isEs2 && texture.level > 0 ? GL_NEAREST_MIPMAP_NEAREST : GL_NEAREST},
        {GL_TEXTURE_MAG_FILTER, GL_NEAREST},
        {GL_TEXTURE_BASE_LEVEL, texture.level},
        {GL_TEXTURE_SWIZZLE_R, GL_RED},
        {GL_TEXTURE_SWIZZLE_G, GL_GREEN},
        {GL_TEXTURE_SWIZZLE_B, GL_BLUE},
        {GL_TEXTURE_SWIZZLE_A, GL_ALPHA},
        {GL_TEXTURE_COMPARE_MODE, GL_NONE},
        {GL_TEXTURE_SRGB_DECODE_EXT, GL_DECODE_EXT},
        {GL_DEPTH_STENCIL_TEXTURE_MODE, GL_DEPTH_COMPONENT}};
    gl.BindTexture(texture.target, texture.name);
    CallList saved(gl);
    for (const auto& [name, value] : parameters) {
        saved.saveEach(Fn::glTexParameteri, {texture.target}, {name}, {{Fn::glGetTexParameteriv, {texture.target}}});
        gl.TexParameteri(texture.target, name, static_cast<GLint>(value));
    }
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
    saved.run();
    gl.BindTexture(texture.target, 0);
    gl.UseProgram(0);
}

void paintStencil(const Gl& gl, HelperObjects& objects, const ImageSource& stencil, Area area)
{
    bindAlone(gl, objects, stencil);
    addCanvas(gl, objects, stencil, GL_RGBA8, area);
    const GLuint program =
        useCanvasProgram(gl, objects, 100, "uniform float value; void main() { gl_FragColor = vec4(value / 255.0); }");
    gl.Clear(GL_COLOR_BUFFER_BIT);
    TemporaryState state(gl);
    state.enable(GL_DITHER, false);
    state.enable(GL_STENCIL_TEST, true);
    state.enable(GL_BLEND, true);
    gl.BlendFunc(GL_ONE, GL_ONE);
    for (GLint bit = 1; bit <= UINT8_MAX; bit *= 2) {
        gl.StencilFunc(GL_EQUAL, bit, bit);
        gl.Uniform1f(gl.GetUniformLocation(program, "value"), static_cast<GLfloat>(bit));
        gl.DrawArrays(GL_TRIANGLES, 0, 3);
    }
    gl.UseProgram(0);
}

} // namespace framelane
