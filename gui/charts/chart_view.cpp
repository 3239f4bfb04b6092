#include "gui/charts/chart_view.h"

#include "gui/common/ticks.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// A chart is painted many times faster with lines of one pixel and no antialiasing. Only lines of up to this many
/// points get the better-looking wide, smooth pen.
constexpr qsizetype mostSmoothPoints = 200;

} // namespace

ChartView::ChartView(const QString& name)
{
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setMinimumSize(160, 84);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({0, 0, 0, 0});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->legend()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(m_x, Qt::AlignBottom);
    chart()->addAxis(m_y, Qt::AlignLeft);
    for (QValueAxis* axis : {m_x, m_y}) {
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(1);
        axis->setTruncateLabels(false);
    }
    m_x->setGridLineVisible(false);
    m_x->setLabelFormat("%.10g");
    m_y->setLabelFormat("%g&nbsp;ms");
    m_y->setLineVisible(false);
    applyColours();
}

void ChartView::setLine(std::size_t index, const QString& name, const QColor& colour, const QList<QPointF>& points,
                        Qt::PenStyle style)
{
    while (m_lines.size() <= index) {
        chart()->addSeries(m_lines.emplace_back(new QLineSeries));
        m_lines.back()->attachAxis(m_x);
        m_lines.back()->attachAxis(m_y);
    }
    QLineSeries& line = *m_lines[index];
    line.setName(name.toHtmlEscaped());
    line.setPen(QPen(colour, points.size() > mostSmoothPoints || style != Qt::SolidLine ? 1 : 1.6, style));
    line.setPointsVisible(points.size() == 1);
    line.replace(points);
    chart()->legend()->markers(&line).front()->setVisible(!name.isEmpty());
    setRenderHint(QPainter::Antialiasing, std::ranges::all_of(m_lines, [](const QLineSeries* each) {
                      return each->count() <= mostSmoothPoints;
                  }));
}

void ChartView::removeLines()
{
    chart()->removeAllSeries();
    m_lines.clear();
}

void ChartView::setRanges(double leastX, double mostX, double mostY)
{
    // The distances between ticks, in pixels, leave room for their labels.
    constexpr int pixelsPerTickX = 110;
    constexpr int pixelsPerTickY = 40;
    // An axis is never empty, since roundStep() needs a positive length.
    constexpr double shortestAxis = 1e-6;
    const double top = std::max(mostY, shortestAxis);
    const double stepY = roundStep(top / std::max(height() / pixelsPerTickY, 3));
    const double length = std::max(mostX - leastX, shortestAxis);
    const double stepX = std::max(roundStep(length / std::max(width() / pixelsPerTickX, 2)), m_leastStepX);
    // Qt creates millions of ticks if the interval is too small for the range, even for a moment. So the larger of the
    // old and the new interval applies while the range changes.
    for (const auto& [axis, least, most, step] :
         {std::tuple{m_x, leastX, leastX + length, stepX}, {m_y, 0.0, top, stepY}}) {
        axis->setTickInterval(std::max(step, axis->tickInterval()));
        axis->setRange(least, most);
        axis->setTickInterval(step);
    }
}

void ChartView::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        applyColours();
        Q_EMIT themeChanged();
    }
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    setRanges(m_x->min(), m_x->max(), m_y->max());
}

void ChartView::applyColours()
{
    const Theme colours = theme();
    chart()->setBackgroundBrush(colours.background);
    setBackgroundBrush(colours.background);
    chart()->legend()->setLabelColor(colours.faintText);
    for (QValueAxis* axis : {m_x, m_y}) {
        axis->setLabelsColor(colours.faintText);
        axis->setGridLineColor(colours.grid);
        axis->setLinePenColor(colours.grid);
    }
}

double inMilliseconds(Nanoseconds time)
{
    return static_cast<double>(time) / 1e6;
}

QList<QPointF> chartPoints(std::size_t count, const std::function<double(std::size_t)>& xOf,
                           const std::function<Nanoseconds(std::size_t)>& timeOf)
{
    // This bounds the cost of painting a line, at the price of detail in a long run.
    constexpr std::size_t mostPoints = 500;
    const std::size_t step = (count + mostPoints - 1) / mostPoints;
    QList<QPointF> points;
    for (std::size_t first = 0; first < count; first += step) {
        std::size_t longest = first;
        for (std::size_t index = first; index < std::min(first + step, count); ++index) {
            if (timeOf(index) > timeOf(longest))
                longest = index;
        }
        if (timeOf(longest) != unknown)
            points.emplace_back(xOf(longest), inMilliseconds(timeOf(longest)));
    }
    return points;
}

double heightFor(const QList<QPointF>& points)
{
    std::vector<double> values(points.size());
    std::ranges::transform(points, values.begin(), &QPointF::y);
    std::ranges::sort(values);
    // The axis ends a little above the largest value, unless that is a spike which would flatten all the others.
    constexpr double headroom = 1.1;
    constexpr double mostTimes90thPercentile = 3;
    if (values.empty())
        return 1;
    return std::min(headroom * values.back(), mostTimes90thPercentile * values[values.size() * 9 / 10]);
}

} // namespace framelane
