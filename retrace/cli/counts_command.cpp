#include "core/base/text.h"
#include "core/gl/inventory.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/json.h"

namespace framelane {
namespace {

std::string_view wordFor(ObjectKind kind)
{
    if (kind == ObjectKind::Buffer)
        return "buffer";
    return kind == ObjectKind::Renderbuffer ? "renderbuffer" : "texture";
}

void printInventoryAsJson(const Inventory& inventory)
{
    Json json = {{"frames", Json::array()}, {"objects", Json::array()}};
    for (const FrameCounts& frame : inventory.frames)
        json["frames"].push_back({{"draws", frame.draws},
                                  {"vertices", frame.vertices},
                                  {"state_changes", frame.stateChanges},
                                  {"uploaded_bytes", frame.uploadedBytes},
                                  {"texture_bytes", frame.textureBytes},
                                  {"buffer_bytes", frame.bufferBytes},
                                  {"renderbuffer_bytes", frame.renderbufferBytes}});
    for (const Allocation& object : inventory.allocations)
        json["objects"].push_back({{"kind", wordFor(object.kind)},
                                   {"name", object.name},
                                   {"label", object.label},
                                   {"bytes", object.bytes},
                                   {"call", object.call},
                                   {"used", object.isUsed},
                                   {"deleted", object.isDeleted}});
    printJson(json);
}

} // namespace

void runCounts(const InputFile& trace, bool json)
{
    const Inventory inventory = takeInventory(trace);
    if (json) {
        printInventoryAsJson(inventory);
        return;
    }
    constexpr auto row = "{:>7}{:>9}{:>11}{:>9}{:>12}{:>12}{:>12}{:>15}";
    printLine(row, "frame", "draws", "vertices", "state", "uploaded", "textures", "buffers", "renderbuffers");
    for (std::size_t number = 0; number < inventory.frames.size(); ++number) {
        const FrameCounts& frame = inventory.frames[number];
        printLine(row, number, frame.draws, frame.vertices, frame.stateChanges, formatBytes(frame.uploadedBytes),
                  formatBytes(frame.textureBytes), formatBytes(frame.bufferBytes),
                  formatBytes(frame.renderbufferBytes));
    }
    // As many as fit on a screen; --json has them all.
    constexpr std::size_t mostObjects = 20;
    printLine("\nThe largest of {} objects", inventory.allocations.size());
    for (const Allocation& object :
         std::span(inventory.allocations).first(std::min(inventory.allocations.size(), mostObjects)))
        printLine("{:>12}  {} {}{}, from call {}{}{}", formatBytes(object.bytes), wordFor(object.kind), object.name,
                  object.label.empty() ? "" : " \"" + printableLine(object.label) + '"', object.call,
                  object.isUsed ? "" : ", never used", object.isDeleted ? "" : ", never deleted");
}

} // namespace framelane
