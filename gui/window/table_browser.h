#pragma once

#include "gui/document/workspace.h"
#include "gui/timeline/timeline_view.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;
class QStackedWidget;

namespace framelane {

class BookmarksPanel;
class TablePanel;

/// Fills the tables of the profile, which follow the measured range, and shows the one that is chosen from a list. The
/// findings and the experiments are shown elsewhere. Used only on the window's thread.
class TableBrowser : public QWidget {
    Q_OBJECT

public:
    TableBrowser(Workspace& workspace, TimelineView& view);

    /// The caller gives these two a parent.
    TablePanel* findings() { return m_findings; }
    TablePanel* trials() { return m_trials; }

    BookmarksPanel& bookmarks() { return *m_bookmarks; }
    void showMessages();

    /// Whether it is a recorded program's output that is chosen.
    bool showsOutput() const;

private:
    void add(QWidget* page, const QString& name);
    QListWidgetItem* itemOf(QWidget* page) const;
    TablePanel* addTable(const QString& name);
    void refresh();
    void refreshFindings();
    void refreshMessages();
    void refreshCounts();
    void refreshTrials();

    /// The text that tells the user that a table is limited to the measured range. Empty if there is no range.
    QString scope() const;

    /// Shows a count beside a table's name.
    void showCount(TablePanel* panel, std::size_t count);

    Workspace& m_workspace;
    Document& m_document;
    QListWidget* m_list;
    QStackedWidget* m_pages;
    TablePanel *m_findings, *m_trials, *m_frames, *m_passes, *m_draws, *m_programs, *m_functions, *m_sites, *m_calls,
        *m_memory;
    BookmarksPanel* m_bookmarks;
    TablePanel* m_messages;
    QWidget* m_output;
    QTimer m_throttle;
};

} // namespace framelane
