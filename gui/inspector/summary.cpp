#include "gui/inspector/summary.h"

#include "core/analysis/frame_facts.h"
#include "core/run/wait_cursor.h"
#include "gui/common/text.h"

#include <QLocale>

namespace framelane {
namespace {

/// Each list shows this many of its worst. The tables have the rest.
constexpr std::size_t mostListed = 5;

QString linkTo(Row row, const QString& text)
{
    constexpr qsizetype longestText = 60;
    return QString("<a href='%1' style='text-decoration:none'>%2</a>")
        .arg(QString::number(row), text.left(longestText).toHtmlEscaped());
}

QString withShare(Nanoseconds time, Nanoseconds whole)
{
    return Text::duration(time) + (time < 0 || whole <= 0
                                       ? ""
                                       : " · " + Text::percent(static_cast<double>(time) / static_cast<double>(whole)));
}

/// How many of a frame's calls are its own context's, and how their time divides.
std::pair<std::int64_t, TimeSplit> ownCallsOf(const Profile& profile, const Frame& frame)
{
    std::int64_t count = 0;
    TimeSplit own;
    WaitCursor waits(profile, frame.rows.first);
    profile.calls.forEach(frame.rows.first, frame.rows.end, [&](const CallRecord& call) {
        const TimeSplit split = waits.splitOf(call);
        if (call.context != frame.context)
            return;
        ++count;
        own.driver += split.driver;
        own.waiting += split.waiting;
    });
    // A recorded frame's time is already that of its own thread.
    return {count, profile.timing.isRecorded ? frame.split : own};
}

} // namespace

void Summary::add(const QString& heading, const Lines& lines)
{
    if (lines.empty())
        return;
    if (!heading.isEmpty())
        html += "<p style='margin-top:12px; margin-bottom:2px'><b>" + heading + "</b></p>";
    html += "<table width='100%' cellspacing='0' cellpadding='1'>";
    for (const auto& [name, value] : lines)
        html += "<tr><td>" + name + "</td><td align='right' style='white-space:pre'>" + value.toHtmlEscaped() +
                "</td></tr>";
    html += "</table>";
}

Summary Summary::ofRun(const Profile& profile, const Analysis& analysis)
{
    const FrameStatistics& frames = analysis.statistics;
    Summary summary{profile.timing.isRecorded ? tr("The recorded run") : tr("The replayed run")};
    const auto rate = [&](double share) {
        return frames.rate(share) ? QLocale().toString(*frames.rate(share), 'f', 1) : Text::count(unknown);
    };
    summary.add({}, {{tr("Frames"), Text::count(static_cast<std::int64_t>(profile.countedFrames()))}});
    if (frames.loading > 0)
        summary.add({},
                    {{tr("Loading frames, left out below"), Text::count(static_cast<std::int64_t>(frames.loading))}});
    if (frames.time.sorted.empty())
        return summary;
    summary.add({}, {{tr("Frames per second"), rate(1)},
                     {tr("Frames per second in the slowest 1%"), rate(FrameStatistics::lowShare)}});
    summary.add(tr("Time of a frame"), {{tr("Median"), Text::duration(frames.time.percentile(50))},
                                        {tr("95th percentile"), Text::duration(frames.time.percentile(95))},
                                        {tr("99th percentile"), Text::duration(frames.time.percentile(99))},
                                        {tr("Slowest"), Text::duration(frames.time.percentile(100))}});
    Lines bounds;
    for (const auto& [bound, count] : frames.bounds)
        bounds.emplace_back(Text::bound(profile, bound),
                            tr("%1 of the frames")
                                .arg(Text::percent(static_cast<double>(count) /
                                                   static_cast<double>(profile.countedFrames() - frames.loading))));
    summary.add(tr("Bound by"), bounds);
    summary.addFindings(profile, analysis, profile.allRows(), tr("Worst findings"));
    summary.addPrograms(profile, profile.allRows(), analysis.programs);
    return summary;
}

Summary Summary::ofPart(const Profile& profile, const Analysis& analysis, const Part& part)
{
    const std::size_t index = profile.frameIndexAt(part.rows.end - 1);
    const Frame frame = frameOfWindow(profile, index);
    if (part.kind == Part::Kind::Frame) {
        Summary summary{tr("Frame %1").arg(frame.number)};
        const RowRange rows = frame.rows;
        const bool isAlone = !sharesItsCalls(profile, index);
        summary.addFrameTimes(profile, frame, isAlone);
        summary.addOverhead(profile, frame);
        summary.addFindings(profile, analysis, rows, tr("Why it is slow"), frame.number);
        if (isAlone) {
            summary.addPasses(profile, rows);
            summary.addPrograms(profile, rows, totalsByProgram(profile, rows));
        } else {
            summary.addDraws(profile, rows, frame.context);
        }
        return summary;
    }
    Summary summary{(part.kind == Part::Kind::Pass ? tr("Pass %1") : tr("Debug group %1"))
                        .arg(toQt(profile.labels[part.span.label]))};
    const SpanTotal total = totalOf(*profile.context(part.context), part.span);
    Lines lines = {{tr("Frame"), QString::number(frame.number)},
                   {tr("GPU time of its draws"), withShare(total.gpu, gpuTimeAround(profile, part.rows))},
                   {tr("Draws"), Text::count(part.span.endDraw - part.span.firstDraw)},
                   {tr("Pixels"), Text::count(total.pixels)},
                   {tr("Vertices"), Text::count(total.vertices)}};
    if (part.span.loadStoreCost != unknown)
        lines.insert(2, {tr("Loading and storing its target"), Text::withoutMargin(part.span.loadStoreCost, 0)});
    summary.add({}, lines);
    summary.addDraws(profile, part.rows, part.context);
    return summary;
}

Summary Summary::ofRange(const Profile& profile, const Analysis& analysis, const MeasuredRange& range)
{
    Summary summary{tr("The measured %1").arg(Text::duration(range.time.length()))};
    summary.add({}, {{tr("Calls"), Text::count(range.rows.end - std::min(range.rows.first, range.rows.end))}});
    summary.addFindings(profile, analysis, range.rows, tr("Worst findings"));
    summary.addPrograms(profile, range.rows, totalsByProgram(profile, range.rows));
    summary.addDraws(profile, range.rows, 0);
    return summary;
}

void Summary::addFrameTimes(const Profile& profile, const Frame& frame, bool isAlone)
{
    const std::int64_t allCalls = frame.callsLeftOut ? frame.callsLeftOut + 1 : frame.rows.end - frame.rows.first;
    const auto [calls, split] = isAlone ? std::pair(allCalls, frame.split) : ownCallsOf(profile, frame);
    const Nanoseconds whole = profile.timeOf(frame);
    const Nanoseconds ofOthers = profile.hasCpuTimes && !profile.timing.isRecorded ? whole - split.total() : 0;
    add({}, {{tr("Time"), Text::duration(whole)},
             {tr("Bound by"), Text::bound(profile, boundOf(profile, frame.split))},
             {tr("GPU time of its draws"), Text::duration(frame.gpu())},
             {tr("Calls"), Text::count(calls)},
             {tr("Draws, clears and copies"), Text::count(frame.callsLeftOut ? unknown : frame.draws)}});
    Lines lines;
    for (const auto& [name, time] : {std::pair(tr("The program's own code"), split.application),
                                     {tr("The driver"), split.driver},
                                     {tr("Waiting for the GPU"), split.waiting - split.display},
                                     {tr("Waiting for the display"), split.display},
                                     {tr("The recorder"), split.recording},
                                     {tr("Other contexts, which a replay takes in turn"), ofOthers}}) {
        if (time > 0 && profile.hasCpuTimes)
            lines.emplace_back(name, withShare(time, whole));
    }
    add(tr("Where its time went"), lines);
}

void Summary::addOverhead(const Profile& profile, const Frame& frame)
{
    if (profile.timing.isRecorded || !profile.hasCpuTimes)
        return;
    // It is worth a line once the frame looks this many percent longer than its time.
    constexpr Nanoseconds noticeablePercent = 10;
    const Nanoseconds overhead = profile.cpuTime(frame.rows).length() - frame.time();
    if (overhead * 100 > frame.time() * noticeablePercent)
        add(tr("On the timeline, but not in its time"), {{tr("The replay's own work"), Text::duration(overhead)}});
}

void Summary::addFindings(const Profile& profile, const Analysis& analysis, RowRange rows, const QString& heading,
                          std::optional<FrameNumber> frame)
{
    constexpr int mostFindings = 3;
    int count = 0;
    for (const Finding& finding : analysis.findings) {
        if (!rows.contains(finding.row) || count == mostFindings ||
            (frame && (*frame < finding.firstFrame || *frame > finding.lastFrame)))
            continue;
        if (count++ == 0)
            html += "<p style='margin-top:12px; margin-bottom:0'><b>" + heading + "</b></p>";
        html += "<p style='margin-top:3px; margin-bottom:3px'>" + linkTo(finding.row, Text::cause(finding)) + " · " +
                Text::finding(finding, profile).toHtmlEscaped() + "</p>";
    }
}

void Summary::addPasses(const Profile& profile, RowRange rows)
{
    std::vector<std::tuple<Nanoseconds, Row, LabelIndex, Nanoseconds>> passes;
    for (const auto& [lane, pass] : passesIn(profile, rows))
        passes.emplace_back(totalOf(*lane, *pass).gpu, lane->draws[pass->endDraw - 1].row, pass->label,
                            gpuTimeAround(profile, lane->rowsOf(*pass)));
    std::ranges::sort(passes, std::greater());
    Lines lines;
    for (const auto& [time, row, label, whole] : std::span(passes).first(std::min(passes.size(), mostListed)))
        lines.emplace_back(linkTo(row, toQt(profile.labels[label])), withShare(time, whole));
    add(tr("Costliest passes"), lines);
}

void Summary::addDraws(const Profile& profile, RowRange rows, ContextId context)
{
    Lines lines;
    std::vector<const Draw*> draws = costliestDraws(profile, rows, mostListed, context);
    std::ranges::stable_sort(draws, std::greater(), &Draw::duration);
    for (const Draw* draw : draws) {
        const CallRecord call = profile.calls[draw->row];
        const QString what = profile.program(draw->program) ? Text::program(profile.program(draw->program))
                                                            : toQt(profile.functionAt(draw->row));
        lines.emplace_back(linkTo(draw->row, QString::number(call.number) + " · " + what),
                           Text::estimate(draw->duration, draw->margin));
    }
    add(tr("Costliest draws"), lines);
}

void Summary::addPrograms(const Profile& profile, RowRange rows, std::span<const Total> totals)
{
    const Nanoseconds whole = timeOfDraws(profile, rows);
    Lines lines;
    for (const Total& total : totals.first(std::min(totals.size(), mostListed))) {
        if (total.gpu > 0)
            lines.emplace_back(linkTo(total.costliest, Text::program(profile.program(total.key))),
                               withShare(total.gpu, whole));
    }
    add(tr("Costliest programs on the GPU"), lines);
}

} // namespace framelane
