#include "core/analysis/frame_facts.h"

#include "core/run/call_kind.h"
#include "core/run/compile_detector.h"
#include "core/run/wait_cursor.h"

#include <algorithm>

namespace framelane {
namespace {

void merge(Share& into, const Share& other)
{
    into.add(other.row, other.longest);
    into.time += other.time - other.longest;
}

void merge(FrameFacts& into, const FrameFacts& other)
{
    for (const auto share : {&FrameFacts::driver, &FrameFacts::waiting, &FrameFacts::draws, &FrameFacts::compiling,
                             &FrameFacts::uploading, &FrameFacts::readingBack, &FrameFacts::syncing})
        merge(into.*share, other.*share);
    for (const auto count :
         {&FrameFacts::callCount, &FrameFacts::drawCount, &FrameFacts::pixels, &FrameFacts::vertices})
        into.*count += other.*count;
    for (const auto count : {&FrameFacts::compiles, &FrameFacts::uploads})
        into.*count += other.*count;
    into.firstDraws.insert(into.firstDraws.end(), other.firstDraws.begin(), other.firstDraws.end());
}

/// Adds calls, in order, to the facts of the frame that they belong to.
class FactGatherer {
public:
    explicit FactGatherer(const Profile& profile) : m_profile(profile), m_wasDrawn(profile.programs.size() + 1)
    {
        for (const std::string& function : profile.functions)
            m_kinds.push_back(kindOfCall(function));
    }

    void add(FrameFacts& facts, const CallRecord& call, const Draw* draw)
    {
        const TimeSplit split = m_waits.splitOf(call);
        ++facts.callCount;
        facts.driver.add(call.row, split.driver);
        if (draw || split.waiting > 0 || m_kinds[call.function] != CallKind::State)
            addNotable(facts, call, draw, split);
    }

private:
    void addNotable(FrameFacts& facts, const CallRecord& call, const Draw* draw, const TimeSplit& split)
    {
        const Nanoseconds waited = split.waiting - split.heldBack;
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

        // Drivers put off much of compiling until a program's first draw, and compile again for other state.
        if (m_profile.program(draw->program) && !m_wasDrawn[draw->program]) {
            m_wasDrawn[draw->program] = true;
            facts.firstDraws.push_back(call.row);
            facts.compiling.add(call.row, split.driver);
        } else if (constexpr Nanoseconds feltCompile = 1'000'000; split.driver >= feltCompile) {
            if (!m_compiles)
                m_compiles.emplace(m_profile);
            facts.compiling.add(call.row, split.driver - m_compiles->withoutCompiling(*draw, split.driver));
        }
    }

    const Profile& m_profile;
    std::vector<CallKind> m_kinds;
    std::vector<bool> m_wasDrawn;
    WaitCursor m_waits{m_profile};
    std::optional<CompileDetector> m_compiles;
};

/// A loading screen is a stretch of frames that draw next to nothing, compared with play, while things are being made.
void markLoadingScreens(std::vector<FrameFacts>& facts, const std::vector<std::size_t>& frames)
{
    // Play is what the busiest frames look like, if there are enough of them not to be hitches.
    constexpr std::size_t fewestFramesOfPlay = 10;
    constexpr int fewerDraws = 6;
    if (frames.size() <= fewestFramesOfPlay)
        return;
    std::vector<std::int64_t> drawCounts(frames.size());
    std::ranges::transform(frames, drawCounts.begin(), [&](std::size_t index) { return facts[index].drawCount; });
    const auto ofPlay =
        drawCounts.begin() + static_cast<std::ptrdiff_t>(std::max(fewestFramesOfPlay, frames.size() / 10));
    std::ranges::nth_element(drawCounts, ofPlay, std::greater());
    const auto isSparse = [&](std::size_t index) {
        return fewerDraws * facts[index].drawCount <= *ofPlay && *ofPlay > 0;
    };

    for (auto first = frames.begin(); (first = std::find_if(first, frames.end(), isSparse)) != frames.end();) {
        const auto end = std::find_if_not(first, frames.end(), isSparse);
        const auto making = std::count_if(
            first, end, [&](std::size_t index) { return facts[index].compiles + facts[index].uploads > 0; });
        for (const bool isLoading = 4 * making >= end - first; first != end; ++first)
            facts[*first].isLoading = isLoading;
    }
}

/// A program with no loading screen makes its things before its first frame, and first draws with them in the next few.
void markStart(std::vector<FrameFacts>& facts, const std::vector<std::size_t>& frames)
{
    constexpr std::size_t longestStart = 3;
    for (std::size_t i = 0; i < std::min(frames.size(), longestStart); ++i) {
        FrameFacts& frame = facts[frames[i]];
        if (i > 0 && frame.drawCount > 0 && frame.compiles == 0 && frame.firstDraws.empty())
            return;
        frame.isLoading = true;
    }
}

} // namespace

std::vector<FrameFacts> factsOfFrames(const Profile& profile, const ProgressCallback& progress)
{
    // A context's calls count for the next frame that it ends. Where there is none, as for a loader's, they count for
    // the next frame of any window, and gather under context 0.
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
        FrameFacts& own = facts.emplace_back(std::exchange(gathering[0], {}));
        if (frame.complete && profile.context(frame.context))
            merge(own, std::exchange(gathering[frame.context], {}));
        if (frame.gpu() == unknown)
            own.draws.time = std::max(own.draws.time, frame.gpuSpan);
        if (progress)
            progress(static_cast<double>(frame.rows.end) / profile.calls.size());
    }

    const bool holdsTheStart = !profile.frames.empty() && profile.frames[0].number == 0;
    for (const auto& [window, frames] : framesByWindow(profile)) {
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
        if (profile.frames[index].complete)
            windows[profile.frames[index].window].push_back(index);
    }
    return windows;
}

} // namespace framelane
