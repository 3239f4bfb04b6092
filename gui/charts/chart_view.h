#pragma once

#include "gui/common/theme.h"

#include <QChartView>
#include <QValueAxis>

class QLineSeries;

namespace framelane {

/// A compact line chart with two value axes, in the application's colours. Used only on the window's thread.
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(const QString& name);

    /// Creates or replaces the line with this index. A line with an empty name is left out of the legend.
    void setLine(std::size_t index, const QString& name, const QColor& colour, const QList<QPointF>& points,
                 Qt::PenStyle style = Qt::SolidLine);

    void removeLines();

    /// Sets the ranges of both axes, and gives them round ticks. The y axis starts at 0.
    void setRanges(double leastX, double mostX, double mostY);

    Theme theme() const { return Theme(palette()); }
    QSize sizeHint() const override { return {400, 130}; }

Q_SIGNALS:
    void themeChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    QValueAxis* m_x = new QValueAxis;
    QValueAxis* m_y = new QValueAxis;
    double m_leastStepX = 1; ///< Between ticks; 1 suits an axis that counts frames or turns

private:
    void applyColours();

    std::vector<QLineSeries*> m_lines;
};

double inMilliseconds(Nanoseconds time);

/// Turns `count` times into points whose y is in milliseconds, and leaves out unknown times. If there are many, each
/// group of neighbours is reduced to its largest, so that no spike is lost.
QList<QPointF> chartPoints(std::size_t count, const std::function<double(std::size_t)>& xOf,
                           const std::function<Nanoseconds(std::size_t)>& timeOf);

/// A top for the y axis that shows the usual values well. The few values far above them run off the chart.
double heightFor(const QList<QPointF>& points);

} // namespace framelane
