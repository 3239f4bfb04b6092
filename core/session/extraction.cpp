#include "core/session/extraction.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/gl/plan.h"
#include "core/gl/tracker.h"
#include "core/gl/window_system_enums.h"
#include "core/session/known_pictures.h"
#include "core/trace/copy.h"

#include <algorithm>

namespace framelane {
namespace {

/// Whether a call failed to create a context when it was recorded. An extract leaves such calls out, because apitrace
/// stops replaying at a context that it cannot create, even if the traced program could not create it either.
bool isRefusedContext(const Call& call, const Function& function)
{
    return call.result.toUnsigned() == 0 && function.is(Trait::ReturnsNewContext);
}

/// Changes a pbuffer's width or height from 0 to 1, in the call's arguments. GLX and EGL allow a pbuffer with no
/// pixels, but apitrace cannot create one.
void giveEmptyPbufferAPixel(const Call& call, Fn function)
{
    const auto enlarge = [](const Value& side) {
        const_cast<Value&>(side).bits += side.isInteger() && side.bits == 0 ? 1 : 0;
    };
    if (function == Fn::glXCreatePbuffer || function == Fn::eglCreatePbufferSurface) {
        constexpr std::int32_t sides[] = {glx::pbufferWidth, glx::pbufferHeight, egl::width, egl::height};
        const std::span<const Value> attributes = call[2].items();
        for (std::size_t i = 0; i + 1 < attributes.size(); i += 2) {
            if (std::ranges::contains(sides, attributes[i].toInt32()))
                enlarge(attributes[i + 1]);
        }
    } else if (function == Fn::glXCreateGLXPbufferSGIX || function == Fn::wglCreatePbufferARB) {
        enlarge(call[2]);
        enlarge(call[3]);
    }
}

/// Writes the `kept` calls as a new trace, and returns the numbers that the `chosen` calls have in it. `chosen` marks
/// the calls of the frames being extracted. Both vectors are indexed by a call's position in the order of replay.
NumberSet writeCalls(const InputFile& trace, OutputFile& file, const std::vector<bool>& kept,
                     const std::vector<bool>& chosen, const ProgressCallback& progress)
{
    tsl::robin_map<std::uint32_t, const Function*> functions; // By the ordinal of their signature
    Decoder decoder(trace);
    TraceWriter writer(file, headerWithoutTimings(decoder.definitions()));
    NumberSet stretches;
    CallNumber number = 0;
    bool wasChosen = false;
    for (std::size_t position = 0; position < kept.size(); ++position) {
        const Call* call = decoder.next();
        if (!call)
            break;
        if (position % callsPerProgressReport == 0)
            progress(decoder.fractionRead());
        wasChosen &= chosen[position];
        if (!kept[position])
            continue;
        const Function*& function = functions[call->signature->ordinal];
        if (!function)
            function = &functionNamed(call->name());
        if (isRefusedContext(*call, *function))
            continue;
        giveEmptyPbufferAPixel(*call, function->canonical);
        writer.write(*call);
        const bool followsChosen = std::exchange(wasChosen, chosen[position]);
        if (chosen[position] && !followsChosen)
            stretches.ranges.push_back({number, number});
        else if (chosen[position])
            stretches.ranges.back().last = number;
        ++number;
    }
    writer.finish();
    return stretches;
}

/// The frames of `trace` whose last call is among `calls`.
NumberSet framesEndingIn(const InputFile& trace, const NumberSet& calls)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    NumberSet frames;
    while (const Call* call = decoder.next()) {
        if (const CallFacts& facts = tracker.follow(*call); facts.endsFrame && calls.contains(call->number))
            frames.ranges.push_back({facts.frame, facts.frame});
    }
    return frames;
}

/// Replays `trace` in a new engine. Returns a hash of the picture of each of `frames`, and the number of the replay's
/// notes that say that a picture may be incomplete.
std::pair<std::vector<std::uint64_t>, std::size_t> outcomeOf(const InputFile& trace, const NumberSet& frames,
                                                             const EngineOptions& engine, const MessageHandler& handle,
                                                             bool passesNotesOn)
{
    std::vector<std::uint64_t> pictures;
    std::size_t faults = 0;
    EngineClient(trace, engine).run(ReplayJob{.frames = frames, .stopsAfterFrames = true}, [&](Message message) {
        if (const auto* snapshot = std::get_if<Snapshot>(&message))
            pictures.push_back(hashOf(snapshot->picture));
        else if (const auto* progress = std::get_if<Progress>(&message))
            handle(Progress{Progress::Phase::Checking, progress->fraction});
        else if (const auto* notes = std::get_if<Notes>(&message))
            faults = std::ranges::count_if(notes->notes, &ReplayNote::spoilsPicture);
        if (passesNotesOn && std::holds_alternative<Notes>(message))
            handle(std::move(message));
    });
    return {pictures, faults};
}

} // namespace

Extract extractFrames(const InputFile& trace, const NumberSet& frames, const Path& output, const EngineOptions& engine,
                      const MessageHandler& handle)
{
    refuseToOverwrite(trace.path(), output);
    const auto progress = [&](double fraction) { handle(Progress{Progress::Phase::Reading, fraction}); };
    if (frames.empty()) {
        OutputFile file(output, OutputFile::Draft::Readable);
        Decoder decoder(trace);
        TraceWriter writer(file, headerWithoutTimings(decoder.definitions()));
        const std::uint64_t count = copyCalls(decoder, writer, {}, {}, progress);
        const std::uint64_t size = std::filesystem::file_size(file.draft());
        file.commit();
        if (!decoder.warning().empty())
            handle(Notes{{{.kind = ReplayNote::Kind::Trace, .text = decoder.warning()}}});
        return {count, count, size};
    }

    const Plan plan = Planner(trace).plan({frames}, progress);
    std::optional<decltype(outcomeOf(trace, frames, engine, handle, true))> expected;
    const std::vector<std::uint64_t> known = knownPictures(trace, frames);
    std::vector<bool> kept;
    // Each attempt keeps more calls. The first assumes that the frames redraw their colour images completely, the
    // second also keeps the calls that drew those images before, and the third keeps everything.
    for (int attempt = 0;; ++attempt) {
        const bool keepsAll = attempt == 2;
        const std::vector<bool> before = std::exchange(
            kept, keepsAll ? std::vector<bool>(plan.endPosition(), true)
                           : plan.needed(attempt == 0 ? Plan::OldColours::Ignored : Plan::OldColours::Needed));
        if (kept == before && !keepsAll)
            continue;
        OutputFile file(output, OutputFile::Draft::Readable);
        const NumberSet chosenCalls = writeCalls(trace, file, kept, plan.chosen(), progress);
        // An extract that keeps every call needs no check: it is the start of the original trace.
        if (!keepsAll) {
            const NumberSet pictured = framesEndingIn(file.draft(), chosenCalls);
            if (pictured.empty())
                continue;
            const auto [pictures, faults] = outcomeOf(file.draft(), pictured, engine, handle, false);
            if (pictures.empty())
                continue;
            // Pictures that differ from those of a profile prove nothing, since it may have used another driver.
            const bool isKnownRight = pictures == known && faults == 0;
            if (!isKnownRight && !expected)
                expected = outcomeOf(trace, frames, engine, handle, true);
            if (!isKnownRight && (pictures != expected->first || faults > expected->second))
                continue;
        }
        const std::uint64_t size = std::filesystem::file_size(file.draft());
        file.commit();
        return {chosenCalls.empty() ? 0 : chosenCalls.last() + 1, kept.size(), size};
    }
}

} // namespace framelane
