#pragma once

#include "gui/timeline/frame_bars.h"
#include "gui/timeline/timeline_view.h"

#include <QWidget>

class QFrame;
class QLabel;

namespace framelane {

class PictureView;

/// Shows FrameBars above the timeline. Clicking a frame selects it, and dragging over frames zooms the timeline to
/// them. Used only on the window's thread.
class FrameChart : public QWidget {
    Q_OBJECT

public:
    /// The frame rate that the budget line stands for. The default is that of most displays, and the limits span any
    /// rate that a program would aim for.
    static constexpr double defaultFramesPerSecond = 60, leastFramesPerSecond = 1, mostFramesPerSecond = 1000;

    FrameChart(Document& document, TimelineView& view);

    double framesPerSecond() const { return m_framesPerSecond; }
    Nanoseconds budget() const { return std::llround(1e9 / m_framesPerSecond); }
    void setBudget(double framesPerSecond);

    /// There must be a profile.
    const FrameBars& bars();

    /// The height at which the chart reads well.
    int idealHeight();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();

    /// Shows a pop-up with a frame's times and the nearest thumbnail, below the global position `at`.
    void showPreview(std::size_t index, QPoint at);

    Document& m_document;
    TimelineView& m_view;
    double m_framesPerSecond = defaultFramesPerSecond;
    std::optional<FrameBars> m_bars;                              ///< Empty until they are next needed
    QPixmap m_painted;                                            ///< The bars as last painted; null if stale
    std::optional<std::pair<std::size_t, std::size_t>> m_dragged; ///< Indices of the frames at a drag's start and end
    QFrame* m_preview;
    PictureView* m_thumbnail;
    QLabel* m_previewText;
};

} // namespace framelane
