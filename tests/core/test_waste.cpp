#include "core/gl/inventory.h"
#include "core/gl/waste.h"
#include "tests/support/harness.h"

using namespace framelane;
using namespace framelane::testing;

namespace {

using Calls = std::vector<CallNumber>;
using Kind = Waste::Kind;

/// A window with a textured shader program, at the start of frame 4.
struct Game : TraceBuilder {
    Game()
    {
        openWindow(64, 33);
        useProgram(fragments::textured);
        texture = makeTexture(16, 0xff00ff00);
        for (int frame = 0; frame < 4; ++frame)
            swap();
    }

    CallNumber upload(std::uint32_t colour)
    {
        return call("glTexSubImage2D",
                    {GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, blob(std::vector{colour})});
    }

    /// Ends the frame, and returns its waste of one kind.
    Calls wasted(Kind kind)
    {
        swap();
        for (Waste& waste : surveyWaste(save(), {4, 4}).waste) {
            if (waste.kind == kind)
                return waste.calls;
        }
        return {};
    }

    GLuint texture = 0;
};

} // namespace

/// Tests what a trace alone tells of waste and of memory. Runs on the main thread.
class TestWaste : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsStateThatIsSetAgain()
    {
        Game t;
        t.call("glBlendFunc", {GL_ONE, GL_ONE});
        t.call("glUniform1i", {0, 0});
        t.call("glBindTexture", {GL_TEXTURE_2D, t.texture});
        t.drawScreen();
        const Calls again = {t.call("glBlendFunc", {GL_ONE, GL_ONE}), t.call("glUniform1i", {0, 0}),
                             t.call("glBindTexture", {GL_TEXTURE_2D, t.texture})};
        QCOMPARE(t.wasted(Kind::RedundantState), again);
    }

    void stateThatAnotherCallHasChangedIsNotRedundant()
    {
        Game t;
        const auto around = [&](const char* name, const TraceBuilder::Arguments& arguments, const char* other,
                                const TraceBuilder::Arguments& otherArguments) {
            t.call(name, arguments);
            t.call(other, otherArguments);
            t.call(name, arguments);
        };
        around("glBlendFunc", {GL_ONE, GL_ONE}, "glBlendFunc", {GL_ONE, GL_ZERO});
        around("glStencilMask", {1}, "glStencilMaskSeparate", {GL_BACK, 2});
        around("glEnable", {GL_BLEND}, "glDisablei", {GL_BLEND, 0});
        around("glUniform1fv", {4, 2, array({1.0F, 2.0F})}, "glUniform1f", {5, 0.0F});
        t.call("glPushAttrib", {GL_ALL_ATTRIB_BITS});
        around("glDepthFunc", {GL_EQUAL}, "glPopAttrib", {});
        QCOMPARE(t.wasted(Kind::RedundantState), Calls());
    }

    void findsAnUploadThatIsReplacedUnread()
    {
        Game t;
        const CallNumber first = t.upload(1);
        t.upload(2);
        t.drawScreen();
        t.upload(3); // A later frame may read this one.
        QCOMPARE(t.wasted(Kind::UnreadUpload), Calls{first});
    }

    void findsAnUploadOfTheSameBytes()
    {
        Game t;
        t.upload(1);
        t.drawScreen();
        const CallNumber same = t.upload(1);
        t.drawScreen();
        t.upload(2);
        t.drawScreen();
        QCOMPARE(t.wasted(Kind::RepeatedUpload), Calls{same});
    }

    void findsATargetThatTheNextFrameClearsUnused()
    {
        Game t;
        const GLuint target = t.makeTexture(16, 0, true);
        t.call("glBindTexture", {GL_TEXTURE_2D, t.texture});
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
        const Calls unused = {t.clear(0, 0, 0), t.drawScreen()};
        t.swap();
        t.clear(0, 0, 0);
        QCOMPARE(t.wasted(Kind::UnusedTarget), unused);
    }

    void findsLongRunsOfSmallDraws()
    {
        Game t;
        for (int draw = 0; draw < 25; ++draw) {
            t.call("glUniform1i", {0, draw});
            if (draw == 20)
                t.call("glEnable", {GL_BLEND});
            t.drawScreen();
        }
        QCOMPARE(t.wasted(Kind::SmallDraws).size(), 20U);
    }

    void findsAReadThatWaitsForThisFrame()
    {
        Game t;
        const auto read = [&] {
            return t.call("glReadPixels", {0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pointer(0x7000000)});
        };
        read();
        t.drawScreen();
        const CallNumber stall = read();
        QCOMPARE(t.wasted(Kind::Stall), Calls{stall});
    }

    void findsCompilesDuringPlay()
    {
        Game t;
        t.useProgram(fragments::red);
        QCOMPARE(t.wasted(Kind::Compile).size(), 3U);
    }

    void findsWhatATilerMustLoad()
    {
        Game t;
        const GLuint target = t.makeTexture(16, 0, true);
        t.clear(0, 0, 0);
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, target});
        const CallNumber uncleared = t.drawScreen();
        t.call("glBindFramebuffer", {GL_FRAMEBUFFER, 0});
        const CallNumber reentered = t.drawScreen();
        QCOMPARE(t.wasted(Kind::UnclearedTarget), Calls{uncleared});
        QCOMPARE(t.wasted(Kind::ReenteredTarget), Calls{reentered});
    }

    void countsAFramesWork()
    {
        Game t;
        t.upload(1);
        t.call("glTexImage2D", {GL_PROXY_TEXTURE_2D, 0, GL_RGBA8, 4096, 4096, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr});
        t.call("glEnable", {GL_BLEND});
        t.drawScreen();
        t.drawScreen();
        t.swap();
        const FrameCounts frame = takeInventory(t.save()).frames.at(4);
        QCOMPARE(std::tuple(frame.draws, frame.vertices, frame.stateChanges, frame.uploadedBytes, frame.textureBytes),
                 std::tuple(2, 6, 1, 4, 16 * 16 * 4));
    }

    void tellsWhichObjectsAreNeverUsedOrNeverDeleted()
    {
        Game t;
        t.drawScreen();
        const GLuint unused = t.generate("glGenTextures");
        t.call("glBindTexture", {GL_TEXTURE_CUBE_MAP, unused});
        t.call("glTexStorage2D", {GL_TEXTURE_CUBE_MAP, 2, GL_RGBA16F, 8, 8});
        t.swap();
        t.call("glDeleteTextures", {1, array({unused})});
        t.swap();
        const Inventory inventory = takeInventory(t.save());
        const auto factsOf = [&](std::size_t index) {
            const Allocation& object = inventory.allocations.at(index);
            return std::tuple(object.bytes, object.isUsed, object.isDeleted);
        };
        QCOMPARE(factsOf(0), std::tuple(6 * (64 + 16) * 8, false, true));
        QCOMPARE(factsOf(1), std::tuple(1024, true, false));
        QCOMPARE(inventory.frames.at(5).textureBytes, 1024);
    }
};

QTEST_GUILESS_MAIN(TestWaste)
#include "test_waste.moc"
