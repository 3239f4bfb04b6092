#pragma once

#include "gui/charts/chart_view.h"
#include "gui/timeline/timeline_view.h"

class QLabel;

namespace framelane {

class PictureView;

/// CPU and GPU time for each frame: the overview that steers the timeline.
class FrameChart : public ChartView {
    Q_OBJECT

public:
    FrameChart(Document& document, TimelineView& view);

    double framesPerSecond() const { return m_framesPerSecond; }
    void setBudget(double framesPerSecond);

protected:
    void drawForeground(QPainter* painter, const QRectF& area) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    double xOf(double frame) const;
    std::size_t frameIndexAt(QPointF point) const;
    void showPreview(std::size_t index, QPoint at);
    std::pair<FrameNumber, FrameNumber> framesInView() const;

    Document& m_document;
    TimelineView& m_view;
    double m_framesPerSecond = 60;
    std::optional<std::pair<std::size_t, std::size_t>> m_dragged;
    std::pair<FrameNumber, FrameNumber> m_marked;
    QFrame* m_preview;
    PictureView* m_thumbnail;
    QLabel* m_previewText;
};

} // namespace framelane
