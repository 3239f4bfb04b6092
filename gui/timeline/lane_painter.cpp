#include "gui/common/text.h"
#include "gui/timeline/scene_painter.h"

namespace framelane {
namespace {

using Kind = Strip::Kind;

/// A bar narrower than this many pixels gets no label, since too few letters would fit.
constexpr double narrowestLabel = 34;

/// Fills rectangles from left to right, and merges neighbours of the same colour and height into one fill. In a view
/// that is zoomed out, most merge. Used only on the thread that paints.
class Filler {
public:
    explicit Filler(QPainter& painter) : m_painter(painter) {}
    ~Filler() { flush(); }

    void fill(const QRectF& rect, const QColor& colour)
    {
        if (colour == m_colour && rect.top() == m_rect.top() && rect.left() <= m_rect.right()) {
            m_rect.setRight(rect.right());
            return;
        }
        flush();
        m_rect = rect;
        m_colour = colour;
    }

private:
    void flush()
    {
        if (!m_rect.isEmpty())
            m_painter.fillRect(m_rect, m_colour);
    }

    QPainter& m_painter;
    QRectF m_rect;
    QColor m_colour;
};

/// Whether a bar of the program's own time is one gap, in most of which its thread was not running.
bool isAsleep(const Scene& scene, const Strip& strip, const Bar& bar)
{
    const Gap* gap = bar.isCrowd() ? nullptr : scene.profile->gapBefore(scene.rowsOf(strip, bar.first).first);
    return gap && gap->isMostlyAsleep();
}

} // namespace

void ScenePainter::paintFrames(const Strip& strip)
{
    double bottom = strip.top;
    for (const Strip& other : m_scene.strips) {
        if (other.context == strip.context && !other.onGpuAxis())
            bottom = other.top + other.height;
    }
    clipTo(strip, m_scene.cpu.left);
    if (m_scene.lanes.isCollapsed(m_profile, strip.context))
        paintLoad(strip);
    // Frames narrower than this many pixels merge into a thin band, since their boundary lines would hide the lanes.
    constexpr double narrowestFrame = 5;
    Filler crowds(m_painter);
    for (const Bar& bar : m_scene.barsIn(strip)) {
        const QRectF rect = m_scene.rectOf(strip, bar);
        if (rect.width() < narrowestFrame) {
            crowds.fill(rect.adjusted(0, rect.height() * 0.4, 0, -rect.height() * 0.4), m_theme.grid);
            continue;
        }
        m_painter.fillRect(QRectF(bar.right, strip.top, m_scene.pixel, bottom - strip.top), m_theme.neutral);
        const bool isSelected = m_scene.isSelected(strip, bar);
        if (isSelected)
            m_painter.fillRect(rect.adjusted(1, 1, 0, 0), mixed(m_theme.panel, m_theme.accent, 0.3));
        if (rect.width() >= narrowestLabel / 2)
            writeLabel(rect, labelsOf(strip, bar), isSelected ? m_theme.text : m_theme.faintText);
    }
}

void ScenePainter::paintLoad(const Strip& header)
{
    const double half = std::floor(header.height / 2) - 1;
    const auto paintBand = [&](const Strip& lane, double bottom, const QColor& colour) {
        Filler filler(m_painter);
        for (const Bar& bar : m_scene.barsIn(lane)) {
            const double height = std::ceil(half * bar.load);
            filler.fill({bar.left, bottom - height, bar.right - bar.left, height}, mixed(m_theme.panel, colour, 0.5));
        }
    };
    for (std::size_t index = 0; index < m_profile.calls.lanes().size(); ++index) {
        if (m_profile.calls.lanes()[index].context == header.context)
            paintBand({Kind::Cpu, header.context, index}, header.top + half + 1, m_theme.cpu);
    }
    paintBand({Kind::Gpu, header.context}, header.top + header.height, m_theme.gpu);
}

void ScenePainter::paintSubmissions(const Strip& strip)
{
    // Submissions are painted as a low band behind the draws. Where the band shows, the GPU had work, but the time
    // belongs to no timed draw.
    /// A lane for barsOf(), which lives within this call.
    struct Submissions {
        const Column<TimeRange>& ranges;
        std::size_t size() const { return ranges.size(); }
        Nanoseconds start(std::size_t index) const { return ranges[index].start; }
        Nanoseconds duration(std::size_t index) const { return ranges[index].length(); }
        Load load(std::size_t first, std::size_t /*end*/) const { return {0, duration(first), first}; }
    };
    Filler filler(m_painter);
    for (const Bar& bar :
         barsOf(Submissions{m_profile.context(strip.context)->submissions}, m_scene.gpu, m_scene.pixel)) {
        const QRectF rect = m_scene.rectOf(strip, bar);
        filler.fill(rect.adjusted(0, std::round(rect.height() * 0.75), 0, 0), m_theme.grid);
    }
}

void ScenePainter::paintCounts(const Strip& strip)
{
    // A bar of several frames shows their highest count, and the highest in view fills the strip.
    const std::vector<Bar> bars = m_scene.barsIn(strip);
    std::vector<std::int64_t> counts(bars.size(), unknown);
    std::int64_t highest = 1;
    for (std::size_t i = 0; i < bars.size(); ++i) {
        for (std::size_t frame = bars[i].first; frame < bars[i].end; ++frame)
            counts[i] = std::max(counts[i], m_scene.countOf(strip, frame));
        highest = std::max(highest, counts[i]);
    }
    {
        Filler filler(m_painter);
        for (std::size_t i = 0; i < bars.size(); ++i) {
            QRectF rect = m_scene.rectOf(strip, bars[i]);
            const double share =
                static_cast<double>(std::max<std::int64_t>(counts[i], 0)) / static_cast<double>(highest);
            rect.setTop(rect.bottom() - std::ceil(rect.height() * share));
            filler.fill(rect, mixed(m_theme.background, m_theme.cpu, 0.3));
        }
    }
    for (std::size_t i = 0; i < bars.size(); ++i) {
        if (const QRectF rect = m_scene.rectOf(strip, bars[i]); rect.width() >= narrowestLabel)
            writeLabel(rect, {countLanes[strip.index].textOf(counts[i]), QString()}, m_theme.text);
    }
}

void ScenePainter::paintEvents(const Strip& strip)
{
    const std::vector<Bar> bars = m_scene.barsIn(strip);
    std::vector<QColor> colours;
    colours.reserve(bars.size());
    // During a search, a bar with no match keeps only this share of its colour, so that the matches stand out.
    constexpr double dimmedShare = 0.22;
    for (const Bar& bar : bars) {
        const QColor colour = colourOf(strip, bar);
        if (!m_scene.matches)
            colours.push_back(colour);
        else if (hasMatch(strip, bar))
            colours.push_back(colour == m_theme.neutral ? m_theme.accent : colour);
        else
            colours.push_back(mixed(m_theme.background, colour, dimmedShare));
    }
    {
        // The height of a crowd of calls shows its load. As a share of the strip, it starts above 0 so that the crowd
        // is visible, and ends below 1 so that single calls and outliers rise above it.
        constexpr double leastHeight = 0.15;
        constexpr double heightForLoad = 0.7;
        // A bar at least this many pixels wide can spare one as a gap before its neighbour.
        constexpr double narrowestWithGap = 4;
        Filler filler(m_painter);
        for (std::size_t i = 0; i < bars.size(); ++i) {
            QRectF rect = m_scene.rectOf(strip, bars[i]);
            const bool full = !bars[i].isCrowd() || !strip.hasCalls() || bars[i].standsOut ||
                              (m_scene.matches && hasMatch(strip, bars[i]));
            if (!full)
                rect.setTop(rect.bottom() - std::round(rect.height() * (leastHeight + heightForLoad * bars[i].load)));
            if (rect.width() >= narrowestWithGap)
                rect.setRight(rect.right() - m_scene.pixel);
            filler.fill(rect, bars[i].standsOut && !m_scene.matches ? m_theme.warning : colours[i]);
        }
    }
    for (std::size_t i = 0; i < bars.size(); ++i) {
        if (!bars[i].isCrowd())
            paintSingle(strip, bars[i], colours[i]);
    }
}

void ScenePainter::paintSingle(const Strip& strip, const Bar& bar, const QColor& colour)
{
    const QRectF rect = m_scene.rectOf(strip, bar);
    // A draw whose start was rebuilt, not measured, has a corner of this many pixels cut off.
    constexpr double corner = 6;
    if (strip.kind == Kind::Gpu && !strip.raw && m_scene.drawOf(strip, bar.longest).basis != Basis::Measured) {
        m_showsRebuiltStarts = true;
        if (rect.width() >= corner + 2) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.background);
            m_painter.drawPolygon(
                QPolygonF({rect.topLeft(), rect.topLeft() + QPointF(corner, 0), rect.topLeft() + QPointF(0, corner)}));
        }
    }
    if (rect.width() >= narrowestLabel / (strip.hasFrames() ? 2 : 1))
        writeLabel(rect, labelsOf(strip, bar), Theme::textOn(colour));
    if (m_scene.isSelected(strip, bar)) {
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(m_theme.text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(rect.adjusted(1, 0, -1, 0));
    }
}

void ScenePainter::writeLabel(const QRectF& bar, const QStringList& choices, const QColor& colour)
{
    QRectF area = bar.adjusted(4, 0, -3, 0);
    area.setLeft(std::max(area.left(), m_scene.cpu.left + 4));
    area.setRight(std::min(area.right(), m_scene.cpu.right()));
    // Measuring text is slow, so a choice with far too many letters is passed over without that.
    const double mostLetters = area.width() / (0.8 * m_metrics.averageCharWidth());
    const auto fitting = std::ranges::find_if(choices, [&](const QString& text) {
        return static_cast<double>(text.size()) <= mostLetters && m_metrics.horizontalAdvance(text) <= area.width();
    });
    write(area, fitting == choices.end() ? choices.back() : *fitting, colour);
}

QStringList ScenePainter::labelsOf(const Strip& strip, const Bar& bar) const
{
    const Row last = m_scene.rowsOf(strip, bar.longest).end - 1;
    const bool mayBeEstimate = strip.kind == Kind::Gpu && !strip.raw;
    const QString time =
        Text::withoutMargin(bar.duration, mayBeEstimate ? m_scene.drawOf(strip, bar.longest).margin : unknown);
    if (strip.hasFrames()) {
        const FrameNumber number = m_profile.frameAt(last).number;
        const QString frame = tr("frame %1").arg(number);
        if (strip.kind == Kind::GpuFrames)
            return {frame, QString::number(number), {}};
        // If several contexts swap, the run's number for a frame differs from the context's, so both are shown. The
        // context's number is known only in a profile that starts at frame 0.
        const bool showsContextFrame = number != bar.longest && m_profile.frames[0].number == 0;
        return {showsContextFrame ? tr("frame %1 (this context's frame %2)").arg(number).arg(bar.longest) : frame,
                frame, QString::number(number)};
    }
    if (strip.kind == Kind::Gaps)
        return {(isAsleep(m_scene, strip, bar) ? tr("asleep") : tr("own code")) + " · " + time, time};
    const QString name = toQt(strip.hasCalls() ? m_profile.functionAt(last)
                                               : m_profile.labels[m_scene.spansOf(strip)[bar.longest].label]);
    if (!strip.hasCalls())
        return {name + " · " + time, name};
    // A function's name is never elided, since the names of a family differ only at their ends.
    const Draw* draw = m_profile.drawAt(last);
    const ProgramInfo* program = draw ? m_profile.program(draw->program) : nullptr;
    if (!program)
        return {name + " · " + time, name, time, {}};
    const QString title = Text::program(program);
    return {title + " · " + time + " · " + name, title + " · " + time, program->label.empty() ? time : title, time, {}};
}

CallKind ScenePainter::kindOf(FunctionIndex function)
{
    std::optional<CallKind>& kind = m_kinds[function];
    if (!kind)
        kind = kindOfCall(m_profile.functions[function]);
    return *kind;
}

QColor ScenePainter::colourOf(const Strip& strip, const Bar& bar)
{
    if (!strip.hasCalls())
        return bar.isCrowd() || strip.hasFrames() ? m_theme.grid
                                                  : m_theme.ofSpan(m_scene.spansOf(strip)[bar.longest].label);
    if (strip.kind == Kind::Gaps)
        return mixed(m_theme.background, m_theme.application, isAsleep(m_scene, strip, bar) ? 0.15 : 0.6);
    if (m_scene.lanes.colourBy == ColourBy::Cost)
        return Theme::ofCost(bar.duration);
    const bool byKind = m_scene.lanes.colourBy == ColourBy::Kind;
    if (strip.kind == Kind::Cpu) {
        const CallKind kind = kindOf(m_profile.calls.lanes()[strip.index].function(bar.longest));
        if (byKind)
            return m_theme.ofKind(kind);
        if (kind == CallKind::State || kind == CallKind::Get)
            return m_theme.neutral;
        // Among this many calls, the program of the longest says nothing, and finding it is slow.
        constexpr std::size_t mostCallsWithProgram = 100;
        if (kind == CallKind::Draw && bar.end - bar.first > mostCallsWithProgram)
            return m_theme.neutral;
        // A call of any kind is coloured as a wait if under half of its time was the driver's work. That takes a
        // search, so it is not done for a crowd.
        const Row row = m_scene.rowsOf(strip, bar.longest).first;
        const bool waits = !bar.isCrowd() && 2 * m_profile.splitOfCall(row).driver < bar.duration;
        if (waits || (kind != CallKind::Draw && kind != CallKind::Window))
            return m_theme.ofKind(*m_kindsShown.insert(waits ? CallKind::Wait : kind).first);
        const Draw* draw = kind == CallKind::Draw ? m_profile.drawAt(row) : nullptr;
        return m_theme.ofProgram(m_scene.analysis->rankOf(draw ? draw->program : 0));
    }
    const Draw& draw = m_scene.drawOf(strip, bar.longest);
    if (byKind)
        return m_theme.ofKind(kindOf(m_profile.calls[draw.row].function));
    if (m_profile.program(draw.program))
        m_programWidths[draw.program] += bar.right - bar.left;
    return m_theme.ofProgram(m_scene.analysis->rankOf(draw.program));
}

bool ScenePainter::hasMatch(const Strip& strip, const Bar& bar) const
{
    const SearchResult& matches = *m_scene.matches;
    if (strip.kind == Kind::Gaps || strip.hasFrames())
        return false;
    if (!strip.hasCalls()) {
        const LabelIndex label = m_scene.spansOf(strip)[bar.longest].label;
        return label < matches.labels.size() && matches.labels[label];
    }
    // The rows that a bar spans include calls of other lanes, so a match among them need not be in this lane. Only the
    // first few are checked, which bounds the cost of a paint but may leave a crowd with a match dimmed.
    constexpr int mostTries = 8;
    const Row last = m_scene.rowsOf(strip, bar.end - 1).first;
    auto match = std::ranges::lower_bound(matches.rows, m_scene.rowsOf(strip, bar.first).first);
    for (int tries = 0; tries < mostTries && match != matches.rows.end() && *match <= last; ++tries, ++match) {
        const CallRecord call = m_profile.calls[*match];
        if (strip.kind == Kind::Cpu ? call.lane == strip.index
                                    : call.context == strip.context && m_profile.drawAt(*match))
            return true;
    }
    return false;
}

} // namespace framelane
