#pragma once

#include "gui/document/workspace.h"
#include "gui/timeline/timeline_view.h"

#include <QTabWidget>

namespace framelane {

class TablePanel;

/// The tables of the profile, each limited to the measured range, and the other panels below the timeline.
class TableTabs : public QTabWidget {
    Q_OBJECT

public:
    TableTabs(Workspace& workspace, TimelineView& view);

    void showMessages();

    /// On the measured range, or else the selection, or else the view.
    void addBookmark();

    QSize sizeHint() const override { return {800, 260}; }

private:
    TablePanel* addTable(const QString& name);
    void refresh();
    void refreshFindings();
    void refreshBookmarks();
    QString scope() const;
    void editBookmark();
    void deleteBookmarks();
    void showCount(TablePanel* panel, std::size_t count);

    Workspace& m_workspace;
    Document& m_document;
    TimelineView& m_view;
    TablePanel *m_findings, *m_draws, *m_programs, *m_functions, *m_sites, *m_calls, *m_bookmarks, *m_messages;
    QTimer m_throttle;
};

} // namespace framelane
