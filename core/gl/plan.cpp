#include "core/gl/plan.h"

#include "core/base/error.h"
#include "core/gl/tracker.h"

#include <future>

namespace framelane {
namespace {

using Range = NumberSet::Range;

/// Often enough for progress to show and for a cancellation to be prompt, and seldom enough to cost nothing.
constexpr std::uint64_t callsPerProgressReport = 65536;

/// The range of positions of one frame of a context. A context's frames end at its swaps, or at its flushes if it never
/// swaps.
Range locateFrame(const InputFile& trace, ContextId context, std::uint64_t frame)
{
    Tracker tracker(trace, Tracker::Depth::Outline);
    Decoder decoder(trace, tracker.filter());
    std::vector<std::uint64_t> swaps, flushes;
    std::optional<std::uint64_t> first;
    for (std::uint64_t position = 0; swaps.size() <= frame; ++position) {
        const Call* call = decoder.next();
        if (!call)
            break;
        const CallFacts& facts = tracker.follow(*call);
        if (!facts.context || facts.context->spec.id != context)
            continue;
        first = first.value_or(position);
        if (facts.function->role == Role::Swap || facts.flushesWork)
            (facts.flushesWork ? flushes : swaps).push_back(position);
    }
    const auto& ends = swaps.empty() ? flushes : swaps;
    if (!first)
        throw Error("there is no context {} with calls; contexts count from 1", context);
    if (frame >= ends.size())
        throw Error("context {} has no frame {}: it has {}, counted from 0", context, frame, ends.size());
    return {frame == 0 ? *first : ends[frame - 1] + 1, ends[frame]};
}

/// The smallest range of positions that holds a range of call numbers. Calls are numbered as they begin but replayed as
/// they return, so with several threads the range may hold other calls too.
Range locateCalls(const InputFile& trace, Range calls)
{
    Decoder decoder(trace, [](const FunctionSignature&) { return false; });
    std::optional<Range> found;
    std::uint64_t left = calls.last - calls.first;
    std::uint64_t position = 0;
    for (const Call* call = decoder.next(); call; call = decoder.next(), ++position) {
        if (call->number < calls.first || call->number > calls.last)
            continue;
        found = Range{found ? found->first : position, position};
        if (left-- == 0)
            break;
    }
    if (!found)
        throw noSuch("call", calls.first, position);
    return *found;
}

/// The range of positions of a selection, or nullopt for whole frames, which the Plan finds as it reads.
std::optional<Range> locateSelection(const InputFile& trace, const Selection& selection)
{
    if (selection.calls)
        return locateCalls(trace, *selection.calls);
    if (selection.context)
        return locateFrame(trace, selection.context, selection.frames.first());
    return std::nullopt;
}

} // namespace

Plan::Plan(const InputFile& trace, const Selection& selection, const ProgressCallback& progress)
{
    const std::optional<Range> positions = locateSelection(trace, selection);
    Tracker tracker(trace, Tracker::Depth::Full);
    Decoder decoder(trace, tracker.filter());
    Dependencies dependencies;
    Effects effects(dependencies);
    effects.collectsUses = selection.wantsUses;
    tracker.observeLists([&](const Call& call, const CallFacts& facts) { effects.addFromList(call, facts); });

    FrameNumber frame = 0;
    bool inSelection = false;
    std::optional<std::uint64_t> first;
    // The first positions of the previous frame and of the present one.
    std::array<std::size_t, 2> frameStarts = {};
    std::vector<std::size_t> oldColoursIgnoredFrom;
    std::map<SurfaceId, FrameNumber> nextFrames; // The frame after each surface's latest
    const auto enterSelection = [&](bool inside) {
        if (inside && !inSelection)
            oldColoursIgnoredFrom.push_back(selection.wantsFrameBefore ? frameStarts[0] : m_chosen.size());
        inSelection = inside;
        effects.watchChanges(inside, tracker.objectCount());
    };
    enterSelection(!positions && selection.frames.contains(0));
    for (std::uint64_t position = 0; positions ? position <= positions->last : frame <= selection.frames.last();
         ++position) {
        if (positions && position == positions->first)
            enterSelection(true);
        const Call* call = decoder.next();
        if (!call)
            break;
        const CallFacts& facts = tracker.follow(*call);
        m_onlyRenders.push_back(effects.add(*call, facts));
        m_chosen.push_back(inSelection);
        if (inSelection && !first)
            first = position;
        if (facts.endsFrame) {
            frameStarts = {frameStarts[1], position + 1};
            FrameNumber& next = nextFrames.try_emplace(facts.shownSurface(), facts.frame).first->second;
            m_framesOfOthers = facts.frame - std::exchange(next, facts.frame + 1);
        }
        if (facts.endsFrame && !positions)
            enterSelection(selection.frames.contains(++frame));
        if (position % callsPerProgressReport == 0 && progress)
            progress(decoder.fractionRead());
    }
    if (m_chosen.size() > frameStarts[1])
        m_framesOfOthers = 0; // The calls after the last swap are no window's frame.
    if (!positions)
        selection.frames.requireWithin("frame", frame, m_chosen.size() > frameStarts[1]);
    if (!first)
        throw noSuch("frame", selection.frames.first(), frame);
    m_first = *first;
    m_warning = decoder.warning();
    m_changed = effects.changedObjects();
    m_uses = effects.objectUses();
    auto withOldColours = std::async(std::launch::async, [&] { return dependencies.neededBy(m_chosen); });
    m_withoutOldColours = dependencies.neededBy(m_chosen, effects.coloursDrawn(), oldColoursIgnoredFrom);
    m_withOldColours = withOldColours.get();
}

std::vector<bool> Plan::skippable(const std::vector<bool>& needed) const
{
    std::vector<bool> skipped(m_first);
    for (std::size_t position = 0; position < m_first; ++position)
        skipped[position] = m_onlyRenders[position] && !needed[position];
    return skipped;
}

} // namespace framelane
