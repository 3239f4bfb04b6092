#pragma once

#include "gui/tables/table.h"

#include <QAbstractTableModel>

namespace framelane {

/// Presents one page of an Arrangement to a Qt view. Used only on the window's thread.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Qt's views keep memory for every row, so a table with millions of entries is split into pages of this many.
    static constexpr std::size_t rowsInPage = 100'000;

    using QAbstractTableModel::QAbstractTableModel;

    /// If the page and the numbers of rows and columns are unchanged, views keep their scroll position and selection.
    void setArrangement(std::shared_ptr<const Arrangement> arrangement, std::size_t page);

    const std::shared_ptr<const Arrangement>& arrangement() const { return m_arrangement; }
    std::size_t page() const { return m_page; }
    std::size_t pageCount() const
    {
        return std::max<std::size_t>((m_arrangement->size() + rowsInPage - 1) / rowsInPage, 1);
    }
    std::size_t entryAt(int row) const { return m_arrangement->entryAt(m_page * rowsInPage + row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Arrangement> m_arrangement = std::make_shared<Arrangement>();
    std::size_t m_page = 0;
};

} // namespace framelane
