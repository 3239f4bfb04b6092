#include "core/session/extraction.h"
#include "retrace/platform/egl_display.h"
#include "tests/support/harness.h"

#include <set>

using namespace framelane;
using namespace framelane::testing;

namespace {

constexpr std::uint32_t pureGreen = 0x00ff00;
constexpr GLint farLocation = 77;

Given greenValues()
{
    return array({0.0F, 1.0F, 0.0F, 1.0F});
}

void askForLocation(TraceBuilder& t, GLuint program, GLuint index)
{
    t.call("glGetProgramResourceiv", {program, GL_UNIFORM, index, 2, array({GL_TYPE, GL_LOCATION}), 2, nullptr,
                                      array({GL_FLOAT_VEC4, farLocation})});
}

/// The ways in which a traced program can learn that the uniform `tint` is at farLocation. Those that name the uniform
/// find it at index 5, as the recording driver had it.
const std::pair<const char*, std::function<void(TraceBuilder&, GLuint)>> waysToLocate[] = {
    {"name, then location",
     [](TraceBuilder& t, GLuint program) {
         t.call("glGetProgramResourceName", {program, GL_UNIFORM, 5, 32, nullptr, "tint"});
         askForLocation(t, program, 5);
     }},
    {"location, then name",
     [](TraceBuilder& t, GLuint program) {
         askForLocation(t, program, 5);
         t.call("glGetProgramResourceName", {program, GL_UNIFORM, 5, 32, nullptr, "tint"});
     }},
    {"index of the name",
     [](TraceBuilder& t, GLuint program) {
         t.call("glGetProgramResourceIndex", {program, GL_UNIFORM, "tint"}, 5);
         t.call("glGetProgramResourceiv",
                {program, GL_UNIFORM, 5, 2, array({GL_TYPE, GL_ARRAY_SIZE}), 2, nullptr, array({GL_FLOAT_VEC4, 1})});
         askForLocation(t, program, 5);
     }},
    {"active uniform",
     [](TraceBuilder& t, GLuint program) {
         t.call("glGetActiveUniform", {program, 5, 32, nullptr, array({1}), array({GL_FLOAT_VEC4}), "tint"});
         askForLocation(t, program, 5);
     }},
    {"uniform indices",
     [](TraceBuilder& t, GLuint program) {
         t.call("glGetUniformIndices", {program, 1, array({"tint"}), array({5})});
         askForLocation(t, program, 5);
     }},
    {"no name at all", [](TraceBuilder& t, GLuint program) { askForLocation(t, program, 0); }},
};

Picture lastPicture(const Path& trace)
{
    return replay(trace).frames.rbegin()->second;
}

/// Adds a draw that is green if the uniform block's index is translated. The trace learns the index, 9, only by asking
/// for the block of the member `tint`. Returns the shader program.
GLuint drawWithBlockFoundThroughMember(TraceBuilder& t)
{
    t.openWindow(64, 33);
    const GLuint program =
        t.useProgram("uniform Paint { vec4 tint; }; out vec4 colour; void main() { colour = tint; }");
    t.call("glGetActiveUniformsiv", {program, 1, array({0}), GL_UNIFORM_BLOCK_INDEX, array({9})});
    t.call("glGetActiveUniformName", {program, 0, 32, nullptr, "tint"});
    t.call("glUniformBlockBinding", {program, 9, 3});
    t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 3, t.generate("glGenBuffers")});
    t.call("glBufferData", {GL_UNIFORM_BUFFER, 16, blob(std::vector<float>{0, 1, 0, 1}), GL_STATIC_DRAW});
    t.drawScreen();
    t.swap();
    return program;
}

} // namespace

/// Tests the replay of traces that were recorded on another driver or window system. Runs on the main thread.
class TestOtherDrivers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lowersSamplesToWhatTheDriverHas()
    {
        for (const bool isTexture : {false, true}) {
            TraceBuilder t;
            t.openWindow(64, 45);
            const GLuint image = t.generate(isTexture ? "glGenTextures" : "glGenRenderbuffers");
            t.call("glBindFramebuffer", {GL_FRAMEBUFFER, t.generate("glGenFramebuffers")});
            if (isTexture) {
                t.call("glBindTexture", {GL_TEXTURE_2D_MULTISAMPLE, image});
                t.call("glTextureStorage2DMultisample", {image, 64, GL_RGBA8, 64, 64, 1});
                t.call("glFramebufferTexture", {GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, image, 0});
            } else {
                t.call("glBindRenderbuffer", {GL_RENDERBUFFER, image});
                t.call("glRenderbufferStorageMultisample", {GL_RENDERBUFFER, 64, GL_RGBA8, 64, 64});
                t.call("glFramebufferRenderbuffer", {GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, image});
            }
            t.clear(0, 1, 0);
            t.call("glBindFramebuffer", {GL_DRAW_FRAMEBUFFER, 0});
            t.call("glBlitFramebuffer", {0, 0, 64, 64, 0, 0, 64, 64, GL_COLOR_BUFFER_BIT, GL_NEAREST});
            t.swap();
            const Replayed replayed = replay(t.save());
            QCOMPARE(pixelOf(replayed.frames.at(0)), pureGreen);
            VERIFY_CONTAINS(replayed.noteText(), "no image of 64 samples, so one of 4 stands in");
        }
    }

    void namesTheLimitThatACallExceeds()
    {
        TraceBuilder t;
        t.openWindow(64, 45);
        const GLuint buffer = t.generate("glCreateBuffers");
        t.call("glNamedBufferData", {buffer, 4096, nullptr, GL_STATIC_DRAW});
        t.call("glBindBufferRange", {GL_UNIFORM_BUFFER, 0, buffer, 1024, 16});
        t.call("glTexImage2D", {GL_PROXY_TEXTURE_2D, 0, GL_RGBA, 1 << 20, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr});
        QCOMPARE(replay(t.save(), {}, {}).noteText().c_str(), "");
        t.call("glBindBufferRange", {GL_UNIFORM_BUFFER, 0, buffer, 1, 16});
        t.call("glBindBuffersRange", {GL_SHADER_STORAGE_BUFFER, 0, 1, array({buffer}), array({1}), array({16})});
        t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 5000, buffer});
        t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_RGBA, 1 << 20, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr});
        const std::string notes = replay(t.save(), {}, {}).noteText();
        for (const char* limit : {"GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT", "GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT",
                                  "GL_MAX_UNIFORM_BUFFER_BINDINGS", "GL_MAX_TEXTURE_SIZE"})
            VERIFY_CONTAINS(notes, fmt::format("this driver's {}", limit));
    }

    void translatesALocationHoweverItWasLearnt()
    {
        for (const auto& [name, locate] : waysToLocate) {
            TraceBuilder t;
            t.openWindow(64, 45);
            locate(t, t.useProgram(fragments::tinted));
            // No frame needs this call, so an extract drops it, unless the extract fell back to keeping every call.
            t.call("glIsEnabled", {GL_BLEND}, 0);
            t.swap();
            t.call("glUniform4fv", {farLocation, 1, greenValues()});
            t.drawScreen();
            t.swap();
            const Path trace = t.save();
            const Path small = scratchFile("small.trace");
            const Extract extract = extractFrames(trace, NumberSet::of(1, 1), small, {}, [](const Message&) {});
            QVERIFY2(pixelOf(lastPicture(trace)) == pureGreen && pixelOf(lastPicture(small)) == pureGreen, name);
            QVERIFY2(extract.keptCalls < extract.callsBefore, name);
        }
    }

    void translatesABlockThatWasFoundThroughAMember()
    {
        TraceBuilder t;
        drawWithBlockFoundThroughMember(t);
        QCOMPARE(pixelOf(lastPicture(t.save())), pureGreen);
    }

    void warnsOfABlockThatTheDriverLaysOutDifferently()
    {
        TraceBuilder t;
        const GLuint program = drawWithBlockFoundThroughMember(t);
        t.call("glGetActiveUniformsiv", {program, 1, array({0}), GL_UNIFORM_OFFSET, array({64})});
        VERIFY_CONTAINS(replay(t.save()).noteText(), "lays out the block of tint otherwise");
    }

    void movesAVertexInputToItsRecordedLocation()
    {
        TraceBuilder t;
        t.openWindow(64, 45);
        t.call("glCreateShaderProgramv",
               {GL_VERTEX_SHADER, 1,
                array({"#version 450\nin vec4 tint; out gl_PerVertex { vec4 gl_Position; }; out vec4 shade;"
                       "void main() { shade = tint; gl_Position = vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - "
                       "1.0, 0, 1); }"})},
               50);
        t.call("glCreateShaderProgramv",
               {GL_FRAGMENT_SHADER, 1,
                array({"#version 450\nin vec4 shade; out vec4 colour; void main() { colour = shade; }"})},
               51);
        t.call("glGetAttribLocation", {50, "tint"}, 6);
        const GLuint pipeline = t.generate("glGenProgramPipelines");
        t.call("glUseProgramStages", {pipeline, GL_VERTEX_SHADER_BIT, 50});
        t.call("glUseProgramStages", {pipeline, GL_FRAGMENT_SHADER_BIT, 51});
        t.call("glBindProgramPipeline", {pipeline});
        t.call("glVertexAttrib4fv", {6, greenValues()});
        t.drawScreen();
        t.swap();
        const Replayed replayed = replay(t.save());
        QCOMPARE(replayed.noteText().c_str(), "");
        QCOMPARE(pixelOf(replayed.frames.at(0)), pureGreen);
    }

    void waitsForTheFencesOfEgl()
    {
        for (const bool polls : {false, true}) {
            // The slow draw reads its colour from a mapped buffer, which the traced program overwrites after the fence.
            TraceBuilder t;
            t.openEglWindow(3);
            t.call("glViewport", {0, 0, 512, 512});
            t.useProgram("uniform Paint { vec4 tint; }; out vec4 colour; void main() { float x = gl_FragCoord.x;"
                         " for (int i = 0; i < 300; ++i) x = sin(x) + 1.0; colour = x > 9.0 ? vec4(x) : tint; }",
                         300);
            constexpr GLbitfield access = GL_MAP_WRITE_BIT | GL_MAP_PERSISTENT_BIT | GL_MAP_COHERENT_BIT;
            t.call("glBindBufferBase", {GL_UNIFORM_BUFFER, 0, t.generate("glGenBuffers")});
            t.call("glBufferStorageEXT", {GL_UNIFORM_BUFFER, 16, blob(std::vector<float>{0, 1, 0, 1}), access});
            t.call("glMapBufferRange", {GL_UNIFORM_BUFFER, 0, 16, access}, pointer(0x9000));
            t.drawScreen();
            t.call("eglCreateSyncKHR", {pointer(1), 0x30F9, nullptr}, pointer(7));
            if (polls)
                t.call("eglGetSyncAttribKHR", {pointer(1), pointer(7), 0x30F1, array({0x30F2})}, 1);
            else
                t.call("eglClientWaitSyncKHR", {pointer(1), pointer(7), 1, ~0ULL}, 0x30F6);
            t.call("eglDestroySyncKHR", {pointer(1), pointer(7)}, 1);
            t.fake("memcpy", {pointer(0x9000), blob(std::vector<float>{1, 0, 0, 1}), 16});
            t.swapEgl();
            QCOMPARE(pixelOf(lastPicture(t.save())), pureGreen);
        }
    }

    void sizesAWindowByWhatIsDrawnToIt()
    {
        TraceBuilder t;
        t.openWindow(40);
        const GLuint target = t.makeTexture(200, 0, true);
        const auto drawToTarget = [&](int side) {
            t.call("glViewport", {0, 0, side, side});
            t.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
            t.clear(1, 0, 0);
            t.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
            t.clear(0, 1, 0);
        };
        drawToTarget(200);
        t.call("glViewport", {0, 0, 40, 40});
        t.call("glRectf", {0.0F, 0.0F, 1.0F, 1.0F});
        t.swap();
        drawToTarget(100);
        t.call("glBegin", {GL_POINTS});
        t.call("glVertex2f", {0.5F, 0.5F});
        t.call("glEnd");
        t.swap();
        t.call("glViewport", {0, 0, 50, 50});
        t.clear(0, 1, 0);
        t.swap();
        const Path trace = t.save();
        const Replayed replayed = replay(trace);
        QCOMPARE(replayed.frames.at(0).width, 40U);
        // The clear came before the draw that revealed the window's new size, and must still cover all of it.
        QCOMPARE(std::pair(replayed.frames.at(1).width, pixelOf(replayed.frames.at(1), 99, 0)),
                 std::pair(100U, pureGreen));
        for (const FrameNumber frame : {1, 2})
            QVERIFY(loop(trace, {.target = {.frame = frame}, .turns = 2}).pictures.at(1) == replayed.frames.at(frame));
    }

    void anSrgbWindowEncodesItsColoursOrIsSaidToBeLinear()
    {
        TraceBuilder t;
        t.call("eglCreateWindowSurface", {pointer(1), pointer(2), pointer(9), array({0x309D, 0x3089, 0x3038})},
               pointer(4));
        t.openEglWindow(3);
        t.clear(0, 0.25, 0);
        t.swapEgl();
        const Replayed replayed = replay(t.save());
        const bool isSaid = replayed.noteText().find("no sRGB window") != std::string::npos;
        VERIFY_NEAR(pixelOf(replayed.frames.at(0)) >> 8, isSaid ? 64 : 137, 1);
    }

    void resolvesThePictureOfAMultisampledWindow()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glRotatef", {10.0F, 0.0F, 0.0F, 1.0F});
        t.call("glRectf", {-0.5F, -0.5F, 0.5F, 0.5F});
        t.swap();
        const Picture picture = replay(t.save(), {{.samples = 4}}).frames.at(0);
        // An edge covers 0 to 4 of a pixel's samples, which gives five greys.
        QCOMPARE(std::set<char>(picture.pixels.begin(), picture.pixels.end()).size(), 5U);
    }

    void onlyAFailedDrawIsSaidToSpoilThePicture()
    {
        TraceBuilder t;
        t.openWindow(32, 33);
        t.call("glEnable", {1});
        QVERIFY(std::ranges::none_of(replay(t.save(), {}, {}).notes, &ReplayNote::spoilsPicture));
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, t.generate("glGenFramebuffers")});
        t.drawScreen();

        QVERIFY(std::ranges::any_of(replay(t.save(), {}, {}).notes, &ReplayNote::spoilsPicture));
    }

    /// The devices are made up, since the machine that runs the tests may have no GPU.
    void saysWhyASoftwareDriverIsUsedInPlaceOfAGpu()
    {
        const std::string usable = fileOf("");
        const std::string gone = scratchFile("renderD128");
        const EglDevice software{nullptr, "software", true};
        QCOMPARE(explainSoftware({software}, {}, true).c_str(), "");
        VERIFY_CONTAINS(explainSoftware({software}, {usable}, true), "LIBGL_ALWAYS_SOFTWARE");
        VERIFY_CONTAINS(explainSoftware({software}, {usable}, false), "no EGL driver is installed");
        VERIFY_CONTAINS(explainSoftware({{nullptr, gone}, software}, {gone}, false), "renderD128: No such file");
        VERIFY_CONTAINS(explainSoftware({{nullptr, usable}, software}, {usable}, false), "did not start");
    }

    void findsCoreFunctionsInTheLibraryOfTheirApi()
    {
        EglDisplay display("");
        for (const bool es : {false, true}) {
            const TemporaryContext context(display, es);
            const Gl gl(std::bind_front(findInLibrary, es, 2));
            QCOMPARE(std::pair(gl.es, gl.integer(GL_RED_BITS)), std::pair(es, 8));
            QVERIFY(gl[Fn::glClear] != context.gl()[Fn::glClear]);
        }
    }

    void checksClientArraysWhateverTheirDivisor()
    {
        TraceBuilder t;
        t.openWindow();
        const auto draw = [&](int divisor, int vertices, int instances) {
            t.call("glVertexAttribDivisor", {1, divisor});
            t.fake("glVertexAttribPointer", {1, 1, GL_FLOAT, 0, 0, blob(std::vector<float>(3))});
            return t.call("glDrawArraysInstanced", {GL_POINTS, 0, vertices, instances});
        };
        draw(2, 100, 6);
        draw(0, 3, 100);
        const CallNumber first = draw(2, 3, 7);
        draw(0, 4, 1);
        QCOMPARE(replay(t.save(), {}, {}).noteText().c_str(),
                 fmt::format(
                     "{} glDrawArraysInstanced x2: it would read past the client arrays that the trace holds for it\n",
                     first)
                     .c_str());
    }

    void theRestartIndexNamesAVertexUnlessPrimitiveRestartIsOn()
    {
        TraceBuilder t;
        t.openWindow();
        const auto draw = [&] {
            t.fake("glVertexAttribPointer", {1, 1, GL_FLOAT, 0, 0, blob(std::vector<float>(3))});
            return t.call("glDrawElements", {GL_POINTS, 2, GL_UNSIGNED_BYTE, blob(std::vector<std::uint8_t>{2, 255})});
        };
        const CallNumber refused = draw();
        t.call("glEnable", {GL_PRIMITIVE_RESTART_FIXED_INDEX});
        draw();
        const std::string expected = fmt::format(
            "{} glDrawElements x1: it would read past the client arrays that the trace holds for it\n", refused);
        QCOMPARE(replay(t.save(), {}, {}).noteText().c_str(), expected.c_str());
    }
};

QTEST_GUILESS_MAIN(TestOtherDrivers)
#include "test_other_drivers.moc"
