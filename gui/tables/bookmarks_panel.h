#pragma once

#include "gui/tables/table_panel.h"
#include "gui/timeline/timeline_view.h"

namespace framelane {

/// Lists the places that the user has marked, and edits their notes.
class BookmarksPanel : public TablePanel {
    Q_OBJECT

public:
    BookmarksPanel(Document& document, TimelineView& timeline);

    /// On the measured range, or else the selection, or else the view.
    void add();

private:
    void refresh();
    void edit();
    void deleteSelected();

    Document& m_run;
    TimelineView& m_timeline;
};

} // namespace framelane
