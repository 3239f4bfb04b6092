#pragma once

#include "gui/document/document.h"
#include "gui/tables/table_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;
class QTableView;

namespace framelane {

/// A sortable, filterable, copyable table that shares the document's selection. It is built off the window's
/// thread, and only while it can be seen.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    using Builder = std::function<Table()>;

    TablePanel(const QString& name, Document& document);

    /// An empty builder empties the table. `whenEmpty` is shown for a table with no entries.
    void setContents(Builder builder, const QString& whenEmpty = {}, const QString& scope = {});

    /// For a table of sentences.
    void wrapRows();

    /// For a short table that needs no filter.
    void hideControls();

    QTableView& view() { return *m_view; }
    TableModel& model() { return m_model; }
    bool isBusy() const { return m_job.isBusy(); }

    /// In the order shown.
    std::vector<std::size_t> selectedEntries() const;
    void copy();

Q_SIGNALS:
    void entryChosen(std::size_t entry);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void present(const std::shared_ptr<const Arrangement>& arrangement, std::optional<std::size_t> selectedPlace);
    void followSelection();
    void showPlace(std::optional<std::size_t> place);
    void choose(const QModelIndex& index);

    Document& m_document;
    TableModel m_model;
    QTableView* m_view;
    QLineEdit* m_filter;
    QLabel* m_summary;
    QSpinBox* m_page;
    Builder m_builder;
    std::shared_ptr<const Table> m_table; ///< Null until the builder has run
    QString m_whenEmpty, m_scope;
    bool m_isStale = false;
    bool m_isSelecting = false;
    BackgroundJob m_job, m_locating, m_copying;
};

} // namespace framelane
