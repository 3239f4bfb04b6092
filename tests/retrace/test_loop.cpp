#include "core/gl/plan.h"
#include "core/gl/survey.h"
#include "core/session/extraction.h"
#include "core/session/known_pictures.h"
#include "tests/support/harness.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>

using namespace framelane;
using namespace framelane::testing;

namespace {

using Kind = Experiment::Kind;
using Recipe = std::function<void(TraceBuilder&)>;

constexpr std::uint32_t green = 0x00ff00;

LoopJob turnsOf(FrameNumber frame, std::uint32_t turns = 3)
{
    return {.target = {.frame = frame}, .warmUpTurns = 0, .turns = turns, .countsStatistics = false};
}

/// Each frame adds 8 to the red of an image that is never cleared: the window, or a texture that is then shown.
Path accumulating(bool inTexture)
{
    TraceBuilder t;
    t.openWindow(32, 33);
    const GLuint texture = t.makeTexture(32, 0xff000000, true);
    const GLuint showing = t.useProgram(fragments::textured);
    const GLuint adding = t.useProgram("out vec4 colour; void main() { colour = vec4(8.0 / 255.0, 0, 0, 0); }");
    t.clear(0, 0, 0);
    t.call("glBlendFunc", {GL_ONE, GL_ONE});
    for (int frame = 0; frame < 10; ++frame) {
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, inTexture ? texture : 0});
        t.call("glUseProgram", {adding});
        t.call("glEnable", {GL_BLEND});
        t.drawScreen();
        t.call("glDisable", {GL_BLEND});
        if (inTexture) {
            t.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
            t.call("glUseProgram", {showing});
            t.drawScreen();
        }
        t.swap();
    }
    return t.save();
}

/// Traces whose frame 1 draws green with the state that frame 0 left, and then changes that state. A later turn of
/// frame 1 is therefore green only if the loop restores the state.
const std::vector<std::pair<const char*, Recipe>>& spoilers()
{
    const auto rectangle = [](TraceBuilder& t) { t.call("glRectf", {-0.5F, -0.5F, 0.5F, 0.5F}); };
    const auto textured = [=](const std::function<void(TraceBuilder&, GLuint)>& spoil) {
        return [=](TraceBuilder& t) {
            t.openWindow();
            const GLuint texture = t.makeTexture(4, 0xff00ff00, true);
            t.call("glEnable", {GL_TEXTURE_2D});
            t.swap();
            t.call("glBindTexture", {GL_TEXTURE_2D, texture});
            rectangle(t);
            t.call("glFlush"); // Mesa holds immediate-mode vertices back across glTexStorage2D.
            spoil(t, texture);
        };
    };
    const auto tinted = [](const std::function<void(TraceBuilder&, GLuint)>& spoil) {
        return [=](TraceBuilder& t) {
            t.openWindow(64, 33);
            const GLuint program = t.useProgram(fragments::tinted);
            t.call("glGetUniformLocation", {program, "tint"}, 0);
            t.call("glUniform4f", {0, 0.0F, 1.0F, 0.0F, 1.0F});
            t.swap();
            t.drawScreen();
            spoil(t, program);
        };
    };
    static const std::vector<std::pair<const char*, Recipe>> all = {
        {"deletes a texture",
         textured([](TraceBuilder& t, GLuint name) { t.call("glDeleteTextures", {1, array({name})}); })},
        {"respecifies a texture", textured([](TraceBuilder& t, GLuint) {
             t.call("glTexImage2D", {GL_TEXTURE_2D, 0, GL_ALPHA, 9, 9, 0, GL_ALPHA, GL_FLOAT, nullptr});
         })},
        {"makes a texture immutable",
         textured([](TraceBuilder& t, GLuint) { t.call("glTexStorage2D", {GL_TEXTURE_2D, 1, GL_R8, 2, 2}); })},
        {"changes a filter", textured([](TraceBuilder& t, GLuint) {
             t.call("glTexParameteri", {GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR});
         })},
        {"renders to a texture", textured([](TraceBuilder& t, GLuint name) {
             t.call("glBindFramebuffer", {GL_FRAMEBUFFER, name});
             t.clear(1, 0, 0);
         })},
        {"moves the matrices", textured([](TraceBuilder& t, GLuint) {
             t.call("glPushMatrix");
             t.call("glTranslatef", {5.0F, 0.0F, 0.0F});
             t.call("glMatrixMode", {GL_TEXTURE});
             t.call("glColor3f", {1.0F, 0.0F, 0.0F});
         })},
        {"sets a uniform", tinted([](TraceBuilder& t, GLuint) { t.call("glUniform4f", {0, 1.0F, 0.0F, 0.0F, 1.0F}); })},
        {"sets state", tinted([](TraceBuilder& t, GLuint) {
             t.call("glColorMask", {1, 0, 1, 1});
             t.call("glViewport", {0, 0, 1, 1});
         })},
        {"deletes its program", tinted([](TraceBuilder& t, GLuint name) {
             t.call("glDeleteProgram", {name});
             t.useProgram(fragments::red);
         })},
        {"links its program again", tinted([](TraceBuilder& t, GLuint name) {
             t.call("glShaderSource", {name + 2, 1, array({"#version 330\n" + fragments::red}), nullptr});
             t.call("glCompileShader", {name + 2});
             t.call("glLinkProgram", {name});
         })},
        {"destroys its context",
         tinted([](TraceBuilder& t, GLuint) { t.call("glXDestroyContext", {pointer(1), pointer(0x1001)}); })},
        {"redefines a list",
         [=](TraceBuilder& t) {
             t.openWindow();
             for (const float red : {0.0F, 1.0F}) {
                 t.call("glNewList", {1, GL_COMPILE});
                 t.call("glColor3f", {red, 1 - red, 0.0F});
                 t.call("glEndList");
                 if (red == 0) {
                     t.swap();
                     t.call("glCallList", {1});
                     rectangle(t);
                 }
             }
         }},
        {"changes a vertex array whose buffer was deleted",
         [](TraceBuilder& t) {
             t.openWindow();
             const GLuint vertexArray = t.generate("glGenVertexArrays");
             const GLuint buffer = t.generate("glGenBuffers");
             t.call("glBindVertexArray", {vertexArray});
             t.call("glBindBuffer", {GL_ARRAY_BUFFER, buffer});
             t.call("glBufferData",
                    {GL_ARRAY_BUFFER, 24, blob(std::vector<float>{-1, -1, 3, -1, -1, 3}), GL_STATIC_DRAW});
             t.call("glVertexAttribPointer", {0, 2, GL_FLOAT, GL_FALSE, 0, nullptr});
             t.call("glBindVertexArray", {0});
             t.call("glDeleteBuffers", {1, array({buffer})});
             t.call("glColor3f", {0.0F, 1.0F, 0.0F});
             t.swap();
             t.call("glBindVertexArray", {vertexArray});
             t.call("glEnableVertexAttribArray", {0});
             t.drawScreen();
         }},
        {"starts inside a push of the client's state",
         [](TraceBuilder& t) {
             t.openWindow();
             t.call("glPushClientAttrib", {GL_CLIENT_ALL_ATTRIB_BITS});
             t.call("glEnableClientState", {GL_VERTEX_ARRAY});
             t.call("glColor3f", {0.0F, 1.0F, 0.0F});
             t.swap();
             t.fake("glVertexPointer", {2, GL_FLOAT, 0, blob(std::vector<float>{-1, -1, 3, -1, -1, 3})});
             t.drawScreen();
             t.call("glPopClientAttrib");
         }},
        {"pops what it did not push",
         [=](TraceBuilder& t) {
             t.openWindow();
             t.call("glColor3f", {0.0F, 1.0F, 0.0F});
             t.call("glPushAttrib", {GL_CURRENT_BIT});
             t.call("glPushMatrix");
             t.call("glColor3f", {1.0F, 0.0F, 0.0F});
             t.call("glTranslatef", {5.0F, 0.0F, 0.0F});
             t.swap();
             t.call("glPopMatrix");
             t.call("glPopAttrib");
             rectangle(t);
         }},
    };
    return all;
}

/// One frame: a blue clear, and a draw that is green by its texture and by a uniform.
Path traceForExperiments()
{
    TraceBuilder t;
    t.openWindow(32, 33);
    t.makeTexture(8, 0xff00ff00);
    const std::string source = "uniform sampler2D image; uniform float gain; out vec4 colour; void main() { colour "
                               "= gain * texture(image, vec2(0)); }";
    t.call("glGetUniformLocation", {t.useProgram(source), "gain"}, 5);
    t.call("glUniform1f", {5, 1.0F});
    t.clear(0, 0, 1);
    t.drawScreen();
    t.swap();
    return t.save();
}

/// A loop of frame 3 of the demo's second context, which draws the clouds.
const Looped& loopOfClouds()
{
    static const Looped looped = loop(demoTrace(), {.target = {.frame = 3, .context = 2}, .turns = 2});
    return looped;
}

} // namespace

/// Tests loops, experiments and extracts, on a real driver. Runs on the main thread.
class TestLoop : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { skipSceneIfUnsupported(); }

    void everyTurnAndExtractDrawsTheFrame_data()
    {
        QTest::addColumn<QString>("trace");
        for (const Scene& scene : scenes())
            QTest::newRow(scene.name) << QString::fromStdString(scene.save());
        for (const auto& [name, recipe] : spoilers())
            QTest::newRow(name) << QString::fromStdString(Scene{name, recipe}.save());
    }

    void everyTurnAndExtractDrawsTheFrame()
    {
        QFETCH(QString, trace);
        const Path path = trace.toStdString();
        const auto last = static_cast<FrameNumber>(summarize(path).frames - 1);
        const Looped looped = loop(path, turnsOf(last));
        QCOMPARE(looped.pictures.size(), 3U);
        for (const Picture& picture : looped.pictures)
            QCOMPARE(pixelOf(picture), green);
        QCOMPARE(looped.results.pictureChange(), 0.0);

        const Path extract = scratchFile("extract.trace");
        extractFrames(path, NumberSet::of(last, last), extract, {}, [](const Message&) {});
        QVERIFY(replay(extract).frames.rbegin()->second == looped.pictures.front());
    }

    void aDeletionNeedsTheUnbindingBeforeIt()
    {
        const auto& [name, recipe] = *std::ranges::find_if(spoilers(), [](const auto& spoiler) {
            return std::string_view(spoiler.first).contains("whose buffer was deleted");
        });
        constexpr std::size_t unbinding = 10;
        const Plan plan = Planner(Scene{name, recipe}.save()).plan({NumberSet::of(1, 1)});
        QVERIFY(plan.needed(Plan::OldColours::Ignored)[unbinding]);
    }

    void saysSoWhenTurnsDiffer()
    {
        const Outcome outcome = cli({"loop", accumulating(false), "--frame", "2", "--iterations", "3", "--no-reset"});
        VERIFY_CONTAINS(outcome.errors, "do not all draw the same picture");
    }

    void keepsTheRenderingThatAFrameBuildsOn()
    {
        for (const bool inTexture : {false, true}) {
            const Path trace = accumulating(inTexture);
            QCOMPARE(pixelOf(loop(trace, turnsOf(7)).pictures.at(2)), 0x400000U);
            const Path extract = scratchFile("extract.trace");
            extractFrames(trace, NumberSet::of(7, 7), extract, {}, [](const Message&) {});
            QCOMPARE(pixelOf(replay(extract).frames.rbegin()->second), 0x400000U);
        }
    }

    void oneEngineSeeksToFramesInAnyOrderAndSkipsOnlyIfAllowed()
    {
        const auto frames = replay(demoTrace(), {}, {NumberSet::parse("20,30,10"), {}, true}).frames;
        EngineClient engine(demoTrace(), {});
        for (const FrameNumber frame : {20, 30, 10}) {
            const Looped looped = loop(engine, turnsOf(frame, 1));
            QVERIFY(looped.pictures.at(0) == frames.at(frame));
            QVERIFY(looped.results.ready.skippedCalls > 20UL * (frame - 2));
        }
        LoopJob everything = turnsOf(10, 1);
        everything.target.skips = false;
        QCOMPARE(loop(engine, everything).results.ready.skippedCalls, 0U);
    }

    void skipsEarlierFramesThoughTheirDisplayListsLeaveState()
    {
        // Each frame's display list draws in the colour that the previous frame's list left.
        TraceBuilder t;
        t.openWindow();
        for (int frame = 0; frame < 20; ++frame) {
            t.call("glNewList", {1, GL_COMPILE});
            t.call("glScalef", {0.5F, 0.5F, 1.0F});
            t.call("glBegin", {GL_TRIANGLES});
            for (const auto& [x, y] : {std::pair{-1.0F, -1.0F}, {3.0F, -1.0F}, {-1.0F, 3.0F}})
                t.call("glVertex2f", {x, y});
            t.call("glEnd");
            t.call("glColor3f", {frame == 18 ? 0.0F : 1.0F, 1.0F, 0.0F});
            t.call("glEndList");
            t.clear(0, 0, 0);
            t.call("glPushMatrix");
            t.call("glCallList", {1});
            t.call("glPopMatrix");
            t.swap();
        }
        const Looped looped = loop(t.save(), turnsOf(19, 2));
        QVERIFY(looped.pictures.at(1) == replay(t.save()).frames.at(19));
        QCOMPARE(pixelOf(looped.pictures.at(1)), green);
        QVERIFY(looped.results.ready.skippedCalls >= 6UL * 16);
    }

    void loopsTheFrameOfOneContext()
    {
        const Looped& clouds = loopOfClouds();
        QCOMPARE(clouds.results.ready.draws.size(), 1U);
        const LoopDraw& draw = clouds.results.ready.draws[0];
        QCOMPARE(std::pair(draw.programTitle, draw.pixels), std::pair(std::string("clouds"), std::int64_t{65536}));
    }

    void readsZinksCounterOfRenderPasses()
    {
        if (cli({"doctor"}).output.find("render-passes") == std::string::npos)
            QSKIP("This driver has no counter of render passes; a recent zink has.");
        TraceBuilder t;
        t.openWindow();
        const GLuint target = t.makeTexture(64, 0, true);
        for (const GLuint framebuffer : {target, 0U}) {
            t.call("glBindFramebuffer", {GL_FRAMEBUFFER, framebuffer});
            t.call("glRectf", {-0.5F, -0.5F, 0.5F, 0.5F});
        }
        t.swap();
        LoopJob job = turnsOf(0);
        job.counters = {"render-passes"};
        const LoopReady ready = loop(t.save(), job).results.ready;
        QCOMPARE(ready.draws.size(), 2U);
        for (const LoopDraw& draw : ready.draws)
            QCOMPARE(draw.counters, std::vector{1.0});
    }

    void countsTheDrawsPrimitivesAndVertices()
    {
        const LoopDraw& draw = loopOfClouds().results.ready.draws.at(0);
        QCOMPARE(std::pair(draw.statistics.at(0), draw.statistics.at(1)), std::pair(std::int64_t{1}, std::int64_t{3}));
    }

    void leavesWarmUpTurnsOutOfTheTimes()
    {
        const LoopResults& results = loopOfClouds().results;
        QCOMPARE(std::pair(results.warmUpTurns(), results.draw(0).count), std::pair(2UL, 2UL));
    }

    void loopsARangeOfCalls()
    {
        const CallNumber draw = loopOfClouds().results.ready.draws.at(0).call;
        const Looped range = loop(demoTrace(), {.target = {.calls = {{draw - 1, draw}}}, .turns = 2});
        QCOMPARE(range.results.ready.draws.at(0).pixels, 65536);
    }

    void refusesAFrameThatTheTraceLacks()
    {
        VERIFY_CONTAINS(errorOf([] { loop(demoTrace(), turnsOf(5000)); }), "there is no frame 5000: the trace has 72");
    }

    void loopsAgainAfterBeingCancelledBetweenBeginAndEnd()
    {
        TraceBuilder t;
        t.openWindow();
        t.call("glColor3f", {0.0F, 1.0F, 0.0F});
        t.swap();
        t.call("glRectf", {-0.5F, -0.5F, 0.5F, 0.5F});
        t.call("glTranslatef", {5.0F, 0.0F, 0.0F});
        t.call("glBegin", {GL_POINTS});
        for (int vertex = 0; vertex < 20'000; ++vertex)
            t.call("glVertex2f", {0.0F, 0.0F});
        t.call("glEnd");
        t.swap();
        EngineClient engine(t.save(), {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, engine.run(turnsOf(1, 0), [&](const Message& message) {
            if (std::holds_alternative<LoopTurn>(message))
                engine.cancel();
        }));
        QCOMPARE(pixelOf(loop(engine, turnsOf(1, 1)).pictures.at(0)), green);
    }

    void freesWhatATurnCreates()
    {
        TraceBuilder t;
        t.openWindow(32, 33);
        t.swap();
        t.makeTexture(1024, 0);
        t.useProgram(fragments::textured);
        t.drawScreen();
        t.swap();
        const auto peakAfter = [path = t.save()](const char* turns) {
            return std::stol(run("time", {"-f", "%M", "-o", "/dev/stdout", "sh", "-c",
                                          R"("$0" loop "$1" --frame 1 --iterations "$2" >/dev/null)",
                                          executableFolder() / "framelane-cli", path, turns})
                                 .output);
        };
        // The peaks are in KiB. The tolerance is ten of the 4 MiB textures, where a leak would hold 55 more.
        QVERIFY(peakAfter("60") < peakAfter("5") + 40L * 1024);
    }

    void disablingADrawSavesWhatItCost()
    {
        const Path trace = plantedCosts({20, 300, 20}, 2, 256);
        EngineClient engine(trace, {});
        LoopJob job = turnsOf(1, 21);
        const CallNumber costly = loop(engine, turnsOf(1, 1)).results.ready.draws.at(2).call;
        job.experiment = {Kind::Disable, NumberSet::of(costly, costly)};
        const LoopResults disabled = loop(engine, job).results;
        QVERIFY(isSignificant(disabled.frameDifference()));
        // Both sides are measured on a shared processor, so they agree only roughly.
        VERIFY_NEAR(-disabled.frameDifference().median, disabled.draw(2).median, disabled.draw(2).median / 4);
    }

    void anExperimentThatChangesNothingSavesNothing()
    {
        EngineClient engine(plantedCosts({20, 300, 20}, 2, 256), {});
        LoopJob job = turnsOf(1, 21);
        const CallNumber costly = loop(engine, turnsOf(1, 1)).results.ready.draws.at(2).call;
        job.experiment = {Kind::Unchanged, NumberSet::of(costly, costly)};
        // One 95% interval in twenty misses the truth by chance, so the test fails only after three misses in a row.
        int significant = 0;
        while (significant < 3 && isSignificant(loop(engine, job).results.frameDifference()))
            ++significant;
        QVERIFY(significant < 3);
    }

    void eachExperimentChangesThePictureOfOnlyItsTurns()
    {
        EngineClient engine(traceForExperiments(), {});
        const ShaderStage edited{
            GL_FRAGMENT_SHADER,
            "#version 330\nuniform float gain; out vec4 colour; void main() { colour = vec4(gain); }"};
        LoopJob job = turnsOf(0, 2);
        for (const auto& [kind, colour] : {std::pair{Kind::Disable, 0x0000ffU},
                                           {Kind::OnePixel, 0x0000ffU},
                                           {Kind::TrivialShader, 0xff00ffU},
                                           {Kind::TinyTextures, 0x808080U},
                                           {Kind::EditedShader, 0xffffffU}}) {
            job.experiment = {kind, {}, 1, edited};
            const Looped looped = loop(engine, job);
            QCOMPARE(std::pair(pixelOf(looped.changedPictures.at(1)), pixelOf(looped.pictures.at(1))),
                     std::pair(colour, green));
        }
        QCOMPARE(pixelOf(loop(engine, turnsOf(0)).pictures.at(0)), green);
    }

    void aShaderThatDoesNotCompileIsReportedAndDoesNoHarm()
    {
        EngineClient engine(traceForExperiments(), {});
        const ShaderStage faulty{GL_FRAGMENT_SHADER, "#version 330\nvoid main()\n{ nonsense; }"};
        LoopJob job = turnsOf(0, 2);
        job.experiment = {Kind::EditedShader, {}, 1, faulty};
        VERIFY_CONTAINS(errorOf([&] { loop(engine, job); }), "0:3(");
        QCOMPARE(pixelOf(loop(engine, turnsOf(0)).pictures.at(0)), green);
    }

    void aProfileSparesAnExtractTheReplayOfTheOriginal()
    {
        const Path trace = plantedCosts({1}, 3, 32);
        const Path extract = scratchFile("extract.trace");
        // A replay of the first frame reports its progress once.
        const auto replays = [&] {
            int count = 0;
            extractFrames(trace, NumberSet::of(0, 0), extract, {}, [&](const Message& message) {
                const auto* progress = std::get_if<Progress>(&message);
                count += progress && progress->phase == Progress::Phase::Checking ? 1 : 0;
            });
            return count;
        };
        QCOMPARE(replays(), 2);
        QCOMPARE(cli({"profile", trace, "-o", scratchFile("run")}).status, 0);
        QCOMPARE(knownPictures(trace, NumberSet::of(0, 0)), std::vector{hashOf(replay(trace).frames.at(0))});
        QCOMPARE(replays(), 1);
        rememberPictures(trace, {{0}, {1}});
        QCOMPARE(replays(), 2);
    }

    void stockApitraceReplaysAnExtract()
    {
        const Path extract = scratchFile("extract.trace");
        const Extract kept = extractFrames(demoTrace(), NumberSet::parse("30,50"), extract, {}, [](const Message&) {});
        QVERIFY(kept.keptCalls < kept.callsBefore / 8);
        const auto checksumsOf = [](const Path& trace) {
            return QString::fromStdString(run("env", {"WAFFLE_PLATFORM=surfaceless_egl", "eglretrace", "-b",
                                                      "--snapshot-format=MD5", "-s", "-", trace})
                                              .output)
                .split('\n')
                .filter(QRegularExpression("^[0-9A-Fa-f]{32}$"));
        };
        const QStringList all = checksumsOf(demoTrace());
        QCOMPARE(all.size(), 72);
        QCOMPARE(checksumsOf(extract), (QStringList{all[30], all[50]}));
    }
};

QTEST_GUILESS_MAIN(TestLoop)
#include "test_loop.moc"
