#include "gui/tables/row_scroller.h"

#include <QScopedValueRollback>
#include <QTableView>

namespace framelane {

RowScroller::RowScroller(QTableView& view, TableModel& model) : QScrollBar(Qt::Vertical), m_view(view), m_model(model)
{
    setAccessibleName(tr("Rows"));
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    connect(this, &QScrollBar::valueChanged, this, [this](int place) { showFrom(place); });
    connect(view.verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this](int row) { showFrom(m_model.first() + row); });
    connect(view.verticalScrollBar(), &QScrollBar::rangeChanged, this, &RowScroller::adapt);
    connect(&model, &TableModel::modelReset, this, &RowScroller::adapt);
    hide();
}

void RowScroller::adapt()
{
    const std::size_t beyond = m_model.arrangement()->size() - m_model.rowCount();
    const QSignalBlocker quiet(this);
    setRange(0, static_cast<int>(std::min<std::size_t>(beyond + m_view.verticalScrollBar()->maximum(), INT_MAX)));
    setPageStep(m_view.verticalScrollBar()->pageStep());
    setValue(static_cast<int>(m_model.first()) + m_view.verticalScrollBar()->value());
    setVisible(beyond > 0);
    m_view.setVerticalScrollBarPolicy(beyond > 0 ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
}

int RowScroller::rowOf(std::size_t place)
{
    if (place < m_model.first() || place >= m_model.first() + m_model.rowCount())
        showFrom(place);
    return static_cast<int>(place - m_model.first());
}

void RowScroller::showFrom(std::size_t place)
{
    if (m_isSliding)
        return;
    const QScopedValueRollback sliding(m_isSliding, true);
    // The window slides before its edge comes in sight, so that the wheel and the keys never stop there.
    constexpr std::size_t margin = TableModel::rowsInWindow / 10;
    if (place < m_model.first() + margin || place + margin > m_model.first() + TableModel::rowsInWindow)
        m_model.slideTo(place - std::min(place, TableModel::rowsInWindow / 2));
    m_view.verticalScrollBar()->setValue(static_cast<int>(place - m_model.first()));
    setValue(static_cast<int>(place));
}

} // namespace framelane
