#include "core/gl/data_sizes.h"
#include "core/gl/functions.h"
#include "core/gl/summary.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

class TestTracker : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aliasesMeanTheSame()
    {
        QCOMPARE(functionNamed("glBindFramebufferEXT").stem, Fn::glBindFramebuffer);
        QCOMPARE(functionNamed("glTexImage3DOES").stem, Fn::glTexImage3D);
        QCOMPARE(functionNamed("glUseProgramObjectARB").parameters[0].object, ObjectKind::Program);
        QCOMPARE(functionNamed("glBindProgramARB").parameters[1].object, ObjectKind::AssemblyProgram);
        QCOMPARE(functionNamed("glGetProgramivARB").stem, Fn::glGetProgramivARB);
        QCOMPARE(functionNamed("glMultiDrawElementsIndirectCountARB").role, Role::Draw);
        QCOMPARE(functionNamed("glDrawBuffers").role, Role::FramebufferState);
    }

    void sizesImagesAsGlDoes()
    {
        QCOMPARE(bytesOfImage({GL_RGB, GL_UNSIGNED_BYTE, 2, 3}, {}), 8 + 8 + 6U);
        QCOMPARE(bytesOfImage({GL_RGB, GL_UNSIGNED_BYTE, 2, 3}, {.alignment = 1}), 18U);
        QCOMPARE(
            bytesOfImage({GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, 2, 2}, {.rowLength = 10, .skipPixels = 1, .skipRows = 1}),
            46U);
        QCOMPARE(bytesOfImage({GL_RED, GL_FLOAT, 1, 1, 2}, {.imageHeight = 4, .skipImages = 1}), 36U);
        QCOMPARE(bytesOfImage({GL_COLOR_INDEX, GL_BITMAP, 9, 2}, {}), 6U);
        QVERIFY(bytesOfImage({GL_RGBA, GL_FLOAT, INT32_MAX, INT32_MAX, INT32_MAX}, {}) > std::uint64_t{1} << 62);
    }

    void countsBlocksAndListsAsDraws()
    {
        TraceBuilder trace;
        trace.openWindow();
        const auto block = [&] {
            trace.call("glBegin", {GL_POINTS});
            trace.call("glVertex2f", {0.0F, 0.0F});
            trace.call("glEnd");
        };
        trace.call("glNewList", {1, GL_COMPILE});
        block();
        trace.call("glEndList");
        trace.call("glNewList", {2, GL_COMPILE});
        trace.call("glCallList", {2}); // Lists may call themselves.
        trace.call("glEnable", {GL_FOG});
        trace.call("glEndList");
        block();
        trace.call("glCallList", {1});
        trace.call("glCallList", {2});
        trace.swap();
        trace.thread = 4;
        trace.drawScreen(); // This thread has no context.
        const TraceSummary summary = summarize(trace.save());
        QCOMPARE(std::tuple(summary.draws, summary.frames, summary.threads, summary.contexts),
                 std::tuple(2U, 1U, 2U, 1U));
    }

    void showsTheSourceAsItWasLinked()
    {
        TraceBuilder trace;
        trace.openWindow(64, 33);
        const GLuint program = trace.useProgram("// first");
        const GLuint fragment = program + 2;
        trace.call("glShaderSource", {fragment, 2, array({"// sec", "ond and more"}), array({-1, 3})});
        trace.call("glCompileShader", {fragment});
        trace.call("glDeleteShader", {fragment});
        const CallNumber beforeLink = trace.drawScreen();
        trace.call("glLinkProgram", {program});
        const CallNumber afterLink = trace.drawScreen();
        trace.call("glDetachShader", {program, fragment});
        trace.call("glAttachShader", {program, trace.compile(GL_FRAGMENT_SHADER, "// third")});
        trace.call("glLinkProgram", {program});
        const CallNumber afterSwap = trace.drawScreen();
        const Path path = trace.save();

        VERIFY_CONTAINS(programOfCall(path, beforeLink)->stages.at(1).source, "// first");
        QCOMPARE(programOfCall(path, afterLink)->stages.at(1).source, "// second");
        QCOMPARE(programOfCall(path, afterSwap)->stages.size(), 2U);
        QCOMPARE(programOfCall(path, afterSwap)->stages.at(1).source, "// third");
        VERIFY_CONTAINS(errorOf([&] { programOfCall(path, afterLink - 1); }), "glLinkProgram, which runs no shader");
    }

    void summarizesFixedFunctionState()
    {
        TraceBuilder trace;
        trace.openWindow();
        trace.call("glEnable", {GL_TEXTURE_2D});
        trace.call("glPushAttrib", {GL_ENABLE_BIT});
        trace.call("glEnable", {GL_FOG});
        const CallNumber inside = trace.call("glRecti", {0, 0, 1, 1});
        trace.call("glPopAttrib");
        const CallNumber outside = trace.call("glRecti", {0, 0, 1, 1});
        const Path path = trace.save();
        QCOMPARE(programOfCall(path, inside)->features, (std::vector<std::string>{"2D texture on unit 0", "fog"}));
        QCOMPARE(programOfCall(path, outside)->features, (std::vector<std::string>{"2D texture on unit 0"}));
    }

    void refusesDirect3d()
    {
        TraceBuilder trace;
        trace.call("Direct3DCreate9", {32}, pointer(1));
        VERIFY_CONTAINS(errorOf([&] { summarize(trace.save()); }), "is a Direct3D trace");
    }

    void parsesSets()
    {
        QCOMPARE(NumberSet::parse("9-12, 1,5,13,10").toText(), "1,5,9-13");
        for (const char* faulty : {"", "3-1", "a", "1,,2", "-4", "1-2-3"})
            VERIFY_CONTAINS(errorOf([&] { NumberSet::parse(faulty); }), "1,5,9-12");
    }
};

QTEST_GUILESS_MAIN(TestTracker)
#include "test_tracker.moc"
