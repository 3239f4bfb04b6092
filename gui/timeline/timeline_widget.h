#pragma once

#include "gui/timeline/timeline_view.h"

#include <QAbstractScrollArea>

class QMenu;

namespace framelane {

/// The timeline on screen: it paints a Scene, and turns the mouse and the keys into changes of the view.
class TimelineWidget : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineWidget(Document& document, TimelineView& view);

    /// As it is painted now. There must be a profile.
    Scene scene() const;

    /// Collapsing, pinning, moving and hiding.
    void addLaneActions(QMenu& menu, std::optional<ContextId> context);

    QSize sizeHint() const override { return {800, 340}; }
    QSize minimumSizeHint() const override { return {320, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        QPointF start, last;
        TimelineView::Axis axis;
        std::optional<ContextId> header; ///< That is being moved
        bool moved = false;
    };

    void refresh();
    void scrollTo(ContextId context);
    void click(QPointF point);
    void dropHeader(ContextId context, double y);
    void showMenu(QPoint point);
    static TimelineView::Axis axisAt(const Scene& scene, QPointF point);

    Document& m_document;
    TimelineView& m_view;
    std::optional<Drag> m_drag;
    std::optional<TimeRange> m_measuring;
};

} // namespace framelane
