#include "retrace/gpu/shader.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace framelane {
namespace {

std::string failureOf(GLuint object, GLenum statusName, decltype(Gl::GetShaderiv) get,
                      decltype(Gl::GetShaderInfoLog) getLog)
{
    GLint succeeded = GL_TRUE;
    get(object, statusName, &succeeded);
    if (succeeded)
        return {};
    constexpr std::size_t longestLog = 4096; // The first errors are enough to show the user what is wrong.
    std::string log(longestLog, '\0');
    GLsizei length = 0;
    getLog(object, static_cast<GLsizei>(log.size()), &length, log.data());
    return length > 0 ? std::string(trimmed(log.substr(0, length))) : "the driver gives no reason";
}

} // namespace

std::string compileFailure(const Gl& gl, GLuint shader)
{
    return failureOf(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog);
}

std::string linkFailure(const Gl& gl, GLuint program)
{
    return failureOf(program, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog);
}

void attachNewShader(const Gl& gl, GLuint program, GLenum stage, const std::string& source)
{
    const GLuint shader = gl.CreateShader(stage);
    const char* text = source.c_str();
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    const std::string failure = compileFailure(gl, shader);
    gl.AttachShader(program, shader);
    gl.DeleteShader(shader);
    if (!failure.empty())
        throw ShaderError("the shader does not compile:\n{}", failure);
}

} // namespace framelane
