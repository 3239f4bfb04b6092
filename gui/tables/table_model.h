#pragma once

#include "gui/tables/table.h"

#include <QAbstractTableModel>

namespace framelane {

/// Presents an Arrangement to a Qt view. Of a very long one it presents only a "window" of consecutive places, which
/// RowScroller slides along. Used only on the main window's thread.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Qt's views keep memory for every row, so they get at most this many of a table with millions of entries.
    static constexpr std::size_t rowsInWindow = 100'000;

    explicit TableModel(const Document& document) : m_document(document) {}

    /// If the numbers of rows and columns are unchanged, views keep their scroll position and selection.
    void setArrangement(std::shared_ptr<const Arrangement> arrangement);

    /// Makes the window begin at a place, or as near to it as it can. A view's selection keeps its entries.
    void slideTo(std::size_t first);

    const std::shared_ptr<const Arrangement>& arrangement() const { return m_arrangement; }
    /// The place of row 0.
    std::size_t first() const { return m_first; }
    std::size_t entryAt(int row) const { return m_arrangement->entryAt(m_first + row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Document& m_document;
    std::shared_ptr<const Arrangement> m_arrangement = std::make_shared<Arrangement>();
    std::size_t m_first = 0;
};

} // namespace framelane
