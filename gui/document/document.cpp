#include "gui/document/document.h"
#include "core/base/text.h"

#include <algorithm>

namespace framelane {
namespace {

/// Only a context's costliest shader programs get a lane each. More lanes would crowd out the rest of the timeline.
constexpr std::size_t programLanesPerContext = 12;

/// The smallest range of rows that holds every draw whose GPU work overlaps `time`.
RowRange rowsOfDrawsIn(const Profile& profile, TimeRange time)
{
    std::optional<RowRange> rows;
    for (const GpuLane& lane : profile.contexts) {
        const std::size_t first = lane.draws.partitionPoint([&](const Draw& draw) { return draw.end() <= time.start; });
        const std::size_t end = lane.draws.partitionPoint([&](const Draw& draw) { return draw.start < time.end; });
        if (first >= end)
            continue;
        const RowRange inLane{lane.draws[first].row, lane.draws[end - 1].row + 1};
        rows = rows ? RowRange{std::min(rows->first, inLane.first), std::max(rows->end, inLane.end)} : inLane;
    }
    return rows.value_or(RowRange());
}

std::map<ContextId, std::string> namesIn(const Profile& profile)
{
    std::map<ContextId, std::string> names;
    for (const GpuLane& lane : profile.contexts) {
        if (!lane.info.name.empty())
            names[lane.info.id] = lane.info.name;
    }
    return names;
}

Analysis analysisOf(const Profile& profile, const ProgressCallback& progress)
{
    const std::vector<FrameFacts> facts = factsOfFrames(profile, progress);
    Analysis analysis{findSlowFrames(profile, facts, progress), programLanesOf(profile, programLanesPerContext),
                      accountForDraws(profile), frameStatistics(profile, facts),
                      totalsByProgram(profile, profile.allRows())};
    analysis.programRanks.resize(profile.programs.size() + 1);
    std::uint32_t rank = 0;
    for (const Total& program : analysis.programs)
        analysis.programRanks.at(program.key) = ++rank;
    return analysis;
}

} // namespace

const Finding* Analysis::hitchThatIsGone(FrameNumber frame, Nanoseconds repeatedTime) const
{
    const auto found = std::ranges::find(findings, frame, &Finding::frame);
    return found != findings.end() && found->isSlow && 2 * repeatedTime < found->usualFrameTime + found->frameTime
               ? &*found
               : nullptr;
}

Document::UserWork Document::UserWork::of(const Profile& profile)
{
    return {profile.bookmarks, profile.trials, namesIn(profile)};
}

Document::Document()
{
    for (BackgroundJob* job : {&m_analysing, &m_searching})
        connect(job, &BackgroundJob::failed, this, &Document::failed);
}

void Document::setProfile(ProfilePtr profile, bool isFinal)
{
    if (!std::exchange(m_profile, std::move(profile))) {
        m_work = m_savedWork = UserWork::of(*m_profile);
        Q_EMIT bookmarksChanged();
        Q_EMIT trialsChanged();
    }
    applyNames();
    m_isFinal = isFinal;
    Q_EMIT profileChanged();
    if (!isFinal)
        return;
    search(m_query);
    m_analysing.start([this, profile = m_profile](const BackgroundJob::Control& control) {
        auto analysis = std::make_shared<Analysis>(analysisOf(*profile, control.reporter({})));
        control.post([this, analysis] {
            m_analysis = analysis;
            m_isAnalysed = true;
            Q_EMIT analysisChanged();
        });
    });
}

void Document::clear()
{
    m_analysing.discard();
    m_searching.discard();
    ++m_generation;
    m_profile.reset();
    m_isFinal = m_isAnalysed = false;
    m_analysis = std::make_shared<Analysis>();
    m_selection.reset();
    m_part.reset();
    m_work = m_savedWork = {};
    hasEditedShader = false;
    m_range.reset();
    m_matches.reset();
    m_laterNotes.clear();
    m_inventory.reset();
    Q_EMIT cleared();
    for (const auto signal :
         {&Document::profileChanged, &Document::analysisChanged, &Document::selectionChanged, &Document::rangeChanged,
          &Document::matchesChanged, &Document::bookmarksChanged, &Document::trialsChanged})
        Q_EMIT(this->*signal)();
}

void Document::select(std::optional<Row> row)
{
    if (row && (!m_profile || *row >= m_profile->calls.size()))
        return;
    const bool hadPart = std::exchange(m_part, std::nullopt).has_value();
    if (std::exchange(m_selection, row) != row || hadPart)
        Q_EMIT selectionChanged();
}

void Document::selectPart(const Part& part)
{
    m_selection.reset();
    m_part = part;
    Q_EMIT selectionChanged();
}

void Document::revealPart(const Part& part)
{
    selectPart(part);
    Q_EMIT partRevealed();
}

void Document::renameContext(ContextId context, const QString& name)
{
    m_work.names[context] = name.trimmed().toStdString();
    std::erase_if(m_work.names, [](const auto& entry) { return entry.second.empty(); });
    applyNames();
    Q_EMIT contextRenamed();
}

void Document::applyNames()
{
    if (namesIn(*m_profile) == m_work.names)
        return;
    Profile named = *m_profile;
    for (GpuLane& lane : named.contexts)
        lane.info.name = m_work.names.contains(lane.info.id) ? m_work.names[lane.info.id] : "";
    m_profile = shareLarge(std::move(named));
}

void Document::reveal(Row row)
{
    select(row);
    if (m_selection == row)
        Q_EMIT revealed(row);
}

void Document::measure(TimeRange time, bool onGpuAxis)
{
    m_range = {time, onGpuAxis ? rowsOfDrawsIn(*m_profile, time) : m_profile->rowsIn(time), onGpuAxis};
    Q_EMIT rangeChanged();
}

void Document::limitTo(RowRange rows, bool onGpuAxis)
{
    const auto gpu = onGpuAxis ? m_profile->gpuTime(rows) : std::nullopt;
    m_range = {gpu.value_or(m_profile->cpuTime(rows)), rows, gpu.has_value()};
    Q_EMIT rangeChanged();
}

std::vector<ReplayNote> Document::notes() const
{
    std::vector<ReplayNote> all = m_profile ? m_profile->notes : std::vector<ReplayNote>();
    all.insert(all.end(), m_laterNotes.begin(), m_laterNotes.end());
    return all;
}

void Document::addNotes(const std::vector<ReplayNote>& notes)
{
    const std::vector<ReplayNote> known = this->notes();
    const ReplayNote* gravest = nullptr;
    for (const ReplayNote& note : notes) {
        if (std::ranges::any_of(
                known, [&](const ReplayNote& old) { return old.function == note.function && old.text == note.text; }))
            continue;
        m_laterNotes.push_back(note);
        if (!gravest || note.spoilsPicture())
            gravest = &note;
    }
    if (gravest)
        Q_EMIT noteAdded(*gravest);
}

void Document::clearRange()
{
    if (std::exchange(m_range, std::nullopt))
        Q_EMIT rangeChanged();
}

void Document::search(const QString& query)
{
    m_query = query.trimmed();
    const auto show = [this](std::shared_ptr<const SearchResult> matches) {
        m_matches = std::move(matches);
        Q_EMIT matchesChanged();
    };
    if (m_query.isEmpty() || !m_profile) {
        m_searching.discard();
        show(nullptr);
        return;
    }
    m_searching.start([show, profile = m_profile, trace = m_trace,
                       text = m_query.toStdString()](const BackgroundJob::Control& control) {
        const auto matches = shareLarge(framelane::search(*profile, text, control.reporter({})));
        control.post([show, matches] { show(matches); });
        if (trace.isNull() || parseNumber<CallNumber>(text))
            return;
        const auto all = shareLarge(SearchResult{{}, matches->labels});
        std::ranges::set_union(matches->rows, searchArguments(trace, *profile, text, control.reporter({})),
                               std::back_inserter(all->rows));
        control.post([show, all] { show(all); });
    });
}

void Document::highlight(std::span<const CallNumber> calls)
{
    m_searching.discard();
    auto matches = std::make_shared<SearchResult>();
    for (const CallNumber call : calls) {
        if (const auto row = m_profile->calls.rowOf(call))
            matches->rows.push_back(*row);
    }
    std::ranges::sort(matches->rows);
    m_matches = std::move(matches);
    Q_EMIT matchesChanged();
}

void Document::stepThroughMatches(bool forward, Row from)
{
    if (!m_matches || m_matches->rows.empty())
        return;
    const std::vector<Row>& rows = m_matches->rows;
    const auto next = forward && m_selection ? std::ranges::upper_bound(rows, *m_selection)
                                             : std::ranges::lower_bound(rows, m_selection.value_or(from));
    reveal(rows[(next - rows.begin() + rows.size() - (forward ? 0 : 1)) % rows.size()]);
}

void Document::setBookmarks(std::vector<Bookmark> bookmarks)
{
    std::ranges::stable_sort(bookmarks, {}, [](const Bookmark& bookmark) { return bookmark.range.start; });
    m_work.bookmarks = std::move(bookmarks);
    Q_EMIT bookmarksChanged();
}

void Document::addTrial(Trial trial)
{
    m_work.trials.push_back(std::move(trial));
    Q_EMIT trialsChanged();
}

void Document::setInventory(std::shared_ptr<const Inventory> inventory)
{
    m_inventory = std::move(inventory);
    Q_EMIT inventoryChanged();
}

bool Document::hasUnsavedWork() const
{
    return m_work != m_savedWork;
}

Profile Document::toSave() const
{
    Profile run = *m_profile;
    run.bookmarks = m_work.bookmarks;
    run.trials = m_work.trials;
    return run;
}

void Document::markSaved(const Profile& saved)
{
    m_savedWork = UserWork::of(saved);
    Q_EMIT bookmarksChanged();
}

} // namespace framelane
