#include "core/analysis/frame_facts.h"

#include "core/run/call_kind.h"
#include "core/run/compile_detector.h"
#include "core/run/wait_cursor.h"

#include <algorithm>

namespace framelane {
namespace {

/// A shorter time in a draw's call is not examined for a compile: nobody would feel it, and the CompileDetector reads
/// the whole profile.
constexpr Nanoseconds shortestFeltCompile = 1'000'000;

/// A shorter call after a glBegin…glEnd block is not taken for a compile. Such compiles take about three times as long
/// in the game Chromium B.S.U. on llvmpipe.
constexpr Nanoseconds shortestCompileOfBlock = 5'000'000;

/// A "busy" draw count is one that a tenth of the frames reach, and at least ten frames, since fewer could all be
/// hitches.
constexpr std::size_t busyFramesDivisor = 10;
constexpr std::size_t fewestBusyFrames = 10;

/// A frame is sparse if a busy frame has so many times its draws. A smaller factor would take in simple scenes, and a
/// larger one would miss elaborate loading screens.
constexpr int sparseFactor = 6;

/// A stretch of sparse frames is a loading screen if one frame in so many compiles or uploads something. That tells it
/// from a still menu.
constexpr int framesPerLoadingStep = 4;

/// At most so many frames count as start-up. Counting more would hide early hitches among the loading frames.
constexpr std::size_t longestStart = 3;

void merge(CallTotal& into, const CallTotal& other)
{
    into.add(other.row, other.longest);
    into.time += other.time - other.longest;
}

void merge(FrameFacts& into, const FrameFacts& other)
{
    for (const auto share :
         {&FrameFacts::driver, &FrameFacts::waiting, &FrameFacts::draws, &FrameFacts::compiling, &FrameFacts::uploading,
          &FrameFacts::readingBack, &FrameFacts::syncing, &FrameFacts::afterBlocks})
        merge(into.*share, other.*share);
    for (const auto count :
         {&FrameFacts::callCount, &FrameFacts::drawCount, &FrameFacts::pixels, &FrameFacts::vertices})
        into.*count += other.*count;
    for (const auto count : {&FrameFacts::compiles, &FrameFacts::uploads})
        into.*count += other.*count;
    into.firstDraws.insert(into.firstDraws.end(), other.firstDraws.begin(), other.firstDraws.end());
}

/// Adds calls to the facts of the frames that they belong to. It must see every call, in order. Lives within one call
/// of factsOfFrames(), on its thread.
class FactGatherer {
public:
    explicit FactGatherer(const Profile& profile)
        : m_profile(profile), m_wasDrawn(profile.programs.size() + 1), m_lastDrawn(profile.contexts.size() + 1)
    {
        for (const std::string& function : profile.functions)
            m_kinds.push_back(kindOfCall(function));
    }

    void add(FrameFacts& facts, const CallRecord& call, const Draw* draw)
    {
        const TimeSplit split = m_waits.splitOf(call);
        ++facts.callCount;
        facts.driver.add(call.row, split.driver);
        if (draw)
            m_lastDrawn[call.context] = call.function;
        else if (split.driver >= shortestCompileOfBlock && mayDrawBlock(call))
            facts.afterBlocks.add(call.row, split.driver);
        if (draw || split.waiting > 0 || m_kinds[call.function] != CallKind::State)
            addNotable(facts, call, draw, split);
    }

private:
    bool mayDrawBlock(const CallRecord& call) const
    {
        const std::optional<FunctionIndex> last = m_lastDrawn[call.context];
        return last && functionNamed(m_profile.functions[*last]).role == Role::End &&
               (m_kinds[call.function] == CallKind::State || m_kinds[call.function] == CallKind::Draw);
    }

    void addNotable(FrameFacts& facts, const CallRecord& call, const Draw* draw, const TimeSplit& split)
    {
        const Nanoseconds waited = split.waiting - split.display - (m_profile.timing.isRecorded ? 0 : split.heldBack);
        const Nanoseconds time = split.driver + waited;
        const Nanoseconds onGpu = draw ? std::max<Nanoseconds>(draw->duration, 0) : 0;
        facts.waiting.add(call.row, waited);
        switch (m_kinds[call.function]) {
        case CallKind::Compile:
            ++facts.compiles;
            facts.compiling.add(call.row, time);
            return;
        case CallKind::Upload:
            ++facts.uploads;
            facts.uploading.add(call.row, std::max(time, onGpu));
            return;
        case CallKind::Readback: facts.readingBack.add(call.row, time); return;
        case CallKind::Wait: facts.syncing.add(call.row, time); return;
        default: break;
        }
        if (!draw)
            return;
        ++facts.drawCount;
        facts.draws.add(call.row, onGpu);
        facts.pixels += draw->work == GpuWork::Clear ? 0 : std::max<std::int64_t>(draw->pixels, 0);
        facts.vertices += std::max<std::int64_t>(draw->vertices, 0);

        // Drivers put off much of compiling until a shader program's first draw, and compile again when it meets other
        // state.
        if (m_profile.program(draw->program) && !m_wasDrawn[draw->program]) {
            m_wasDrawn[draw->program] = true;
            facts.firstDraws.push_back(call.row);
            facts.compiling.add(call.row, split.driver);
        } else if (split.driver >= shortestFeltCompile) {
            if (!m_compiles)
                m_compiles.emplace(m_profile);
            facts.compiling.add(call.row, split.driver - m_compiles->withoutCompiling(*draw, split.driver));
        }
    }

    const Profile& m_profile;
    std::vector<CallKind> m_kinds;                         ///< By FunctionIndex
    std::vector<bool> m_wasDrawn;                          ///< By ProgramId
    std::vector<std::optional<FunctionIndex>> m_lastDrawn; ///< By ContextId: the function of its latest draw
    WaitCursor m_waits{m_profile};
    std::optional<CompileDetector> m_compiles;
};

/// Marks the loading screens among one surface's frames. A loading screen is a stretch of frames that have very few
/// draws, compared with the busy frames, and that often compile or upload.
void markLoadingScreens(std::vector<FrameFacts>& facts, const std::vector<std::size_t>& frames)
{
    if (frames.size() <= fewestBusyFrames)
        return;
    std::vector<std::int64_t> drawCounts(frames.size());
    std::ranges::transform(frames, drawCounts.begin(), [&](std::size_t index) { return facts[index].drawCount; });
    const auto busyCount =
        drawCounts.begin() + static_cast<std::ptrdiff_t>(std::max(fewestBusyFrames, frames.size() / busyFramesDivisor));
    std::ranges::nth_element(drawCounts, busyCount, std::greater());
    const auto isSparse = [&](std::size_t index) {
        return sparseFactor * facts[index].drawCount <= *busyCount && *busyCount > 0;
    };

    for (auto first = frames.begin(); (first = std::find_if(first, frames.end(), isSparse)) != frames.end();) {
        const auto end = std::find_if_not(first, frames.end(), isSparse);
        const auto loadingSteps = std::count_if(
            first, end, [&](std::size_t index) { return facts[index].compiles + facts[index].uploads > 0; });
        for (const bool isLoading = framesPerLoadingStep * loadingSteps >= end - first; first != end; ++first)
            facts[*first].isLoading = isLoading;
    }
}

/// Marks a surface's first frames as loading. A traced program with no loading screen creates its resources in its
/// first frame, and first draws with them in the next few.
void markStart(std::vector<FrameFacts>& facts, const std::vector<std::size_t>& frames)
{
    for (std::size_t i = 0; i < std::min(frames.size(), longestStart); ++i) {
        FrameFacts& frame = facts[frames[i]];
        if (i > 0 && frame.drawCount > 0 && frame.compiles == 0 && frame.firstDraws.empty())
            return;
        frame.isLoading = true;
    }
}

void addRecordedTimes(FrameFacts& facts, const Profile& profile, const Frame& frame)
{
    const ThreadId thread = profile.calls[frame.rows.end - 1].thread;
    profile.forEachGap(frame.rows, [&](const Gap& gap) {
        if (profile.calls[gap.row].thread == thread)
            facts.application.add(gap.row, std::min(gap.time, frame.split.application));
    });
    profile.forEachWait(frame.rows, [&](const Wait& wait) {
        if (wait.kind == Wait::Kind::ForDisplay && profile.calls[wait.row].thread == thread)
            facts.display.add(wait.row, wait.time);
    });
    facts.application.time = frame.split.application;
    facts.recordedTime = frame.time() - frame.split.recording;
}

} // namespace

std::vector<FrameFacts> factsOfFrames(const Profile& profile, const ProgressCallback& progress)
{
    // A call counts for the next frame that its context ends. If the context ends no further frame, as a loading
    // thread's never does, the call counts for the next frame of any surface. Such calls gather under context 0.
    std::vector<Row> lastEnds(profile.contexts.size() + 1);
    for (const Frame& frame : profile.frames) {
        if (frame.complete && profile.context(frame.context))
            lastEnds[frame.context] = frame.rows.end;
    }
    std::vector<FrameFacts> gathering(profile.contexts.size() + 1);
    std::vector<FrameFacts> facts;
    FactGatherer gatherer(profile);
    for (const Frame& frame : profile.frames) {
        profile.forEachCall(frame.rows, [&](const CallRecord& call, const Draw* draw) {
            gatherer.add(gathering[call.row < lastEnds[call.context] ? call.context : 0], call, draw);
        });
        FrameFacts& ofFrame = facts.emplace_back(std::exchange(gathering[0], {}));
        if (frame.complete && profile.context(frame.context))
            merge(ofFrame, std::exchange(gathering[frame.context], {}));
        if (profile.timing.isRecorded)
            addRecordedTimes(ofFrame, profile, frame);
        if (frame.gpu() == unknown)
            ofFrame.draws.time = std::max(ofFrame.draws.time, frame.gpuSpan);
        if (progress)
            progress(static_cast<double>(frame.rows.end) / profile.calls.size());
    }

    const bool holdsTheStart = !profile.frames.empty() && profile.frames[0].number == 0;
    for (const auto& [surface, frames] : framesByWindow(profile)) {
        markLoadingScreens(facts, frames);
        if (holdsTheStart)
            markStart(facts, frames);
    }
    return facts;
}

std::map<SurfaceId, std::vector<std::size_t>> framesByWindow(const Profile& profile)
{
    std::map<SurfaceId, std::vector<std::size_t>> windows;
    for (std::size_t index = 0; index < profile.frames.size(); ++index) {
        if (profile.frames[index].complete && profile.frames[index].callsLeftOut == 0)
            windows[profile.frames[index].window].push_back(index);
    }
    return windows;
}

RowRange rowsSinceLastSwap(const Profile& profile, std::size_t frame)
{
    const Frame& last = profile.frames[frame];
    for (std::size_t index = frame; last.complete && index-- > 0;) {
        if (profile.frames[index].number + (frame - index) != last.number)
            break;
        if (profile.frames[index].window == last.window)
            return {profile.frames[index].rows.end, last.rows.end};
    }
    return last.rows;
}

bool sharesItsCalls(const Profile& profile, std::size_t frame)
{
    const Frame& last = profile.frames[frame];
    const auto drawsToOtherWindow = [&](const GpuLane& lane) {
        return lane.info.id != last.context && !lane.swaps.empty() &&
               lane.indexFrom(last.rows.first) != lane.indexFrom(last.rows.end);
    };
    return last.callsLeftOut == 0 && last.complete && profile.context(last.context) &&
           (rowsSinceLastSwap(profile, frame) != last.rows ||
            std::ranges::any_of(profile.contexts, drawsToOtherWindow));
}

Frame frameOfWindow(const Profile& profile, std::size_t frame)
{
    Frame own = profile.frames[frame];
    if (!sharesItsCalls(profile, frame))
        return own;
    own.rows = rowsSinceLastSwap(profile, frame);
    const GpuLane& lane = *profile.context(own.context);
    const std::size_t first = lane.indexFrom(own.rows.first), end = lane.indexFrom(own.rows.end);
    own.draws = end - first;
    own.gpuBusy = lane.load(first, end).busy;
    for (std::size_t index = lane.passes.partitionPoint([&](const Span& pass) { return pass.firstDraw < first; });
         index < lane.passes.size() && lane.passes[index].firstDraw < end; ++index)
        own.gpuBusy += std::max<Nanoseconds>(lane.passes[index].loadStoreCost, 0);
    own.timedDraws = 0;
    for (std::size_t index = first; index < end; ++index)
        own.timedDraws += lane.draws[index].isTimed() ? 1 : 0;
    return own;
}

Nanoseconds gpuTimeAround(const Profile& profile, RowRange rows)
{
    const Row last = rows.end - 1;
    if (const GpuLane* lane = profile.context(profile.calls[last].context)) {
        if (const std::size_t next = lane->swaps.partitionPoint([&](Row swap) { return swap < last; });
            next < lane->swaps.size()) {
            const Frame own = frameOfWindow(profile, profile.frameIndexAt(lane->swaps[next]));
            if (own.rows.contains(rows.first))
                return own.gpu();
        }
    }
    const Frame& frame = profile.frameAt(last);
    return frame.rows.contains(rows.first) ? frame.gpu() : unknown;
}

} // namespace framelane
