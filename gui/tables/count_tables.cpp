#include "gui/tables/count_tables.h"

#include "core/analysis/frame_facts.h"
#include "core/base/text.h"
#include "gui/common/text.h"

namespace framelane {
namespace {

void addBytes(Table& table, const QString& title, const Table::Number& bytes)
{
    const auto text = [=](std::size_t entry) { return Text::bytes(bytes(entry)); };
    table.columns.push_back({title, text, bytes, true, 12});
}

} // namespace

Table CountTables::frames(const ProfilePtr& profile, RowRange rows, const std::shared_ptr<const Inventory>& inventory)
{
    const std::size_t first = rows.first < rows.end ? profile->frameIndexAt(rows.first) : 0;
    const auto frame = [=](std::size_t entry) -> const Frame& { return profile->frames[first + entry]; };
    Table table{rows.first < rows.end ? profile->frameIndexAt(rows.end - 1) + 1 - first : 0};
    table.partOf = [=](std::size_t entry) { return Part{.rows = frame(entry).rows}; };
    table.entryOf = [=](Row row) {
        return rows.contains(row) ? std::optional(profile->frameIndexAt(row) - first) : std::nullopt;
    };
    table.addId(tr("Frame"), [=](std::size_t entry) { return frame(entry).number; });
    table.addDuration(tr("Time"), [=](std::size_t entry) { return profile->timeOf(frame(entry)); });
    table.addDuration(tr("GPU"), [=](std::size_t entry) { return frameOfWindow(*profile, first + entry).gpu(); });
    table.addText(tr("Bound by"), 10,
                  [=](std::size_t entry) { return Text::bound(*profile, boundOf(*profile, frame(entry).split)); });
    const auto counted = [=](std::int64_t FrameCounts::* member) {
        return [=](std::size_t entry) {
            const FrameNumber number = frame(entry).number;
            return inventory && number < inventory->frames.size() ? inventory->frames[number].*member : unknown;
        };
    };
    table.addCount(tr("Draws"), counted(&FrameCounts::draws));
    table.addCount(tr("Vertices"), counted(&FrameCounts::vertices));
    table.addCount(tr("State changes"), counted(&FrameCounts::stateChanges));
    addBytes(table, tr("Uploaded"), counted(&FrameCounts::uploadedBytes));
    addBytes(table, tr("Textures"), counted(&FrameCounts::textureBytes));
    addBytes(table, tr("Buffers"), counted(&FrameCounts::bufferBytes));
    addBytes(table, tr("Renderbuffers"), counted(&FrameCounts::renderbufferBytes));
    return table;
}

Table CountTables::memory(const ProfilePtr& profile, const std::shared_ptr<const Inventory>& inventory)
{
    const auto object = [=](std::size_t entry) -> const Allocation& { return inventory->allocations[entry]; };
    Table table{inventory ? inventory->allocations.size() : 0};
    table.rowOf = [=](std::size_t entry) { return profile->calls.rowOf(object(entry).call); };
    table.addText(tr("Object"), 18, [=](std::size_t entry) {
        switch (object(entry).kind) {
        case ObjectKind::Buffer: return tr("buffer %1").arg(object(entry).name);
        case ObjectKind::Renderbuffer: return tr("renderbuffer %1").arg(object(entry).name);
        default: return tr("texture %1").arg(object(entry).name);
        }
    });
    table.addText(tr("Label"), 18, [=](std::size_t entry) { return toQt(object(entry).label); });
    addBytes(table, tr("Memory"), [=](std::size_t entry) { return object(entry).bytes; });
    table.addText(tr("Size"), 12, [=](std::size_t entry) {
        return object(entry).width > 0 ? QString("%1×%2").arg(object(entry).width).arg(object(entry).height)
                                       : QString();
    });
    table.addId(tr("First call"), [=](std::size_t entry) { return object(entry).call; });
    table.addText(tr("Remarks"), 30, [=](std::size_t entry) {
        QStringList remarks;
        if (!object(entry).isUsed)
            remarks << tr("never used");
        if (!object(entry).isDeleted)
            remarks << tr("never deleted");
        return remarks.join(", ");
    });
    return table;
}

Table CountTables::trials(const ProfilePtr& profile, const std::vector<Trial>& trials)
{
    // The latest comes first, since the table is often only a few rows high.
    const auto trial = [all = std::make_shared<const std::vector<Trial>>(trials)](std::size_t entry) -> const Trial& {
        return (*all)[all->size() - 1 - entry];
    };
    Table table{trials.size()};
    table.rowOf = [=](std::size_t entry) { return profile->calls.rowOf(trial(entry).firstCall); };
    table.addId(tr("Frame"), [=](std::size_t entry) { return trial(entry).frame; });
    table.addText(tr("Change"), 13, [=](std::size_t entry) { return toQt(trial(entry).change); });
    table.addText(tr("Target"), 15, [=](std::size_t entry) { return toQt(trial(entry).target); });
    table.addId(tr("Turns"), [=](std::size_t entry) { return trial(entry).turns; });
    table.addText(
        tr("Outcome"), 50, [=](std::size_t entry) { return Text::outcome(trial(entry)); },
        [=](std::size_t entry) { return trial(entry).difference; });
    return table;
}

} // namespace framelane
