#include "tests/support/trace_builder.h"

#include <QTemporaryDir>
#include <fmt/core.h>

namespace framelane::testing {

Path scratchFile(std::string_view name)
{
    static const QTemporaryDir root;
    static int count = 0;
    const Path folder = Path(root.path().toStdString()) / std::to_string(++count);
    std::filesystem::create_directory(folder);
    return folder / name;
}

std::uint64_t TraceBuilder::openWindow(int side, int version, std::uint64_t share)
{
    const std::uint64_t context = 0x1000 + ++m_lastName;
    const Given attributes = version ? array({0x2091, version / 10, 0x2092, version % 10, 0}) : array({0});
    call("glXCreateContextAttribsARB", {pointer(1), pointer(2), pointer(share), 1, attributes}, pointer(context));
    makeCurrent(context);
    fake("glViewport", {0, 0, side, side});
    fake("glScissor", {0, 0, side, side});
    if (version)
        call("glBindVertexArray", {generate("glGenVertexArrays")});
    return context;
}

void TraceBuilder::openEglWindow(int version)
{
    call("eglCreateContext",
         {pointer(1), pointer(2), nullptr, version > 1 ? array({0x3098, version, 0x3038}) : Given(nullptr)},
         pointer(3));
    call("eglMakeCurrent", {pointer(1), pointer(4), pointer(4), pointer(3)}, 1);
    fake("glViewport", {0, 0, 64, 64});
}

void TraceBuilder::makeCurrent(std::uint64_t context)
{
    m_current[thread] = context;
    call("glXMakeCurrent", {pointer(1), context, pointer(context)}, 1);
}

CallNumber TraceBuilder::swap()
{
    return call("glXSwapBuffers", {pointer(1), m_current[thread]});
}

GLuint TraceBuilder::compile(GLenum stage, const std::string& source)
{
    const GLuint shader = ++m_lastName;
    call("glCreateShader", {stage}, shader);
    call("glShaderSource", {shader, 1, array({source}), nullptr});
    call("glCompileShader", {shader});
    return shader;
}

GLuint TraceBuilder::useProgram(const std::string& fragment, int version)
{
    const GLuint program = ++m_lastName;
    const std::string header =
        fmt::format("#version {}{}\n", version, version == 300 ? " es\nprecision mediump float;" : "");
    call("glCreateProgram", {}, program);
    call(
        "glAttachShader",
        {program, compile(GL_VERTEX_SHADER, header + "void main() { gl_Position = vec4("
                                                     "vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); }")});
    call("glAttachShader", {program, compile(GL_FRAGMENT_SHADER, header + fragment)});
    call("glLinkProgram", {program});
    call("glUseProgram", {program});
    return program;
}

CallNumber TraceBuilder::clear(float red, float green, float blue)
{
    call("glClearColor", {red, green, blue, 1.0F});
    return call("glClear", {GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT});
}

GLuint TraceBuilder::generate(const std::string& function)
{
    call(function, {1, array({++m_lastName})});
    return m_lastName;
}

GLuint TraceBuilder::makeTexture(int side, std::uint32_t colour, bool asTarget)
{
    const GLuint texture = generate("glGenTextures");
    call("glBindTexture", {GL_TEXTURE_2D, texture});
    call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                          blob(std::vector<std::uint32_t>(static_cast<std::size_t>(side) * side, colour))});
    call("glTexParameteri", {GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST});
    if (asTarget) {
        call("glGenFramebuffers", {1, array({texture})});
        call("glBindFramebuffer", {GL_FRAMEBUFFER, texture});
        call("glFramebufferTexture2D", {GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0});
        call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
    }
    return texture;
}

Path TraceBuilder::save(std::string_view name, CallNumber repeatedFrom, std::uint32_t times) const
{
    Path path = scratchFile(name);
    OutputFile file(path);
    write(file, repeatedFrom, times);
    file.commit();
    return path;
}

Path plantedCosts(const std::vector<int>& costs, int frames, int side)
{
    TraceBuilder trace;
    trace.openWindow(side, 33);
    trace.call("glGetUniformLocation", {trace.useProgram(fragments::costly), "n"}, 0);
    trace.call("glEnable", {GL_BLEND});
    trace.call("glBlendFunc", {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA});
    for (int frame = 0; frame < frames; ++frame) {
        trace.clear(0, 0, 0);
        for (const int cost : costs) {
            trace.call("glUniform1i", {0, cost});
            trace.drawScreen();
        }
        trace.swap();
    }
    return trace.save("planted.trace");
}

} // namespace framelane::testing
