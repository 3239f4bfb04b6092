#include "core/analysis/findings.h"
#include "core/analysis/statistics.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

/// Starts a trace in which each drawScreen() is a blended draw of the whole window, and costs some 10 ms.
TraceBuilder costlyWindow()
{
    TraceBuilder trace;
    trace.openWindow(512, 33);
    trace.call("glGetUniformLocation", {trace.useProgram(fragments::costly), "n"}, 0);
    trace.call("glUniform1i", {0, 48});
    trace.call("glEnable", {GL_BLEND});
    trace.call("glBlendFunc", {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA});
    return trace;
}

/// A trace that compiles a long shader and draws with it in frame 10, and makes a large mipmapped texture in frame 20.
Path traceWithHitches()
{
    TraceBuilder trace;
    trace.openWindow(64, 33);
    const GLuint usual = trace.useProgram(fragments::red);
    std::string steps;
    for (int step = 0; step < 150; ++step)
        steps += fmt::format("x = sin(x * {}.5) + cos(x);", step);
    for (int frame = 0; frame < 30; ++frame) {
        if (frame == 10) {
            trace.useProgram("out vec4 colour; void main() { float x = gl_FragCoord.x;" + steps +
                             "colour = vec4(x); }");
            trace.drawScreen();
            trace.call("glUseProgram", {usual});
        }
        if (frame == 20) {
            trace.makeTexture(4096, 0xff00ff00);
            trace.call("glGenerateMipmap", {GL_TEXTURE_2D});
        }
        trace.drawScreen();
        trace.swap();
    }
    return trace.save();
}

std::optional<Finding> findingAt(const Profile& profile, FrameNumber frame)
{
    const std::vector<Finding> findings = findSlowFrames(profile);
    const auto found = std::ranges::find(findings, frame, &Finding::frame);
    return found == findings.end() ? std::nullopt : std::optional(*found);
}

Nanoseconds waitedIn(const Profile& profile, std::string_view function, Wait::Kind kind)
{
    Nanoseconds time = 0;
    for (const Wait& wait : profile.waits)
        time += wait.kind == kind && profile.functionAt(wait.row) == function ? wait.time : 0;
    return time;
}

/// When timing by queries is forced, two frames may be in flight, as on a hardware GPU.
const ProfileJob withFramesInFlight{.method = TimingMethod::Queries, .takesThumbnails = false};

} // namespace

/// Tests how a replayed frame's time is divided among its calls and draws, on a real driver. Runs on the main thread.
class TestFrameTimes : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void framesAddUpToTheTimeThatPassed()
    {
        const Profile profile = profileOf(plantedCosts({48, 48}, 20, 512));
        Nanoseconds total = 0;
        for (std::size_t index = 5; index < 20; ++index)
            total += profile.frames[index].time();
        const Nanoseconds passed =
            profile.cpuTime({profile.frames[5].rows.first, profile.frames[19].rows.end}).length();
        // A tenth is allowed for time that belongs to no frame, such as Framelane's work between calls.
        QVERIFY2(total <= passed && total > passed * 9 / 10, fmt::format("{} of {}", total, passed).c_str());
    }

    void timeBlockedInAnyCallIsWaiting_data()
    {
        QTest::addColumn<QString>("function");
        for (const char* function :
             {"glFinish", "glReadPixels", "glClientWaitSync", "glGetQueryObjectuiv", "glXSwapBuffers"})
            QTest::newRow(function) << function;
    }

    void timeBlockedInAnyCallIsWaiting()
    {
        QFETCH(QString, function);
        TraceBuilder trace = costlyWindow();
        const GLuint query = trace.generate("glGenQueries");
        for (int frame = 0; frame < 24; ++frame) {
            trace.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
            for (int draw = 0; draw < (frame == 12 ? 8 : 1); ++draw)
                trace.drawScreen();
            trace.call("glEndQuery", {GL_SAMPLES_PASSED});
            trace.call("glFenceSync", {GL_SYNC_GPU_COMMANDS_COMPLETE, 0}, pointer(100 + frame));
            if (function == "glFinish")
                trace.call("glFinish");
            else if (function == "glReadPixels")
                trace.call("glReadPixels", {0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pointer(0x1000)});
            else if (function == "glClientWaitSync")
                trace.call("glClientWaitSync", {pointer(100 + frame), 1, 1'000'000'000}, GL_CONDITION_SATISFIED);
            else if (function == "glGetQueryObjectuiv")
                trace.call("glGetQueryObjectuiv", {query, GL_QUERY_RESULT, array({1})});
            trace.swap();
        }
        const Profile profile = profileOf(trace.save());
        // Three of the 24 frames may be bound otherwise, since a compile or other work on the machine can slow their
        // calls.
        QVERIFY(frameStatistics(profile).boundBy(Bound::Gpu) >= 21);
        const std::optional<Finding> finding = findingAt(profile, 12);
        QVERIFY(finding);
        QCOMPARE(fmt::format("{} {}", nameOf(finding->cause), profile.functionAt(finding->row)).c_str(),
                 "more-work glDrawArrays");
    }

    void aFrameOfManyCallsIsBoundByTheCpu()
    {
        TraceBuilder trace;
        trace.openWindow(16, 33);
        trace.call("glGetUniformLocation", {trace.useProgram(fragments::tinted), "tint"}, 0);
        const CallNumber first = trace.nextCall();
        for (int call = 0; call < 100'000; ++call)
            trace.call("glUniform4f", {0, static_cast<float>(call), 0.0F, 0.0F, 0.0F});
        trace.drawScreen();
        trace.swap();
        // Two of the ten frames may be bound otherwise, since other work on the machine can slow their rendering.
        QVERIFY(frameStatistics(profileOf(trace.save("calls.trace", first, 10))).boundBy(Bound::Cpu) >= 8);
    }

    void aPollThatFoundItsFenceSignalledWaitsOnlyInReplay()
    {
        TraceBuilder trace = costlyWindow();
        for (int frame = 0; frame < 6; ++frame) {
            trace.drawScreen();
            trace.call("glFenceSync", {GL_SYNC_GPU_COMMANDS_COMPLETE, 0}, pointer(100 + frame));
            trace.call("glClientWaitSync", {pointer(100 + frame), 0, 0}, GL_ALREADY_SIGNALED);
            trace.swap();
        }
        const Profile profile = profileOf(trace.save());
        QVERIFY(waitedIn(profile, "glClientWaitSync", Wait::Kind::ReplayOnly) > 0);
        QCOMPARE(waitedIn(profile, "glClientWaitSync", Wait::Kind::ForGpu), 0);
    }

    void anUploadThatDrainsEarlierFramesWaitsOnlyInReplay()
    {
        if (testsZink())
            QSKIP("zink queues the upload behind the draws, and does not wait");
        TraceBuilder trace;
        trace.openWindow(512, 33);
        trace.makeTexture(4, 0xff00ff00);
        trace.useProgram("uniform sampler2D image; out vec4 colour; void main() { colour = vec4(0);"
                         " for (int i = 0; i < 40; ++i) colour += texture(image, gl_FragCoord.xy + colour.xy); }");
        for (int frame = 0; frame < 20; ++frame) {
            if (frame == 12)
                trace.call("glTexSubImage2D",
                           {GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, blob(std::vector{0})});
            trace.drawScreen();
            trace.swap();
        }
        const Profile profile = profileOf(trace.save(), withFramesInFlight);
        QVERIFY(waitedIn(profile, "glXSwapBuffers", Wait::Kind::FramesInFlight) > 0);
        QVERIFY(waitedIn(profile, "glTexSubImage2D", Wait::Kind::ReplayOnly) >
                4 * waitedIn(profile, "glTexSubImage2D", Wait::Kind::ForGpu));
        const std::optional<Finding> finding = findingAt(profile, 12);
        QVERIFY(!finding || profile.functionAt(finding->row) != "glTexSubImage2D");
    }

    void deferredWorkIsChargedToItsCall_data()
    {
        QTest::addColumn<bool>("usesGlthread");
        QTest::newRow("default") << false;
        QTest::newRow("with glthread") << true;
    }

    void deferredWorkIsChargedToItsCall()
    {
        QFETCH(bool, usesGlthread);
        EngineOptions engine{{.coldCache = true}};
        if (usesGlthread)
            engine.settings.environment = {"mesa_glthread=true"};
        const Profile profile = profileOf(traceWithHitches(), {}, engine);
        const bool hasGlthread = profile.device.threading.starts_with("glthread");
        if (usesGlthread && !hasGlthread && profile.device.version.find("Mesa 22.") == std::string::npos)
            QSKIP("This driver has no glthread.");
        // Whether zink uses glthread by default depends on its version, and on the number of cores.
        QVERIFY(hasGlthread == usesGlthread || (testsZink() && hasGlthread));
        QCOMPARE(profile.device.threading.ends_with("Gallium's threaded context"), testsZink());
        QCOMPARE(profile.device.shaderCache, ShaderCache::Disabled);

        const std::optional<Finding> compile = findingAt(profile, 10);
        const std::optional<Finding> upload = findingAt(profile, 20);
        QVERIFY(compile && compile->isSlow && upload);
        QCOMPARE(std::pair(compile->cause, upload->cause),
                 std::pair(Finding::Cause::ShaderCompile, Finding::Cause::Upload));
        QVERIFY(compile->isFirstDraw && compile->time > compile->frameTime / 2);
        QVERIFY(profile.drawAt(compile->row)->duration < compile->time / 4);
    }

    void aCompileIsListedThoughTheCacheHidesIt()
    {
        const Path trace = traceWithHitches();
        profileOf(trace);
        const Profile warm = profileOf(trace);
        QCOMPARE(warm.device.shaderCache, ShaderCache::Enabled);
        QCOMPARE(findingAt(warm, 10).value_or(Finding()).cause, Finding::Cause::ShaderCompile);
    }

    /// The tiny draws have the same shader program and vertices as the costly draw, and differ only in their scissor
    /// box.
    void aCostlyDrawKeepsItsTimeAmongManyTinyOnes()
    {
        TraceBuilder trace = costlyWindow();
        trace.call("glEnable", {GL_SCISSOR_TEST});
        std::vector<CallNumber> costly;
        // Frames with and without the tiny draws alternate, since a machine can run at half its speed for a while.
        const auto isCrowded = [](std::size_t frame) { return frame / 4 % 2 == 1; };
        for (std::size_t frame = 0; frame < 24; ++frame) {
            const int crowd = isCrowded(frame) ? 600 : 0;
            for (int draw = 0; draw <= crowd; ++draw) {
                const bool isCostly = draw == crowd / 2;
                trace.call("glScissor", {isCostly ? 0 : draw % 500, 0, isCostly ? 512 : 2, isCostly ? 512 : 2});
                if (const CallNumber call = trace.drawScreen(); isCostly)
                    costly.push_back(call);
            }
            trace.swap();
        }
        const Profile profile = profileOf(trace.save());
        const auto timeIn = [&](std::size_t frame) {
            return profile.drawAt(*profile.calls.rowOf(costly[frame]))->duration;
        };
        // Each crowded frame is compared with a plain one close by, so that a change of the machine's speed spoils few.
        std::vector<Nanoseconds> percents, alone;
        for (std::size_t frame = 5; frame < costly.size(); ++frame) {
            if (isCrowded(frame))
                percents.push_back(100 * timeIn(frame) / alone.emplace_back(timeIn(frame - 4)));
        }
        // A quarter allows for a shared processor's noise, and still fails if the time is spread over the tiny draws.
        VERIFY_NEAR(medianOf(percents), 100, 25);
        // The first costly draw also compiled its shader. If that hides the draw's time, its margin must cover the
        // loss.
        const Draw& first = *profile.drawAt(*profile.calls.rowOf(costly[0]));
        QVERIFY(first.duration + first.margin > std::ranges::min(alone) / 2);
        for (const Draw* draw : costliestDraws(profile, profile.allRows(), 10))
            QVERIFY(draw->pixels == std::int64_t{512} * 512 && draw->margin > 0);
    }

    void drawsInAMultiviewFramebufferGetNoTimeByQueries()
    {
        TraceBuilder trace;
        trace.openWindow(32, 33);
        trace.useProgram(fragments::red);
        const GLuint target = trace.makeTexture(32, 0, true);
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
        trace.drawScreen();
        trace.call("glFramebufferTextureMultiviewOVR", {GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target, 0, 0, 2});
        trace.drawScreen();
        const std::vector<Draw> draws =
            drawsOf(profileOf(trace.save(), {.method = TimingMethod::Queries}), "glDrawArrays");
        QVERIFY(draws.at(0).basis != Basis::Unmeasured && draws.at(1).basis == Basis::Unmeasured);
    }

    /// GL frees a deleted shader program once it is no longer in use, as it would be if Framelane switched to a
    /// helper's.
    void measuringKeepsADeletedShaderProgramInUse()
    {
        TraceBuilder trace;
        trace.openWindow(32, 33);
        trace.call("glDeleteProgram", {trace.useProgram(fragments::red)});
        trace.drawScreen();
        trace.swap();
        const Profile profile = profileOf(trace.save());
        QCOMPARE(std::pair(pixelOf(profile.thumbnails.at(0)->picture), drawsOf(profile, "glDrawArrays").at(0).pixels),
                 std::pair(0xff0000U, std::int64_t{1024}));
    }

    /// Mesa's configuration allows #extension in the middle of a shader for an executable named heaven_x64.
    void theDriverSeesTheRecordedExecutablesName()
    {
        const auto pictureAs = [](const std::string& executable) {
            TraceBuilder trace;
            trace.executable = executable;
            trace.openWindow(32, 33);
            // The two sources differ, since Mesa 25 crashes if a shader that is in its cache fails to compile.
            trace.useProgram("out vec4 colour;\n#extension GL_ARB_explicit_attrib_location : enable\n"
                             "void main() { colour = vec4(0, 1, 0, 1); } const int size = " +
                             std::to_string(executable.size()) + ";");
            trace.drawScreen();
            trace.swap();
            return pixelOf(replay(trace.save()).frames.at(0));
        };
        QCOMPARE(pictureAs("/opt/heaven/heaven_x64"), 0x00ff00U);
        QVERIFY(pictureAs("/opt/another") != 0x00ff00U);
    }
};

QTEST_GUILESS_MAIN(TestFrameTimes)
#include "test_frame_times.moc"
