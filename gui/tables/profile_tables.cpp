#include "gui/tables/profile_tables.h"

#include "core/trace/call_text.h"
#include "gui/common/text.h"

#include <algorithm>
#include <numeric>

namespace framelane {
namespace {

template <typename T>
std::shared_ptr<const std::vector<T>> shared(std::vector<T> values)
{
    return std::make_shared<const std::vector<T>>(std::move(values));
}

/// The position of each of `count` names in alphabetical order. Sorting by these is much faster than by the names.
auto ranksOf(std::size_t count, const std::function<QString(std::size_t)>& nameOf)
{
    std::vector<std::pair<QString, std::size_t>> names;
    for (std::size_t index = 0; index < count; ++index)
        names.emplace_back(nameOf(index).toCaseFolded(), index);
    std::ranges::sort(names);
    std::vector<std::int64_t> ranks(count);
    for (std::size_t rank = 0; rank < count; ++rank)
        ranks[names[rank].second] = static_cast<std::int64_t>(rank);
    return shared(std::move(ranks));
}

/// For each of `count` names, whether it contains `text`, ignoring case.
std::vector<char> matchesOf(std::size_t count, const std::function<QString(std::size_t)>& nameOf, const QString& text)
{
    std::vector<char> matches(count);
    for (std::size_t index = 0; index < count; ++index)
        matches[index] = nameOf(index).contains(text, Qt::CaseInsensitive) ? 1 : 0;
    return matches;
}

template <typename List, typename Projection>
std::optional<std::size_t> indexIn(const List& list, std::uint64_t value, Projection projection)
{
    const auto found = std::ranges::find(list, value, projection);
    return found == list.end() ? std::nullopt : std::optional(found - list.begin());
}

/// Names a call site by the innermost functions of its backtrace.
QString siteOf(const Backtrace& backtrace)
{
    // Enough to see past a wrapper or two, and few enough to fit in a cell.
    constexpr std::size_t mostFrames = 4;
    QStringList names;
    for (const StackFrame& frame : std::span(backtrace).first(std::min(backtrace.size(), mostFrames)))
        names << toQt(functionOf(frame));
    return names.join(" ← ");
}

} // namespace

void ProfileTables::addCallColumns(Table& table, const ProfilePtr& profile, const RowOf& rowOf, bool onlyDraws)
{
    const auto call = [=](std::size_t entry) { return profile->calls[rowOf(entry)]; };
    const auto ofDraw = [=](std::int64_t Draw::* member) {
        return [=](std::size_t entry) {
            const Draw* draw = profile->drawAt(rowOf(entry));
            return draw ? draw->*member : Table::absent;
        };
    };
    const auto programOf = [=](std::size_t entry) {
        const Draw* draw = profile->drawAt(rowOf(entry));
        return draw && profile->program(draw->program) ? draw->program : 0;
    };
    const auto functionName = [=](std::size_t index) { return toQt(profile->functions[index]); };
    const auto programName = [=](std::size_t id) { return Text::program(profile->program(id)); };

    table.rowOf = rowOf;
    table.addId(tr("Call"), [=](std::size_t entry) { return call(entry).number; });
    table.addId(tr("Frame"), [=](std::size_t entry) { return profile->frameAt(rowOf(entry)).number; });
    table.addId(tr("Context"),
                [=](std::size_t entry) { return call(entry).context ? call(entry).context : Table::absent; });
    if (!onlyDraws)
        table.addId(tr("Thread"), [=](std::size_t entry) { return call(entry).thread; });
    table.addText(
        tr("Function"), 24, [=](std::size_t entry) { return functionName(call(entry).function); },
        [=, ranks = ranksOf(profile->functions.size(), functionName)](std::size_t entry) {
            return (*ranks)[call(entry).function];
        });
    const auto gpuText = [=](std::size_t entry) {
        const Draw* draw = profile->drawAt(rowOf(entry));
        return draw ? Text::estimate(draw->duration, draw->margin) : QString();
    };
    table.columns.push_back({tr("GPU"), gpuText, ofDraw(&Draw::duration), true,
                             profile->timing.method == TimingMethod::Isolated ? 17 : 10});
    table.addDuration(tr("CPU"),
                      [=](std::size_t entry) { return profile->knownCpu(profile->splitOfCall(rowOf(entry)).driver); });
    if (!onlyDraws) {
        table.addDuration(tr("Waiting"), [=](std::size_t entry) {
            const Nanoseconds waiting = profile->splitOfCall(rowOf(entry)).waiting;
            return waiting > 0 ? waiting : Table::absent;
        });
    }
    if (onlyDraws) {
        table.addCount(tr("Pixels"), ofDraw(&Draw::pixels));
        table.addCount(tr("Vertices"), ofDraw(&Draw::vertices));
        table.programOf = programOf;
        table.colouredColumn = static_cast<int>(table.columns.size());
        table.addText(
            tr("Program"), 20, [=](std::size_t entry) { return programName(programOf(entry)); },
            [=, ranks = ranksOf(profile->programs.size() + 1, programName)](std::size_t entry) {
                return (*ranks)[programOf(entry)];
            });
    }
    table.filter = [=](const QString& text, const ProgressCallback&) {
        bool isNumber = false;
        const CallNumber number = text.toULongLong(&isNumber);
        return [=, functions = matchesOf(profile->functions.size(), functionName, text),
                programs = matchesOf(profile->programs.size() + 1, programName, text)](std::size_t entry) {
            const CallRecord record = call(entry);
            return functions[record.function] || (isNumber && record.number == number) ||
                   (onlyDraws && programs[programOf(entry)]);
        };
    };
}

Table ProfileTables::draws(const ProfilePtr& profile, RowRange rows)
{
    std::vector<Row> all;
    profile->forEachDraw(rows, [&](const GpuLane&, const Draw& draw) { all.push_back(draw.row); });
    std::ranges::sort(all);
    const auto listed = shared(std::move(all));
    Table table{listed->size()};
    addCallColumns(table, profile, [listed](std::size_t entry) { return (*listed)[entry]; }, true);
    table.entryOf = [listed](Row row) {
        const auto found = std::ranges::lower_bound(*listed, row);
        return found == listed->end() || *found != row ? std::nullopt
                                                       : std::optional<std::size_t>(found - listed->begin());
    };
    return table;
}

Table ProfileTables::calls(const ProfilePtr& profile, RowRange rows, CallArguments* arguments, const InputFile& trace)
{
    Table table{rows.end - std::min(rows.first, rows.end)};
    addCallColumns(table, profile, [rows](std::size_t entry) { return rows.first + entry; }, false);
    table.entryOf = [rows](Row row) {
        return rows.contains(row) ? std::optional<std::size_t>(row - rows.first) : std::nullopt;
    };
    const auto textBy = [=](auto argumentsOf) {
        return [=](std::size_t entry) mutable {
            // All arguments share one cell, so a long value is cut to leave room for the others.
            constexpr qsizetype longestInCell = 200;
            QStringList parts;
            if (const CallArguments::List* list = argumentsOf(profile->calls[rows.first + entry].number)) {
                for (const auto& [name, value] : *list)
                    parts << (name.isEmpty() ? "→ " : name + " = ") + value.left(longestInCell);
            }
            return parts.join(", ");
        };
    };
    table.addText(tr("Arguments"), 60, textBy([arguments](CallNumber call) { return arguments->of(call); }));
    table.columns.back().textInBackground = [=] { return textBy(arguments->reader()); };
    table.filter = [=, byName = table.filter](const QString& text, const ProgressCallback& progress) {
        const auto found = shared(trace.isNull() ? std::vector<Row>()
                                                 : searchArguments(trace, *profile, text.toStdString(), progress));
        return [=, isNamed = byName(text, progress)](std::size_t entry) {
            return isNamed(entry) || std::ranges::binary_search(*found, rows.first + entry);
        };
    };
    return table;
}

Table ProfileTables::passes(const ProfilePtr& profile, RowRange rows)
{
    const auto all = shared(passesIn(*profile, rows));
    const auto part = [all, profile](std::size_t entry) {
        return Part::ofSpan(Part::Kind::Pass, *(*all)[entry].first, *(*all)[entry].second);
    };
    const auto total = [all](std::int64_t SpanTotal::* member) {
        return [=](std::size_t entry) { return totalOf(*(*all)[entry].first, *(*all)[entry].second).*member; };
    };
    Table table{all->size()};
    table.partOf = part;
    table.entryOf = [=](Row row) -> std::optional<std::size_t> {
        for (std::size_t entry =
                 partitionPoint(0, all->size(), [&](std::size_t each) { return part(each).rows.first <= row; });
             entry-- > 0;) {
            if (part(entry).context == profile->calls[row].context)
                return part(entry).rows.contains(row) ? std::optional(entry) : std::nullopt;
        }
        return std::nullopt;
    };
    table.addId(tr("Frame"), [=](std::size_t entry) { return profile->frameAt(part(entry).rows.first).number; });
    table.addText(tr("Pass"), 30, [=](std::size_t entry) { return toQt(profile->labels[part(entry).span.label]); });
    table.addDuration(tr("GPU"), total(&SpanTotal::gpu));
    table.addDuration(tr("Load and store"), [=](std::size_t entry) { return part(entry).span.loadStoreCost; });
    table.addCount(tr("Draws"),
                   [=](std::size_t entry) { return part(entry).span.endDraw - part(entry).span.firstDraw; });
    table.addCount(tr("Pixels"), total(&SpanTotal::pixels));
    table.addCount(tr("Vertices"), total(&SpanTotal::vertices));
    table.addText(tr("Context"), 12, [=](std::size_t entry) { return Text::context(*profile, part(entry).context); });
    return table;
}

Table ProfileTables::tableOfTotals(const Totals& totals, const std::function<std::optional<std::uint32_t>(Row)>& keyOf)
{
    Table table{totals->size()};
    table.rowOf = [totals](std::size_t entry) { return (*totals)[entry].costliest; };
    table.entryOf = [totals, keyOf](Row row) {
        return keyOf(row) ? indexIn(*totals, *keyOf(row), &Total::key) : std::nullopt;
    };
    return table;
}

void ProfileTables::addTotalColumns(Table& table, const ProfilePtr& profile, const Totals& totals)
{
    const auto cpu = [=](std::size_t entry) { return (*totals)[entry].cpu; };
    table.addCount(tr("Calls"), [=](std::size_t entry) { return (*totals)[entry].calls; });
    table.addDuration(tr("CPU"), cpu);
    table.addDuration(tr("CPU per call"), [=](std::size_t entry) {
        return cpu(entry) < 0 ? unknown : cpu(entry) / static_cast<Nanoseconds>((*totals)[entry].calls);
    });
    table.addDuration(tr("GPU"), [=](std::size_t entry) {
        const Total& total = (*totals)[entry];
        return total.gpu == unknown && !profile->drawAt(total.costliest) ? Table::absent : total.gpu;
    });
    table.addDuration(tr("Longest work"), [=](std::size_t entry) { return (*totals)[entry].costliestTime; });
}

Table ProfileTables::programs(const ProfilePtr& profile, RowRange rows)
{
    const Totals totals = shared(totalsByProgram(*profile, rows));
    Table table = tableOfTotals(totals, [profile](Row row) {
        return row < profile->calls.size() && profile->drawAt(row) ? std::optional(profile->drawAt(row)->program)
                                                                   : std::nullopt;
    });
    const Nanoseconds whole = std::max<Nanoseconds>(timeOfDraws(*profile, rows), 1);
    const auto gpu = [=](std::size_t entry) { return (*totals)[entry].gpu; };
    const auto picosecondsPerPixel = [=](std::size_t entry) {
        return gpu(entry) < 0 || (*totals)[entry].pixels <= 0 ? unknown : 1000 * gpu(entry) / (*totals)[entry].pixels;
    };
    table.programOf = [=](std::size_t entry) { return (*totals)[entry].key; };
    table.colouredColumn = 0;
    table.addText(tr("Program"), 24,
                  [=](std::size_t entry) { return Text::program(profile->program((*totals)[entry].key)); });
    table.addDuration(tr("GPU"), gpu);
    table.columns.push_back({tr("Share"),
                             [=](std::size_t entry) {
                                 return gpu(entry) < 0 ? QString()
                                                       : Text::percent(static_cast<double>(gpu(entry)) /
                                                                       static_cast<double>(whole));
                             },
                             gpu, true, 6});
    table.addCount(tr("Draws"), [=](std::size_t entry) { return (*totals)[entry].calls; });
    table.addCount(tr("Pixels"), [=](std::size_t entry) { return (*totals)[entry].pixels; });
    table.columns.push_back({tr("Per pixel"),
                             [=](std::size_t entry) { return Text::perPixel(gpu(entry), (*totals)[entry].pixels); },
                             picosecondsPerPixel, true, 9});
    table.addDuration(tr("CPU"), [=](std::size_t entry) { return (*totals)[entry].cpu; });
    table.addText(tr("Origin"), 20, [=](std::size_t entry) {
        const ProgramInfo& program = *profile->program((*totals)[entry].key);
        QStringList features;
        std::ranges::transform(program.features, std::back_inserter(features), toQt);
        return program.linkCall == noCall ? features.join(", ") : tr("linked at call %1").arg(program.linkCall);
    });
    return table;
}

Table ProfileTables::functions(const ProfilePtr& profile, RowRange rows)
{
    const Totals totals = shared(totalsByFunction(*profile, rows));
    Table table = tableOfTotals(totals, [profile](Row row) {
        return row < profile->calls.size() ? std::optional<std::uint32_t>(profile->calls[row].function) : std::nullopt;
    });
    table.addText(tr("Function"), 26,
                  [=](std::size_t entry) { return toQt(profile->functions[(*totals)[entry].key]); });
    addTotalColumns(table, profile, totals);
    table.addDuration(tr("Waiting"), [=](std::size_t entry) {
        return (*totals)[entry].waiting > 0 ? (*totals)[entry].waiting : Table::absent;
    });
    // Waiting goes before the longest work, so that a narrow window still shows it.
    std::iter_swap(table.columns.rbegin(), table.columns.rbegin() + 1);
    // The last column stretches, so an empty one keeps the numbers next to the names.
    table.addText({}, 1, [](std::size_t) { return QString(); });
    return table;
}

Table ProfileTables::callSites(const ProfilePtr& profile, RowRange rows)
{
    const Totals totals = shared(totalsByBacktrace(*profile, rows));
    Table table = tableOfTotals(totals, [profile](Row row) { return profile->backtraceIdAt(row); });
    const auto backtrace = [=](std::size_t entry) -> const Backtrace& {
        return profile->backtraces[(*totals)[entry].key - 1];
    };
    table.addText(tr("Function"), 18,
                  [=](std::size_t entry) { return toQt(profile->functionAt((*totals)[entry].costliest)); });
    addTotalColumns(table, profile, totals);
    table.addText(tr("Called from"), 50, [=](std::size_t entry) { return siteOf(backtrace(entry)); });
    return table;
}

Table ProfileTables::findings(const ProfilePtr& profile, RowRange rows, const Analysis& analysis)
{
    std::vector<Finding> within;
    std::ranges::copy_if(analysis.findings, std::back_inserter(within),
                         [&](const Finding& finding) { return rows.contains(finding.row); });
    const auto listed = shared(std::move(within));
    Table table{listed->size()};
    table.rowOf = [=](std::size_t entry) { return (*listed)[entry].row; };
    table.entryOf = [=](Row row) { return indexIn(*listed, row, &Finding::row); };
    const auto frames = [=](std::size_t entry) {
        const Finding& finding = (*listed)[entry];
        return finding.frameCount == 1 ? QString::number(finding.frame)
                                       : QString("%1–%2").arg(finding.firstFrame).arg(finding.lastFrame);
    };
    table.columns.push_back({tr("Frame"), frames, [=](std::size_t entry) { return (*listed)[entry].frame; }, true, 9});
    table.addDuration(tr("Time"), [=](std::size_t entry) { return (*listed)[entry].frameTime; });
    table.addDuration(tr("Usual"), [=](std::size_t entry) { return (*listed)[entry].usualFrameTime; });
    table.addText(tr("Bound by"), 8, [=](std::size_t entry) { return Text::bound(*profile, (*listed)[entry].bound); });
    table.addText(tr("Cause"), 14, [=](std::size_t entry) {
        const QString cause = Text::cause((*listed)[entry]);
        return (*listed)[entry].isLoading ? tr("%1, while loading").arg(cause) : cause;
    });
    table.addText(tr("What happened"), 60,
                  [=](std::size_t entry) { return Text::findingDetail((*listed)[entry], *profile); });
    return table;
}

Table ProfileTables::messages(const ProfilePtr& profile, const std::vector<ReplayNote>& notes)
{
    const auto note = [listed = shared(notes)](std::size_t entry) -> const ReplayNote& { return (*listed)[entry]; };
    Table table{notes.size()};
    table.rowOf = [=](std::size_t entry) { return profile->calls.rowOf(note(entry).firstCall); };
    table.addText(tr("Kind"), 13, [=](std::size_t entry) {
        switch (note(entry).kind) {
        case ReplayNote::Kind::NotReplayed: return tr("Not replayed");
        case ReplayNote::Kind::GlError: return tr("GL error");
        case ReplayNote::Kind::Shader: return tr("Shader");
        case ReplayNote::Kind::Trace: return tr("Trace");
        default: return tr("Replay");
        }
    });
    table.addId(tr("First call"), [=](std::size_t entry) {
        return note(entry).firstCall == noCall ? Table::absent : static_cast<std::int64_t>(note(entry).firstCall);
    });
    table.addCount(tr("Times"), [=](std::size_t entry) { return note(entry).count; });
    table.addText(tr("Function"), 24, [=](std::size_t entry) { return toQt(note(entry).function); });
    table.addText(tr("Message"), 60, [=](std::size_t entry) { return Text::message(note(entry).text); });
    return table;
}

Table ProfileTables::bookmarks(const ProfilePtr& profile, const std::vector<Bookmark>& bookmarks)
{
    const auto listed = shared(bookmarks);
    Table table{listed->size()};
    table.addId(tr("Frame"), [=](std::size_t entry) {
        return profile->frameAt(std::min(profile->rowsIn((*listed)[entry].range).first, profile->calls.size() - 1))
            .number;
    });
    table.addDuration(tr("Start"),
                      [=](std::size_t entry) { return std::max<Nanoseconds>((*listed)[entry].range.start, 0); });
    table.addDuration(tr("Length"), [=](std::size_t entry) { return (*listed)[entry].range.length(); });
    table.addText(tr("Note"), 60, [=](std::size_t entry) { return toQt((*listed)[entry].note); });
    return table;
}

} // namespace framelane
