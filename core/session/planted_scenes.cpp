#include "core/session/planted_scenes.h"

#include "core/analysis/statistics.h"
#include "core/base/error.h"
#include "core/gl/constants.h"
#include "core/session/profiling.h"
#include "core/trace/composer.h"

#include <algorithm>

namespace framelane {
namespace {

using namespace composing;

constexpr std::int32_t sceneSide = 512;
constexpr std::array plantedWeights = {1, 4, 2};
constexpr int tinyDraws = 500;

/// The lightest draw is made to take about this long: far above the noise of a wait, and short enough for the whole
/// test to take a second or two.
constexpr Nanoseconds wantedLightest = 1'500'000;
/// The most iterations of the lightest draw's shader. OpenGL ES 2.0 needs a loop's limit to be a constant.
constexpr int mostIterations = 4096;

/// The frames of one round. The first ones hold one draw each, in the order of `plantedWeights`.
enum PlantedFrame : std::size_t { EmptyFrame = plantedWeights.size(), MixedFrame, CrowdedFrame, FramesInRound };

void setUpScene(TraceComposer& trace, bool isEs)
{
    const Given display = pointer(1), config = pointer(2), context = pointer(3), window = pointer(4);
    if (isEs) {
        constexpr std::int32_t clientVersion = 0x3098, none = 0x3038;
        trace.call("eglCreateContext", {display, config, nullptr, array({clientVersion, 2, none})}, context);
        trace.call("eglMakeCurrent", {display, window, window, context}, 1);
    } else {
        trace.call("glXCreateContext", {display, config, nullptr, 1}, context);
        trace.call("glXMakeCurrent", {display, 4, context}, 1);
    }
    trace.fake("glViewport", {0, 0, sceneSide, sceneSide});
    trace.fake("glScissor", {0, 0, sceneSide, sceneSide});

    constexpr GLuint program = 1;
    trace.call("glCreateProgram", {}, program);
    const std::string fragment = fmt::format(
        "{}uniform int n; void main() {{ float x = gl_FragCoord.x / 512.0;"
        " for (int i = 0; i < {}; ++i) {{ if (i >= n) break; x = sin(x) + 1.0; }} gl_FragColor = vec4(x / 4.0); }}",
        isEs ? "precision mediump float; " : "", mostIterations * std::ranges::max(plantedWeights));
    GLuint shader = program;
    for (const auto& [stage, source] :
         {std::pair<GLenum, std::string>(GL_VERTEX_SHADER,
                                         "attribute vec4 corner; void main() { gl_Position = corner; }"),
          {GL_FRAGMENT_SHADER, fragment}}) {
        trace.call("glCreateShader", {stage}, ++shader);
        trace.call("glShaderSource", {shader, 1, array({source}), nullptr});
        trace.call("glCompileShader", {shader});
        trace.call("glAttachShader", {program, shader});
    }
    trace.call("glBindAttribLocation", {program, 0, "corner"});
    trace.call("glLinkProgram", {program});
    trace.call("glUseProgram", {program});
    trace.call("glGetUniformLocation", {program, "n"}, 0);

    // One triangle covers the window, and one a few pixels.
    const std::vector<float> corners = {-1, -1, 3, -1, -1, 3, 0, 0, 0.01F, 0, 0, 0.01F};
    trace.call("glGenBuffers", {1, array({1})});
    trace.call("glBindBuffer", {GL_ARRAY_BUFFER, 1});
    trace.call("glBufferData", {GL_ARRAY_BUFFER, corners.size() * sizeof(float), blob(corners), GL_STATIC_DRAW});
    trace.call("glVertexAttribPointer", {0, 2, GL_FLOAT, 0, 0, nullptr});
    trace.call("glEnableVertexAttribArray", {0});
    // Blending keeps a GPU from dropping the draws that later ones cover.
    trace.call("glEnable", {GL_BLEND});
    trace.call("glBlendFunc", {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA});
}

void addRound(TraceComposer& trace, bool isEs, int iterations)
{
    const auto drawLarge = [&](int weight) {
        trace.call("glUniform1i", {0, weight * iterations});
        trace.call("glDrawArrays", {GL_TRIANGLES, 0, 3});
    };
    const auto drawTiny = [&](int count) {
        trace.call("glUniform1i", {0, 1});
        for (int draw = 0; draw < count; ++draw)
            trace.call("glDrawArrays", {GL_TRIANGLES, 3, 3});
    };
    for (std::size_t frame = 0; frame < FramesInRound; ++frame) {
        trace.call("glClear", {GL_COLOR_BUFFER_BIT});
        drawTiny(frame == CrowdedFrame ? tinyDraws / 2 : 1);
        if (frame < EmptyFrame)
            drawLarge(plantedWeights[frame]);
        if (frame == MixedFrame)
            std::ranges::for_each(plantedWeights, drawLarge);
        if (frame == CrowdedFrame) {
            drawLarge(plantedWeights.back());
            drawTiny(tinyDraws / 2);
        }
        trace.call("glFinish");
        trace.call(isEs ? "eglSwapBuffers" : "glXSwapBuffers", {pointer(1), isEs ? pointer(4) : Given(4)}, 1);
    }
}

Profile profileRounds(const EngineOptions& engine, bool isEs, int iterations, std::uint32_t rounds)
{
    TraceComposer composer;
    setUpScene(composer, isEs);
    const CallNumber first = composer.nextCall();
    addRound(composer, isEs, iterations);
    OutputFile file(std::filesystem::temp_directory_path() / "planted.trace", OutputFile::Draft::Readable);
    composer.write(file, first, rounds);
    const InputFile trace(file.draft());
    Profiler profiler(trace, {engine, {.takesThumbnails = false}}, freshEngines(trace));
    profiler.run();
    const Profile& profile = *profiler.profile();
    if (const auto note = std::ranges::find_if(profile.notes, &ReplayNote::spoilsPicture); note != profile.notes.end())
        throw Error("{}", note->text);
    return profile;
}

/// The median of what `measure` gives for one frame of each round but the first, which compiles. Unknown if any round's
/// value is unknown.
std::int64_t overRounds(const Profile& profile, std::size_t frame,
                        const std::function<std::int64_t(const Frame&)>& measure)
{
    std::vector<std::int64_t> values;
    for (std::size_t index = FramesInRound + frame; index < profile.frames.size(); index += FramesInRound)
        values.push_back(measure(profile.frames[index]));
    return values.empty() || std::ranges::contains(values, unknown) ? unknown : medianOf(values);
}

Nanoseconds timeAlone(const Profile& profile, std::size_t weight)
{
    return overRounds(profile, weight, &Frame::time) - overRounds(profile, EmptyFrame, &Frame::time);
}

/// `place` counts the frame's draws, its clear included.
PlantedDraw plantedDrawIn(const Profile& profile, std::string scene, PlantedFrame frame, std::size_t place,
                          std::size_t weight)
{
    const auto of = [&](auto member) {
        return overRounds(profile, frame, [&](const Frame& each) -> std::int64_t {
            const GpuLane& lane = profile.contexts.at(0);
            const std::size_t index = lane.indexFrom(each.rows.first) + place;
            return index < lane.size() ? lane.draws[index].*member : unknown;
        });
    };
    const Nanoseconds alone = timeAlone(profile, weight);
    return {std::move(scene), of(&Draw::duration), alone > 0 ? alone : unknown, of(&Draw::pixels),
            std::int64_t{sceneSide} * sceneSide};
}

} // namespace

std::optional<double> PlantedDraw::error() const
{
    if (profiled == unknown || alone == unknown)
        return std::nullopt;
    return static_cast<double>(profiled - alone) / static_cast<double>(alone);
}

std::vector<PlantedDraw> measurePlantedScenes(const EngineOptions& engine, bool isEs)
{
    // Devices differ a thousandfold in speed, so the work grows until it can be measured.
    constexpr int growth = 8;
    int iterations = 2;
    while (iterations < mostIterations && timeAlone(profileRounds(engine, isEs, iterations, 2), 0) < wantedLightest / 2)
        iterations = std::min(iterations * growth, mostIterations);

    constexpr std::uint32_t rounds = 12;
    const Profile profile = profileRounds(engine, isEs, iterations, rounds);
    std::vector<PlantedDraw> draws;
    for (std::size_t weight = 0; weight < plantedWeights.size(); ++weight)
        draws.push_back(plantedDrawIn(profile,
                                      fmt::format("draw {} of {} large ones", weight + 1, plantedWeights.size()),
                                      MixedFrame, 2 + weight, weight));
    draws.push_back(plantedDrawIn(profile, fmt::format("a large draw among {} tiny ones", tinyDraws), CrowdedFrame,
                                  1 + tinyDraws / 2, plantedWeights.size() - 1));
    return draws;
}

} // namespace framelane
