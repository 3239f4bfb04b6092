// The arrows that show what a call waited for.

#include "gui/timeline/scene_painter.h"

#include <QPainterPath>

namespace framelane {

void ScenePainter::paintWaits()
{
    // With more fences in view, their arrows would hide the lanes. Only those of the selected call are shown then.
    constexpr std::size_t mostFences = 40;
    // This bounds the work of a repaint. Among so many waits, hardly any is wide enough for an arrow.
    constexpr std::size_t mostExamined = 2000;
    // A wait narrower than this many pixels is not what holds up the frames in view.
    constexpr double narrowestWait = 16;
    const RowRange rows = m_profile.rowsIn(m_scene.cpuTime);
    const auto indicesIn = [&](const auto& waits) {
        return std::pair(waits.partitionPoint([&](const auto& wait) { return wait.row + 1 < rows.first; }),
                         waits.partitionPoint([&](const auto& wait) { return wait.row < rows.end; }));
    };
    std::set<Row> waiting;
    const auto [firstFence, endOfFences] = indicesIn(m_profile.fenceWaits);
    for (std::size_t index = firstFence; index < endOfFences && endOfFences - firstFence <= mostFences; ++index)
        waiting.insert(m_profile.fenceWaits[index].row);
    const auto [firstWait, endOfWaits] = indicesIn(m_profile.waits);
    for (std::size_t index = firstWait; index < endOfWaits && endOfWaits - firstWait <= mostExamined; ++index) {
        const Wait& wait = m_profile.waits[index];
        if (!wait.followsCall && static_cast<double>(wait.time) >= narrowestWait * m_scene.cpu.perUnit())
            waiting.insert(wait.row);
    }
    if (m_scene.selection)
        waiting.insert(*m_scene.selection);

    m_painter.setClipRect(m_scene.laneArea.adjusted(m_scene.cpu.left, 0, 0, 0));
    for (const Row row : waiting) {
        const auto wait = m_scene.rectOfCall(row, false);
        const auto fence = m_profile.fenceAwaitedAt(row);
        const Draw* draw = m_profile.drawAwaitedAt(row);
        const QColor colour = row == m_scene.selection || (fence && fence == m_scene.selection)
                                  ? m_theme.text
                                  : m_theme.ofKind(CallKind::Wait);
        if (const auto from = wait && fence ? m_scene.rectOfCall(*fence, false) : std::nullopt)
            paintArrow(from->center(), {wait->left(), wait->center().y()}, colour);
        if (const auto to = wait && draw ? m_scene.rectOfCall(draw->row, true) : std::nullopt) {
            const bool isBelow = to->top() > wait->top();
            paintArrow({wait->center().x(), isBelow ? wait->bottom() : wait->top()},
                       {to->right(), isBelow ? to->top() : to->bottom()}, colour);
        }
    }
}

void ScenePainter::paintArrow(QPointF from, QPointF to, const QColor& colour)
{
    // An arrow along one lane bows upwards, so that it does not run through the bars in between.
    constexpr double headLength = 7;
    const bool isLevel = std::abs(from.y() - to.y()) < 1;
    const QPointF control = (from + to) / 2 - QPointF(0, isLevel ? 2 * m_scene.line : 0);
    QPainterPath path(from);
    path.quadTo(control, to);
    m_painter.strokePath(path, QPen(colour, 1.3));
    QTransform head = QTransform::fromTranslate(to.x(), to.y());
    head.rotate(-QLineF(control, to).angle()).scale(headLength, headLength);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(head.map(QPolygonF({{0, 0}, {-1, 0.45}, {-1, -0.45}})));
}

} // namespace framelane
