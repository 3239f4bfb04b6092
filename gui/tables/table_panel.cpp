#include "gui/tables/table_panel.h"

#include "core/formats/exports.h"
#include "gui/common/text.h"
#include "gui/common/widgets.h"
#include "gui/tables/row_scroller.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>

#include <set>

namespace framelane {
namespace {

/// Pads right-aligned cells on the right, so that numbers do not touch the text in the next column. Used only on the
/// window's thread.
class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        cell.state &= ~QStyle::State_HasFocus;
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &cell, painter, option.widget);
        cell.state = option.state;
        cell.rect.adjust(0, 0, index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight ? -10 : 0, 0);
        QStyledItemDelegate::paint(painter, cell, index);
    }
};

} // namespace

TablePanel::TablePanel(const QString& name, Document& document)
    : m_document(document),
      m_model(document),
      m_view(named(new QTableView, name)),
      m_filter(makeField(tr("Filter for %1").arg(name), tr("Filter"))),
      m_summary(makeLabel()),
      m_scroller(new RowScroller(*m_view, m_model))
{
    m_view->setModel(&m_model);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setAlternatingRowColors(true);
    m_view->setItemDelegate(new PaddedCells(this));
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setIconSize({10, 10});
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(0);
    m_view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    QHeaderView* header = m_view->horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);

    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(tr("Copy"), QKeySequence::Copy, this, &TablePanel::copy)->setShortcutContext(Qt::WidgetShortcut);
    m_view
        ->addAction(tr("Sort by this column"), QKeySequence(Qt::ALT | Qt::Key_Down), this,
                    [this, header] {
                        const int column = m_view->currentIndex().column();
                        const bool wasDescending = header->sortIndicatorSection() == column &&
                                                   header->sortIndicatorOrder() == Qt::DescendingOrder;
                        header->setSortIndicator(column, wasDescending ? Qt::AscendingOrder : Qt::DescendingOrder);
                    })
        ->setShortcutContext(Qt::WidgetShortcut);

    m_filter->setMaximumWidth(260);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (const bool toEnd : {false, true}) {
        m_view
            ->addAction(toEnd ? tr("Go to the last row") : tr("Go to the first row"),
                        Qt::CTRL | (toEnd ? Qt::Key_End : Qt::Key_Home), this,
                        [this, toEnd] {
                            if (const std::size_t size = m_model.arrangement()->size()) {
                                showPlace(toEnd ? size - 1 : 0);
                                choose(m_view->currentIndex());
                            }
                        })
            ->setShortcutContext(Qt::WidgetShortcut);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    QHBoxLayout* controls = makeRow({m_filter, m_summary});
    controls->setSpacing(8);
    controls->setStretch(1, 1);
    layout->addLayout(controls);
    QHBoxLayout* body = makeRow({m_view, m_scroller});
    body->setSpacing(0);
    layout->addLayout(body, 1);

    connect(header, &QHeaderView::sortIndicatorChanged, this, [this, header](int column) {
        const std::vector<Table::Column>& columns = m_model.arrangement()->table->columns;
        const bool isSortable = column < 0 || column >= std::ssize(columns) || !columns[column].textInBackground;
        if (isSortable)
            arrange();
        else
            header->setSortIndicator(-1, Qt::AscendingOrder);
    });
    connect(m_filter, &QLineEdit::textChanged, this, &TablePanel::arrange);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &TablePanel::fitRows);
    connect(header, &QHeaderView::sectionResized, this, &TablePanel::fitRows, Qt::QueuedConnection);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        // When the view gains focus, Qt makes the first row current without selecting it. That is not the user's
        // choice, so the check is put off until the selection has been updated too.
        QMetaObject::invokeMethod(
            this,
            [this, row = index.row(), wasSetByCode = m_isSelecting] {
                if (!wasSetByCode && m_view->selectionModel()->isRowSelected(row))
                    choose(m_view->currentIndex());
            },
            Qt::QueuedConnection);
    });
    connect(m_view, &QTableView::clicked, this, &TablePanel::choose);
    connect(m_view, &QTableView::activated, this, &TablePanel::choose);
    connect(&document, &Document::selectionChanged, this, &TablePanel::followSelection);
    connect(&document, &Document::cleared, this, [this] { setContents({}); });
    connect(&m_job, &BackgroundJob::progressed, this, [this](const QString& activity, double fraction) {
        m_summary->setText(fraction > 0 ? activity + ' ' + Text::percent(fraction) : activity);
    });
    for (BackgroundJob* job : {&m_job, &m_copying})
        connect(job, &BackgroundJob::failed, m_summary, &QLabel::setText);
}

void TablePanel::setContents(Builder builder, const QString& whenEmpty, const QString& scope)
{
    m_builder = std::move(builder);
    m_table.reset();
    m_whenEmpty = whenEmpty;
    m_scope = scope;
    arrange();
}

void TablePanel::wrapRows()
{
    m_view->setWordWrap(true);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setTextElideMode(Qt::ElideNone);
}

void TablePanel::fitRows()
{
    constexpr int padding = 6;
    for (int row = std::max(m_view->rowAt(0), 0);
         m_view->wordWrap() && row < m_model.rowCount() && m_view->rowViewportPosition(row) < m_view->height(); ++row)
        m_view->setRowHeight(row, static_cast<QAbstractItemView*>(m_view)->sizeHintForRow(row) + padding);
}

void TablePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitRows();
}

void TablePanel::hideControls()
{
    m_hasControls = false;
    m_filter->hide();
    m_summary->hide();
}

void TablePanel::showEvent(QShowEvent* /*event*/)
{
    Q_EMIT shown();
    if (m_isStale)
        arrange();
    else
        followSelection();
}

void TablePanel::arrange()
{
    m_isStale = !isVisible();
    m_locating.discard();
    if (!m_builder || m_isStale) {
        m_job.discard();
        present(std::make_shared<Arrangement>(), {});
        return;
    }
    const QHeaderView* header = m_view->horizontalHeader();
    m_job.start([this, builder = m_builder, table = m_table, filter = m_filter->text().trimmed(),
                 selection = m_document.focus(), column = header->sortIndicatorSection(),
                 direction = header->sortIndicatorOrder()](const BackgroundJob::Control& control) {
        const auto built = table ? table : std::make_shared<const Table>(builder());
        const auto arrangement = std::make_shared<Arrangement>(
            Arrangement::of(built, filter, column, direction, control.reporter(tr("Arranging…"))));
        control.post([=, this, place = selection ? arrangement->placeOf(*selection) : std::nullopt] {
            m_table = built;
            present(arrangement, place);
            if (selection != m_document.focus())
                followSelection();
        });
    });
}

void TablePanel::present(const std::shared_ptr<const Arrangement>& arrangement,
                         std::optional<std::size_t> selectedPlace)
{
    const bool hasNewColumns = std::ssize(arrangement->table->columns) != m_model.columnCount();
    const bool keepsRows = arrangement->size() == m_model.arrangement()->size();
    // A selection of this many separate ranges is not checked for being unchanged, which bounds the work done here.
    constexpr qsizetype tooManyRanges = 500;
    const std::vector<std::size_t> selected = keepsRows && m_view->selectionModel()->selection().size() < tooManyRanges
                                                  ? selectedEntries()
                                                  : std::vector<std::size_t>();
    const QScopedValueRollback selecting(m_isSelecting, true);
    m_model.setArrangement(arrangement);
    for (int column = 0; hasNewColumns && column < m_model.columnCount(); ++column) {
        const Table::Column& definition = arrangement->table->columns[column];
        // Text that wraps takes only the width that is left.
        const int characters = m_view->wordWrap() && column + 1 == m_model.columnCount() ? 0 : definition.characters;
        m_view->setColumnWidth(column, std::max(characters * fontMetrics().horizontalAdvance('0'),
                                                fontMetrics().horizontalAdvance(definition.title) + 20) +
                                           10);
    }
    // The view lays its rows out only later, and could not scroll to one before that.
    m_view->doItemsLayout();
    fitRows();

    const QString all = Text::count(static_cast<std::int64_t>(arrangement->table->size));
    const QString count =
        arrangement->size() == arrangement->table->size
            ? tr("Rows: %1").arg(all)
            : tr("Rows: %1 of %2").arg(Text::count(static_cast<std::int64_t>(arrangement->size())), all);
    m_summary->setText((arrangement->table->size == 0 ? m_whenEmpty : count) +
                       (m_scope.isEmpty() ? "" : " · " + m_scope));
    m_summary->setVisible(m_hasControls || !m_scope.isEmpty() || (arrangement->size() == 0 && !m_whenEmpty.isEmpty()));
    // A table that is refreshed in place keeps the user's selection and scrolling.
    if (selected.size() > 1 && selected != selectedEntries() && std::cmp_equal(arrangement->size(), m_model.rowCount()))
        selectEntries({selected.begin(), selected.end()});
    else if (selected.empty() || selected != selectedEntries())
        showPlace(selectedPlace);
}

void TablePanel::selectEntries(const std::set<std::size_t>& entries)
{
    QItemSelection rows;
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (entries.contains(m_model.entryAt(row)))
            rows.select(m_model.index(row, 0), m_model.index(row, m_model.columnCount() - 1));
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

void TablePanel::followSelection()
{
    if (m_isSelecting || !isVisible())
        return;
    if (!m_document.focus()) {
        showPlace({});
        return;
    }
    m_locating.start(
        [this, arrangement = m_model.arrangement(), row = *m_document.focus()](const BackgroundJob::Control& control) {
            control.post([this, arrangement, place = arrangement->placeOf(row)] {
                if (arrangement == m_model.arrangement())
                    showPlace(place);
            });
        });
}

void TablePanel::showPlace(std::optional<std::size_t> place)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    if (!place) {
        m_view->clearSelection();
        return;
    }
    const QModelIndex index = m_model.index(m_scroller->rowOf(*place), std::max(m_view->currentIndex().column(), 0));
    const bool wasInSight = m_view->viewport()->rect().contains(0, m_view->visualRect(index).center().y());
    if (!wasInSight)
        m_view->scrollTo(index, QAbstractItemView::PositionAtCenter);
    // Scrolling may have slid the window.
    m_view->selectionModel()->setCurrentIndex(m_model.index(m_scroller->rowOf(*place), index.column()),
                                              QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TablePanel::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    const QScopedValueRollback selecting(m_isSelecting, true);
    const std::size_t entry = m_model.entryAt(index.row());
    const Table& table = *m_model.arrangement()->table;
    if (table.partOf)
        m_document.revealPart(table.partOf(entry));
    else if (const auto row = table.rowOf ? table.rowOf(entry) : std::nullopt)
        m_document.reveal(*row);
    Q_EMIT entryChosen(entry);
}

std::vector<std::size_t> TablePanel::selectedEntries() const
{
    std::set<int> rows;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
    }
    std::vector<std::size_t> entries(rows.size());
    std::ranges::transform(rows, entries.begin(), [this](int row) { return m_model.entryAt(row); });
    return entries;
}

void TablePanel::copy()
{
    std::vector<std::size_t> selected = selectedEntries();
    // The view holds only a part of a long table, so selecting all of that part means the whole table.
    if (const Arrangement& all = *m_model.arrangement(); selected.size() == TableModel::rowsInWindow) {
        constexpr std::size_t mostCopiedRows = 1'000'000; // About what a spreadsheet holds
        if (all.size() > mostCopiedRows) {
            m_summary->setText(tr("At most %1 rows can be copied. Filter them, or export the run as CSV.")
                                   .arg(Text::count(mostCopiedRows)));
            return;
        }
        selected.resize(all.size());
        for (std::size_t place = 0; place < all.size(); ++place)
            selected[place] = all.entryAt(place);
    }
    std::vector<Table::Column> columns = m_model.arrangement()->table->columns;
    for (Table::Column& column : columns) {
        if (column.textInBackground)
            column.text = column.textInBackground();
    }
    m_copying.start([columns, entries = std::move(selected)](const BackgroundJob::Control& control) {
        // Cells are separated by tabs, for pasting into a spreadsheet. Text from a trace must therefore neither contain
        // a tab nor look like a formula.
        const auto lineOf = [&](const std::function<QString(const Table::Column&)>& textOf) {
            QStringList cells;
            for (const Table::Column& column : columns)
                cells << (column.isNumber ? textOf(column)
                                          : toQt(spreadsheetText(textOf(column).simplified().toStdString())));
            return cells.join('\t') + '\n';
        };
        QString text = lineOf([](const Table::Column& column) { return column.title; });
        for (const std::size_t entry : entries) {
            if (control.isCancelled())
                return;
            text += lineOf([&](const Table::Column& column) { return column.text(entry); });
        }
        control.post([text] { QGuiApplication::clipboard()->setText(text); });
    });
}

} // namespace framelane
