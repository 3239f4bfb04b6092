#include "core/base/text.h"
#include "core/gl/plan.h"
#include "core/session/extraction.h"
#include "retrace/platform/display.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

constexpr std::uint32_t shownGreen = 0x00ff00;
constexpr std::uint32_t greenOfTexture = 0xff00ff00;
constexpr std::uint32_t redOfTexture = 0xff0000ff;
const std::vector<float> wholeScreen = {-1, -1, 3, -1, -1, 3};

/// Opens an OpenGL ES 2.0 window, in which drawScreen() shows the bound texture and takes its vertices from a buffer.
void prepareEs2(TraceBuilder& t)
{
    t.openEglWindow(2);
    t.call("glCreateProgram", {}, 90);
    t.call("glAttachShader",
           {90, t.compile(GL_VERTEX_SHADER, "attribute vec4 place; void main() { gl_Position = place; }")});
    t.call("glAttachShader",
           {90, t.compile(GL_FRAGMENT_SHADER,
                          "uniform sampler2D image; void main() { gl_FragColor = texture2D(image, vec2(0.5)); }")});
    t.call("glLinkProgram", {90});
    t.call("glUseProgram", {90});
    t.call("glBindBuffer", {GL_ARRAY_BUFFER, t.generate("glGenBuffers")});
    t.call("glBufferData", {GL_ARRAY_BUFFER, 24, blob(wholeScreen), GL_DYNAMIC_DRAW});
    t.call("glVertexAttribPointer", {0, 2, GL_FLOAT, 0, 0, nullptr});
    t.call("glEnableVertexAttribArray", {0});
}

/// The environment that makes Mesa act like a small board's driver: this version of OpenGL ES, and with or without
/// glCopyImageSubData.
std::vector<std::string> smallBoard(const std::string& version, bool copiesImages)
{
    return {"MESA_GLES_VERSION_OVERRIDE=" + version,
            copiesImages ? "MESA_EXTENSION_OVERRIDE="
                         : "MESA_EXTENSION_OVERRIDE=-GL_EXT_copy_image -GL_OES_copy_image"};
}

Looped loopSecondFrame(const TraceBuilder& t, const std::vector<std::string>& environment = {}, bool resets = true)
{
    EngineClient engine(t.save(), {{.environment = environment}});
    return loop(engine, {.target = {.frame = 1, .resets = resets}, .turns = 2});
}

/// Checks that the second turn of frame 1 is green with resets, and is not green without them.
void verifyReset(const TraceBuilder& t, const std::vector<std::string>& environment = {})
{
    const Looped looped = loopSecondFrame(t, environment);
    QCOMPARE(looped.noteText.c_str(), "");
    QCOMPARE(pixelOf(looped.pictures.at(1)), shownGreen);
    QCOMPARE(looped.results.pictureChange(), 0.0);
    QVERIFY(pixelOf(loopSecondFrame(t, environment, false).pictures.at(1)) != shownGreen);
}

/// Frame 1 shows a luminance texture and then blackens its middle texel. Frame 0 made that texel white, by an upload or
/// by a copy from the window. OpenGL ES cannot read such a texture back through a framebuffer.
TraceBuilder traceWithLuminance(bool isUploaded)
{
    TraceBuilder t;
    prepareEs2(t);
    t.makeTexture(1, 0);
    t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_LUMINANCE, 3, 3, 0, GL_LUMINANCE, GL_UNSIGNED_BYTE, nullptr});
    t.clear(1, 1, 1);
    if (isUploaded) {
        // The last byte is the texture's middle texel. The upload's first row is padded to four bytes.
        t.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 2, 2, GL_LUMINANCE, GL_UNSIGNED_BYTE,
                                   blob(std::vector<GLubyte>{0, 0, 0, 0, 0, 255})});
    } else {
        t.call("glCopyTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 0, 0, 3, 3});
    }
    t.call("glTexParameteri", {GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST});
    t.swapEgl();
    t.clear(0, 0, 1);
    t.drawScreen();
    t.call("glTexSubImage2D",
           {GL_TEXTURE_2D, 0, 1, 1, 1, 1, GL_LUMINANCE, GL_UNSIGNED_BYTE, blob(std::vector<GLubyte>{0})});
    t.swapEgl();
    return t;
}

} // namespace

/// Tests that a loop restores the state in which its frame began, and some unusual loops and extracts. In the tests of
/// resets, frame 1 first draws green with the state that frame 0 left, and then changes that state. A later turn is
/// therefore green only after a reset. Runs on the main thread.
class TestResets : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void restoresBuffersAndTexturesOnOpenGlEs_data()
    {
        QTest::addColumn<std::vector<std::string>>("board");
        for (const char* version : {"2.0", "3.0"}) {
            for (const bool copies : {true, false})
                QTest::addRow("ES %s, %s", version, copies ? "copies" : "does not copy") << smallBoard(version, copies);
        }
    }

    void restoresBuffersAndTexturesOnOpenGlEs()
    {
        QFETCH(std::vector<std::string>, board);
        const std::function<void(TraceBuilder&, GLuint)> spoilers[] = {
            [](TraceBuilder& t, GLuint) {
                t.call("glBufferSubData", {GL_ARRAY_BUFFER, 0, 24, blob(std::vector<float>(6))});
            },
            [](TraceBuilder& t, GLuint) {
                t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                                        blob(std::vector{redOfTexture})});
            },
            [](TraceBuilder& t, GLuint target) {
                t.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
                t.clear(1, 0, 0);
                t.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
            }};
        for (const auto& spoil : spoilers) {
            TraceBuilder t;
            prepareEs2(t);
            const GLuint texture = t.makeTexture(4, greenOfTexture, true);
            t.swapEgl();
            t.call("glUniform1i", {0, 0}); // This makes the loop save the shader program's uniforms too.
            t.clear(0, 0, 1);
            t.drawScreen();
            spoil(t, texture);
            t.swapEgl();
            verifyReset(t, board);
        }
    }

    void restoresALuminanceTextureFromTheTracesUploads()
    {
        for (const char* version : {"2.0", "3.2"}) {
            const Looped looped = loopSecondFrame(traceWithLuminance(true), smallBoard(version, false));
            QCOMPARE(pixelOf(looped.pictures.at(1)), 0xffffffU);
        }
    }

    void warnsOfALuminanceTextureThatItCannotRestore()
    {
        const Looped looped = loopSecondFrame(traceWithLuminance(false), smallBoard("2.0", false));
        VERIFY_CONTAINS(looped.noteText, "cannot copy texture");
        // Only the very first turn draws white. That turn counts the statistics, and is neither timed nor shown.
        QCOMPARE(looped.results.pictureChange(), 1.0);
    }

    void restoresTheStipple()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glEnable", {GL_POLYGON_STIPPLE});
        t.call("glPolygonStipple", {blob(std::vector<GLubyte>(128, 0xff))});
        t.call("glPixelStorei", {GL_PACK_SKIP_ROWS, 1000});
        t.call("glColor3f", {0.0F, 1.0F, 0.0F});
        t.swap();
        t.clear(1, 0, 0);
        t.call("glRectf", {-1.0F, -1.0F, 1.0F, 1.0F});
        t.call("glPolygonStipple", {blob(std::vector<GLubyte>(128))});
        t.swap();
        verifyReset(t);
    }

    void restoresEvaluators()
    {
        TraceBuilder t;
        t.openWindow();
        const auto setSurface = [&](float reach) {
            t.call("glMap2f",
                   {GL_MAP2_VERTEX_3, 0.0F, 1.0F, 3, 2, 0.0F, 1.0F, 6, 2,
                    array({-1.0F, -1.0F, 0.0F, reach, -1.0F, 0.0F, -1.0F, reach, 0.0F, reach, reach, 0.0F})});
        };
        setSurface(1);
        t.call("glEnable", {GL_MAP2_VERTEX_3});
        t.call("glColor3f", {0.0F, 1.0F, 0.0F});
        t.swap();
        t.clear(1, 0, 0);
        t.call("glEvalMesh2", {GL_FILL, 0, 1, 0, 1});
        setSurface(-0.5F);
        t.call("glMapGrid2f", {10, 0.0F, 1.0F, 10, 0.0F, 1.0F});
        t.swap();
        verifyReset(t);
    }

    void keepsTheResultOfAQueryFromTheFrameBefore()
    {
        TraceBuilder t;
        t.openWindow();
        const GLuint query = t.generate("glGenQueries");
        t.call("glColor3f", {0.0F, 1.0F, 0.0F});
        t.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
        t.call("glRectf", {-1.0F, -1.0F, 1.0F, 1.0F});
        t.call("glEndQuery", {GL_SAMPLES_PASSED});
        t.swap();
        t.clear(1, 0, 0);
        t.call("glBeginConditionalRender", {query, GL_QUERY_WAIT});
        t.call("glRectf", {-1.0F, -1.0F, 1.0F, 1.0F});
        t.call("glEndConditionalRender");
        t.call("glBeginQuery", {GL_SAMPLES_PASSED, query});
        t.call("glEndQuery", {GL_SAMPLES_PASSED});
        t.swap();
        verifyReset(t);
    }

    void restoresATransformFeedbackObjectThatIsNotBound()
    {
        TraceBuilder t;
        t.openWindow(64, 45);
        const GLuint program = t.useProgram(fragments::red);
        t.call("glTransformFeedbackVaryings", {program, 1, array({"gl_Position"}), GL_INTERLEAVED_ATTRIBS});
        t.call("glLinkProgram", {program});
        const GLuint buffer = t.generate("glCreateBuffers");
        t.call("glNamedBufferData", {buffer, 64, nullptr, GL_STREAM_COPY});
        const GLuint feedback = t.generate("glCreateTransformFeedbacks");
        t.call("glTransformFeedbackBufferBase", {feedback, 0, buffer});
        t.swap();
        t.call("glBindTransformFeedback", {GL_TRANSFORM_FEEDBACK, feedback});
        t.call("glBeginTransformFeedback", {GL_TRIANGLES});
        t.drawScreen();
        t.call("glEndTransformFeedback");
        t.call("glBindBufferBase", {GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0});
        t.call("glBindTransformFeedback", {GL_TRANSFORM_FEEDBACK, 0});
        t.swap();
        // Unless a reset gives the object its buffer back, GL refuses the next turn's glBeginTransformFeedback.
        const auto errorsOf = [&](const char* option) {
            return cli({"loop", t.save(), "--frame", "1", "--iterations", "2", option}).errors;
        };
        QCOMPARE(errorsOf("--no-skip").c_str(), "");
        VERIFY_CONTAINS(errorsOf("--no-reset"), "GL_INVALID_OPERATION");
    }

    /// The software drivers have no bindless handles, so this checks only the plan of what to save, with no replay.
    void savesImagesThatAreWrittenThroughHandles()
    {
        TraceBuilder t;
        t.openWindow(64, 45);
        const GLuint texture = t.makeTexture(4, 0);
        t.call("glGetImageHandleARB", {texture, 0, 0, 0, GL_RGBA8}, 0x5000);
        t.swap();
        t.call("glDispatchCompute", {1, 1, 1});
        t.swap();
        const Plan plan = Planner(t.save()).plan({NumberSet::of(1, 1)});
        QVERIFY(std::ranges::any_of(plan.changedObjects(), [&](const ChangedObject& object) {
            return object.kind == ObjectKind::Texture && object.name == texture && object.contents;
        }));
    }

    void loopsARenderbufferWithNoStorage()
    {
        TraceBuilder t;
        t.openWindow();
        const GLuint image = t.generate("glGenRenderbuffers");
        t.call("glBindRenderbuffer", {GL_RENDERBUFFER, image});
        t.swap();
        t.call("glRenderbufferStorage", {GL_RENDERBUFFER, GL_RGBA8, 8, 8});
        t.clear(0, 1, 0);
        t.swap();
        QCOMPARE(pixelOf(loopSecondFrame(t).pictures.at(1)), shownGreen);
    }

    void listsHelperCallsThatTheDriverLacks()
    {
        const std::unique_ptr<Display> display = openDisplay("");
        const TemporaryContext context(*display, true);
        context.gl().Flush();
        context.gl().PopAttrib();
        QVERIFY(takeMissedFunctions() == std::set{Fn::glPopAttrib});
    }

    void aParallelLoopGivesTheSameCountsAndPictures()
    {
        TraceBuilder t;
        for (t.thread = 0; t.thread < 2; ++t.thread) {
            t.openWindow(32 + 16 * static_cast<int>(t.thread), 45);
            t.useProgram(fragments::red);
        }
        const CallNumber first = t.nextCall();
        for (int draw = 0; draw < 200; ++draw) {
            t.thread = draw % 2;
            t.drawScreen();
        }
        const NumberSet draws = NumberSet::of(first, t.nextCall() - 1);
        const auto outcomeOf = [&](ThreadMode threads) {
            EngineClient engine(t.save(), {{.threads = threads}});
            const Looped looped = loop(engine, {.target = {.calls = draws.ranges[0]},
                                                .turns = 3,
                                                .experiment = {{Experiment::Kind::OnePixel, draws}}});
            std::vector<PipelineStatistics> counts(looped.results.ready.draws.size());
            std::ranges::transform(looped.results.ready.draws, counts.begin(), &LoopDraw::statistics);
            return std::tuple(counts, looped.pictures, looped.changedPictures);
        };
        QVERIFY(outcomeOf(ThreadMode::Parallel) == outcomeOf(ThreadMode::Recorded));
    }

    /// apitrace fails on a context that it cannot create, on a pbuffer with no pixels, and on a surface that is
    /// destroyed while it is current. An extract must hold none of these.
    void anExtractAvoidsWhatStockApitraceCannotReplay()
    {
        TraceBuilder t;
        t.call("eglBindAPI", {0x30A2}, 1);
        t.call("eglCreateContext", {pointer(1), pointer(2), nullptr, array({0x3098, 9, 0x30FB, 9, 0x3038})}, nullptr);
        t.call("glXCreatePbuffer", {pointer(1), pointer(2), array({0x8041, 0, 0x8040, 0, 0})}, 70);
        const std::uint64_t context = t.openWindow();
        t.call("glXMakeCurrent", {pointer(1), 70, pointer(context)}, 1);
        t.call("glClearColor", {0.0F, 1.0F, 0.0F, 1.0F});
        t.call("glXMakeCurrent", {pointer(1), 0, nullptr}, 1);
        t.call("glXDestroyPbuffer", {pointer(1), 70});
        t.makeCurrent(context);
        t.swap();
        t.call("glClear", {GL_COLOR_BUFFER_BIT});
        t.swap();
        const Path small = scratchFile("small.trace");
        extractFrames(t.save(), NumberSet::of(1, 1), small, {}, [](const Message&) {});
        const Outcome stock = run("env", {"WAFFLE_PLATFORM=surfaceless_egl", "eglretrace", "-b", small});
        QVERIFY2(stock.status == 0 && !stock.errors.contains("error"), stock.errors.c_str());
        const std::string calls = cli({"dump", small}).output;
        VERIFY_CONTAINS(calls, "{32833, 1, 32832, 1, 0}"); // The pbuffer now has one pixel.
        VERIFY_CONTAINS(calls, "a1 = 0, a2 = NULL");       // The call that releases the pbuffer is kept.
    }
};

QTEST_GUILESS_MAIN(TestResets)
#include "test_resets.moc"
