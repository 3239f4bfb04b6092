#pragma once

#include "gui/document/document.h"
#include "gui/tables/table_model.h"

#include <QWidget>
#include <set>

class QLabel;
class QLineEdit;
class QTableView;

namespace framelane {

class RowScroller;

/// A table that can be sorted, filtered and copied, and that shares the document's selection. Used only on the window's
/// thread; its contents are built in the background, and only while it is visible.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    /// Runs on a background thread.
    using Builder = std::function<Table()>;

    TablePanel(const QString& name, Document& document);

    /// An empty `builder` empties the table. The summary line shows `whenEmpty` if the table has no entries, and
    /// `scope` to say what the table is limited to.
    void setContents(Builder builder, const QString& whenEmpty = {}, const QString& scope = {});

    /// Wraps the text of each row, and makes the row as high as that needs, for a table of sentences.
    void wrapRows();

    /// Hides the filter and the summary line, for a short table. The summary still says why a table is empty.
    void hideControls();

    QTableView& view() { return *m_view; }
    TableModel& model() { return m_model; }
    bool isBusy() const { return m_job.isBusy(); }

    /// The selected entries, in the order in which they are shown.
    std::vector<std::size_t> selectedEntries() const;

    void copy();

Q_SIGNALS:
    void entryChosen(std::size_t entry);
    void shown();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Starts building, filtering and sorting the table in the background. The result goes to present().
    void arrange();

    void present(const std::shared_ptr<const Arrangement>& arrangement, std::optional<std::size_t> selectedPlace);
    void followSelection();
    void selectEntries(const std::set<std::size_t>& entries);
    /// Gives the wrapped rows in sight their heights.
    void fitRows();

    /// Selects the row at a place of the Arrangement and scrolls to it, or clears the selection.
    void showPlace(std::optional<std::size_t> place);

    /// Handles the user's choice of a row, by revealing its call in the timeline.
    void choose(const QModelIndex& index);

    Document& m_document;
    TableModel m_model;
    QTableView* m_view;
    QLineEdit* m_filter;
    QLabel* m_summary;
    RowScroller* m_scroller;
    Builder m_builder;
    std::shared_ptr<const Table> m_table; ///< Null until the builder has run
    QString m_whenEmpty, m_scope;
    bool m_hasControls = true;
    bool m_isStale = false;     ///< arrange() was put off because the panel was hidden
    bool m_isSelecting = false; ///< This panel is changing a selection, and must not react to that change
    BackgroundJob m_job, m_locating, m_copying;
};

} // namespace framelane
