#pragma once

#include "core/analysis/findings.h"
#include "core/analysis/search.h"
#include "core/gl/inventory.h"
#include "core/run/program_lanes.h"
#include "gui/document/background_job.h"

namespace framelane {

using ProfilePtr = std::shared_ptr<const Profile>;

/// The results of analysing a profile, which is done once the profile has stopped growing.
struct Analysis {
    std::vector<Finding> findings;
    std::vector<ProgramLane> programLanes;
    DrawAccount account;
    FrameStatistics statistics;
    std::vector<Total> programs;             ///< The costliest first
    std::vector<std::uint32_t> programRanks; ///< By ProgramId: its place in `programs`, from 1

    /// For Theme::ofProgram(). Until the analysis is done, a shader program's id stands in for its rank.
    std::uint32_t rankOf(ProgramId program) const
    {
        return program < programRanks.size() ? programRanks[program] : program;
    }

    /// The finding about a slow frame, if `repeatedTime`, which the frame took when it was looped, is nearer to the
    /// usual time of a frame than to the slow one. Null otherwise.
    const Finding* hitchThatIsGone(FrameNumber frame, Nanoseconds repeatedTime) const;
};

/// A frame, a pass or a debug group, which the user can select as they can a call.
struct Part {
    enum class Kind { Frame, Pass, Group };

    Kind kind = Kind::Frame;
    RowRange rows;
    ContextId context = 0; ///< This and the span are not used for a frame
    Span span;

    static Part ofSpan(Kind kind, const GpuLane& lane, const Span& span)
    {
        return {kind, lane.rowsOf(span), lane.info.id, span};
    }
};

/// A range of time that the user has measured, on the CPU axis or the GPU axis, with the calls that fall in it.
struct MeasuredRange {
    TimeRange time;
    RowRange rows;
    bool onGpuAxis = false;
};

/// The run that is shown, and the state that all panels share: selection, measured range, search and bookmarks. Used
/// only on the window's thread; the profile and the analysis are immutable, so any thread may read them.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Null until there are calls. While profiling, newer snapshots replace it; a row means the same call in all of
    /// them, until clear().
    const ProfilePtr& profile() const { return m_profile; }

    /// `isFinal` says that the profile will not grow any more, which starts its analysis.
    void setProfile(ProfilePtr profile, bool isFinal);

    bool isFinal() const { return m_isFinal; }
    void clear();

    /// Increases with each clear(), so that a late result can tell whether it still belongs to the run that is shown.
    std::uint64_t generation() const { return m_generation; }

    /// Never null, but empty until the profile is final and has been analysed.
    const std::shared_ptr<const Analysis>& analysis() const { return m_analysis; }

    bool isAnalysed() const { return m_isAnalysed; }

    /// The profile's notes, followed by those that only a later loop, inspection or extract has reported.
    std::vector<ReplayNote> notes() const;

    /// Keeps those of the notes that are new, and emits noteAdded() once if there are any.
    void addNotes(const std::vector<ReplayNote>& notes);

    std::optional<Row> selection() const { return m_selection; }
    void select(std::optional<Row> row);

    /// Selects a call, and asks the timeline to bring it into view.
    void reveal(Row row);

    /// At most one of a call and a part is selected. selectionChanged() is emitted for both.
    const std::optional<Part>& part() const { return m_part; }
    void selectPart(const Part& part);
    /// Selects a part, and asks the timeline to bring it into view.
    void revealPart(const Part& part);

    /// The selected call, or else the last of the selected part.
    std::optional<Row> focus() const { return m_part ? m_part->rows.end - 1 : m_selection; }

    const std::optional<MeasuredRange>& range() const { return m_range; }

    /// Sets the measured range from a range of time.
    void measure(TimeRange time, bool onGpuAxis);

    /// Sets the measured range from a range of calls. It lies on the CPU axis if they have no GPU time.
    void limitTo(RowRange rows, bool onGpuAxis);

    void clearRange();

    /// The rows of the measured range, or all rows if there is none. There must be a profile.
    RowRange rows() const { return m_range ? m_range->rows : m_profile->allRows(); }

    /// Null if nothing is being searched for.
    const std::shared_ptr<const SearchResult>& matches() const { return m_matches; }

    /// The matches in names and shaders come first, and those in the arguments of calls when the trace has been read.
    void search(const QString& query);

    /// The trace whose arguments are searched; it may be null.
    void setTrace(const InputFile& trace) { m_trace = trace; }

    /// Replaces the matches of a search with these calls. Calls that are not in the run are skipped.
    void highlight(std::span<const CallNumber> calls);

    const QString& query() const { return m_query; }

    /// Reveals the next or the previous match, and wraps round at the ends. It starts from the selection, or from the
    /// row `from` if nothing is selected.
    void stepThroughMatches(bool forward, Row from);

    const std::vector<Bookmark>& bookmarks() const { return m_work.bookmarks; }
    void setBookmarks(std::vector<Bookmark> bookmarks);

    /// The history of experiments.
    const std::vector<Trial>& trials() const { return m_work.trials; }
    void addTrial(Trial trial);

    /// The name goes into the profile, and is saved with it. An empty name brings back the usual one.
    void renameContext(ContextId context, const QString& name);

    /// Whether the bookmarks, the trials or the names of contexts differ from those of the saved file.
    bool hasUnsavedWork() const;

    /// The profile with all that the user has added to it. There must be one.
    Profile toSave() const;

    /// Records what the saved file holds.
    void markSaved(const Profile& saved);

    /// The user has changed a shader's source, which is not saved with a run.
    bool hasEditedShader = false;

    /// Null until it has been asked for and taken; see Workspace::wantInventory().
    const std::shared_ptr<const Inventory>& inventory() const { return m_inventory; }
    void setInventory(std::shared_ptr<const Inventory> inventory);

Q_SIGNALS:
    void cleared();
    void profileChanged();
    void analysisChanged();

    /// `gravest` is a new note that spoils the picture if there is one, or else the first new note.
    void noteAdded(const framelane::ReplayNote& gravest);

    void selectionChanged();
    void revealed(framelane::Row row);
    void partRevealed();
    void rangeChanged();
    void matchesChanged();
    void bookmarksChanged();
    void contextRenamed();
    void trialsChanged();
    void inventoryChanged();
    void failed(const QString& message);

private:
    /// What the user adds to a run, and would lose if it were not saved.
    struct UserWork {
        std::vector<Bookmark> bookmarks;
        std::vector<Trial> trials;
        std::map<ContextId, std::string> names; ///< Of the contexts that the user has named

        static UserWork of(const Profile& profile);
        bool operator==(const UserWork&) const = default;
    };

    /// Puts the contexts' names into the profile.
    void applyNames();

    ProfilePtr m_profile;
    std::uint64_t m_generation = 0;
    bool m_isFinal = false;
    bool m_isAnalysed = false;
    std::shared_ptr<const Analysis> m_analysis = std::make_shared<Analysis>();
    std::optional<Row> m_selection;
    std::optional<Part> m_part;
    InputFile m_trace;
    UserWork m_work, m_savedWork;
    std::optional<MeasuredRange> m_range;
    std::vector<ReplayNote> m_laterNotes; ///< From addNotes()
    QString m_query;
    std::shared_ptr<const SearchResult> m_matches;
    std::shared_ptr<const Inventory> m_inventory;
    BackgroundJob m_analysing, m_searching;
};

} // namespace framelane
