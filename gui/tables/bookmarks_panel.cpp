#include "gui/tables/bookmarks_panel.h"

#include "gui/common/text.h"
#include "gui/tables/profile_tables.h"

#include <QAction>
#include <QInputDialog>
#include <QTableView>

namespace framelane {

BookmarksPanel::BookmarksPanel(Document& document, TimelineView& timeline)
    : TablePanel(tr("Bookmarks"), document), m_run(document), m_timeline(timeline)
{
    view()
        .addAction(tr("Edit the note…"), Qt::Key_F2, this, &BookmarksPanel::edit)
        ->setShortcutContext(Qt::WidgetShortcut);
    view()
        .addAction(tr("Delete"), QKeySequence::Delete, this, &BookmarksPanel::deleteSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &TablePanel::entryChosen, this, [this](std::size_t entry) {
        if (entry < m_run.bookmarks().size())
            m_timeline.show(m_run.bookmarks()[entry].range);
    });
    for (const auto signal : {&Document::bookmarksChanged, &Document::analysisChanged})
        connect(&document, signal, this, &BookmarksPanel::refresh);
}

void BookmarksPanel::refresh()
{
    if (const ProfilePtr profile = m_run.profile())
        setContents([profile, bookmarks = m_run.bookmarks()] { return ProfileTables::bookmarks(profile, bookmarks); },
                    tr("Press B in the timeline to mark a place."));
}

void BookmarksPanel::add()
{
    const auto row = m_run.selection();
    const TimeRange time = m_run.range() ? m_run.range()->time
                           : row         ? m_run.profile()->wholeTime({*row, *row + 1})
                                         : m_timeline.target().cpu;
    bool accepted = false;
    const QString note = QInputDialog::getText(this, tr("Bookmark"), tr("Note"), QLineEdit::Normal, {}, &accepted);
    std::vector<Bookmark> bookmarks = m_run.bookmarks();
    bookmarks.push_back({time, note.toStdString()});
    if (accepted)
        m_run.setBookmarks(std::move(bookmarks));
}

void BookmarksPanel::edit()
{
    const std::vector<std::size_t> entries = selectedEntries();
    std::vector<Bookmark> bookmarks = m_run.bookmarks();
    if (entries.empty() || entries.front() >= bookmarks.size())
        return;
    std::string& note = bookmarks[entries.front()].note;
    bool accepted = false;
    note =
        QInputDialog::getText(this, tr("Bookmark"), tr("Note"), QLineEdit::Normal, toQt(note), &accepted).toStdString();
    if (accepted)
        m_run.setBookmarks(std::move(bookmarks));
}

void BookmarksPanel::deleteSelected()
{
    const std::vector<std::size_t> entries = selectedEntries();
    std::vector<Bookmark> kept;
    for (std::size_t entry = 0; entry < m_run.bookmarks().size(); ++entry) {
        if (std::ranges::count(entries, entry) == 0)
            kept.push_back(m_run.bookmarks()[entry]);
    }
    m_run.setBookmarks(std::move(kept));
}

} // namespace framelane
