#include "gui/tables/table_model.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/document/background_job.h"

namespace framelane {

void TableModel::setArrangement(std::shared_ptr<const Arrangement> arrangement, std::size_t page)
{
    const bool keepsShape = page == m_page && arrangement->size() == m_arrangement->size() && arrangement->size() > 0 &&
                            arrangement->table->columns.size() == m_arrangement->table->columns.size();
    if (!keepsShape)
        beginResetModel();
    disposeOf(std::exchange(m_arrangement, std::move(arrangement)));
    m_page = std::min(page, pageCount() - 1);
    if (keepsShape)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_arrangement->size() - m_page * rowsInPage, rowsInPage));
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_arrangement->table->columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Table& table = *m_arrangement->table;
    const Table::Column& column = table.columns[index.column()];
    const std::size_t entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return column.text(entry).replace('\n', ' ');
    case Qt::ToolTipRole: {
        // A tool tip cannot scroll, so it is cut to what fits on a screen.
        constexpr qsizetype longestToolTip = 2000;
        return column.isNumber || column.text(entry).size() <= column.characters
                   ? QVariant()
                   : Text::asLiteralTip(column.text(entry).left(longestToolTip));
    }
    case Qt::TextAlignmentRole:
        return static_cast<int>((column.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::DecorationRole:
        return index.column() == table.colouredColumn && table.programOf(entry)
                   ? Theme().ofProgram(table.programOf(entry))
                   : QVariant();
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Table::Column& column = m_arrangement->table->columns[section];
    switch (role) {
    case Qt::DisplayRole: return column.isNumber ? column.title + QString(3, QChar::Nbsp) : column.title;
    case Qt::TextAlignmentRole:
        return static_cast<int>((column.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::InitialSortOrderRole: return column.isNumber ? Qt::DescendingOrder : Qt::AscendingOrder;
    default: return {};
    }
}

} // namespace framelane
