#pragma once

#include "gui/tables/table_model.h"

#include <QScrollBar>

class QTableView;

namespace framelane {

/// Scrolls a view through all places of a table that is longer than its TableModel's window, by sliding that window. It
/// is hidden for a shorter table, which the view's own bar serves. Used only on the window's thread.
class RowScroller : public QScrollBar {
    Q_OBJECT

public:
    RowScroller(QTableView& view, TableModel& model);

    /// Slides the window so that it holds a place, and returns that place's row.
    int rowOf(std::size_t place);

private:
    void adapt();
    /// Makes a place the first in sight.
    void showFrom(std::size_t place);

    QTableView& m_view;
    TableModel& m_model;
    bool m_isSliding = false;
};

} // namespace framelane
