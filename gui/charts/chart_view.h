#pragma once

#include "gui/common/theme.h"

#include <QChartView>
#include <QValueAxis>

class QLineSeries;

namespace framelane {

/// A compact chart with two value axes, in the application's colours.
class ChartView : public QChartView {
    Q_OBJECT

public:
    explicit ChartView(const QString& name);

    void setLine(std::size_t index, const QString& name, const QColor& colour, const QList<QPointF>& points,
                 Qt::PenStyle style = Qt::SolidLine);
    void removeLines();

    /// The y axis runs from 0, in round steps.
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
    double m_leastStepX = 1;

private:
    void applyColours();

    std::vector<QLineSeries*> m_lines;
};

double inMilliseconds(Nanoseconds time);

/// Points in milliseconds; unknown times are passed over. Where they are many, each point is the largest of its
/// neighbours, so that no spike is lost.
QList<QPointF> chartPoints(std::size_t count, const std::function<double(std::size_t)>& xOf,
                           const std::function<Nanoseconds(std::size_t)>& timeOf);

/// A height that shows the usual values well: the few far above it run off the top.
double heightFor(const QList<QPointF>& points);

} // namespace framelane
