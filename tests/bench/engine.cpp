#include "core/base/process.h"
#include "core/base/text.h"
#include "retrace/decode/batcher.h"
#include "retrace/replay/replayer.h"
#include "retrace/timing/measurer.h"
#include "tests/bench/bench.h"

#include <random>

namespace framelane::bench {
namespace {

using namespace testing;

/// The calls in the batch that overheadOf() replays: enough that the fixed cost of a batch is small beside theirs.
constexpr int callsForOverhead = 8000;

/// How often overheadOf() replays that batch: often enough that some replays escape all other work on the machine.
constexpr int roundsForOverhead = 400;

/// The time that measuring adds to one call of `function`. A batch of such calls is replayed many times, alternately
/// measured and not, and the quickest replays of each kind are compared.
Nanoseconds overheadOf(const std::string& function, const TraceBuilder::Arguments& arguments)
{
    TraceBuilder trace;
    trace.openWindow();
    for (int count = 0; count < callsForOverhead; ++count)
        trace.call(function, arguments);
    Batcher batcher(trace.save());
    batcher.options.measuredFrames = NumberSet();
    Batch setUp, calls;
    batcher.options.endPosition = trace.nextCall() - callsForOverhead;
    batcher.fill(setUp);
    batcher.options.endPosition = trace.nextCall();
    batcher.fill(calls);

    const std::unique_ptr<Display> display = openDisplay("");
    const ReplaySettings settings;
    Watchdog watchdog(settings.callTimeout, [](const std::string& cause) { show("failed", cause); });
    const std::atomic<bool> cancelled = false;
    NoteLog notes;
    FenceTimebase timebase(*display);
    MeasuringPlan plan;
    Measurer measurer(timebase, Measuring::Queries, plan, [](const Submission&) {});
    Replayer replayer({[&]() -> Display& { return *display; }, settings, watchdog, cancelled}, timebase, notes);
    replayer.replay(setUp);
    std::array<Nanoseconds, 2> least = {Draw::unplaced, Draw::unplaced};
    for (int round = 0; round < roundsForOverhead; ++round) {
        calls.measured = round % 2 == 1;
        replayer.observers.assign(calls.measured ? 1 : 0, &measurer);
        least[round % 2] = std::min(least[round % 2], timeOf([&] { replayer.replay(calls); }));
    }
    return (least[1] - least[0]) / std::ssize(calls.commands);
}

/// Prints the time and memory of four commands on a trace in which the calls from `firstOfFrame` on occur `frames`
/// times.
void showGrowth(std::string_view what, const TraceBuilder& trace, CallNumber firstOfFrame, std::uint32_t frames)
{
    fmt::print("{}\n", what);
    const Path path = trace.save("long.trace", firstOfFrame, frames);
    for (std::vector<std::string> command : {std::vector<std::string>{"info"},
                                             {"replay"},
                                             {"profile", "-o", scratchFile("run")},
                                             {"loop", "--frame", std::to_string(frames - 1), "--iterations", "1"}}) {
        const std::string name = command.front();
        command.insert(command.begin(), executableFolder() / "framelane-cli");
        command.push_back(path);
        const Usage usage = usageOf(command);
        show(name, usage.time == unknown
                       ? "failed"
                       : fmt::format("{:>9} {:>9}", formatDuration(usage.time), formatBytes(usage.peakBytes)));
    }
    std::filesystem::remove(path);
}

} // namespace

void benchOverhead()
{
    fmt::print("What measuring adds to a call\n");
    show("glColor3f, which goes straight through", formatDuration(overheadOf("glColor3f", {0.0F, 1.0F, 0.0F})));
    show("glBindTexture, whose name is mapped", formatDuration(overheadOf("glBindTexture", {GL_TEXTURE_2D, 1})));
}

void benchGrowth()
{
    TraceBuilder calls;
    calls.openWindow();
    const CallNumber firstCall = calls.nextCall();
    for (int block = 0; block < 10; ++block) {
        calls.call("glBegin", {GL_POINTS});
        for (int count = 0; count < 997; ++count)
            calls.call("glNormal3f", {0.0F, 0.0F, static_cast<float>(count)});
        calls.call("glVertex2f", {0.0F, 0.0F});
        calls.call("glEnd");
    }
    calls.swap();
    showGrowth("10 million calls", calls, firstCall, 1000);
    showGrowth("100 million calls", calls, firstCall, 10'000);

    // Textures like the frames of a video, with enough noise that Snappy compresses them only to about a quarter.
    constexpr int side = 2048;
    std::vector<std::uint32_t> pixels(std::size_t{side} * side);
    std::minstd_rand random(1);
    for (std::size_t at = 0; at < pixels.size(); ++at)
        pixels[at] = at % 64 < 12 ? random() : 0;
    TraceBuilder textures;
    textures.openWindow(64, 33);
    textures.useProgram(fragments::textured);
    textures.makeTexture(side, 0);
    const CallNumber upload =
        textures.call("glTexSubImage2D", {GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, blob(pixels)});
    textures.drawScreen();
    textures.swap();
    showGrowth("1 GiB of textures", textures, upload, 64);
    showGrowth("10 GiB of textures", textures, upload, 640);
}

} // namespace framelane::bench
