#include "gui/window/activities.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

namespace framelane {

Activities::Activities(QMainWindow& window, std::function<int()> heightAbove)
    : m_window(window), m_heightAbove(std::move(heightAbove))
{
    setAccessibleName(tr("Activities"));
    setDocumentMode(true);
    connect(this, &QTabWidget::currentChanged, this, &Activities::fit);
}

void Activities::add(QWidget* panel, const QString& name, Room room)
{
    m_rooms.push_back(room);
    addTab(panel, name);
}

QDockWidget* Activities::dock() const
{
    return qobject_cast<QDockWidget*>(parentWidget());
}

void Activities::fit()
{
    if (!isVisible() || !dock())
        return;
    m_window.layout()->activate();
    const double whole = m_window.centralWidget()->height() + dock()->height();
    if (m_fitted >= 0 && m_window.size() == m_sizeWhenFitted && dock()->height() != m_fittedHeight)
        m_rooms[m_fitted] = {dock()->height() / whole, dock()->height() / whole};
    m_fitted = currentIndex();
    const Room room = m_rooms[m_fitted];
    m_window.resizeDocks({dock()}, {qRound(std::clamp(whole - m_heightAbove(), room.least * whole, room.most * whole))},
                         Qt::Vertical);
    m_window.layout()->activate();
    m_sizeWhenFitted = m_window.size();
    m_fittedHeight = dock()->height();
}

} // namespace framelane
