#include "core/gl/survey.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/gl/tracker.h"

namespace framelane {

TraceSummary summarize(const InputFile& trace)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    TraceSummary summary;
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        summary.frames += facts.endsFrame;
        summary.draws += facts.work == GpuWork::Draw;
        summary.calls += 1 + tracker.followUntrackedCalls(decoder);
    }
    summary.version = decoder.definitions().version;
    summary.compression = decoder.compression();
    summary.program = executableOf(decoder.definitions());
    summary.threads = tracker.threadCount();
    summary.contexts = tracker.contextCount();
    summary.warning = decoder.warning();
    return summary;
}

std::string executableOf(const Definitions& header)
{
    const auto found =
        std::ranges::find(header.properties, "process.name", &std::pair<std::string, std::string>::first);
    return found == header.properties.end() ? "" : found->second;
}

bool usesOpenGlEs(const InputFile& trace)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        if (facts.context && (facts.work != GpuWork::None || facts.function->role == Role::TextureUpload))
            return facts.context->spec.es;
    }
    return false;
}

FrameNumber frameOfCall(const InputFile& trace, CallNumber number)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    while (const Call* call = decoder.next()) {
        const FrameNumber frame = tracker.follow(*call).frame;
        if (call->number == number)
            return frame;
        tracker.followUntrackedCalls(decoder, number);
    }
    throw noSuch("call", number, decoder.nextCall());
}

ProgramInfoPtr programOfCall(const InputFile& trace, CallNumber number)
{
    Tracker tracker(trace, Tracker::Depth::Full);
    Decoder decoder(trace, tracker.filter());
    while (const Call* call = decoder.next()) {
        const CallFacts& facts = tracker.follow(*call);
        if (call->number != number) {
            tracker.followUntrackedCalls(decoder, number);
            continue;
        }
        if (ProgramInfoPtr program = tracker.programOf(facts))
            return program;
        throw Error("call {} is {}, which runs no shader; name a draw or a dispatch", number, printable(call->name()));
    }
    throw noSuch("call", number, decoder.nextCall());
}

} // namespace framelane
