#include "gui/loop/experiment_target.h"

#include "gui/common/text.h"

namespace framelane {
namespace {

/// Null if none of the spans holds the draw with this index.
const Span* spanAround(const Column<Span>& spans, std::size_t draw)
{
    const std::size_t index = spans.partitionPoint([&](const Span& span) { return span.endDraw <= draw; });
    return index < spans.size() && spans[index].firstDraw <= draw ? &spans[index] : nullptr;
}

NumberSet setOf(const std::set<CallNumber>& calls)
{
    NumberSet set;
    for (const CallNumber call : calls)
        set.ranges.push_back({call, call});
    return set;
}

} // namespace

std::optional<ExperimentTarget> ExperimentTarget::ofRows(const Profile& profile, RowRange rows, ContextId context)
{
    if (rows.first >= rows.end || profile.frameIndexAt(rows.first) != profile.frameIndexAt(rows.end - 1))
        return std::nullopt;
    ExperimentTarget target{.frame = profile.frameAt(rows.first).number};
    if (const GpuLane* lane = profile.context(profile.calls[rows.first].context)) {
        const auto nameBy = [&](const Column<Span>& spans, const QString& pattern) {
            const Span* span = spanAround(spans, lane->indexFrom(rows.first));
            if (!span || lane->rowsOf(*span) != rows)
                return;
            target.name = pattern.arg(toQt(profile.labels[span->label]));
            context = lane->info.id;
        };
        nameBy(lane->passes, tr("the pass “%1”"));
        for (const Column<Span>& groups : lane->groups)
            nameBy(groups, tr("the debug group “%1”"));
    }
    std::set<CallNumber> calls;
    profile.forEachDraw(rows, [&](const GpuLane& lane, const Draw& draw) {
        if (context == 0 || lane.info.id == context)
            calls.insert(profile.calls[draw.row].number);
    });
    if (calls.empty())
        return std::nullopt;
    if (target.name.isEmpty())
        target.name = tr("the draws of calls %1–%2").arg(*calls.begin()).arg(*calls.rbegin());
    target.calls = setOf(calls);
    return target;
}

std::optional<ExperimentTarget> ExperimentTarget::of(const Document& document, Scope scope, std::set<CallNumber> others)
{
    if (!document.profile())
        return std::nullopt;
    const Profile& profile = *document.profile();
    if (scope == Scope::Selection && document.part())
        return ofRows(profile, document.part()->rows, document.part()->context);
    if (scope == Scope::Selection && document.range())
        return ofRows(profile, document.rows(), 0);
    const Draw* draw = document.selection() ? profile.drawAt(*document.selection()) : nullptr;
    if (!draw || (scope == Scope::Program && !profile.program(draw->program)))
        return std::nullopt;
    const CallRecord call = profile.calls[draw->row];
    const FrameNumber frame = profile.frameAt(draw->row).number;
    if (scope == Scope::Program)
        return ExperimentTarget{Text::program(profile.program(draw->program)), frame,
                                NumberSet::of(call.number, call.number), draw->program};
    if (scope == Scope::Selection) {
        others.insert(call.number);
        return ExperimentTarget{others.size() == 1 ? tr("call %1").arg(call.number)
                                                   : tr("%1 selected draws").arg(others.size()),
                                frame, setOf(others)};
    }
    const GpuLane& lane = *profile.context(call.context);
    const Span* span = scope == Scope::Pass ? spanAround(lane.passes, lane.indexFrom(draw->row)) : nullptr;
    for (std::size_t depth = lane.groups.size(); scope == Scope::Group && !span && depth-- > 0;)
        span = spanAround(lane.groups[depth], lane.indexFrom(draw->row));
    return span ? ofRows(profile, lane.rowsOf(*span), call.context) : std::nullopt;
}

} // namespace framelane
