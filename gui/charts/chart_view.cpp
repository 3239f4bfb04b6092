#include "gui/charts/chart_view.h"

#include "gui/common/ticks.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>

#include <algorithm>
#include <cmath>

namespace framelane {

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
    // Thin lines are painted many times faster.
    line.setPen(QPen(colour, points.size() > 200 || style != Qt::SolidLine ? 1 : 1.6, style));
    line.setPointsVisible(points.size() == 1);
    line.replace(points);
    chart()->legend()->markers(&line).front()->setVisible(!name.isEmpty());
    setRenderHint(QPainter::Antialiasing,
                  std::ranges::all_of(m_lines, [](const QLineSeries* each) { return each->count() <= 200; }));
}

void ChartView::removeLines()
{
    chart()->removeAllSeries();
    m_lines.clear();
}

void ChartView::setRanges(double leastX, double mostX, double mostY)
{
    const double stepY = roundStep(std::max(mostY, 1e-6) / std::max(height() / 40, 2));
    const double length = std::max(mostX - leastX, 1e-6);
    const double stepX = std::max(roundStep(length / std::max(width() / 110, 2)), m_leastStepX);
    // A step that is too small for the range, even for a moment, makes millions of ticks.
    for (const auto& [axis, least, most, step] :
         {std::tuple{m_x, leastX, leastX + length, stepX}, {m_y, 0.0, std::max(mostY, 1e-6), stepY}}) {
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
    constexpr std::size_t mostPoints = 500;
    const std::size_t step = (count + mostPoints - 1) / mostPoints;
    QList<QPointF> points;
    for (std::size_t first = 0; first < count; first += step) {
        std::size_t longest = first;
        for (std::size_t index = first; index < std::min(first + step, count); ++index)
            longest = timeOf(index) > timeOf(longest) ? index : longest;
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
    return values.empty() ? 1 : std::min(1.1 * values.back(), 3 * values[values.size() * 9 / 10]);
}

} // namespace framelane
