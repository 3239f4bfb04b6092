#include "gui/timeline/tooltips.h"

#include "core/analysis/frame_facts.h"
#include "core/base/text.h"
#include "gui/common/text.h"
#include "gui/timeline/scene_painter.h"

namespace framelane {
namespace {

bool isOnMarker(const Scene& scene, QPointF point, TimeRange time)
{
    const QRectF rect = ScenePainter::markerRect(scene, time);
    return !rect.isNull() && rect.adjusted(-2, -4, 2, 2).contains(point);
}

} // namespace

const Finding* Tooltips::findingAt(const Scene& scene, QPointF point)
{
    if (!scene.markers.contains(point))
        return nullptr;
    const auto& findings = scene.analysis->findings;
    const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return isOnMarker(scene, point, scene.profile->timeOfCall(finding.row));
    });
    return found == findings.end() ? nullptr : &*found;
}

QString Tooltips::at(const Scene& scene, QPointF point)
{
    const Profile& profile = *scene.profile;
    if (const Finding* finding = findingAt(scene, point))
        return Text::finding(*finding, profile);
    for (const Bookmark& bookmark : scene.bookmarks) {
        if (isOnMarker(scene, point, bookmark.range))
            return toQt(bookmark.note);
    }
    if (scene.legend.contains(point))
        return tr("A bar with a cut corner was not timed where it ran.") + ' ' +
               Text::aboutMethod(profile.timing.method);
    const auto hit = scene.hitAt(point);
    if (!hit) {
        const Strip* strip = scene.stripAt(point.y());
        const GpuLane* lane = strip ? profile.context(strip->context) : nullptr;
        if (lane && point.x() < scene.cpu.left)
            return Text::aboutContext(profile, strip->context) +
                   (strip->kind == Strip::Kind::Gpu ? '\n' + Text::aboutMethod(profile.timing.method) : "");
        const Nanoseconds moment = scene.gpu.timeAt(point.x());
        const std::size_t next =
            lane ? lane->submissions.partitionPoint([&](TimeRange time) { return time.end < moment; }) : 0;
        const bool submitted = lane && strip->kind == Strip::Kind::Gpu && next < lane->submissions.size() &&
                               lane->submissions[next].start <= moment;
        return submitted ? tr("Work was under way, but this time belongs to no timed draw") : QString();
    }
    if (hit->strip.kind == Strip::Kind::Counts) {
        const CountLane& lane = countLanes[hit->strip.index];
        return tr("%1 in frame %2: %3")
            .arg(lane.title(), QString::number(profile.frames[hit->bar.longest].number),
                 lane.textOf(scene.countOf(hit->strip, hit->bar.longest)));
    }
    if (hit->strip.hasFrames())
        return ofFrame(profile, profile.frameIndexAt(hit->rows.end - 1));
    if (!hit->strip.hasCalls()) {
        const Span& span = scene.spansOf(hit->strip)[hit->bar.longest];
        const Load load = profile.context(hit->strip.context)->load(span.firstDraw, span.endDraw);
        return toQt(profile.labels[span.label]) + '\n' +
               tr("Draws: %1, GPU %2")
                   .arg(Text::count(span.endDraw - span.firstDraw),
                        Text::duration(load.longest == unknown ? unknown : load.busy)) +
               (span.loadStoreCost == unknown
                    ? QString()
                    : '\n' + tr("Loads, stores and resolves: %1").arg(Text::withoutMargin(span.loadStoreCost, 0)));
    }
    if (hit->strip.kind == Strip::Kind::Gaps)
        return ofGap(profile, *hit);
    const auto count = static_cast<std::int64_t>(hit->bar.end - hit->bar.first);
    return (count > 1 ? tr("The longest of %1 here:").arg(Text::count(count)) + '\n' : QString()) +
           ofCall(profile, hit->rows.first);
}

QString Tooltips::ofGap(const Profile& profile, const Hit& hit)
{
    if (hit.bar.isCrowd())
        return tr("The program's own code takes %1 of the time here").arg(Text::percent(hit.bar.load));
    const Row row = hit.rows.first;
    const Gap* gap = profile.gapBefore(row);
    QString text = tr("The program's own time before %1, call %2: %3")
                       .arg(toQt(profile.functionAt(row)), QString::number(profile.calls[row].number),
                            Text::duration(hit.bar.duration));
    if (gap && gap->time > 0)
        text += '\n' + tr("Its thread was not running for %1 of that").arg(Text::duration(gap->asleep));
    return text;
}

QString Tooltips::ofCall(const Profile& profile, Row row)
{
    const CallRecord call = profile.calls[row];
    QStringList lines = {tr("%1, call %2, frame %3")
                             .arg(toQt(profile.functionAt(row)), QString::number(call.number),
                                  QString::number(profile.frameAt(row).number)),
                         tr("CPU %1").arg(Text::duration(profile.knownCpu(profile.splitOfCall(row).driver)))};
    lines << Text::waitsOf(profile, row);
    if (const Draw* draw = profile.drawAt(row)) {
        lines << tr("GPU %1").arg(Text::estimate(draw->duration, draw->margin)) << Text::pixelsOf(*draw);
        if (profile.program(draw->program))
            lines << Text::program(profile.program(draw->program));
    }
    return lines.join('\n');
}

QString Tooltips::ofFrame(const Profile& profile, std::size_t index)
{
    const Frame frame = frameOfWindow(profile, index);
    const TimeSplit& split = frame.split;
    QStringList lines = {tr("Frame %1: %2").arg(frame.number).arg(Text::duration(profile.timeOf(frame)))};
    if (profile.timing.isRecorded) {
        lines << tr("Application %1, driver %2, recorder %3")
                     .arg(Text::duration(split.application), Text::duration(split.driver),
                          Text::duration(split.recording))
              << tr("Waiting %1 for the GPU, and %2 for the display")
                     .arg(Text::duration(split.waiting - split.display), Text::duration(split.display));
    } else {
        lines << tr("CPU %1, and %2 waiting for the GPU")
                     .arg(Text::duration(profile.knownCpu(split.driver)),
                          Text::duration(profile.knownCpu(split.waiting)));
    }
    lines << tr("GPU %1").arg(Text::duration(frame.gpu()));
    if (profile.timing.isRecorded)
        lines << tr("From flush to completion: %1").arg(Text::duration(frame.afterFlush()));
    lines << tr("Bound by: %1").arg(Text::bound(profile, boundOf(profile, split)));
    if (frame.callsLeftOut > 0)
        lines
            << tr("Only the times of this frame were kept, and not its %1 calls").arg(Text::count(frame.callsLeftOut));
    else if (sharesItsCalls(profile, index))
        lines << tr("Draws: %1").arg(Text::count(frame.draws));
    else
        lines
            << tr("Calls: %1, draws: %2").arg(Text::count(frame.rows.end - frame.rows.first), Text::count(frame.draws));
    if (frame.residentBytes != unknown)
        lines << tr("Replay's memory: %1").arg(toQt(formatBytes(frame.residentBytes)));
    return lines.join('\n');
}

} // namespace framelane
