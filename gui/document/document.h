#pragma once

#include "core/analysis/findings.h"
#include "core/analysis/search.h"
#include "core/run/program_lanes.h"
#include "gui/document/background_job.h"

namespace framelane {

using ProfilePtr = std::shared_ptr<const Profile>;

/// What is worked out from a profile once it has stopped growing.
struct Analysis {
    std::vector<Finding> findings;
    std::vector<ProgramLane> programLanes;
    DrawAccount account;
};

/// A stretch that the user has measured, on the CPU's axis or the GPU's.
struct MeasuredRange {
    TimeRange time;
    RowRange rows;
    bool onGpuAxis = false;
};

/// The run that is shown, and what all panels share of it: one selection, one range, one search.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Null until there are calls. Each snapshot has the rows of the one before it, until clear().
    const ProfilePtr& profile() const { return m_profile; }
    void setProfile(ProfilePtr profile, bool isFinal);
    bool isFinal() const { return m_isFinal; }
    void clear();
    /// Changes with clear(), and so tells one run from the next.
    std::uint64_t generation() const { return m_generation; }

    /// Empty until the profile is final and has been analysed.
    const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }
    bool isAnalysed() const { return m_isAnalysed; }

    /// The profile's, and then those that only a loop, an inspection or an extract has given.
    std::vector<ReplayNote> notes() const;
    void addNotes(const std::vector<ReplayNote>& notes);

    std::optional<Row> selection() const { return m_selection; }
    void select(std::optional<Row> row);

    /// Also brings it into view.
    void reveal(Row row);

    const std::optional<MeasuredRange>& range() const { return m_range; }
    void measure(TimeRange time, bool onGpuAxis);
    void limitTo(RowRange rows, bool onGpuAxis);
    void clearRange();

    /// The measured rows, or all.
    RowRange rows() const { return m_range ? m_range->rows : m_profile->allRows(); }

    /// Null if nothing is being searched for.
    const std::shared_ptr<const SearchResult>& matches() const { return m_matches; }
    void search(const QString& query);
    const QString& query() const { return m_query; }

    /// Reveals the match after the selection, or before it, and goes round at the ends.
    void stepThroughMatches(bool forward, Row from);

    const std::vector<Bookmark>& bookmarks() const { return m_bookmarks; }
    void setBookmarks(std::vector<Bookmark> bookmarks);
    bool hasUnsavedNotes() const { return m_bookmarks != m_savedBookmarks; }
    void markSaved(std::vector<Bookmark> bookmarks);

Q_SIGNALS:
    void cleared();
    void profileChanged();
    void analysisChanged();
    void noteAdded(const framelane::ReplayNote& gravest);
    void selectionChanged();
    void revealed(framelane::Row row);
    void rangeChanged();
    void matchesChanged();
    void bookmarksChanged();
    void failed(const QString& message);

private:
    ProfilePtr m_profile;
    std::uint64_t m_generation = 0;
    bool m_isFinal = false;
    bool m_isAnalysed = false;
    std::shared_ptr<const Analysis> m_analysis = std::make_shared<Analysis>();
    std::optional<Row> m_selection;
    std::optional<MeasuredRange> m_range;
    std::vector<ReplayNote> m_laterNotes;
    QString m_query;
    std::shared_ptr<const SearchResult> m_matches;
    std::vector<Bookmark> m_bookmarks, m_savedBookmarks;
    BackgroundJob m_analysing, m_searching;
};

} // namespace framelane
