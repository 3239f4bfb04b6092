#include "gui/charts/frame_chart.h"

#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/timeline/tooltips.h"

#include <QMouseEvent>

namespace framelane {

FrameChart::FrameChart(Document& document, TimelineView& view)
    : ChartView(tr("Frame times")),
      m_document(document),
      m_view(view),
      m_preview(new QFrame(this, Qt::ToolTip)),
      m_thumbnail(new PictureView(tr("Thumbnail"))),
      m_previewText(makeLabel())
{
    m_preview->setFrameShape(QFrame::StyledPanel);
    m_preview->setLayout(makeRow({m_thumbnail, m_previewText}));
    m_preview->layout()->setSizeConstraint(QLayout::SetFixedSize);
    setMouseTracking(true);
    connect(&document, &Document::profileChanged, this, &FrameChart::refresh);
    connect(this, &ChartView::themeChanged, this, &FrameChart::refresh);
    connect(&document, &Document::analysisChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&view, &TimelineView::changed, this, [this] {
        // The highlight shows the view's target, so the chart is repainted once per move, not at each animation step.
        if (m_document.profile() && std::exchange(m_marked, framesInView()) != m_marked)
            viewport()->update();
    });
}

void FrameChart::setBudget(double framesPerSecond)
{
    m_framesPerSecond = framesPerSecond;
    refresh();
}

void FrameChart::refresh()
{
    if (!m_document.profile()) {
        m_dragged.reset();
        m_preview->hide();
        removeLines();
        return;
    }
    const Column<Frame>& frames = m_document.profile()->frames;
    const std::size_t count = m_document.profile()->countedFrames();
    const auto numberOf = [&](std::size_t index) { return frames[index].number; };
    const QList<QPointF> cpu = chartPoints(m_document.profile()->hasCpuTimes ? count : 0, numberOf,
                                           [&](std::size_t i) { return frames[i].split.driver; });
    const QList<QPointF> whole =
        chartPoints(count, numberOf, [&](std::size_t i) { return m_document.profile()->timeOf(frames[i]); });
    const bool isRecorded = m_document.profile()->timing.isRecorded;
    // Until a replay has estimated the draws, all that is known of the GPU is when it finished each submission.
    bool showsFlushes = isRecorded;
    for (std::size_t index = 0; index < count && showsFlushes; ++index)
        showsFlushes = frames[index].timedDraws == 0;
    const QList<QPointF> gpu = chartPoints(
        count, numberOf, [&](std::size_t i) { return showsFlushes ? frames[i].afterFlush() : frames[i].gpu(); });
    const double first = numberOf(0) - 0.5;
    const double last = numberOf(count - 1) + 0.5;
    const double budget = 1000 / m_framesPerSecond;
    const double usual = std::max(heightFor(whole), gpu.empty() ? 0 : heightFor(gpu));
    setLine(0, tr("Frame"), theme().faintText, whole);
    setLine(1, isRecorded ? tr("Driver") : tr("CPU"), theme().cpu, cpu);
    setLine(2, showsFlushes ? tr("GPU after flush") : tr("GPU"), theme().gpu, gpu);
    if (isRecorded)
        setLine(3, tr("Application"), theme().application,
                chartPoints(count, numberOf, [&](std::size_t i) { return frames[i].split.application; }));
    setLine(isRecorded ? 4 : 3, Text::duration(std::llround(budget * 1e6)), theme().faintText,
            {{first, budget}, {last, budget}}, Qt::DashLine);
    // The y axis grows to show the budget line with some headroom, unless that would flatten the frames' times.
    constexpr double mostTimesUsual = 4;
    constexpr double headroom = 1.15;
    setRanges(first, last, budget < mostTimesUsual * usual ? std::max(usual, headroom * budget) : usual);
}

double FrameChart::xOf(double frame) const
{
    const QRectF plot = chart()->plotArea();
    return plot.left() + plot.width() * (frame - m_x->min()) / (m_x->max() - m_x->min());
}

std::size_t FrameChart::frameIndexAt(QPointF point) const
{
    // Frames narrower than `narrowestTarget` pixels cannot be pointed at one by one. The user then most likely aims at
    // a spike, so the slowest frame within `reachInPixels` is chosen.
    constexpr double narrowestTarget = 3;
    constexpr double reachInPixels = 2;
    const Column<Frame>& frames = m_document.profile()->frames;
    const double x = mapToScene(point.toPoint()).x();
    const auto firstFrom = [&](double at) {
        return std::min(frames.partitionPoint([&](const Frame& frame) { return xOf(frame.number + 0.5) < at; }),
                        frames.size() - 1);
    };
    const double reach = xOf(1) - xOf(0) < narrowestTarget ? reachInPixels : 0;
    std::size_t slowest = firstFrom(x - reach);
    for (std::size_t index = slowest, last = firstFrom(x + reach); index <= last; ++index) {
        if (frames[index].time() > frames[slowest].time())
            slowest = index;
    }
    return slowest;
}

std::pair<FrameNumber, FrameNumber> FrameChart::framesInView() const
{
    const Profile& profile = *m_document.profile();
    const RowRange rows = profile.rowsIn(m_view.target().cpu);
    const Row last = std::max<Row>(rows.end, 1) - 1;
    return {profile.frameAt(std::min(rows.first, last)).number, profile.frameAt(last).number};
}

void FrameChart::drawForeground(QPainter* painter, const QRectF& /*area*/)
{
    if (!m_document.profile())
        return;
    const Theme colours = theme();
    const QRectF plot = chart()->plotArea();
    const Column<Frame>& frames = m_document.profile()->frames;
    const auto [first, last] = m_dragged ? std::pair(frames[std::min(m_dragged->first, m_dragged->second)].number,
                                                     frames[std::max(m_dragged->first, m_dragged->second)].number)
                                         : framesInView();
    QRectF window(QPointF(xOf(first - 0.5), plot.top()), QPointF(xOf(last + 0.5), plot.bottom()));
    window.setWidth(std::max(window.width(), 2.0));
    QColor tint = colours.accent;
    tint.setAlpha(36);
    painter->setPen(colours.accent);
    painter->setBrush(tint);
    if (window.width() < plot.width() - 1)
        painter->drawRect(window.intersected(plot));

    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colours.warning);
    double previous = -1;
    for (const Finding& finding : m_document.analysis()->findings) {
        if (const double x = std::round(xOf(finding.frame)); std::exchange(previous, x) != x)
            painter->drawPolygon(QPolygonF({{x - 4, plot.top() - 7}, {x + 4, plot.top() - 7}, {x, plot.top()}}));
    }
}

void FrameChart::mousePressEvent(QMouseEvent* event)
{
    if (m_document.profile() && event->button() == Qt::LeftButton)
        m_dragged = {frameIndexAt(event->position()), frameIndexAt(event->position())};
}

void FrameChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_document.profile())
        return;
    const std::size_t index = frameIndexAt(event->position());
    if (m_dragged) {
        m_dragged->second = index;
        viewport()->update();
    }
    showPreview(index, mapToGlobal(QPoint(event->pos().x(), height())));
}

void FrameChart::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const auto dragged = std::exchange(m_dragged, std::nullopt);
    if (!dragged)
        return;
    m_preview->hide();
    viewport()->update();
    const Profile& profile = *m_document.profile();
    const auto [first, last] = std::minmax(dragged->first, dragged->second);
    if (first == last)
        m_view.showFrame(first);
    else
        m_view.show(profile.wholeTime({profile.frames[first].rows.first, profile.frames[last].rows.end}));
}

void FrameChart::keyPressEvent(QKeyEvent* event)
{
    if (m_document.profile() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        m_view.stepFrame(event->key() == Qt::Key_Left ? -1 : 1);
    else
        event->ignore();
}

void FrameChart::leaveEvent(QEvent* /*event*/)
{
    m_preview->hide();
}

void FrameChart::showPreview(std::size_t index, QPoint at)
{
    const Profile& profile = *m_document.profile();
    const Frame& frame = profile.frames[index];
    const auto distance = [&](const auto& thumbnail) {
        return std::abs(std::int64_t{thumbnail->frame} - frame.number);
    };
    const auto nearest = std::ranges::min_element(profile.thumbnails, {}, distance);
    const bool hasPicture = nearest != profile.thumbnails.end();
    QString text = Tooltips::ofFrame(profile, frame);
    if (hasPicture) {
        m_thumbnail->setImage(toImage((*nearest)->picture));
        m_thumbnail->setFixedSize(m_thumbnail->image().size());
        if (distance(*nearest) != 0)
            text += '\n' + tr("The picture is of frame %1").arg((*nearest)->frame);
    }
    m_thumbnail->setVisible(hasPicture);
    m_previewText->setText(text);
    m_preview->adjustSize();
    const QRect room = screen()->availableGeometry();
    m_preview->move(std::max(room.left(), std::min(at.x() - m_preview->width() / 2, room.right() - m_preview->width())),
                    at.y());
    m_preview->show();
}

} // namespace framelane
