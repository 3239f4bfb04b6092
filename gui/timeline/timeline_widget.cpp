#include "gui/timeline/timeline_widget.h"

#include "core/run/gap_lane.h"
#include "gui/common/text.h"
#include "gui/timeline/scene_painter.h"
#include "gui/timeline/tooltips.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace framelane {
namespace {

using Axis = TimelineView::Axis;

// The factor by which a notch of the wheel or a key zooms, and the share of the width by which a key pans. Both trade
// speed of travel against fine control.
constexpr double zoomPerNotch = 1.4;
constexpr double panPerKey = 0.15;

void setMembership(std::set<ContextId>& contexts, ContextId context, bool isMember)
{
    if (isMember)
        contexts.insert(context);
    else
        contexts.erase(context);
}

} // namespace

TimelineWidget::TimelineWidget(Document& document, TimelineView& view) : m_document(document), m_view(view)
{
    setAccessibleName(tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    connect(&view, &TimelineView::changed, this, &TimelineWidget::refresh);
    connect(&view, &TimelineView::contextWanted, this, &TimelineWidget::scrollTo);
    for (const auto signal : {&Document::analysisChanged, &Document::selectionChanged, &Document::rangeChanged,
                              &Document::matchesChanged, &Document::bookmarksChanged})
        connect(&document, signal, this, &TimelineWidget::refresh);
}

Scene TimelineWidget::scene() const
{
    Scene scene = m_view.scene(palette(), font());
    scene.scroll = verticalScrollBar()->value();
    if (m_measuring)
        scene.range = {*m_measuring, {}, m_drag->axis == Axis::Gpu};
    scene.layOut(viewport()->size(), devicePixelRatioF());
    return scene;
}

void TimelineWidget::refresh()
{
    viewport()->update();
    if (!m_document.profile()) {
        m_drag.reset();
        m_measuring.reset();
        verticalScrollBar()->setRange(0, 0);
        return;
    }
    const Scene shown = scene();
    verticalScrollBar()->setRange(0, std::max(0, qCeil(shown.contentHeight - shown.laneArea.height())));
    verticalScrollBar()->setPageStep(qRound(shown.laneArea.height()));
    verticalScrollBar()->setSingleStep(qRound(2 * shown.line));
}

void TimelineWidget::scrollTo(ContextId context)
{
    const Scene shown = scene();
    double top = shown.size.height() + shown.contentHeight;
    double bottom = -shown.contentHeight;
    for (const Strip& strip : shown.strips) {
        if (strip.context == context && !strip.pinned) {
            top = std::min(top, strip.top);
            bottom = strip.top + strip.height;
        }
    }
    if (top > bottom)
        return;
    // Of a context that is too tall to fit, the GPU's lane at its bottom matters most.
    const double shift = std::max(std::min(top - shown.scrollingTop, 0.0), bottom - shown.laneArea.bottom());
    verticalScrollBar()->setValue(qRound(shown.scroll + shift));
}

void TimelineWidget::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (m_document.profile()) {
        const Scene shown = scene();
        ScenePainter(painter, shown).paint();
        return;
    }
    const Theme theme(palette());
    painter.fillRect(viewport()->rect(), theme.background);
    painter.setPen(theme.faintText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("Frames appear here as they are replayed."));
}

void TimelineWidget::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
    verticalScrollBar()->setValue(0);
    if (const ProfilePtr& profile = m_document.profile())
        scrollTo(
            profile->calls[m_document.focus().value_or(profile->frames[m_view.currentFrame()].rows.end - 1)].context);
}

Axis TimelineWidget::axisAt(const Scene& scene, QPointF point)
{
    const Strip* strip = scene.stripAt(point.y());
    return (strip ? strip->onGpuAxis() : point.y() >= scene.gpuAxis.top()) ? Axis::Gpu : Axis::Cpu;
}

void TimelineWidget::wheelEvent(QWheelEvent* event)
{
    if (!m_document.profile())
        return;
    const Scene shown = scene();
    if (event->position().x() < shown.cpu.left) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    const Axis axis = axisAt(shown, event->position());
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ShiftModifier || std::abs(notches.x()) > std::abs(notches.y()))
        m_view.pan(axis, -(notches.x() + notches.y()) * panPerKey / 2, true);
    else
        m_view.zoom(axis, std::pow(zoomPerNotch, notches.y()),
                    (event->position().x() - shown.cpu.left) / shown.cpu.width);
}

void TimelineWidget::keyPressEvent(QKeyEvent* event)
{
    if (!m_document.profile() || event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const Scene shown = scene();
    const QPointF mouse = viewport()->mapFromGlobal(QCursor::pos());
    const bool isUnderMouse = viewport()->underMouse() && mouse.x() >= shown.cpu.left;
    Axis axis = isUnderMouse ? axisAt(shown, mouse) : Axis::Cpu;
    if (event->modifiers() & Qt::ShiftModifier)
        axis = Axis::Gpu;
    const double anchor = isUnderMouse ? (mouse.x() - shown.cpu.left) / shown.cpu.width : 0.5;
    switch (event->key()) {
    case Qt::Key_W:
    case Qt::Key_Plus: m_view.zoom(axis, zoomPerNotch, anchor); break;
    case Qt::Key_S:
    case Qt::Key_Minus: m_view.zoom(axis, 1 / zoomPerNotch, anchor); break;
    case Qt::Key_A:
    case Qt::Key_Left: m_view.pan(axis, -panPerKey, true); break;
    case Qt::Key_D:
    case Qt::Key_Right: m_view.pan(axis, panPerKey, true); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void TimelineWidget::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton) {
        m_view.goBack();
        return;
    }
    if (event->button() == Qt::ForwardButton) {
        m_view.goForward();
        return;
    }
    if (!m_document.profile() || m_drag)
        return;
    const Scene shown = scene();
    const QPointF point = event->position();
    m_drag = Drag{event->button(), point, point, axisAt(shown, point)};
    if (const Strip* strip = shown.stripAt(point.y()); strip && point.x() < shown.cpu.left)
        m_drag->header = strip->context;
}

void TimelineWidget::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_document.profile())
        return;
    const Scene shown = scene();
    const QPointF point = event->position();
    if (!m_drag) {
        const QString tip = Tooltips::at(shown, point);
        QToolTip::showText(event->globalPosition().toPoint(), tip.isEmpty() ? tip : Text::asLiteralTip(tip),
                           viewport());
        return;
    }
    m_drag->moved |= (point - m_drag->start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!m_drag->moved)
        return;
    QToolTip::hideText();
    const QPointF step = point - std::exchange(m_drag->last, point);
    if (m_drag->button != Qt::LeftButton) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_view.pan(m_drag->axis, -step.x() / shown.cpu.width, false);
        verticalScrollBar()->setValue(qRound(shown.scroll - step.y()));
    } else if (m_drag->header) {
        viewport()->setCursor(Qt::SizeVerCursor);
    } else {
        const TimeScale& scale = m_drag->axis == Axis::Gpu ? shown.gpu : shown.cpu;
        const auto timeAt = [&](QPointF at) { return scale.timeAt(std::clamp(at.x(), scale.left, scale.right())); };
        m_measuring = {std::min(timeAt(m_drag->start), timeAt(point)), std::max(timeAt(m_drag->start), timeAt(point))};
        viewport()->update();
    }
}

void TimelineWidget::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_drag->button)
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    viewport()->unsetCursor();
    if (const auto time = std::exchange(m_measuring, std::nullopt))
        m_document.measure(*time, drag.axis == Axis::Gpu);
    else if (drag.button == Qt::LeftButton && drag.moved && drag.header)
        dropHeader(*drag.header, event->position().y());
    else if (drag.button == Qt::LeftButton)
        click(drag.start);
    else if (drag.button == Qt::RightButton && !drag.moved)
        showMenu(drag.start.toPoint());
}

void TimelineWidget::click(QPointF point)
{
    const Scene shown = scene();
    const Strip* strip = shown.stripAt(point.y());
    if (point.x() < shown.cpu.left) {
        if (strip && strip->kind == Strip::Kind::Frames)
            m_view.changeLanes([&](LaneSettings& lanes) {
                lanes.collapsed[strip->context] = !lanes.isCollapsed(*shown.profile, strip->context);
            });
    } else if (const Finding* finding = Tooltips::findingAt(shown, point)) {
        m_document.reveal(finding->row);
    } else if (const auto hit = shown.hitAt(point); hit && strip->hasCalls()) {
        m_document.select(hit->rows.first);
    } else if (hit) {
        m_document.selectPart(shown.partOf(*hit));
        if (!strip->hasFrames())
            m_document.limitTo(hit->rows, true);
    } else {
        m_document.select({});
        m_document.clearRange();
    }
}

void TimelineWidget::dropHeader(ContextId context, double y)
{
    const Scene shown = scene();
    const std::vector<ContextId> order = shown.lanes.contextsInOrder(*shown.profile);
    const Strip* strip = shown.stripAt(y);
    auto to = y < shown.laneArea.top() ? order.begin() : order.end();
    if (strip)
        to = std::ranges::find(order, strip->context);
    m_view.moveContext(context, static_cast<int>(to - std::ranges::find(order, context)));
}

void TimelineWidget::mouseDoubleClickEvent(QMouseEvent* event)
{
    const auto hit =
        m_document.profile() && event->button() == Qt::LeftButton ? scene().hitAt(event->position()) : std::nullopt;
    if (!hit) {
        mousePressEvent(event);
        return;
    }
    if (hit->strip.hasFrames() || hit->bar.isCrowd()) {
        m_view.showFrame(m_document.profile()->frameIndexAt(hit->rows.end - 1));
        return;
    }
    TimeRange time = hit->strip.onGpuAxis() ? m_document.profile()->gpuTime(hit->rows).value_or(TimeRange())
                                            : m_document.profile()->cpuTime(hit->rows);
    if (hit->strip.kind == Strip::Kind::Gaps)
        time.start = GapLane(*m_document.profile(), hit->strip.index).start(hit->bar.longest);
    // A margin on each side keeps the event's neighbours in sight.
    const Nanoseconds margin = time.length() / 8;
    m_view.show({time.start - margin, time.end + margin});
}

void TimelineWidget::contextMenuEvent(QContextMenuEvent* event)
{
    // Only the keyboard opens the menu here. A right drag pans, so a right click is handled in mouseReleaseEvent().
    if (event->reason() != QContextMenuEvent::Keyboard || !m_document.profile())
        return;
    const auto rect = m_document.selection() ? scene().rectOfCall(*m_document.selection(), false) : std::nullopt;
    showMenu(rect ? rect->center().toPoint() : QPoint(0, qCeil(scene().laneArea.top())));
}

void TimelineWidget::showMenu(QPoint point)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Scene shown = scene();
    const Strip* strip = shown.stripAt(point.y());
    if (const auto hit = shown.hitAt(point); hit && hit->strip.hasCalls())
        m_document.select(hit->rows.first);
    else if (hit)
        m_document.selectPart(shown.partOf(*hit));
    menu->addActions(actions());
    menu->addSeparator();
    addLaneActions(*menu, strip ? std::optional(strip->context) : std::nullopt);
    menu->popup(viewport()->mapToGlobal(point));
}

void TimelineWidget::addLaneActions(QMenu& menu, std::optional<ContextId> context)
{
    const auto add = [&](const QString& text, const std::function<void(LaneSettings&)>& change) {
        return menu.addAction(text, this, [this, change] { m_view.changeLanes(change); });
    };
    if (context) {
        const ContextId id = *context;
        const bool collapsed = m_view.lanes().isCollapsed(*m_document.profile(), id);
        const bool pinned = m_view.lanes().pinned.contains(id);
        const bool hidden = m_view.lanes().hidden.contains(id);
        add(collapsed ? tr("Expand") : tr("Collapse"), [=](LaneSettings& lanes) { lanes.collapsed[id] = !collapsed; });
        add(pinned ? tr("Unpin") : tr("Pin to the top"),
            [=](LaneSettings& lanes) { setMembership(lanes.pinned, id, !pinned); });
        menu.addAction(tr("Rename…"), this,
                       [this, id] {
                           bool isAccepted = false;
                           const QString name =
                               QInputDialog::getText(this, tr("Rename the Context"), tr("Name"), QLineEdit::Normal,
                                                     toQt(m_document.profile()->context(id)->info.name), &isAccepted);
                           if (isAccepted && m_document.profile())
                               m_document.renameContext(id, name);
                       })
            ->setEnabled(id != 0);
        menu.addAction(tr("Move up"), this, [this, id] { m_view.moveContext(id, -1); });
        menu.addAction(tr("Move down"), this, [this, id] { m_view.moveContext(id, 1); });
        add(hidden ? tr("Show") : tr("Hide"), [=](LaneSettings& lanes) { setMembership(lanes.hidden, id, !hidden); });
    }
    add(tr("Show hidden contexts"), [](LaneSettings& lanes) {
        lanes.hidden.clear();
    })->setEnabled(!m_view.lanes().hidden.empty());
}

bool TimelineWidget::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        QToolTip::hideText();
    // mouseMoveEvent() shows tool tips at once, so Qt's delayed event for them is swallowed.
    return event->type() == QEvent::ToolTip || QAbstractScrollArea::viewportEvent(event);
}

} // namespace framelane
