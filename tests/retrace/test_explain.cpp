#include "core/session/looping.h"
#include "tests/support/harness.h"

#include <random>

using namespace framelane;
using namespace framelane::testing;

namespace {

Explanation explained(const Path& trace)
{
    EngineClient engine(trace, {});
    PicturedExplanation answer;
    explainFrame(std::bind_front(&EngineClient::run, &engine), {.frame = 1}, answer);
    return answer.explanation;
}

std::vector<CallNumber> callsOf(const Explanation& explanation, Waste::Kind kind)
{
    const auto found =
        std::ranges::find(explanation.waste, kind, [](const MeasuredWaste& item) { return item.waste.kind; });
    return found == explanation.waste.end() ? std::vector<CallNumber>() : found->waste.calls;
}

/// A frame of four debug groups, each named after what was planted to limit it.
Path plantedLimits()
{
    TraceBuilder t;
    t.openWindow(256, 33);
    const GLuint costly = t.useProgram(fragments::costly);
    t.call("glGetUniformLocation", {costly, "n"}, 0);
    t.call("glUniform1i", {0, 60});
    const GLuint red = t.useProgram(fragments::red);
    t.swap();
    const auto group = [&](const char* name, const std::function<void()>& draw) {
        t.call("glPushDebugGroup", {GL_DEBUG_SOURCE_APPLICATION, 0, -1, name});
        draw();
        t.call("glPopDebugGroup");
    };
    group("fragment-shader", [&] {
        t.call("glUseProgram", {costly});
        t.drawScreen();
    });
    group("fill", [&] {
        t.call("glUseProgram", {red});
        t.call("glEnable", {GL_BLEND});
        t.call("glBlendFunc", {GL_ONE, GL_ONE});
        t.call("glDrawArraysInstanced", {GL_TRIANGLES, 0, 3, 60});
    });
    t.call("glEnable", {GL_CULL_FACE});
    t.call("glCullFace", {GL_FRONT_AND_BACK});
    group("vertices", [&] { t.call("glDrawArrays", {GL_TRIANGLES, 0, 600'000}); });
    group("draw-calls", [&] {
        for (int draw = 0; draw < 2000; ++draw) {
            t.call("glUseProgram", {draw % 2 ? red : costly});
            t.drawScreen();
        }
    });
    t.swap();
    return t.save();
}

/// A frame that shows a noisy texture of 256x256 texels, with no mipmaps, in a window with this side.
Path texturedWindow(int side)
{
    TraceBuilder t;
    t.openWindow(side, 33);
    t.useProgram(fmt::format("uniform sampler2D image; out vec4 colour;"
                             "void main() {{ colour = texture(image, gl_FragCoord.xy / {}.0); }}",
                             side));
    t.makeTexture(256, 0);
    std::vector<std::uint32_t> noise(std::size_t{256} * 256);
    std::ranges::generate(noise, std::mt19937(1)); // NOLINT(cert-msc32-c, cert-msc51-cpp): tests are seeded
    t.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, 256, 256, GL_RGBA, GL_UNSIGNED_BYTE, blob(noise)});
    t.swap();
    t.drawScreen();
    t.swap();
    return t.save();
}

} // namespace

/// Tests explanations of planted frames, on the real driver. Runs on the main thread.
class TestExplain : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesWhatLimitsEachGroup()
    {
        int groups = 0;
        for (const FramePart& part : explained(plantedLimits()).parts) {
            if (part.kind != FramePart::Kind::Group)
                continue;
            QCOMPARE(nameOf(part.limit), part.name);
            ++groups;
        }
        QCOMPARE(groups, 4);
    }

    void sharesThatNoiseCannotTellApartNameNoLimit()
    {
        const std::vector<Shares> close = {{100, 104, 0, 0, 0}, {105, 98, 0, 0, 0}, {101, 99, 0, 0, 0}};
        QCOMPARE(limitOf(close), Limit::Unknown);
        const std::vector<Shares> apart = {{100, 204, 0, 0, 0}, {105, 198, 0, 0, 0}, {101, 199, 0, 0, 0}};
        QCOMPARE(limitOf(apart), Limit::Textures);
    }

    void theFirstAdviceIsAboutTheCostlyShader()
    {
        const Explanation explanation = explained(plantedCosts({200}, 2, 128));
        const Advice first = adviceOf(explanation).at(0);
        VERIFY_CONTAINS(first.text, "limited by its fragment shading. With a trivial fragment shader the frame takes");
        QVERIFY(first.gain->saved > explanation.time / 3 && first.gain->pictureChange > 0.5);
    }

    void aHiddenDrawIsWasteUnlessItWritesStencil()
    {
        TraceBuilder t;
        t.openWindow(64, 33);
        t.useProgram(fragments::red);
        t.swap();
        t.drawScreen();
        t.call("glEnable", {GL_DEPTH_TEST});
        t.call("glDepthFunc", {GL_NEVER});
        const CallNumber hidden = t.drawScreen();
        t.call("glEnable", {GL_STENCIL_TEST});
        t.drawScreen();
        t.swap();
        const Explanation explanation = explained(t.save());
        QCOMPARE(callsOf(explanation, Waste::Kind::InvisibleDraw), std::vector{hidden});
        QCOMPARE(explanation.waste.front().gain->pictureChange, 0.0);
    }

    void onlyAMinifiedTextureWantsMipmaps()
    {
        QCOMPARE(callsOf(explained(texturedWindow(60)), Waste::Kind::NoMipmaps).size(), 1U);
        QCOMPARE(callsOf(explained(texturedWindow(200)), Waste::Kind::NoMipmaps).size(), 0U);
    }

    void showsTheDriversWarningAtItsCall()
    {
        // Mesa warns of a static buffer from its fourth update on.
        TraceBuilder t;
        t.openWindow(64, 33);
        t.call("glBindBuffer", {GL_ARRAY_BUFFER, t.generate("glGenBuffers")});
        t.call("glBufferData", {GL_ARRAY_BUFFER, 4, nullptr, GL_STATIC_DRAW});
        const auto update = [&] { return t.call("glBufferSubData", {GL_ARRAY_BUFFER, 0, 4, blob(std::vector{1})}); };
        for (int count = 0; count < 5; ++count)
            update();
        t.swap();
        const CallNumber call = update();
        t.clear(0, 0, 0);
        t.swap();
        const std::vector<DriverMessage> messages = explained(t.save()).messages;
        const auto found = std::ranges::find(messages, call, &DriverMessage::call);
        QVERIFY(found != messages.end());
        VERIFY_CONTAINS(found->text, "GL_STATIC_DRAW");
    }

    void aCounterThatTheDriverLacksIsAnError()
    {
        VERIFY_CONTAINS(cli({"loop", plantedCosts({1}, 2, 16), "--frame", "1", "--counter", "warp-drive"}).errors,
                        "no counter \"warp-drive\"");
    }
};

QTEST_GUILESS_MAIN(TestExplain)
#include "test_explain.moc"
