#include "core/formats/run_file.h"
#include "retrace/platform/display.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <EGL/egl.h>
#include <set>

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Asks EGL itself whether any of its configs makes an sRGB pbuffer.
bool driverHasSrgbPbuffers()
{
    const std::unique_ptr<Display> opened = openDisplay("");
    const TemporaryContext context(*opened, true);
    EGLDisplay display = eglGetCurrentDisplay();
    EGLint count = 0;
    eglGetConfigs(display, nullptr, 0, &count);
    std::vector<EGLConfig> configs(count);
    eglGetConfigs(display, configs.data(), count, &count);
    const EGLint attributes[] = {EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_GL_COLORSPACE, EGL_GL_COLORSPACE_SRGB, EGL_NONE};
    return std::ranges::any_of(configs, [&](EGLConfig config) {
        return eglDestroySurface(display, eglCreatePbufferSurface(display, config, attributes)) == EGL_TRUE;
    });
}

/// A trace of a few quick frames and then a draw that takes the driver minutes, and the call that waits for that draw.
std::pair<Path, CallNumber> traceThatHangs()
{
    TraceBuilder trace;
    trace.openWindow(1024, 33);
    trace.call("glGetUniformLocation", {trace.useProgram(fragments::costly), "n"}, 0);
    for (const int cost : {1, 1, 60'000}) {
        trace.swap();
        trace.call("glUniform1i", {0, cost});
        trace.drawScreen();
    }
    const CallNumber finish = trace.call("glFinish");
    return {trace.save(), finish};
}

std::size_t greysIn(const Picture& picture)
{
    return std::set<char>(picture.pixels.begin(), picture.pixels.end()).size();
}

/// The replay of a scene with the default settings, which is made only once.
const Replayed& replayOfScene(std::size_t index)
{
    static std::map<std::size_t, Replayed> replays;
    if (!replays.contains(index))
        replays.emplace(index, replay(scenes()[index].save()));
    return replays.at(index);
}

/// A trace with thousands of GL errors and unknown functions, and a shader that does not compile; and the number of its
/// first faulty call.
std::pair<Path, CallNumber> traceWithManyFaults()
{
    TraceBuilder trace;
    trace.openWindow(32, 33);
    const CallNumber first = trace.nextCall();
    for (int round = 0; round < 5000; ++round) {
        trace.call("glEnable", {0x1000 + round % 7});
        trace.call(fmt::format("glInvented{}", round % 500));
    }
    trace.call("glDrawMeshTasksNV", {0, 1});
    trace.compile(GL_FRAGMENT_SHADER, "not GLSL");
    return {trace.save(), first};
}

const Profile& profileOfThreeDemoFrames()
{
    static const Profile profile = profileOf(demoTrace(), {NumberSet::of(0, 2)});
    return profile;
}

} // namespace

/// Tests that traces replay to the right pictures, and that failures are reported. Runs on the main thread.
class TestReplay : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { skipSceneIfUnsupported(); }

    void drawsEachKindOfCall_data() { addRowForEachScene(); }

    void drawsEachKindOfCall()
    {
        QFETCH(std::size_t, index);
        const Replayed& replayed = replayOfScene(index);
        QCOMPARE(replayed.noteText().c_str(), "");
        QCOMPARE(pixelOf(replayed.frames.rbegin()->second), 0x00ff00U);
    }

    void drawsTheSameWithAnotherDriversNames_data() { addRowForEachScene(); }

    void drawsTheSameWithAnotherDriversNames()
    {
        QFETCH(std::size_t, index);
        QVERIFY(replay(renumbered(scenes()[index].save())).frames == replayOfScene(index).frames);
    }

    void drawsTheSameInEveryThreadMode_data() { addRowForEachScene(); }

    void drawsTheSameInEveryThreadMode()
    {
        QFETCH(std::size_t, index);
        const Path trace = scenes()[index].save();
        for (const ThreadMode threads : {ThreadMode::Single, ThreadMode::Parallel})
            QVERIFY(replay(trace, {{.threads = threads}}).frames == replayOfScene(index).frames);
    }

    void drawsTheDemoTheSameWithAnotherDriversNames()
    {
        const ReplayJob job{NumberSet::of(3, 3), {}, true};
        const Picture original = replay(demoTrace(), {}, job).frames.at(3);
        QVERIFY(greysIn(original) > 200);
        QVERIFY(replay(renumbered(demoTrace()), {}, job).frames.at(3) == original);
    }

    void ignoresABindThatGlRefuses()
    {
        TraceBuilder trace;
        trace.openWindow();
        const GLuint target = trace.makeTexture(40, 0, true);
        trace.call("glBindTexture", {GL_TEXTURE_CUBE_MAP, target});
        trace.call("glTexImage2D", {GL_TEXTURE_CUBE_MAP_POSITIVE_X, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_FLOAT, nullptr});
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
        const CallNumber clear = trace.clear(0, 1, 0);
        QCOMPARE(replay(trace.save(), {}, {{}, NumberSet::of(clear, clear)}).calls.at(clear).width, 40U);
    }

    void usesTheRecordedMultisampling()
    {
        TraceBuilder trace;
        trace.call("glXChooseFBConfig", {pointer(1), 0, array({100000, 1, 100001, 4, 0}), array({1})},
                   array({pointer(2)}));
        trace.openWindow();
        trace.call("glRotatef", {10.0F, 0.0F, 0.0F, 1.0F});
        trace.call("glRectf", {-0.5F, -0.5F, 0.5F, 0.5F});
        // llvmpipe reads only the first sample of a window, so the trace resolves it.
        trace.call("glBindFramebuffer", {GL_DRAW_FRAMEBUFFER, trace.makeTexture(64, 0, true)});
        const CallNumber blit =
            trace.call("glBlitFramebuffer", {0, 0, 64, 64, 0, 0, 64, 64, GL_COLOR_BUFFER_BIT, GL_NEAREST});
        const Path path = trace.save();
        const ReplayJob job{{}, NumberSet::of(blit, blit)};
        QCOMPARE(greysIn(replay(path, {}, job).calls.at(blit)), 5U);
        QCOMPARE(greysIn(replay(path, {{.samples = 1}}, job).calls.at(blit)), 2U);
    }

    void usesTheRecordedColourSpace()
    {
        for (const auto& [space, wanted] :
             {std::pair{EGL_GL_COLORSPACE_LINEAR, 0x80}, {EGL_GL_COLORSPACE_SRGB, 0xbb}}) {
            TraceBuilder trace;
            trace.call("eglCreateContext", {pointer(1), pointer(2), nullptr, array({0x3098, 3, 0x3038})}, pointer(3));
            trace.call("eglCreatePbufferSurface",
                       {pointer(1), pointer(2), array({0x3057, 20, 0x3056, 10, 0x309D, space, 0x3038})}, pointer(4));
            trace.call("eglMakeCurrent", {pointer(1), pointer(4), pointer(4), pointer(3)}, 1);
            trace.call("glViewport", {0, 0, 100, 100}); // A pbuffer does not grow.
            trace.clear(0, 0, 0.5F);
            trace.call("eglSwapBuffers", {pointer(1), pointer(4)}, 1);
            const Replayed replayed = replay(trace.save());
            if (space == EGL_GL_COLORSPACE_SRGB && !driverHasSrgbPbuffers()) {
                VERIFY_CONTAINS(replayed.noteText(), "the driver has no sRGB window");
                QSKIP("The driver lacks sRGB pbuffers.");
            }
            const Picture& picture = replayed.frames.at(0);
            QCOMPARE(std::pair(picture.width, picture.height), std::pair(20U, 10U));
            // Drivers may round a colour either way.
            VERIFY_NEAR(pixelOf(picture), wanted, 1);
        }
    }

    void growsAWindowAndNeverShrinksIt()
    {
        TraceBuilder trace;
        trace.openWindow(40);
        for (const int side : {100, 50}) {
            trace.call("glViewport", {0, 0, side, side / 2});
            trace.call("glEnable", {GL_SCISSOR_TEST});
            trace.clear(0, 1, 0);
            trace.swap();
        }
        const Picture picture = replay(trace.save()).frames.at(1);
        QCOMPARE(std::tuple(picture.width, picture.height, pixelOf(picture, 99, 0)), std::tuple(100U, 50U, 0x00ff00U));
    }

    void picturesTheFramebufferOfASurfacelessContext()
    {
        TraceBuilder trace;
        trace.call("eglBindAPI", {0x30A2}, 1);
        trace.call("eglCreateContext", {pointer(1), nullptr, nullptr, nullptr}, pointer(3));
        trace.call("eglMakeCurrent", {pointer(1), nullptr, nullptr, pointer(3)}, 1);
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, trace.makeTexture(12, 0, true)});
        trace.call("glPixelStorei", {GL_PACK_ROW_LENGTH, 500});
        const CallNumber clear = trace.clear(0, 0, 1);
        const Picture picture = replay(trace.save(), {}, {{}, NumberSet::of(clear, clear)}).calls.at(clear);
        QCOMPARE(std::pair(picture.width, pixelOf(picture, 11, 0)), std::pair(12U, 0x0000ffU));
    }

    void splitsAProgramThatNeverSwapsAtItsFlushes()
    {
        TraceBuilder trace;
        trace.openWindow();
        for (const float red : {0.0F, 1.0F}) {
            trace.clear(red, 0, 1);
            trace.call("glFlush");
            trace.call("glFinish"); // No work since the flush, so no frame
        }
        const Path path = trace.save();
        QCOMPARE(replay(path).frames.size(), 2U);
        QCOMPARE(pixelOf(loop(path, {.target = {.frame = 1}, .turns = 1}).pictures.at(0)), 0xff00ffU);
    }

    void aContextThatNeverSwapsGetsFramesFromItsFlushes()
    {
        const Profile& profile = profileOfThreeDemoFrames();
        QCOMPARE(std::pair(profile.contexts.at(0).swaps.size(), profile.contexts.at(1).swaps.size()),
                 std::pair(3UL, 0UL));
        QCOMPARE(profile.contexts[1].frameEnds().size(), 3U);
    }

    void aCallKeepsItsRecordedContextAndThread()
    {
        const Profile& profile = profileOfThreeDemoFrames();
        const CallRecord clouds = profile.calls[profile.contexts[1].draws[0].row];
        QCOMPARE(std::pair(clouds.context, clouds.thread), std::pair(2U, 1U));
    }

    void refusesCallsThatWouldReachPastTheirData()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glBindBuffer", {GL_COPY_READ_BUFFER, t.generate("glGenBuffers")});
        t.call("glBufferData", {GL_COPY_READ_BUFFER, 16, nullptr, GL_STATIC_DRAW});
        t.call("glMapBuffer", {GL_COPY_READ_BUFFER, GL_WRITE_ONLY}, pointer(0x9000));
        t.call("glEnableClientState", {GL_VERTEX_ARRAY});
        t.fake("glVertexPointer", {2, GL_FLOAT, 0, blob(std::vector<float>(6))});
        const Given little = blob(std::vector<char>(16));
        const std::vector<CallNumber> faulty = {
            t.call("glDrawArrays", {GL_TRIANGLES, 0, 30'000'000}),
            t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_RGBA, 4096, 4096, 0, GL_RGBA, GL_FLOAT, little}),
            t.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 8, 8, GL_RGBA, GL_FLOAT, pointer(0x1234'5678)}),
            t.call("glCompressedTexImage2D",
                   {GL_TEXTURE_2D, 0, GL_COMPRESSED_RED_RGTC1, 4096, 4096, 0, 8 << 20, little}),
            t.call("glBufferSubData", {GL_ARRAY_BUFFER, 0, 1 << 30, little}),
            t.call("glUniform4fv", {0, 1000, array({1.0F})}),
            t.call("glLoadMatrixf", {pointer(0x1234'5678)}),
            t.call("glDrawElements", {GL_TRIANGLES, 3, GL_UNSIGNED_INT, pointer(0x1234'5678)}),
            t.call("glShaderSource", {1, 1, array({"short"}), array({1 << 30})}),
            t.call("glDeleteTextures", {1 << 30, array({1})}),
            t.call("glCallLists", {1 << 20, GL_INT, little}),
            t.call("glReadPixels", {0, 0, 1 << 20, 1 << 20, GL_RGBA, GL_FLOAT, pointer(1)}),
            t.fake("memcpy", {pointer(0x9008), little, 16}),
        };
        t.clear(0, 1, 0);
        t.swap();
        const Replayed replayed = replay(t.save());
        std::vector<CallNumber> refused;
        refused.reserve(replayed.notes.size());
        for (const ReplayNote& note : replayed.notes)
            refused.push_back(note.kind == ReplayNote::Kind::NotReplayed ? note.firstCall : noCall);
        QVERIFY2(refused == faulty, replayed.noteText().c_str());
        QCOMPARE(pixelOf(replayed.frames.at(0)), 0x00ff00U);
    }

    void groupsAndCountsWhatGoesWrong()
    {
        const auto [trace, first] = traceWithManyFaults();
        const Replayed replayed = replay(trace, {}, {});
        VERIFY_CONTAINS(replayed.noteText(),
                        fmt::format("{} glEnable x5000: GL_INVALID_ENUM", testsZink() ? noCall : first));
        VERIFY_CONTAINS(replayed.noteText(), "glInvented0 x10: Framelane does not know");
        VERIFY_CONTAINS(replayed.noteText(), "x4001: more of other kinds");
        VERIFY_CONTAINS(replayed.noteText(), "glCompileShader x1: 0:1(");
        // 100 unknown functions get a note each, and the rest share one. The GL error and the shader add two.
        QCOMPARE(replayed.notes.size(), 103U);
    }

    void theCommandLineWarnsThatThePictureMayBeIncomplete()
    {
        VERIFY_CONTAINS(cli({"replay", traceWithManyFaults().first}).errors, "the picture may be incomplete");
    }

    void replaysAFrameOfAMillionCallsInBoundedMemory()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("The sanitizer's own memory grows with the work.");
#endif
        const auto memoryFor = [](int calls) {
            TraceBuilder trace;
            trace.openWindow();
            for (int call = 0; call < calls; ++call)
                trace.call("glDepthMask", {1});
            trace.swap();
            return profileOf(trace.save(), {.method = TimingMethod::Queries}).frames[0].residentBytes;
        };
        // The tolerance is under 30 bytes for each further call, so an engine that held the whole frame would fail.
        QVERIFY(memoryFor(1'000'000) < memoryFor(100'000) + (24 << 20));
    }

    void namesTheCallAtWhichTheDriverHangs()
    {
        const auto [trace, call] = traceThatHangs();
        const Path run = scratchFile("run.framelane");
        const Outcome outcome = cli({"profile", trace, "--call-timeout", "3", "--timing", "queries", "-o", run});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, fmt::format("the driver hung in call {}, glFinish", call));
        QCOMPARE(loadRun(run).calls.size(), call);
    }

    void namesTheCallAtWhichTheDriverCrashes()
    {
        // Indices in a buffer are not checked against a client array, and these lie far past any memory.
        TraceBuilder trace;
        trace.openWindow();
        trace.swap();
        trace.call("glBindBuffer", {GL_ELEMENT_ARRAY_BUFFER, trace.generate("glGenBuffers")});
        trace.call("glBufferData", {GL_ELEMENT_ARRAY_BUFFER, 12,
                                    blob(std::vector<GLuint>{0x0f00'0000, 0x0700'0000, 0x0300'0000}), GL_STATIC_DRAW});
        trace.call("glEnableClientState", {GL_VERTEX_ARRAY});
        trace.fake("glVertexPointer", {4, GL_FLOAT, 0, blob(std::vector<float>(12))});
        const CallNumber call = trace.call("glDrawElements", {GL_TRIANGLES, 3, GL_UNSIGNED_INT, nullptr});
        const Path run = scratchFile("run.framelane");
        const Outcome outcome = cli({"profile", trace.save(), "-o", run});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.errors, fmt::format("the driver crashed in call {}, glDrawElements", call));
        QCOMPARE(loadRun(run).calls.size(), call);
    }

    void picksADeviceByName()
    {
        const Path trace = scenes().front().save();
        for (const char* device : {"LLVMpipe", "software"})
            QCOMPARE(replay(trace, {{.device = device}}).frames.size(), 2U);
    }

    void refusesADeviceNumberThatDoesNotExist()
    {
        const Path trace = scenes().front().save();
        VERIFY_CONTAINS(errorOf([&] { replay(trace, {{.device = "99"}}); }), "no working device");
    }
};

QTEST_GUILESS_MAIN(TestReplay)
#include "test_replay.moc"
