#include "core/base/error.h"
#include "core/base/text.h"
#include "core/gl/survey.h"
#include "core/gl/tracker.h"
#include "core/trace/call_text.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

#include <fmt/format.h>

namespace framelane {

void runInfo(const InputFile& trace, bool json)
{
    const TraceSummary summary = summarize(trace);
    warn(summary.warning);
    const Json facts = {{"calls", summary.calls},
                        {"frames", summary.frames},
                        {"draws", summary.draws},
                        {"threads", summary.threads},
                        {"contexts", summary.contexts},
                        {"truncated", !summary.warning.empty()},
                        {"version", summary.version},
                        {"compression", nameOf(summary.compression)},
                        {"program", summary.program.empty() ? Json() : Json(summary.program)}};
    if (json) {
        printJson(facts);
        return;
    }
    for (const auto& [name, value] : facts.items()) {
        if (!value.is_null())
            printLine("{:12} {}", name, value.is_string() ? value.get<std::string>() : value.dump());
    }
}

void runDump(const InputFile& trace, const NumberSet& frames, const NumberSet& calls)
{
    // Text is written in pieces of about this size, because a system call for each line would be slow.
    constexpr std::size_t bytesInWrite = 1 << 16;
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace);
    CallFormatter formatter;
    std::string text;

    // Calls of different threads can arrive out of order. So the dump ends only once it has counted every call up to
    // the last one that is wanted.
    std::uint64_t callsToLast = 0;
    FrameNumber frame = 0;
    bool isInFrame = false;
    while (const Call* call = decoder.next()) {
        const CallFacts* facts = frames.empty() ? nullptr : &tracker.follow(*call);
        frame = facts ? facts->frame + facts->endsFrame : 0;
        isInFrame = facts && !facts->endsFrame;
        if ((facts && facts->frame > frames.last()) || (!calls.empty() && callsToLast > calls.last())) {
            writeOutput(text);
            return;
        }
        callsToLast += !calls.empty() && call->number <= calls.last();
        if ((facts && !frames.contains(facts->frame)) || (!calls.empty() && !calls.contains(call->number))) {
            const CallNumber wanted = calls.empty() ? noCall : std::min(calls.next(decoder.nextCall()), calls.last());
            if (!facts)
                callsToLast += decoder.skipSimpleCalls(wanted);
            else if (!frames.contains(frame))
                callsToLast += tracker.followUntrackedCalls(decoder, wanted);
            continue;
        }

        text += fmt::format_int(call->number).c_str();
        text += call->thread ? fmt::format(" @{} ", call->thread) : " ";
        formatter.appendCall(text, *call);
        text += '\n';
        for (const StackFrame* stackFrame : call->backtrace)
            text +=
                fmt::format("    at {} ({})\n", printable(functionOf(*stackFrame)), printable(placeOf(*stackFrame)));
        if (text.size() > bytesInWrite) {
            writeOutput(text);
            text.clear();
        }
    }
    writeOutput(text);
    warn(decoder.warning());
    frames.requireWithin("frame", frame, isInFrame);
    calls.requireWithin("call", decoder.nextCall());
}

void runShaders(const InputFile& trace, CallNumber call)
{
    const ProgramInfoPtr program = programOfCall(trace, call);
    printLine("// {}{}", program->title(),
              program->linkCall == noCall ? "" : fmt::format(", linked at call {}", program->linkCall));
    for (const std::string& feature : program->features)
        printLine("// enabled: {}", feature);
    for (const ShaderStage& stage : program->stages)
        printLine("\n// {} shader\n{}", nameOfStage(stage.type), stage.source);
}

} // namespace framelane
