#include "gui/timeline/scene_painter.h"

#include "gui/common/text.h"
#include "gui/common/ticks.h"

#include <QLocale>

namespace framelane {
namespace {

using Kind = Strip::Kind;

constexpr double padding = 6;

/// The label of a tick on a time axis, with as many decimals as the step between ticks needs.
QString tickText(Nanoseconds moment, Nanoseconds step)
{
    // From a step of 0.1 s on, seconds need at most one decimal, and are shorter than milliseconds.
    constexpr Nanoseconds leastStepInSeconds = 100'000'000;
    const bool inSeconds = step >= leastStepInSeconds;
    const double unit = inSeconds ? 1e9 : 1e6;
    const int decimals = std::max(0, static_cast<int>(std::ceil(std::log10(unit / static_cast<double>(step)) - 1e-9)));
    return QLocale().toString(static_cast<double>(moment) / unit, 'f', decimals) + (inSeconds ? " s" : " ms");
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter, const Scene& scene)
    : m_painter(painter),
      m_scene(scene),
      m_profile(*scene.profile),
      m_theme(scene.theme),
      m_metrics(scene.font),
      m_kinds(m_profile.functions.size())
{
}

void ScenePainter::paint()
{
    m_painter.setFont(m_scene.font);
    m_painter.fillRect(QRectF({}, m_scene.size), m_theme.background);
    for (const Strip& strip : m_scene.strips) {
        if (!m_scene.isVisible(strip))
            continue;
        clipTo(strip, 0);
        paintGutter(strip);
        if (strip.kind == Kind::Frames) {
            paintFrames(strip);
            continue;
        }
        clipTo(strip, m_scene.cpu.left);
        if (strip.kind == Kind::Gpu)
            paintSubmissions(strip);
        if (strip.kind == Kind::Counts)
            paintCounts(strip);
        else
            paintEvents(strip);
    }
    m_painter.setClipping(false);
    paintAxis(m_scene.cpuAxis, m_scene.cpu, tr("CPU time"));
    paintAxis(m_scene.gpuAxis, m_scene.gpu, tr("GPU time"));
    m_painter.fillRect(QRectF(m_scene.cpu.left - m_scene.pixel, 0, m_scene.pixel, m_scene.gpuAxis.bottom()),
                       m_theme.grid);
    paintLegend();
    write(m_scene.captionArea.adjusted(padding, 0, -padding, 0), m_scene.caption, m_theme.faintText);

    m_painter.setClipRect(QRectF(m_scene.cpu.left, 0, m_scene.cpu.width, m_scene.gpuAxis.bottom()));
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintMarkers();
    paintRange();
    paintWaits();
    paintSelection();
    m_painter.setClipping(false);
}

void ScenePainter::clipTo(const Strip& strip, double left)
{
    m_painter.setClipRect(QRectF(QPointF(left, strip.pinned ? m_scene.laneArea.top() : m_scene.scrollingTop),
                                 m_scene.laneArea.bottomRight()));
}

void ScenePainter::write(const QRectF& area, const QString& text, const QColor& colour, Qt::Alignment alignment)
{
    // Text from a trace can be of any length, and measuring it takes time, so it is cut before it is measured.
    constexpr qsizetype longestText = 200;
    // An elided text with fewer characters than this, its ellipsis included, says nothing and is left out.
    constexpr qsizetype shortestElided = 5;
    if (text.isEmpty())
        return;
    QString line = text.left(longestText);
    // Control characters have no glyph, and the XML of an SVG export cannot hold them.
    std::ranges::replace_if(
        line, [](QChar c) { return c.category() == QChar::Other_Control || c.isNonCharacter(); }, QChar(' '));
    const double width = m_metrics.horizontalAdvance(line);
    const QString shown = width <= area.width() ? line : m_metrics.elidedText(line, Qt::ElideRight, area.width());
    if (shown.isEmpty() || (shown != line && shown.size() < shortestElided))
        return;
    const double slack = alignment == Qt::AlignLeft || width > area.width() ? 0 : area.width() - width;
    m_painter.setPen(colour);
    m_painter.drawText(QPointF(area.left() + (alignment == Qt::AlignHCenter ? slack / 2 : slack),
                               std::round(area.center().y() + (m_metrics.ascent() - m_metrics.descent()) / 2)),
                       shown);
}

void ScenePainter::paintAxis(const QRectF& area, const TimeScale& scale, const QString& name)
{
    if (area.isEmpty())
        return;
    const bool isTop = area.top() == 0;
    m_painter.fillRect(area, m_theme.panel);
    m_painter.fillRect(QRectF(0, isTop ? area.bottom() : area.top(), area.width(), m_scene.pixel), m_theme.grid);
    write(QRectF(padding, area.top(), scale.left - 2 * padding, area.height()), name, m_theme.text);
    // Labelled ticks are at least this many line heights apart, which leaves room for their labels.
    constexpr double linesBetweenLabels = 8;
    // Minor ticks help to read a time between two labels, but more of them would clutter the axis.
    constexpr Nanoseconds minorTicksInStep = 5;
    const Nanoseconds step =
        std::llround(roundStep(std::max(linesBetweenLabels * m_scene.line * scale.perUnit(), 1.0)));
    const Nanoseconds minorStep = std::max<Nanoseconds>(step / minorTicksInStep, 1);
    for (Nanoseconds moment = std::max<Nanoseconds>(scale.time.start + minorStep - 1, 0) / minorStep * minorStep;
         moment <= scale.time.end; moment += minorStep) {
        const double x = std::floor(scale.xOf(moment));
        const double length = moment % step == 0 ? area.height() * 0.75 : 3;
        m_painter.fillRect(QRectF(x, isTop ? area.bottom() - length : area.top(), m_scene.pixel, length),
                           m_theme.neutral);
        const QString text = moment % step == 0 ? tickText(moment, step) : QString();
        if (!text.isEmpty() && x + 4 + m_metrics.horizontalAdvance(text) < area.right())
            write(QRectF(x + 4, area.top(), area.right() - x, area.height()), text, m_theme.faintText);
    }
}

QString ScenePainter::nameOf(const Strip& strip) const
{
    switch (strip.kind) {
    case Kind::Counts: return countLanes[strip.index].title();
    case Kind::Frames: return Text::context(m_profile, strip.context);
    case Kind::Gaps: return tr("Application");
    case Kind::Cpu:
        return (m_profile.timing.isRecorded ? tr("Calls, thread %1") : tr("CPU, thread %1"))
            .arg(m_profile.calls.lanes()[strip.index].thread);
    case Kind::Group: return strip.index == 0 ? tr("Debug groups") : QString();
    case Kind::GpuFrames: return tr("Frames on the GPU");
    case Kind::Passes: return tr("Passes");
    case Kind::Program: return Text::program(m_profile.program(m_scene.analysis->programLanes[strip.index].program));
    case Kind::Gpu: break;
    }
    if (strip.raw)
        return tr("GPU, raw");
    if (m_scene.lanes.rawTimes)
        return tr("Zoom in for raw");
    if (m_profile.timing.method != TimingMethod::Isolated)
        return tr("GPU");
    const bool hasOnlySubmissions = m_profile.timing.isRecorded && m_scene.analysis->account.timed == 0;
    return hasOnlySubmissions ? tr("GPU, submissions") : tr("GPU, estimated");
}

void ScenePainter::paintGutter(const Strip& strip)
{
    const double indent = padding + m_scene.line;
    QRectF area(indent, strip.top, m_scene.cpu.left - indent - padding, strip.height);
    if (strip.kind != Kind::Frames) {
        write(area, nameOf(strip), m_theme.faintText);
        return;
    }
    m_painter.fillRect(QRectF(0, strip.top, m_scene.size.width(), strip.height), m_theme.panel);
    m_painter.fillRect(QRectF(0, strip.top, m_scene.size.width(), m_scene.pixel), m_theme.grid);
    QString name = strip.pinned ? tr("%1, pinned").arg(nameOf(strip)) : nameOf(strip);
    const GpuLane* lane = m_profile.context(strip.context);
    if (strip.height >= 2 * m_scene.line) {
        area.setHeight(strip.height - m_scene.line);
        write(QRectF(indent, area.bottom() - 3, area.width(), m_scene.line), Text::role(m_profile, strip.context),
              m_theme.faintText);
    } else if (lane && lane->info.name.empty() && !strip.pinned) {
        name = QString::number(strip.context) + " · " + Text::role(m_profile, strip.context);
        if (!lane->swaps.empty() && lane->info.width > 0 && m_metrics.horizontalAdvance(name) > area.width())
            name = QString("%1 · %2×%3").arg(strip.context).arg(lane->info.width).arg(lane->info.height);
    }
    write(area, name, m_theme.text);

    // The triangle points down if the context is expanded, and right if it is collapsed.
    QTransform place = QTransform::fromTranslate(padding + m_scene.line / 3, area.center().y());
    place.rotate(m_scene.lanes.isCollapsed(m_profile, strip.context) ? -90 : 0)
        .scale(m_scene.line / 4, m_scene.line / 4);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.faintText);
    m_painter.drawPolygon(place.map(QPolygonF({{-1, -0.6}, {1, -0.6}, {0, 0.8}})));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

QRectF ScenePainter::markerRect(const Scene& scene, TimeRange time)
{
    if (scene.markers.isEmpty() || time.end < scene.cpuTime.start || time.start > scene.cpuTime.end)
        return {};
    const double side = scene.markers.height() - 6;
    return {std::max(scene.cpu.xOf(time.start) - side / 2, scene.cpu.left), scene.markers.top() + 4, side, side};
}

void ScenePainter::paintMarkers()
{
    struct Marker {
        QRectF rect;
        const Finding* finding;
        const Bookmark* bookmark;
    };
    std::vector<Marker> markers;
    const auto add = [&](TimeRange time, const Finding* finding, const Bookmark* bookmark) {
        if (const QRectF rect = markerRect(m_scene, time); !rect.isNull())
            markers.push_back({rect, finding, bookmark});
    };
    for (const Finding& finding : m_scene.analysis->findings)
        add(m_profile.timeOfCall(finding.row), &finding, nullptr);
    for (const Bookmark& bookmark : m_scene.bookmarks)
        add(bookmark.range, nullptr, &bookmark);
    std::ranges::sort(markers, {}, [](const Marker& marker) { return marker.rect.left(); });
    for (std::size_t i = 0; i < markers.size(); ++i) {
        const auto& [rect, finding, bookmark] = markers[i];
        const double next = i + 1 < markers.size() ? markers[i + 1].rect.left() : m_scene.size.width();
        if (next - rect.left() < 1)
            continue;
        const QColor colour = finding ? m_theme.warning : m_theme.accent;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(finding ? QPolygonF({rect.topLeft(), rect.topRight(), {rect.center().x(), rect.bottom()}})
                                      : QPolygonF({rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.center(),
                                                   rect.bottomLeft()}));
        write(QRectF(rect.right() + 3, m_scene.markers.top(), next - rect.right() - padding, m_scene.markers.height()),
              finding ? Text::cause(*finding) : toQt(bookmark->note), colour);
    }
}

void ScenePainter::paintRange()
{
    if (!m_scene.range)
        return;
    const TimeScale& scale = m_scene.range->onGpuAxis ? m_scene.gpu : m_scene.cpu;
    const TimeRange time = m_scene.range->time;
    const QRectF area(QPointF(scale.clampedXOf(time.start), m_scene.cpuAxis.bottom()),
                      QPointF(scale.clampedXOf(time.end), m_scene.gpuAxis.top()));
    if (area.right() < scale.left || area.left() > scale.right())
        return;
    QColor tint = m_theme.accent;
    tint.setAlpha(32);
    m_painter.fillRect(area, tint);
    for (const double x : {area.left(), area.right()})
        m_painter.fillRect(QRectF(std::floor(x), area.top(), 1, area.height()), m_theme.accent);
    const QString text = Text::duration(time.length());
    QRectF tag = (m_scene.range->onGpuAxis ? m_scene.gpuAxis : m_scene.cpuAxis).adjusted(0, 2, 0, -2);
    tag.setWidth(m_metrics.horizontalAdvance(text) + 2 * padding);
    tag.moveCenter({area.center().x(), tag.center().y()});
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.accent);
    m_painter.drawRoundedRect(tag, 3, 3);
    write(tag, text, Theme::textOn(m_theme.accent), Qt::AlignHCenter);
}

void ScenePainter::paintSelection()
{
    if (!m_scene.selection)
        return;
    const bool pinned = m_scene.lanes.pinned.contains(m_profile.calls[*m_scene.selection].context);
    clipTo({.pinned = pinned}, m_scene.cpu.left);
    const auto call = m_scene.rectOfCall(*m_scene.selection, false);
    const auto work = m_scene.rectOfCall(*m_scene.selection, true);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(m_theme.text, 1.2));
    if (call && work)
        m_painter.drawLine(QPointF(call->left(), call->bottom()), work->topLeft());
    m_painter.setPen(QPen(m_theme.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    for (const auto& rect : {call, work}) {
        if (rect)
            m_painter.drawRect(rect->adjusted(-1, -1, 1, 1));
    }
}

void ScenePainter::paintLegend()
{
    if (m_scene.legend.isEmpty())
        return;
    const std::pair<CallKind, QString> kinds[] = {
        {CallKind::Draw, tr("draw")}, {CallKind::Upload, tr("upload")},   {CallKind::Readback, tr("readback")},
        {CallKind::Wait, tr("wait")}, {CallKind::Compile, tr("compile")}, {CallKind::Window, tr("window")},
        {CallKind::Get, tr("query")}, {CallKind::State, tr("state")}};
    std::vector<std::pair<QColor, QString>> entries;
    if (m_scene.lanes.colourBy == ColourBy::Program) {
        // The legend is one line, so it lists only the shader programs that fill most of the view, with short names.
        constexpr std::size_t mostPrograms = 16;
        constexpr qsizetype longestName = 40;
        std::vector<std::pair<ProgramId, double>> programs(m_programWidths.begin(), m_programWidths.end());
        std::ranges::stable_sort(programs, std::greater(), &std::pair<ProgramId, double>::second);
        for (const auto& [kind, name] : kinds) {
            if (m_kindsShown.contains(kind))
                entries.emplace_back(m_theme.ofKind(kind), name);
        }
        for (const auto& [program, width] : std::span(programs).first(std::min(programs.size(), mostPrograms)))
            entries.emplace_back(m_theme.ofProgram(m_scene.analysis->rankOf(program)),
                                 Text::program(m_profile.program(program)).left(longestName));
        entries.emplace_back(m_theme.neutral, tr("other calls"));
    } else if (m_scene.lanes.colourBy == ColourBy::Kind) {
        for (const auto& [kind, name] : kinds)
            entries.emplace_back(m_theme.ofKind(kind), name);
    } else {
        // One entry for each power of ten on the scale of Theme::ofCost().
        for (Nanoseconds cost = 1000; cost <= 10'000'000; cost *= 10)
            entries.emplace_back(Theme::ofCost(cost), Text::duration(cost));
    }
    const QRectF area = m_scene.legend.adjusted(padding, 0, -padding, 0);
    const QString note = m_showsRebuiltStarts ? "◤ " + tr("estimated start") : QString();
    const double noteWidth = m_metrics.horizontalAdvance(note);
    const bool showsNote = noteWidth < area.width() / 2;
    if (showsNote)
        write(area, note, m_theme.faintText, Qt::AlignRight);
    const double side = std::round(m_scene.line * 0.6);
    double x = area.left();
    for (const auto& [colour, name] : entries) {
        const double width = m_metrics.horizontalAdvance(name);
        if (x + side + width + 3 * padding > area.right() - (showsNote ? noteWidth : 0))
            break;
        m_painter.fillRect(QRectF(x, std::round(area.center().y() - side / 2), side, side), colour);
        write(QRectF(x + side + 4, area.top(), width + 1, area.height()), name, m_theme.faintText);
        x += side + width + 3 * padding;
    }
}

} // namespace framelane
