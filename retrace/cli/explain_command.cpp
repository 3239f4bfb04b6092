#include "core/base/text.h"
#include "core/session/looping.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"
#include "retrace/cli/picture_writer.h"

namespace framelane {
namespace {

Json jsonOf(const std::optional<Gain>& gain)
{
    if (!gain)
        return nullptr;
    std::string_view change = "disable";
    if (gain->change != Experiment::Kind::Disable)
        change = gain->change == Experiment::Kind::TrivialShader ? "trivial-shader" : "tiny-textures";
    return {{"change", change},
            {"saved_ns", gain->isMeasured() ? Json(gain->saved) : Json()},
            {"margin_ns", measured(gain->margin)},
            {"turns", gain->turns},
            {"same_picture", gain->pictureChange ? Json(*gain->pictureChange == 0) : Json()},
            {"picture", gain->picture}};
}

Json jsonOf(const Explanation& explanation)
{
    Json json = {
        {"frame", explanation.frame}, {"device", toJson(explanation.device)}, {"time_ns", measured(explanation.time)}};
    for (const char* list : {"advice", "parts", "waste", "messages"})
        json[list] = Json::array();
    for (const Advice& advice : adviceOf(explanation))
        json["advice"].push_back({{"text", advice.text}, {"gain", jsonOf(advice.gain)}, {"calls", advice.calls}});
    for (const FramePart& part : explanation.parts) {
        Json shares;
        for (std::size_t limit = 0; limit < part.shares.size(); ++limit)
            shares[std::string(nameOf(static_cast<Limit>(limit)))] = measured(part.shares[limit]);
        json["parts"].push_back({{"kind", nameOf(part.kind)},
                                 {"name", part.name},
                                 {"gpu_ns", measured(part.gpu)},
                                 {"limit", nameOf(part.limit)},
                                 {"time_ns", measured(part.time)},
                                 {"shares_ns", shares},
                                 {"pixels", measured(part.pixels)},
                                 {"vertices", measured(part.vertices)},
                                 {"gain", jsonOf(part.gain)},
                                 {"calls", part.calls}});
    }
    for (const auto& [waste, gain] : explanation.waste)
        json["waste"].push_back({{"kind", nameOf(waste.kind)},
                                 {"bytes", waste.bytes},
                                 {"subject", waste.subject},
                                 {"gain", jsonOf(gain)},
                                 {"calls", waste.calls}});
    for (const DriverMessage& message : explanation.messages)
        json["messages"].push_back(
            {{"call", message.call}, {"program", message.program}, {"count", message.count}, {"text", message.text}});
    return json;
}

std::string someOf(const std::vector<CallNumber>& calls)
{
    // Enough to find the place, on one line.
    constexpr std::size_t mostShown = 6;
    std::string text;
    for (std::size_t index = 0; index < std::min(calls.size(), mostShown); ++index)
        text += fmt::format("{}{}", index > 0 ? ", " : "", calls[index]);
    return calls.size() > mostShown ? fmt::format("{} and {} more", text, calls.size() - mostShown) : text;
}

void printExplanation(const Explanation& explanation)
{
    printLine("Frame {} takes {} on {}.\n", explanation.frame, formatDuration(explanation.time),
              explanation.device.renderer);
    int number = 0;
    for (const Advice& advice : adviceOf(explanation))
        printLine("{:2}. {}\n    Calls: {}", ++number, advice.text, someOf(advice.calls));
    if (number == 0)
        printLine("No change was found that is sure to gain anything.");
    printLine("\n{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}  {:17}part", "time", "shading", "textures", "fill", "vertices",
              "calls", "limit");
    for (const FramePart& part : explanation.parts) {
        std::string line = fmt::format("{:>10}", formatDuration(part.time));
        for (const Nanoseconds share : part.shares)
            line += fmt::format("{:>10}", share == 0 ? "-" : formatDuration(share));
        printLine("{:60}  {:17}{}", line, nameOf(part.limit),
                  part.kind == FramePart::Kind::Frame ? "the frame"
                                                      : fmt::format("{} \"{}\"", nameOf(part.kind), part.name));
    }
    if (!explanation.messages.empty())
        printLine("\nThe driver says:");
    for (const DriverMessage& message : explanation.messages)
        printLine("  call {}{}: {}", message.call, message.program.empty() ? "" : ", " + message.program, message.text);
}

} // namespace

void runExplain(const InputFile& trace, const EngineOptions& engine, const ExplainJob& job, const Path& snapshots,
                bool json)
{
    EngineClient client(trace, engine);
    checkTrace(trace);
    PictureWriter pictures(snapshots, trace.path());
    PicturedExplanation answer;
    {
        JobConsole console;
        explainFrame(
            [&](const Message& sent, const MessageHandler& handle) { client.run(sent, console.around(handle)); }, job,
            answer);
    }
    if (json)
        printJson(jsonOf(answer.explanation));
    else
        printExplanation(answer.explanation);
    for (const auto& [number, picture] : answer.pictures) {
        if (!snapshots.empty() && !picture->empty())
            pictures.save("picture", number, *picture);
    }
    pictures.finish();
}

} // namespace framelane
