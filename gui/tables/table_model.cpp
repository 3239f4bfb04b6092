#include "gui/tables/table_model.h"

#include "gui/common/text.h"
#include "gui/common/theme.h"
#include "gui/document/background_job.h"

namespace framelane {

void TableModel::setArrangement(std::shared_ptr<const Arrangement> arrangement)
{
    const bool keepsShape = arrangement->size() == m_arrangement->size() && arrangement->size() > 0 &&
                            arrangement->table->columns.size() == m_arrangement->table->columns.size();
    if (!keepsShape)
        beginResetModel();
    disposeOf(std::exchange(m_arrangement, std::move(arrangement)));
    m_first = keepsShape ? m_first : 0;
    if (keepsShape)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    else
        endResetModel();
}

void TableModel::slideTo(std::size_t first)
{
    first = std::min(first, m_arrangement->size() - rowCount());
    if (first == m_first)
        return;
    const std::int64_t shift = static_cast<std::int64_t>(m_first) - static_cast<std::int64_t>(first);
    m_first = first;
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before)
        after << index(static_cast<int>(std::clamp<std::int64_t>(old.row() + shift, -1, rowCount())), old.column());
    changePersistentIndexList(before, after);
    Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_arrangement->size(), rowsInWindow));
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
                   ? Theme().ofProgram(m_document.analysis()->rankOf(table.programOf(entry)))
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
