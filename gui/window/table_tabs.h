#pragma once

#include "gui/document/workspace.h"
#include "gui/timeline/timeline_view.h"

#include <QTabWidget>

namespace framelane {

class BookmarksPanel;
class TablePanel;

/// The tabs below the timeline: the tables of the profile, which follow the measured range, and some other panels. Used
/// only on the window's thread.
class TableTabs : public QTabWidget {
    Q_OBJECT

public:
    TableTabs(Workspace& workspace, TimelineView& view);

    /// Adds a tab after the tables of the run and the earlier panels, and before Bookmarks and Messages.
    void addPanel(QWidget* panel, const QString& name);

    void showMessages();

    BookmarksPanel& bookmarks() { return *m_bookmarks; }

    QSize sizeHint() const override { return {800, 260}; }

private:
    TablePanel* addTable(const QString& name);
    void refresh();
    void refreshFindings();
    void refreshMessages();
    void refreshCounts();
    void refreshTrials();

    /// The text that tells the user that a table is limited to the measured range. Empty if there is no range.
    QString scope() const;

    /// Shows a count in the title of a panel's tab.
    void showCount(TablePanel* panel, std::size_t count);

    Workspace& m_workspace;
    Document& m_document;
    TablePanel *m_findings, *m_draws, *m_programs, *m_functions, *m_sites, *m_calls, *m_frames, *m_memory;
    BookmarksPanel* m_bookmarks;
    TablePanel *m_messages, *m_trials;
    QTimer m_throttle;
};

} // namespace framelane
