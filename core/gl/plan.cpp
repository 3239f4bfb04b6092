#include "core/gl/plan.h"

#include "core/base/error.h"
#include "core/gl/tracker.h"

#include <future>

namespace framelane {
namespace {

using Range = NumberSet::Range;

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

/// The range of positions of a selection, or nullopt for whole frames, which the Planner finds as it reads.
std::optional<Range> locateSelection(const InputFile& trace, const Selection& selection)
{
    if (selection.calls)
        return locateCalls(trace, *selection.calls);
    if (selection.context)
        return locateFrame(trace, selection.context, selection.frames.first());
    return std::nullopt;
}

} // namespace

/// What is known of the trace from its start up to some position.
struct Planner::Reading {
    explicit Reading(const InputFile& trace) : tracker(trace, Tracker::Depth::Full), decoder(trace, tracker.filter())
    {
        tracker.observeLists([this](const Call& call, const CallFacts& facts) { effects.addFromList(call, facts); });
    }

    /// Returns false at the end of the trace.
    bool readCall()
    {
        const Call* call = decoder.next();
        if (!call)
            return false;
        const CallFacts& facts = tracker.follow(*call);
        onlyRenders.push_back(effects.add(*call, facts));
        if (facts.endsFrame) {
            frameStarts = {frameStarts[1], position()};
            FrameNumber& next = nextFrames.try_emplace(facts.shownSurface(), frame).first->second;
            framesOfOthers = frame - std::exchange(next, frame + 1);
            ++frame;
        }
        return true;
    }

    /// The position of the next call.
    std::uint64_t position() const { return dependencies.size(); }
    bool isWithinFrame() const { return position() > frameStarts[1]; }
    bool isPastStartOf(FrameNumber wanted) const { return frame + isWithinFrame() > wanted; }

    Tracker tracker;
    Decoder decoder;
    Dependencies dependencies;
    Effects effects{dependencies};
    std::vector<bool> onlyRenders; ///< By position

    FrameNumber frame = 0;                       ///< The frame of the next call
    std::array<std::size_t, 2> frameStarts = {}; ///< The first positions of the frame before it, and of that frame
    std::map<SurfaceId, FrameNumber> nextFrames; ///< The frame after each surface's latest
    FrameNumber framesOfOthers = 0;              ///< As Plan::framesOfOthers(), for the latest swap
};

Planner::Planner(InputFile trace) : m_trace(std::move(trace)) {}

Planner::~Planner() = default;

Plan Planner::plan(const Selection& selection, const ProgressCallback& progress)
{
    const std::optional<Range> positions = locateSelection(m_trace, selection);
    std::unique_ptr<Reading> reading = std::move(m_reading);
    if (!reading ||
        (positions ? reading->position() > positions->first : reading->isPastStartOf(selection.frames.first()))) {
        reading.reset(); // Frees its memory first.
        reading = std::make_unique<Reading>(m_trace);
    }
    Effects& effects = reading->effects;
    effects.forgetWatched();
    effects.collectsUses = selection.wantsUses;

    Plan plan;
    plan.m_chosen.resize(reading->position());
    std::optional<std::uint64_t> first;
    std::vector<std::size_t> oldColoursIgnoredFrom;
    const FrameNumber lastFrame = positions ? 0 : selection.frames.last();
    for (bool wasChosen = false; positions ? reading->position() <= positions->last : reading->frame <= lastFrame;) {
        const std::uint64_t position = reading->position();
        const bool isChosen = positions                  ? position >= positions->first
                              : reading->isWithinFrame() ? wasChosen
                                                         : selection.frames.contains(reading->frame);
        if (std::exchange(wasChosen, isChosen) != isChosen) {
            effects.watchChanges(isChosen, reading->tracker.objectCount());
            if (isChosen)
                oldColoursIgnoredFrom.push_back(selection.wantsFrameBefore ? reading->frameStarts[0] : position);
        }
        if (!reading->readCall())
            break;
        plan.m_chosen.push_back(isChosen);
        if (isChosen && !first)
            first = position;
        if (position % callsPerProgressReport == 0 && progress)
            progress(reading->decoder.fractionRead());
    }
    if (!positions)
        selection.frames.requireWithin("frame", reading->frame, reading->isWithinFrame());
    if (!first)
        throw noSuch("frame", selection.frames.first(), reading->frame);

    plan.m_first = *first;
    plan.m_onlyRenders = reading->onlyRenders;
    // The calls after the last swap are no window's frame.
    plan.m_framesOfOthers = reading->isWithinFrame() ? 0 : reading->framesOfOthers;
    plan.m_warning = reading->decoder.warning();
    plan.m_changed = effects.changedObjects();
    plan.m_uses = effects.objectUses();
    const Dependencies& dependencies = reading->dependencies;
    auto withOldColours = std::async(std::launch::async, [&] { return dependencies.neededBy(plan.m_chosen); });
    plan.m_withoutOldColours = dependencies.neededBy(plan.m_chosen, effects.coloursDrawn(), oldColoursIgnoredFrom);
    plan.m_withOldColours = withOldColours.get();
    m_reading = std::move(reading);
    return plan;
}

std::vector<bool> Plan::skippable(const std::vector<bool>& needed) const
{
    std::vector<bool> skipped(m_first);
    for (std::size_t position = 0; position < m_first; ++position)
        skipped[position] = m_onlyRenders[position] && !needed[position];
    return skipped;
}

} // namespace framelane
