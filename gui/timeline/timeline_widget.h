#pragma once

#include "gui/timeline/timeline_view.h"

#include <QAbstractScrollArea>

class QMenu;

namespace framelane {

/// The timeline on screen: it paints a Scene, and turns mouse and key events into changes of the TimelineView and the
/// Document. Used only on the window's thread.
class TimelineWidget : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineWidget(Document& document, TimelineView& view);

    /// The scene as it would be painted now, already laid out. There must be a profile.
    Scene scene() const;

    /// Adds the actions that collapse, pin, move and hide a context, if one is given, and the action that shows hidden
    /// contexts.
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
    /// The state of the mouse from the press of a button to its release.
    struct Drag {
        Qt::MouseButton button;
        QPointF start, last;
        TimelineView::Axis axis;
        std::optional<ContextId> header; ///< The context whose name was pressed; a left drag then reorders contexts
        bool moved = false;              ///< Far enough to count as a drag and not a click
    };

    void refresh();
    void scrollTo(ContextId context);
    void click(QPointF point);

    /// Moves a context whose name was dragged to the place of the context at `y`.
    void dropHeader(ContextId context, double y);

    void showMenu(QPoint point);
    static TimelineView::Axis axisAt(const Scene& scene, QPointF point);

    Document& m_document;
    TimelineView& m_view;
    std::optional<Drag> m_drag;
    std::optional<TimeRange> m_measuring; ///< The range that a left drag has covered so far
};

} // namespace framelane
