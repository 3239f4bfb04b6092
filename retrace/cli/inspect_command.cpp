#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/session/inspecting.h"
#include "core/session/looping.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

#include <fmt/format.h>

#include <cmath>

namespace framelane {
namespace {

Json numberAsJson(double value, bool isReal)
{
    if (!isReal)
        return static_cast<std::int64_t>(value);
    // JSON has no numbers for these, and a float reads better with only the digits that it has.
    const std::string text = textOf({.type = StateVariable::Type::Real}, value);
    return std::isfinite(value) ? Json(parseNumber<double>(text).value_or(value)) : Json(text);
}

/// A vector is a list, and a matrix is a list of its rows.
Json valuesAsJson(const StateValue& state, std::span<const double> values)
{
    const std::size_t rows = state.columns > 0 ? values.size() / state.columns : 1;
    Json lists = Json::array();
    for (std::size_t index = 0; index < values.size(); ++index) {
        Json& list = lists[index % std::max<std::size_t>(rows, 1)];
        if (state.type == StateVariable::Type::Boolean)
            list.push_back(values[index] != 0);
        else if (state.type == StateVariable::Type::Enum)
            list.push_back(textOf(state, values[index]));
        else
            list.push_back(numberAsJson(values[index], state.type == StateVariable::Type::Real));
    }
    if (values.empty() || state.columns > 0)
        return values.empty() ? Json() : lists;
    return values.size() == 1 ? lists[0][0] : lists[0];
}

Json byName(std::span<const StateValue> values, std::vector<double> StateValue::* which = &StateValue::values)
{
    Json json = Json::object();
    for (const StateValue& value : values) {
        if (which == &StateValue::values || !(value.*which).empty())
            json[value.name] = valuesAsJson(value, value.*which);
    }
    return json;
}

std::string_view kindOf(const Resource& resource)
{
    switch (resource.kind) {
    case ObjectKind::Texture: return "texture";
    case ObjectKind::Renderbuffer: return "renderbuffer";
    case ObjectKind::Buffer: return "buffer";
    default: return "window";
    }
}

Json resourcesAsJson(std::span<const Resource> resources)
{
    Json list = Json::array();
    for (const Resource& each : resources) {
        Json json = {{"use", each.use},
                     {"kind", kindOf(each)},
                     {"name", each.name},
                     {"label", each.label},
                     {"bytes", measured(each.bytes)}};
        if (each.kind != ObjectKind::Buffer)
            json.update({{"format", each.format ? Json(nameOfEnum(each.format)) : Json()},
                         {"width", each.width},
                         {"height", each.height},
                         {"layers", each.layers},
                         {"samples", each.samples},
                         {"level", each.level},
                         {"layer", each.layer},
                         {"last_level", each.lastLevel}});
        if (each.kind == ObjectKind::Texture)
            json.update(
                {{"target", nameOfEnum(each.target)}, {"parameters", byName(each.parameters)}, {"used", !each.isIdle}});
        if (each.kind != ObjectKind::None)
            json.update({{"written_by", each.writers}, {"read_by", each.readers}});
        list.push_back(std::move(json));
    }
    return list;
}

Json inspectionAsJson(const Inspection& inspection)
{
    Json changes = Json::array();
    for (const auto* values : {&inspection.state, &inspection.uniforms}) {
        for (const StateValue& value : *values) {
            if (!value.previous.empty())
                changes.push_back({{"name", value.name},
                                   {"previous", valuesAsJson(value, value.previous)},
                                   {"call", value.setBy ? Json(*value.setBy) : Json()}});
        }
    }
    Json attributes = Json::array();
    for (const VertexInput& input : inspection.inputs) {
        Json json = {{"name", input.name},
                     {"location", input.location < 0 ? Json() : Json(input.location)},
                     {"array", input.isArray}};
        if (input.isArray)
            json.update({{"size", input.size},
                         {"type", nameOfEnum(input.type)},
                         {"normalized", input.isNormalized},
                         {"stride", input.stride},
                         {"offset", input.offset},
                         {"divisor", input.divisor},
                         {"buffer", input.buffer}});
        json["values"] = Json::array();
        for (std::size_t index = 0; index < input.values.size(); ++index)
            json["values"][index / std::max(input.size, 1U)].push_back(numberAsJson(input.values[index], true));
        attributes.push_back(std::move(json));
    }
    return {{"call", inspection.call},
            {"function", inspection.function},
            {"state", byName(inspection.state)},
            {"defaults", byName(inspection.state, &StateValue::initial)},
            {"uniforms", byName(inspection.uniforms)},
            {"previous_draw", inspection.previousDraw ? Json(*inspection.previousDraw) : Json()},
            {"changes", changes},
            {"framebuffer", resourcesAsJson(inspection.attachments)},
            {"textures", resourcesAsJson(inspection.textures)},
            {"buffers", resourcesAsJson(inspection.buffers)},
            {"attributes", attributes},
            {"indices", inspection.indices}};
}

void printValues(std::string_view title, std::span<const StateValue> values, bool printsAll)
{
    const auto inOneLine = [](const StateValue& value, std::span<const double> numbers) {
        return numbers.empty() ? "unknown" : fmt::to_string(fmt::join(split(textOf(value, numbers), '\n'), " | "));
    };
    if (!values.empty())
        printLine("\n{}", title);
    for (const StateValue& value : values) {
        const std::string change =
            value.setBy ? fmt::format("  (call {} changed it from {})", *value.setBy, inOneLine(value, value.previous))
                        : "";
        if (printsAll || !value.initial.empty() || value.setBy)
            printLine("  {} = {}{}", value.name, inOneLine(value, value.values), change);
    }
}

void printResources(std::string_view title, std::span<const Resource> resources)
{
    if (!resources.empty())
        printLine("\n{}", title);
    for (const Resource& each : resources) {
        std::string line = fmt::format("  {}: {}", each.use, kindOf(each));
        if (each.kind != ObjectKind::None)
            line += fmt::format(" {}{}", each.name, each.label.empty() ? "" : " \"" + each.label + '"');
        if (each.format)
            line += fmt::format(", {}x{}{} {}{}", each.width, each.height,
                                each.layers > 1 ? fmt::format("x{}", each.layers) : "", nameOfEnum(each.format),
                                each.samples ? fmt::format(", {} samples", each.samples) : "");
        line += ", " + (each.bytes < 0 ? "size unknown" : formatBytes(each.bytes)) + (each.isIdle ? ", not used" : "");
        if (each.kind != ObjectKind::None)
            line +=
                fmt::format("; calls that write it: {}, that read it: {}", each.writers.size(), each.readers.size());
        printLine(line);
    }
}

void printInspection(const Inspection& inspection)
{
    printLine("After call {}, {}:", inspection.call, inspection.function);
    printResources("Framebuffer", inspection.attachments);
    printResources("Textures", inspection.textures);
    printResources("Buffers", inspection.buffers);
    if (!inspection.inputs.empty())
        printLine("\nVertex inputs");
    for (const VertexInput& input : inspection.inputs) {
        const std::string first =
            textOf({.type = StateVariable::Type::Real},
                   std::span(input.values).first(std::min<std::size_t>(input.size, input.values.size())));
        if (input.isArray)
            printLine("  {}: {} x {}, stride {}, offset {}{}", input.name, input.size, nameOfEnum(input.type),
                      input.stride, input.offset, first.empty() ? "" : "; the first is " + first);
        else
            printLine("  {} = {}", input.name, first);
    }
    printValues("Uniforms", inspection.uniforms, true);
    printValues("State that differs from the default, or from the draw before (--json has all)", inspection.state,
                false);
}

/// Writes each image as it looks, and with its values.
void saveImages(const Inspected& answer, const Path& folder, const Path& trace)
{
    constexpr std::array<std::string_view, 6> kinds = {"after", "before", "touched", "wireframe", "overdraw", "cost"};
    for (const ImagePart& part : answer.images) {
        std::string name =
            std::string(kinds.at(static_cast<std::size_t>(part.of))) + (part.use.empty() ? "" : "-") + part.use;
        std::ranges::replace_if(name, [](unsigned char c) { return !std::isalnum(c) && c != '-'; }, '_');
        if (!part.problem.empty()) {
            warn(fmt::format("there is no image {}: {}", name, part.problem));
            continue;
        }
        ImageLook look = usualLookOf(part.image);
        look.black = part.use.empty() ? 0 : look.black;
        const Picture picture = part.of >= ImagePart::Of::Overdraw ? heatMapOf(part.image, heatLookOf(part.image))
                                                                   : pictureOf(part.image, look);
        for (const auto& [suffix, bytes] : {std::pair(".png", encodePng(picture)), {".npy", encodeNpy(part.image)}}) {
            refuseToOverwrite(trace, folder / (name + suffix));
            writeFile(folder / (name + suffix), bytes);
        }
    }
}

std::vector<OverdrawJob::Cost> costsOfDraws(const SendJob& send, FrameNumber frame)
{
    // The median of so many turns is not swayed by one or two that were disturbed.
    constexpr std::uint32_t turns = 5;
    LoopRunner runner({.target = {.frame = frame}, .turns = turns, .countsStatistics = false});
    runner.run(send);
    std::vector<OverdrawJob::Cost> costs;
    for (std::size_t draw = 0; draw < runner.results().ready.draws.size(); ++draw) {
        if (const Nanoseconds time = runner.results().draw(draw).median; time > 0)
            costs.push_back({runner.results().ready.draws[draw].call, time});
    }
    std::ranges::sort(costs, {}, &OverdrawJob::Cost::call);
    return costs;
}

Json texelAsJson(const Image& image)
{
    Json values;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel)
        values.push_back(numberAsJson(image.at(0, channel), image.type == Image::Type::Float));
    return values;
}

void reportFrame(const InspectOptions& options, const Image& overdraw, const PixelHistory& history)
{
    const auto [sum, most] = totalsOf(overdraw);
    const double mean = sum / static_cast<double>(overdraw.area());
    Json json = {{"frame", *options.job.frame},
                 {"width", overdraw.width},
                 {"height", overdraw.height},
                 {"overdraw", {{"mean", mean}, {"max", std::llround(most)}, {"fragments", std::llround(sum)}}}};
    if (options.pixel)
        json["pixel"] = Json::array();
    for (const PixelEvent& event : history.events)
        json["pixel"].push_back({{"call", event.call},
                                 {"function", event.function},
                                 {"fragments", event.fragments},
                                 {"rejected_by", event.fragments ? Json() : Json(nameOf(event.rejection))},
                                 {"colour", texelAsJson(event.colour)},
                                 {"depth", texelAsJson(event.depth)[0]}});
    if (options.json) {
        printJson(json);
        return;
    }
    printLine("Frame {} draws {:.2f} fragments for each of {}x{} pixels, and at most {} for one.", *options.job.frame,
              mean, overdraw.width, overdraw.height, most);
    if (options.pixel)
        printLine("\nCalls that cover pixel {},{}: {}", options.pixel->first, options.pixel->second,
                  history.events.size());
    for (const PixelEvent& event : history.events)
        printLine("{:>10} {:28} {:26} {}  {}", event.call, event.function,
                  event.fragments ? fmt::format("fragments: {}", event.fragments)
                                  : fmt::format("rejected by {}", nameOf(event.rejection)),
                  textOfTexel(event.colour, 0), textOfTexel(event.depth, 0));
}

} // namespace

void runInspect(const InputFile& trace, const EngineOptions& engine, const InspectOptions& options)
{
    EngineClient client(trace, engine);
    checkTrace(trace);
    const bool savesImages = !options.images.empty();
    if (savesImages)
        std::filesystem::create_directories(options.images);
    Inspected answer;
    {
        JobConsole console;
        const SendJob send = [&](const Message& job, const MessageHandler& handle) {
            client.run(job, console.around(handle));
        };
        if (const auto frame = options.job.frame) {
            const TargetDraws draws{*frame, options.job.call};
            answer = inspect(
                send, OverdrawJob{draws, savesImages ? costsOfDraws(send, *frame) : std::vector<OverdrawJob::Cost>()});
            if (options.pixel)
                answer.history = inspect(send, PixelJob{draws, options.pixel->first, options.pixel->second}).history;
        } else {
            InspectJob job = options.job;
            job.wantsState = true;
            job.wantsAllImages = job.wantsBefore = job.wantsTouched = job.wantsWireframe = savesImages;
            answer = inspect(send, job);
        }
    }
    if (const ImagePart* overdraw = answer.find(ImagePart::Of::Overdraw))
        reportFrame(options, overdraw->image, answer.history);
    else if (options.json)
        printJson(inspectionAsJson(answer.inspection));
    else
        printInspection(answer.inspection);
    if (savesImages)
        saveImages(answer, options.images, trace.path());
}

} // namespace framelane
