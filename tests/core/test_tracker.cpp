#include "core/gl/data_sizes.h"
#include "core/gl/functions.h"
#include "core/gl/plan.h"
#include "core/gl/survey.h"
#include "core/gl/tracker.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

void followAll(const TraceBuilder& trace, const std::function<void(const CallFacts&)>& visit)
{
    const Path path = trace.save();
    Tracker tracker(path, Tracker::Depth::Full);
    Decoder decoder(path);
    while (const Call* call = decoder.next())
        visit(tracker.follow(*call));
}

} // namespace

/// Tests what Framelane learns about GL calls from a trace alone, with no driver. Runs on the main thread.
class TestTracker : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAliasResolvesToItsCoreFunction()
    {
        QCOMPARE(functionNamed("glBindFramebufferEXT").canonical, Fn::glBindFramebuffer);
        QCOMPARE(functionNamed("glTexImage3DOES").canonical, Fn::glTexImage3D);
    }

    void assemblyProgramsAreNotTakenForGlslPrograms()
    {
        QCOMPARE(functionNamed("glUseProgramObjectARB").parameters[0].object, ObjectKind::Program);
        QCOMPARE(functionNamed("glBindProgramARB").parameters[1].object, ObjectKind::AssemblyProgram);
        QCOMPARE(functionNamed("glGetProgramivARB").canonical, Fn::glGetProgramivARB);
    }

    void tellsDrawsFromOtherFunctionsWithDrawInTheirName()
    {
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
    }

    void theSizeOfAHugeImageDoesNotWrapAround()
    {
        QVERIFY(bytesOfImage({GL_RGBA, GL_FLOAT, INT32_MAX, INT32_MAX, INT32_MAX}, {}) > std::uint64_t{1} << 62);
    }

    void countsBeginEndBlocksAndDisplayListsAsDraws()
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
        const CallNumber afterReplacing = trace.drawScreen();
        const Path path = trace.save();

        VERIFY_CONTAINS(programOfCall(path, beforeLink)->stages.at(1).source, "// first");
        QCOMPARE(programOfCall(path, afterLink)->stages.at(1).source, "// second");
        QCOMPARE(programOfCall(path, afterReplacing)->stages.size(), 2U);
        QCOMPARE(programOfCall(path, afterReplacing)->stages.at(1).source, "// third");
    }

    void refusesToShowShadersForACallThatRunsNone()
    {
        TraceBuilder trace;
        trace.openWindow(64, 33);
        const CallNumber link = trace.call("glLinkProgram", {trace.useProgram("// first")});
        trace.drawScreen();
        VERIFY_CONTAINS(errorOf([&] { programOfCall(trace.save(), link); }), "glLinkProgram, which runs no shader");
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

    void leavesVerticesThatItCannotCountUnknown()
    {
        TraceBuilder trace;
        trace.openWindow();
        trace.call("glNewList", {1, GL_COMPILE});
        trace.call("glDrawArrays", {GL_POINTS, 0, 5});
        trace.call("glEndList");
        trace.call("glNewList", {2, GL_COMPILE});
        trace.call("glCallList", {1});
        trace.call("glEvalMesh1", {GL_LINE, 0, 9});
        trace.call("glEndList");
        trace.call("glCallList", {1});
        trace.call("glCallList", {2});
        trace.call("glBegin", {GL_POINTS});
        trace.call("glVertexAttrib2f", {0, 0.0F, 0.0F});
        trace.call("glEnd");
        trace.call("glDrawMeshTasksNV", {0, 7});
        std::vector<std::int64_t> vertices;
        followAll(trace, [&](const CallFacts& facts) {
            if (facts.work == GpuWork::Draw)
                vertices.push_back(facts.vertices);
        });
        QCOMPARE(vertices, (std::vector<std::int64_t>{5, unknown, unknown, unknown}));
    }

    void aConfigKeepsItsSamplesWhenALaterRequestAsksForNone()
    {
        constexpr int glxSamples = 100001;
        TraceBuilder trace;
        trace.call("glXChooseFBConfig", {pointer(1), 0, array({glxSamples, 4, 0}), array({1})}, array({pointer(7)}));
        trace.call("glXChooseFBConfig", {pointer(1), 0, array({0}), array({2})}, array({pointer(6), pointer(7)}));
        trace.call("glXCreateNewContext", {pointer(1), pointer(7), 0, nullptr, 1}, pointer(8));
        trace.call("glXMakeCurrent", {pointer(1), 9, pointer(8)}, 1);
        std::int32_t samples = 0;
        followAll(trace, [&](const CallFacts& facts) { samples = facts.window.draw.format.samples; });
        QCOMPARE(samples, 4);
    }

    void neverSkipsRenderingIntoATextureWithABindlessHandle()
    {
        TraceBuilder trace;
        trace.openWindow(64, 45);
        trace.swap(); // A window's first frame is always kept.
        const GLuint texture = trace.makeTexture(4, 0, true);
        const CallNumber mipmaps = trace.call("glGenerateMipmap", {GL_TEXTURE_2D});
        trace.call("glGetTextureHandleARB", {texture}, 77);
        trace.call("glBindTexture", {GL_TEXTURE_2D, 0});
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, texture});
        const CallNumber intoTexture = trace.clear(0, 1, 0);
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
        const CallNumber intoWindow = trace.clear(1, 0, 0);
        trace.swap();
        trace.clear(0, 0, 0);
        trace.drawScreen();
        trace.swap();
        const Plan plan = Planner(trace.save()).plan({NumberSet::of(2, 2)});
        const std::vector<bool>& needed = plan.needed(Plan::OldColours::Needed);
        QVERIFY(needed[mipmaps]);
        QVERIFY(needed[intoTexture]);
        QVERIFY(!needed[intoWindow]);
    }

    void plansAnyCallThatGlRefusesWithinABlock()
    {
        TraceBuilder trace;
        trace.openWindow();
        for (const Function& function : functionTable) {
            if (!function.name.starts_with("gl") || function.role == Role::WindowSystem ||
                function.role == Role::Swap || function.role == Role::List)
                continue;
            trace.call("glBegin", {GL_POINTS});
            trace.call(std::string(function.name), TraceBuilder::Arguments(function.parameters.size(), 1));
            trace.call("glEnd");
        }
        trace.swap();
        QCOMPARE(Planner(trace.save()).plan({NumberSet::of(0, 0)}).endPosition(), trace.nextCall());
    }

    void aPlanIsTheSameWhateverWasPlannedBefore()
    {
        const auto contentsOf = [](const Plan& plan) {
            std::vector<std::tuple<ObjectId, bool, bool, std::size_t>> changes;
            for (const ChangedObject& object : plan.changedObjects())
                changes.emplace_back(object.id, object.state, object.contents, object.coloursDrawn.size());
            std::vector<std::pair<std::vector<CallNumber>, std::vector<CallNumber>>> uses;
            for (const ObjectUse& use : plan.objectUses())
                uses.emplace_back(use.readers, use.writers);
            const std::vector<bool>& needed = plan.needed(Plan::OldColours::Ignored);
            return std::tuple(plan.chosen(), needed, plan.needed(Plan::OldColours::Needed), plan.skippable(needed),
                              plan.framesOfOthers(), changes, uses);
        };
        const auto frames = [](const char* text) {
            return Selection{.frames = NumberSet::parse(text), .wantsFrameBefore = true, .wantsUses = true};
        };
        const auto calls = [](CallNumber first, CallNumber last) { return Selection{.calls = {{first, last}}}; };
        Planner planner(demoTrace());
        for (const Selection& selection : {frames("0"), frames("1"), frames("5,8-9"), frames("9"), frames("3"),
                                           calls(5000, 5010), calls(5011, 5020), calls(5020, 5030), frames("60")})
            QVERIFY(contentsOf(planner.plan(selection)) == contentsOf(Planner(demoTrace()).plan(selection)));

        VERIFY_CONTAINS(errorOf([&] { planner.plan(frames("100000")); }), "frame 100000");
        QVERIFY(contentsOf(planner.plan(frames("65"))) == contentsOf(Planner(demoTrace()).plan(frames("65"))));
    }

    void aListThatSetsOneAttributeDoesNotMakeUpForAListThatSetAnother()
    {
        TraceBuilder trace;
        trace.openWindow();
        trace.swap();
        for (const int index : {3, 4}) {
            trace.call("glNewList", {index, GL_COMPILE});
            trace.call("glVertexAttrib1f", {index, 1.0F});
            trace.call("glEndList");
        }
        trace.call("glCallList", {4}); // The first call that names an object is always kept.
        const CallNumber superseded = trace.call("glCallList", {4});
        const CallNumber other = trace.call("glCallList", {3});
        trace.call("glCallList", {4});
        trace.swap();
        trace.drawScreen();
        trace.swap();
        const Plan plan = Planner(trace.save()).plan({NumberSet::of(2, 2)});
        QVERIFY(plan.needed(Plan::OldColours::Needed)[other]);
        QVERIFY(!plan.needed(Plan::OldColours::Needed)[superseded]);
    }

    void aScissoredClearOfATextureViewKeepsTheRenderingBeforeIt()
    {
        TraceBuilder trace;
        trace.openWindow(64, 45);
        trace.swap();
        const GLuint texture = trace.makeTexture(16, 0, true);
        const GLuint view = 90;
        trace.call("glGenTextures", {1, array({view})});
        trace.call("glTextureView", {view, GL_TEXTURE_2D, texture, GL_RGBA8, 0, 1, 0, 1});
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, texture});
        trace.call("glFramebufferTexture2D", {GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, view, 0});
        const CallNumber whole = trace.clear(0, 1, 0);
        trace.call("glEnable", {GL_SCISSOR_TEST});
        trace.call("glScissor", {0, 0, 1, 1});
        trace.clear(1, 0, 0);
        trace.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
        trace.call("glBindTexture", {GL_TEXTURE_2D, view});
        trace.swap();
        trace.drawScreen();
        trace.swap();
        QVERIFY(Planner(trace.save()).plan({NumberSet::of(2, 2)}).needed(Plan::OldColours::Needed)[whole]);
    }
};

QTEST_GUILESS_MAIN(TestTracker)
#include "test_tracker.moc"
