#pragma once

#include "gui/document/workspace.h"
#include "gui/timeline/timeline_view.h"

#include <QTabWidget>

namespace framelane {

class BookmarksPanel;
class TablePanel;

/// The tables of the profile, each limited to the measured range, and the other panels below the timeline.
class TableTabs : public QTabWidget {
    Q_OBJECT

public:
    TableTabs(Workspace& workspace, TimelineView& view);

    void showMessages();

    BookmarksPanel& bookmarks() { return *m_bookmarks; }

    QSize sizeHint() const override { return {800, 260}; }

private:
    TablePanel* addTable(const QString& name);
    void refresh();
    void refreshFindings();
    void refreshMessages();
    QString scope() const;
    void showCount(TablePanel* panel, std::size_t count);

    Workspace& m_workspace;
    Document& m_document;
    TablePanel *m_findings, *m_draws, *m_programs, *m_functions, *m_sites, *m_calls;
    BookmarksPanel* m_bookmarks;
    TablePanel* m_messages;
    QTimer m_throttle;
};

} // namespace framelane
