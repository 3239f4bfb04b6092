#pragma once

#include "gui/charts/chart_view.h"
#include "gui/timeline/timeline_view.h"

class QLabel;

namespace framelane {

class PictureView;

/// The chart above the timeline, of each frame's total, CPU and GPU time. Clicking or dragging in it moves the
/// timeline. Used only on the window's thread.
class FrameChart : public ChartView {
    Q_OBJECT

public:
    /// The frame rate that the budget line stands for. The default is that of most displays, and the limits span any
    /// rate that a program would aim for.
    static constexpr double defaultFramesPerSecond = 60, leastFramesPerSecond = 1, mostFramesPerSecond = 1000;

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

    /// Shows a pop-up with a frame's times and the nearest thumbnail, below the global position `at`.
    void showPreview(std::size_t index, QPoint at);

    /// The first and the last frame in the timeline's target view.
    std::pair<FrameNumber, FrameNumber> framesInView() const;

    Document& m_document;
    TimelineView& m_view;
    double m_framesPerSecond = defaultFramesPerSecond;
    std::optional<std::pair<std::size_t, std::size_t>> m_dragged; ///< Indices of the frames at a drag's start and end
    std::pair<FrameNumber, FrameNumber> m_marked;                 ///< framesInView() when the view last changed
    QFrame* m_preview;
    PictureView* m_thumbnail;
    QLabel* m_previewText;
};

} // namespace framelane
