#include "gui/tables/bookmarks_panel.h"

#include "gui/common/text.h"
#include "gui/tables/profile_tables.h"

#include <QAction>
#include <QInputDialog>
#include <QTableView>

namespace framelane {

BookmarksPanel::BookmarksPanel(Document& document, TimelineView& timeline)
    : TablePanel(tr("Bookmarks"), document), m_document(document), m_timeline(timeline)
{
    view()
        .addAction(tr("Edit the note…"), Qt::Key_F2, this, &BookmarksPanel::edit)
        ->setShortcutContext(Qt::WidgetShortcut);
    view()
        .addAction(tr("Delete"), QKeySequence::Delete, this, &BookmarksPanel::deleteSelected)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(this, &TablePanel::entryChosen, this, [this](std::size_t entry) {
        if (entry < m_document.bookmarks().size())
            m_timeline.show(m_document.bookmarks()[entry].range);
    });
    for (const auto signal : {&Document::bookmarksChanged, &Document::analysisChanged})
        connect(&document, signal, this, &BookmarksPanel::refresh);
}

void BookmarksPanel::refresh()
{
    if (const ProfilePtr profile = m_document.profile())
        setContents(
            [profile, bookmarks = m_document.bookmarks()] { return ProfileTables::bookmarks(profile, bookmarks); },
            tr("Press B in the timeline to mark a place."));
}

void BookmarksPanel::add()
{
    const auto row = m_document.selection();
    TimeRange time = m_timeline.target().cpu;
    if (m_document.range())
        time = m_document.range()->time;
    else if (row)
        time = m_document.profile()->wholeTime({*row, *row + 1});
    bool accepted = false;
    const QString note = QInputDialog::getText(this, tr("Bookmark"), tr("Note"), QLineEdit::Normal, {}, &accepted);
    std::vector<Bookmark> bookmarks = m_document.bookmarks();
    bookmarks.push_back({time, note.toStdString()});
    if (accepted)
        m_document.setBookmarks(std::move(bookmarks));
}

void BookmarksPanel::edit()
{
    const std::vector<std::size_t> entries = selectedEntries();
    std::vector<Bookmark> bookmarks = m_document.bookmarks();
    if (entries.empty() || entries.front() >= bookmarks.size())
        return;
    std::string& note = bookmarks[entries.front()].note;
    bool accepted = false;
    note =
        QInputDialog::getText(this, tr("Bookmark"), tr("Note"), QLineEdit::Normal, toQt(note), &accepted).toStdString();
    if (accepted)
        m_document.setBookmarks(std::move(bookmarks));
}

void BookmarksPanel::deleteSelected()
{
    const std::vector<std::size_t> entries = selectedEntries();
    std::vector<Bookmark> kept;
    for (std::size_t entry = 0; entry < m_document.bookmarks().size(); ++entry) {
        if (!std::ranges::contains(entries, entry))
            kept.push_back(m_document.bookmarks()[entry]);
    }
    m_document.setBookmarks(std::move(kept));
}

} // namespace framelane
