#include "gui/loop/loop_table.h"

#include "gui/common/text.h"
#include <QLocale>

namespace framelane {

Table LoopTable::of(const ProfilePtr& profile, const std::shared_ptr<const LoopProgress>& progress)
{
    const auto draw = [=](std::size_t entry) -> const LoopDraw& { return progress->results.ready.draws[entry]; };
    const auto times = [=](std::size_t entry) -> const Distribution& { return progress->draws[entry]; };
    Table table{progress->draws.size()};
    table.rowOf = [=](std::size_t entry) { return profile->calls.rowOf(draw(entry).call); };
    table.entryOf = [=](Row row) {
        return row < profile->calls.size() ? progress->indexOf(profile->calls[row].number) : std::nullopt;
    };
    table.programOf = [=](std::size_t entry) { return draw(entry).program; };
    table.addId(tr("Call"), [=](std::size_t entry) { return draw(entry).call; });
    table.addText(tr("Function"), 17, [=](std::size_t entry) { return toQt(draw(entry).function); });
    table.colouredColumn = 2;
    table.addText(tr("Program"), 12, [=](std::size_t entry) {
        return profile->program(draw(entry).program) ? Text::program(profile->program(draw(entry).program))
                                                     : toQt(draw(entry).programTitle);
    });
    table.columns.push_back({tr("Median"),
                             [=](std::size_t entry) {
                                 return Text::withoutMargin(times(entry).median,
                                                            std::max<Nanoseconds>(times(entry).margin(), 0));
                             },
                             [=](std::size_t entry) { return times(entry).median; }, true, 11});
    table.columns.push_back({tr("95% interval"), [=](std::size_t entry) { return Text::margin(times(entry)); },
                             [=](std::size_t entry) { return times(entry).margin(); }, true, 10});
    table.addDuration(tr("Minimum"), [=](std::size_t entry) { return times(entry).minimum; });
    table.addDuration(tr("Spread"), [=](std::size_t entry) { return times(entry).spread; });
    table.addCount(tr("Pixels"), [=](std::size_t entry) { return draw(entry).pixels; });
    // These titles are in the order of `pipelineStatisticNames`.
    std::size_t index = 0;
    for (const QString& title :
         {tr("Primitives"), tr("Vertex runs"), tr("After clipping"), tr("Fragment runs"), tr("Compute runs")}) {
        table.addCount(title, [=](std::size_t entry) {
            return index < draw(entry).statistics.size() ? draw(entry).statistics[index] : unknown;
        });
        ++index;
    }
    for (std::size_t counter = 0; counter < progress->results.ready.counters.size(); ++counter) {
        const auto value = [=](std::size_t entry) {
            return counter < draw(entry).counters.size() ? draw(entry).counters[counter] : NAN;
        };
        // Doubles that are not negative sort as their bits do.
        table.columns.push_back(
            {toQt(progress->results.ready.counters[counter]),
             [=](std::size_t entry) {
                 return std::isnan(value(entry)) ? tr("unknown") : QLocale().toString(value(entry), 'g', 12);
             },
             [=](std::size_t entry) { return value(entry) >= 0 ? std::bit_cast<std::int64_t>(value(entry)) : unknown; },
             true});
    }
    return table;
}

} // namespace framelane
