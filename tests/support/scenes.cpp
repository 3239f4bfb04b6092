#include "tests/support/scenes.h"

#include "retrace/platform/display.h"
#include "tests/support/harness.h"

#include <QTest>

namespace framelane::testing {
namespace {

using Floats = std::vector<float>;

const Floats triangle = {-1, -1, 3, -1, -1, 3};
constexpr std::uint32_t greenTexel = 0xff00ff00;
constexpr std::uint32_t redTexel = 0xff0000ff;
const std::string fromBlock =
    "uniform Unused { vec4 other; }; uniform Paint { vec4 tint; }; out vec4 colour; void main() { colour = tint; }";

Given greenArray()
{
    return array({0.0F, 1.0F, 0.0F, 1.0F});
}

void useGreen(TraceBuilder& t, int version = 330)
{
    t.call("glGetUniformLocation", {t.useProgram(fragments::tinted, version), "tint"}, 0);
    t.call("glUniform4fv", {0, 1, greenArray()});
}

GLuint makeBuffer(TraceBuilder& t, GLenum target, const Given& data)
{
    const GLuint buffer = t.generate("glGenBuffers");
    t.call("glBindBuffer", {target, buffer});
    t.call("glBufferData", {target, data.bytes.size(), data, GL_DYNAMIC_DRAW});
    return buffer;
}

void useBlock(TraceBuilder& t, GLuint buffer)
{
    const GLuint program = t.useProgram(fromBlock);
    t.call("glGetUniformBlockIndex", {program, "Paint"}, 1);
    t.call("glUniformBlockBinding", {program, 1, 3});
    t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 3, buffer});
}

void immediateMode(TraceBuilder& t)
{
    t.openWindow();
    t.call("glNewList", {101, GL_COMPILE});
    t.call("glBegin", {GL_TRIANGLES});
    for (std::size_t i = 0; i < 6; i += 2)
        t.call("glVertex2f", {triangle[i], triangle[i + 1]});
    t.call("glEnd");
    t.call("glEndList");
    t.call("glColor4fv", {greenArray()});
    t.call("glListBase", {100});
    t.swap();
    t.call("glCallLists", {1, GL_UNSIGNED_BYTE, blob(std::vector<GLubyte>{1})});
}

void shortArrays(TraceBuilder& t)
{
    t.openWindow();
    // Everything is called twice, because the decoder takes another path for a function's first call than for later
    // ones.
    for (const int red : {255, 0}) {
        t.call("glColor3ubv", {array({red, 255 - red, 0})});
        t.call("glBegin", {GL_TRIANGLES});
        for (std::size_t i = 0; i < 6; i += 2)
            t.call("glVertex2dv", {array({double{triangle[i]}, double{triangle[i + 1]}})});
        t.call("glEnd");
    }
}

void clientArrays(TraceBuilder& t)
{
    t.openWindow();
    t.call("glEnableClientState", {GL_VERTEX_ARRAY});
    t.call("glColor3f", {0.0F, 1.0F, 0.0F});
    t.swap();
    t.fake("glVertexPointer", {2, GL_FLOAT, 0, blob(triangle)});
    // These calls push the draw into a later batch of decoded calls, so the array must outlive the batch that held it.
    for (int filler = 0; filler < 9000; ++filler)
        t.call("glNormal3f", {0.0F, 0.0F, 1.0F});
    t.call("glDrawElements", {GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, blob(std::vector<GLushort>{0, 1, 2})});
}

void allocatedMemory(TraceBuilder& t)
{
    t.openWindow();
    t.fake("malloc", {64}, pointer(0x5000));
    t.call("glVertexPointer", {2, GL_FLOAT, 0, pointer(0x5008)});
    t.fake("memcpy", {pointer(0x5008), blob(triangle), 24});
    t.call("glEnableClientState", {GL_VERTEX_ARRAY});
    t.call("glColor3f", {0.0F, 1.0F, 0.0F});
    t.drawScreen();
}

void namesNeverGenerated(TraceBuilder& t)
{
    t.openWindow();
    t.call("glBindTextureEXT", {GL_TEXTURE_2D, 7});
    t.call("glPixelStorei", {GL_UNPACK_ALIGNMENT, 1});
    t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_RGB, 1, 2, 0, GL_RGB, GL_UNSIGNED_BYTE,
                            blob(std::vector<GLubyte>{0, 255, 0, 0, 255, 0})});
    t.call("glTexParameteri", {GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST});
    t.makeTexture(1, redTexel);
    t.call("glGenTextures", {1, array({9})});
    t.swap();
    t.call("glBindTexture", {GL_TEXTURE_2D, 7});
    t.call("glEnable", {GL_TEXTURE_2D});
    t.call("glRecti", {-1, -1, 1, 1});
}

void pinnedMemory(TraceBuilder& t)
{
    t.openWindow();
    const GLuint buffer = t.generate("glGenBuffers");
    t.call("glBindBuffer", {GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD, buffer});
    t.call("glBufferData",
           {GL_EXTERNAL_VIRTUAL_MEMORY_BUFFER_AMD, 24, blob(std::vector<float>{-1, -1, 3, -1, -1, 3}), GL_STREAM_DRAW});
    t.call("glBindBuffer", {GL_ARRAY_BUFFER, buffer});
    t.call("glVertexPointer", {2, GL_FLOAT, 0, nullptr});
    t.call("glEnableClientState", {GL_VERTEX_ARRAY});
    t.swap();
    // Enough calls that the memory into which the buffer's data was decoded is used again before the draw.
    for (int call = 0; call < 100'000; ++call)
        t.call("glColor3f", {0.0F, 1.0F, 0.0F});
    t.drawScreen();
}

void assemblyProgram(TraceBuilder& t)
{
    const std::string source = "!!ARBfp1.0\nMOV result.color, program.local[300];\nEND";
    t.openWindow();
    t.call("glBindProgramARB", {GL_FRAGMENT_PROGRAM_ARB, t.generate("glGenProgramsARB")});
    t.call("glProgramStringARB", {GL_FRAGMENT_PROGRAM_ARB, GL_PROGRAM_FORMAT_ASCII_ARB, source.size(), source});
    t.call("glProgramLocalParameter4fvARB", {GL_FRAGMENT_PROGRAM_ARB, 300, greenArray()});
    t.call("glEnable", {GL_FRAGMENT_PROGRAM_ARB});
    t.swap();
    t.call("glRecti", {-1, -1, 1, 1});
    t.call("glProgramLocalParameter4fARB", {GL_FRAGMENT_PROGRAM_ARB, 300, 1.0F, 0.0F, 0.0F, 1.0F});
}

void shaderObjects(TraceBuilder& t)
{
    t.openWindow();
    t.call("glCreateProgramObjectARB", {}, 40);
    t.call("glCreateShaderObjectARB", {GL_FRAGMENT_SHADER}, 41);
    t.call(
        "glShaderSourceARB",
        {41, 1, array({"uniform vec4 tints[3]; void main() { gl_FragColor = tints[2] + 0.0 * tints[0]; }"}), nullptr});
    t.call("glCompileShader", {41});
    t.call("glAttachObjectARB", {40, 41});
    t.call("glLinkProgramARB", {40});
    t.call("glDeleteObjectARB", {41});
    t.call("glUseProgramObjectARB", {40});
    t.call("glGetUniformLocationARB", {40, "tints"}, 17);
    t.call("glUniform4fvARB", {19, 1, greenArray()});
    t.swap();
    t.call("glRecti", {-1, -1, 1, 1});
}

void mappedBuffer(TraceBuilder& t)
{
    t.openWindow(64, 33);
    useBlock(t, makeBuffer(t, GL_UNIFORM_BUFFER, blob(Floats(4))));
    t.call("glMapBuffer", {GL_UNIFORM_BUFFER, GL_WRITE_ONLY}, pointer(0x9000));
    t.fake("memcpy", {pointer(0x9000), blob(Floats{0, 1}), 8});
    t.swap(); // The mapping spans frames.
    t.fake("memcpy", {pointer(0x9008), blob(Floats{0, 1}), 8});
    t.call("glUnmapBuffer", {GL_UNIFORM_BUFFER}, 1);
    t.drawScreen();
    t.call("glMapBuffer", {GL_UNIFORM_BUFFER, GL_WRITE_ONLY}, pointer(0xa000));
    t.fake("memcpy", {pointer(0xa000), blob(Floats{1, 0}), 8});
}

void directStateAccess(TraceBuilder& t)
{
    constexpr GLbitfield persistent = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
    t.openWindow(64, 45);
    const GLuint buffer = t.generate("glCreateBuffers");
    t.call("glNamedBufferStorage", {buffer, 64, nullptr, persistent});
    t.call("glMapNamedBufferRange", {buffer, 16, 48, persistent}, pointer(0x9000));
    t.fake("memcpy", {pointer(0x9004), blob(std::vector{greenTexel}), 4});
    t.call("glCreateTextures", {GL_TEXTURE_2D, 2, array({70, 71})});
    for (const int texture : {70, 71})
        t.call("glTextureStorage2D", {texture, 1, GL_RGBA8, 1, 1});
    t.call("glBindBuffer", {GL_PIXEL_UNPACK_BUFFER, buffer});
    t.call("glTextureSubImage2D", {70, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pointer(20)});
    t.call("glCopyImageSubData", {70, GL_TEXTURE_2D, 0, 0, 0, 0, 71, GL_TEXTURE_2D, 0, 0, 0, 0, 1, 1, 1});
    t.call("glBindTextures", {0, 1, array({71})});
    t.useProgram(fragments::textured);
    t.swap();
    t.drawScreen();
}

void pipelinesAndSubroutines(TraceBuilder& t)
{
    t.openWindow(64, 45);
    t.call("glCreateShaderProgramv",
           {GL_VERTEX_SHADER, 1,
            array({"#version 450\nout gl_PerVertex { vec4 gl_Position; }; void main() {"
                   " gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0, 1); }"})},
           50);
    t.call("glCreateShaderProgramv",
           {GL_FRAGMENT_SHADER, 1,
            array({"#version 450\nuniform vec4 tint; out vec4 colour; subroutine vec4 Paint();"
                   " subroutine uniform Paint paint; subroutine(Paint) vec4 red() { return vec4(1, 0, 0, 1); }"
                   " subroutine(Paint) vec4 tinted() { return tint; } void main() { colour = paint(); }"})},
           51);
    const GLuint pipeline = t.generate("glGenProgramPipelines");
    t.call("glUseProgramStages", {pipeline, GL_VERTEX_SHADER_BIT, 50});
    t.call("glUseProgramStages", {pipeline, GL_FRAGMENT_SHADER_BIT, 51});
    t.call("glBindProgramPipeline", {pipeline});
    t.call("glActiveShaderProgram", {pipeline, 51});
    t.call("glGetUniformLocation", {51, "tint"}, 33);
    t.call("glUniform4fv", {33, 1, greenArray()});
    t.call("glGetSubroutineIndex", {51, GL_FRAGMENT_SHADER, "tinted"}, 7);
    t.swap();
    t.call("glUniformSubroutinesuiv", {GL_FRAGMENT_SHADER, 1, array({7})});
    t.drawScreen();
}

void computeAndIndirect(TraceBuilder& t)
{
    t.openWindow(64, 45);
    const GLuint buffer = makeBuffer(t, GL_DRAW_INDIRECT_BUFFER, blob(std::vector<GLuint>(8)));
    t.call("glCreateShaderProgramv",
           {GL_COMPUTE_SHADER, 1,
            array({"#version 450\nlayout(local_size_x = 1) in; layout(std430) buffer Out { uvec4 words[]; };"
                   " void main() { words[1] = uvec4(3, 1, 0, 0); }"})},
           60);
    t.call("glGetProgramResourceIndex", {60, GL_SHADER_STORAGE_BLOCK, "Out"}, 6);
    t.call("glShaderStorageBlockBinding", {60, 6, 2});
    t.call("glBindBufferBase", {GL_SHADER_STORAGE_BUFFER, 2, buffer});
    t.call("glUseProgram", {60});
    t.call("glDispatchCompute", {1, 1, 1});
    t.call("glMemoryBarrier", {GL_ALL_BARRIER_BITS});
    t.swap();
    useGreen(t);
    t.call("glDrawArraysIndirect", {GL_TRIANGLES, pointer(16)});
}

void transformFeedback(TraceBuilder& t)
{
    t.openWindow(64, 45);
    const GLuint buffer = makeBuffer(t, GL_TRANSFORM_FEEDBACK_BUFFER, blob(Floats(4)));
    t.call("glCreateProgram", {}, 60);
    t.call("glAttachShader",
           {60, t.compile(GL_VERTEX_SHADER, "#version 330\nout vec4 made; void main() { made = vec4(0, 1, 0, 1); }")});
    t.call("glTransformFeedbackVaryings", {60, 1, array({"made"}), GL_INTERLEAVED_ATTRIBS});
    t.call("glLinkProgram", {60});
    t.call("glUseProgram", {60});
    t.call("glBindTransformFeedback", {GL_TRANSFORM_FEEDBACK, t.generate("glGenTransformFeedbacks")});
    t.call("glBindBufferBase", {GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer});
    t.call("glBeginTransformFeedback", {GL_POINTS});
    t.call("glDrawArrays", {GL_POINTS, 0, 1});
    t.call("glEndTransformFeedback");
    t.swap();
    useBlock(t, buffer);
    t.drawScreen();
}

void readbackIntoABuffer(TraceBuilder& t)
{
    t.openWindow(64, 33);
    const GLuint buffer = makeBuffer(t, GL_PIXEL_PACK_BUFFER, blob(Floats(4)));
    t.clear(0, 1, 0);
    t.call("glReadPixels", {0, 0, 1, 1, GL_RGBA, GL_FLOAT, nullptr});
    t.call("glBindBuffer", {GL_PIXEL_PACK_BUFFER, 0});
    t.call("glReadPixels", {0, 0, 64, 64, GL_RGBA, GL_FLOAT, pointer(0x7f00'0000)});
    t.makeTexture(1500, redTexel);
    t.call("glGetTexImage", {GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, pointer(0x7f00'0000)});
    t.swap();
    t.clear(1, 0, 0);
    useBlock(t, buffer);
    t.drawScreen();
}

/// With a query buffer bound, the pointer given to glGetQueryObjectuiv is an offset into that buffer, not an address.
void queryBuffer(TraceBuilder& t)
{
    t.openWindow(64, 45);
    const GLuint buffer = makeBuffer(t, GL_QUERY_BUFFER, blob(std::vector<GLuint>(4)));
    const GLuint query = t.generate("glGenQueries");
    t.useProgram(fragments::red);
    t.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
    t.drawScreen();
    t.drawScreen();
    t.call("glEndQuery", {GL_SAMPLES_PASSED});
    t.call("glGetQueryObjectuiv", {query, GL_QUERY_RESULT, pointer(4)});
    t.swap();
    t.useProgram("uniform Result { uvec4 words; }; out vec4 colour; void main() { if (words.y != 8192u) discard; "
                 "colour = vec4(0, 1, 0, 1); }");
    t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 0, buffer});
    t.drawScreen();
}

void threadsAndFences(TraceBuilder& t)
{
    const std::uint64_t first = t.openWindow(64, 33);
    t.useProgram(fragments::textured);
    t.thread = 1;
    t.openWindow(16, 33, first);
    const GLuint texture = t.makeTexture(4, redTexel, true);
    t.call("glBindFramebuffer", {GL_FRAMEBUFFER, texture});
    t.clear(0, 1, 0);
    t.call("glFenceSync", {GL_SYNC_GPU_COMMANDS_COMPLETE, 0}, pointer(0x77));
    t.thread = 0;
    // This wait succeeded because thread 1 had begun its flush. The flush returned later, so the trace has it later.
    t.call("glClientWaitSync", {pointer(0x77), 0, GL_TIMEOUT_IGNORED}, GL_CONDITION_SATISFIED);
    t.thread = 1;
    t.call("glFlush");
    t.thread = 0;
    t.swap();
    t.thread = 2; // This thread takes over the first context, which thread 0 never released.
    t.makeCurrent(first);
    t.call("glBindTexture", {GL_TEXTURE_2D, texture});
    t.drawScreen();
}

void unsharedContexts(TraceBuilder& t)
{
    for (const std::uint32_t texel : {greenTexel, redTexel}) {
        t.thread = texel == redTexel;
        t.openWindow();
        t.call("glBindTexture", {GL_TEXTURE_2D, 5});
        t.call("glTexImage2D",
               {GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, blob(std::vector{texel})});
        t.call("glEnable", {GL_TEXTURE_2D});
    }
    for (int frame = 0; frame < 30; ++frame) {
        t.thread = frame % 2;
        t.call("glRecti", {-1, -1, 1, 1});
        t.swap();
    }
    t.thread = 0;
    t.call("glRecti", {-1, -1, 1, 1});
}

void openGlEs1(TraceBuilder& t)
{
    t.openEglWindow(1);
    t.call("glColor4x", {0, 0x10000, 0, 0x10000});
    t.call("glEnableClientState", {GL_VERTEX_ARRAY});
    t.swap();
    t.fake("glVertexPointer", {2, GL_FLOAT, 0, blob(triangle)});
    t.drawScreen();
    t.call("glColor4x", {0x10000, 0, 0, 0x10000});
}

void openGlEs3(TraceBuilder& t)
{
    t.openEglWindow(3);
    t.call("glBindVertexArrayOES", {t.generate("glGenVertexArraysOES")});
    useGreen(t, 300);
    t.swap();
    t.drawScreen();
}

void wglSharedLists(TraceBuilder& t)
{
    for (const int context : {10, 11})
        t.call("wglCreateContext", {pointer(1)}, pointer(context));
    t.call("wglMakeCurrent", {pointer(1), pointer(10)}, 1);
    const GLuint texture = t.makeTexture(1, greenTexel);
    t.call("wglShareLists", {pointer(10), pointer(11)}, 1);
    t.call("wglMakeCurrent", {pointer(1), pointer(11)}, 1);
    t.call("wglMakeCurrent", {pointer(1), pointer(12)}, 0); // This call failed, so context 11 stays current.
    t.fake("glViewport", {0, 0, 64, 64});
    t.call("wglSwapBuffers", {pointer(1)}, 1);
    t.call("glBindTexture", {GL_TEXTURE_2D, texture});
    t.call("glEnable", {GL_TEXTURE_2D});
    t.call("glDrawBuffer", {GL_BACK_LEFT});
    t.call("glRecti", {-1, -1, 1, 1});
}

void cglCoreProfile(TraceBuilder& t)
{
    t.call("CGLChoosePixelFormat", {array({99, 0x4100, 5, 0}), array({pointer(2)}), array({1})}, 0);
    t.call("CGLCreateContext", {pointer(2), nullptr, array({pointer(3)})}, 0);
    t.call("CGLSetCurrentContext", {pointer(3)}, 0);
    t.fake("glViewport", {0, 0, 64, 64});
    t.call("glBindVertexArray", {t.generate("glGenVertexArrays")});
    useGreen(t, 410);
    t.call("CGLFlushDrawable", {pointer(3)}, 0);
    t.drawScreen();
}

constexpr const char* openGlEs1Name = "OpenGL ES 1";

bool driverHas(std::string_view feature)
{
    const std::unique_ptr<Display> display = openDisplay("");
    if (feature == openGlEs1Name)
        return display->createContext({.es = true, .major = 1}, nullptr, {}) != nullptr;
    return TemporaryContext(*display, false).gl().has(feature);
}

} // namespace

Path Scene::save() const
{
    TraceBuilder trace;
    record(trace);
    trace.swap();
    return trace.save();
}

const std::vector<Scene>& scenes()
{
    static const std::vector<Scene> all = {{"immediate mode", immediateMode},
                                           {"short arrays", shortArrays},
                                           {"client arrays", clientArrays},
                                           {"allocated memory", allocatedMemory},
                                           {"names never generated", namesNeverGenerated},
                                           {"pinned memory", pinnedMemory, "GL_AMD_pinned_memory"},
                                           {"assembly program", assemblyProgram},
                                           {"shader objects", shaderObjects},
                                           {"mapped buffer", mappedBuffer},
                                           {"direct state access", directStateAccess},
                                           {"pipelines and subroutines", pipelinesAndSubroutines},
                                           {"compute and indirect", computeAndIndirect},
                                           {"transform feedback", transformFeedback},
                                           {"readback into a buffer", readbackIntoABuffer},
                                           {"query buffer", queryBuffer},
                                           {"threads and fences", threadsAndFences},
                                           {"unshared contexts", unsharedContexts},
                                           {"OpenGL ES 1", openGlEs1, openGlEs1Name},
                                           {"OpenGL ES 3", openGlEs3},
                                           {"WGL shared lists", wglSharedLists},
                                           {"CGL core profile", cglCoreProfile}};
    return all;
}

void skipSceneIfUnsupported()
{
    const std::string_view row = QTest::currentDataTag() ? QTest::currentDataTag() : "";
    const auto scene = std::ranges::find(scenes(), row, &Scene::name);
    if (scene != scenes().end() && scene->needs && !driverHas(scene->needs))
        QSKIP(fmt::format("The driver lacks {}.", scene->needs).c_str());
}

void addRowForEachScene()
{
    QTest::addColumn<std::size_t>("index");
    for (std::size_t index = 0; index < scenes().size(); ++index)
        QTest::newRow(scenes()[index].name) << index;
}

} // namespace framelane::testing
