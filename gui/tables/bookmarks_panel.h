#pragma once

#include "gui/tables/table_panel.h"
#include "gui/timeline/timeline_view.h"

namespace framelane {

/// Lists the user's bookmarks, and adds, edits and deletes them. Used only on the window's thread.
class BookmarksPanel : public TablePanel {
    Q_OBJECT

public:
    BookmarksPanel(Document& document, TimelineView& timeline);

    /// Asks for a note, and bookmarks the measured range, or else the selected call, or else the time in view.
    void add();

private:
    void refresh();
    void edit();
    void deleteSelected();

    Document& m_document;
    TimelineView& m_timeline;
};

} // namespace framelane
