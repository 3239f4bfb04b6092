#pragma once

#include "gui/tables/table.h"

#include <QAbstractTableModel>

namespace framelane {

/// One page of an Arrangement. Qt's views keep memory for every row, so a table of millions has several pages.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr std::size_t rowsInPage = 100'000;

    using QAbstractTableModel::QAbstractTableModel;

    /// With as many rows and columns as before, views keep their place and their selection.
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
