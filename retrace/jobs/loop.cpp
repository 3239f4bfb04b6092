#include "retrace/jobs/loop.h"

#include "core/base/scope_exit.h"
#include "retrace/replay/pictures.h"
#include "retrace/timing/measurer.h"

#include <algorithm>

namespace framelane {
namespace {

/// Remembers the surface that a turn last drew to or swapped, so that its picture can be taken once the turn has been
/// timed. Several workers may call after() at once; picture() is for one worker, after the turn.
class LastSurfaceObserver : public Observer {
public:
    explicit LastSurfaceObserver(ContextManager& contextManager) : m_contextManager(contextManager) {}

    void after(const Step& step) override
    {
        if (step.detail().endsFrame || step.closesWork()) {
            const std::lock_guard lock(m_mutex);
            // In a parallel replay the contexts get here in any order, so the highest call number decides.
            if (step.command().number >= m_call)
                std::tie(m_call, m_surface) = std::pair(step.command().number, windowOf(m_contextManager, step));
        }
    }

    Picture picture() { return m_surface ? pictureOfSurface(m_contextManager, m_surface) : Picture(); }

private:
    ContextManager& m_contextManager;
    std::mutex m_mutex;
    CallNumber m_call = 0;
    std::shared_ptr<Surface> m_surface;
};

/// The part of a batch's outline that covers the calls in `spans`, as one frame. In a loop over one context, that
/// leaves out the calls of the others.
CallBatch partOf(const CallBatch& outline, std::span<const ThreadSpan> spans)
{
    CallBatch part;
    auto segment = outline.segments.begin();
    std::uint32_t callRunStart = 0;
    auto draw = outline.draws.begin();
    auto wait = outline.waits.begin();
    for (const ThreadSpan& span : spans) {
        for (std::uint32_t index = span.first; index < span.first + span.count; ++index) {
            for (; index >= callRunStart + segment->count; ++segment)
                callRunStart += segment->count;
            draw = std::find_if(draw, outline.draws.end(), [&](const DrawNote& note) { return note.call >= index; });
            if (draw != outline.draws.end() && draw->call == index)
                part.draws.emplace_back(*draw).call = part.times.size();
            for (; wait != outline.waits.end() && wait->row <= index; ++wait)
                part.waits.emplace_back(*wait).row = part.times.size();
            part.addSegment({segment->firstCall + index - callRunStart, 1, segment->thread, segment->context});
            part.functions.push_back(outline.functions[index]);
            part.times.push_back(outline.times[index]);
        }
    }
    if (!part.times.empty())
        part.marks = {{0, Mark::Kind::FrameStart}};
    return part;
}

} // namespace

Loop::Loop(const JobScope& scope)
    : m_scope(scope),
      m_batcher(scope.trace),
      m_timebase(scope.engine.display()),
      m_replayer(scope.engine, m_timebase, m_notes)
{
}

bool Loop::advanceTo(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours)
{
    const std::vector<bool> needed =
        target.skips ? plan.needed(oldColours) : std::vector<bool>(plan.endPosition(), true);
    const std::uint64_t position = m_batcher.position();
    if (position > plan.firstPosition() || (position > 0 && (!m_target.resets || m_target.context != 0)))
        return false;
    // A call that was skipped on the way to an earlier target cannot be made up for.
    for (std::size_t past = 0; past < m_skipped.size(); ++past) {
        if (m_skipped[past] && needed[past])
            return false;
    }
    m_replayer.observers = {&m_uploads};
    const ScopeExit detach([this] { m_replayer.observers.clear(); });
    leaveTarget();

    std::vector<bool> skipped = plan.skippable(needed);
    m_skipped.resize(position);
    std::copy(m_skipped.begin(), m_skipped.end(), skipped.begin());
    m_skipped = std::move(skipped);
    m_batcher.options = {.skipped = &m_skipped, .endPosition = plan.firstPosition()};
    m_scope.replayAll(m_batcher, m_replayer, Progress::Phase::Seeking);

    m_target = target;
    loadTarget(plan);
    if (target.context != 0)
        holdOtherContexts();
    if (target.resets)
        m_checkpoint.emplace(m_replayer, plan.changedObjects(), m_uploads, m_notes);
    m_isAtStart = true;
    return true;
}

void Loop::leaveTarget()
{
    if (!m_checkpoint)
        return;
    reset();
    m_checkpoint->discard();
    m_checkpoint.reset();
    for (Piece& piece : m_pieces) {
        piece.batch.measured = false;
        m_replayer.replay(piece.batch);
    }
    m_pieces.clear();
    m_drawOf.clear();
}

void Loop::loadTarget(const Plan& plan)
{
    m_batcher.options = {.measuredFrames = NumberSet(), .endPosition = plan.endPosition()};
    m_batcher.breakFrame();
    while (m_batcher.fill(m_pieces.emplace_back().batch)) {
        Piece& piece = m_pieces.back();
        m_names.add(CallBatch{.names = std::exchange(piece.batch.outline.names, {})});
        piece.outline = std::move(piece.batch.outline);
        std::ranges::copy_if(piece.batch.spans, std::back_inserter(piece.looped), [&](const ThreadSpan& span) {
            return m_target.context == 0 || span.context == m_target.context;
        });
    }
    m_pieces.pop_back();
    m_notes.addTraceWarning(plan.warning());

    std::map<ContextId, CallNumber> openers;
    for (const Piece& piece : m_pieces) {
        for (const ThreadSpan& span : piece.looped) {
            for (const Command& command : std::span(piece.batch.commands).subspan(span.first, span.count)) {
                if (command.detail && command.detail->opensBlock)
                    openers[span.context] = command.number;
                if (!command.detail || command.detail->work == GpuWork::None)
                    continue;
                m_drawOf[command.number] = {&command, span.context};
                if (const auto opener = openers.extract(span.context))
                    m_drawOf[opener.mapped()] = {&command, span.context};
            }
        }
    }
}

void Loop::holdOtherContexts()
{
    const auto bindings = m_replayer.contextManager().state().threads;
    for (Piece& piece : m_pieces) {
        std::vector<ThreadSpan> others;
        std::ranges::copy_if(piece.batch.spans, std::back_inserter(others),
                             [&](const ThreadSpan& span) { return span.context != m_target.context; });
        piece.batch.measured = false;
        m_replayer.replay(piece.batch, others);
    }
    m_replayer.drain();
    m_replayer.contextManager().state().threads = bindings;
}

std::uint64_t Loop::skippedCalls() const
{
    return std::count(m_skipped.begin(), m_skipped.end(), true);
}

void Loop::reset()
{
    if (std::exchange(m_isAtStart, true))
        return;
    m_replayer.drain(); // A turn that was cancelled may have left a glBegin open.
    if (m_checkpoint)
        m_checkpoint->restore();
}

bool Loop::dependsOnOldColours(Picture& picture)
{
    std::array<Picture, 2> pictures;
    for (const bool ones : {false, true}) {
        reset();
        m_checkpoint->overwriteColours(ones);
        replay({}, &pictures[ones]);
    }
    if (pictures[0].empty() || pictures[0] != pictures[1])
        return true;
    picture = std::move(pictures[0]);
    return false;
}

Nanoseconds Loop::replay(const std::vector<Observer*>& observers, Picture* picture)
{
    for (Piece& piece : m_pieces)
        piece.batch.measured = false;
    return replayPieces(observers, picture);
}

Nanoseconds Loop::replayWithout(std::span<const CallNumber> calls, bool isControl, Picture* picture)
{
    std::vector<std::vector<ThreadSpan>> whole;
    for (Piece& piece : m_pieces) {
        for (const ThreadSpan& span : whole.emplace_back(std::exchange(piece.looped, {}))) {
            bool startsSpan = true;
            for (std::uint32_t index = span.first; index < span.first + span.count; ++index) {
                const bool isListed = std::ranges::binary_search(calls, piece.batch.commands[index].number);
                if (!isListed || isControl) {
                    if (std::exchange(startsSpan, false))
                        piece.looped.push_back({index, 0, span.thread, span.context, span.group});
                    ++piece.looped.back().count;
                }
                startsSpan |= isListed;
            }
        }
    }
    const ScopeExit restore([&] {
        for (std::size_t index = 0; index < whole.size(); ++index)
            m_pieces[index].looped = std::move(whole[index]);
    });
    return replay({}, picture);
}

void Loop::replayPart(std::size_t first, std::size_t end, std::vector<Observer*> observers, ContextId context)
{
    m_isAtStart = false;
    if (m_checkpoint)
        observers.insert(observers.begin(), &*m_checkpoint);
    m_replayer.observers = std::move(observers);
    const ScopeExit detach([this] { m_replayer.observers.clear(); });
    std::size_t position = 0;
    for (Piece& piece : m_pieces) {
        std::vector<ThreadSpan> spans;
        for (const ThreadSpan& span : piece.batch.spans) {
            const std::size_t from = std::max(first, position);
            const std::size_t to = std::min(end, position + span.count);
            if (from < to && (context == 0 || span.context == context))
                spans.push_back({static_cast<std::uint32_t>(span.first + from - position),
                                 static_cast<std::uint32_t>(to - from), span.thread, span.context});
            position += span.count;
        }
        piece.batch.measured = false;
        if (!spans.empty())
            m_replayer.replay(piece.batch, spans);
    }
}

void Loop::forEachBatch(const std::function<void(const Batch&, const CallBatch&)>& visit) const
{
    for (const Piece& piece : m_pieces)
        visit(piece.batch, piece.outline);
}

void Loop::endWith(Observer& observer)
{
    m_replayer.observers = {&observer};
    const ScopeExit detach([this] { m_replayer.observers.clear(); });
    m_replayer.drain();
}

Nanoseconds Loop::replayPieces(std::vector<Observer*> observers, Picture* picture,
                               const std::function<void(Piece&)>& replayed)
{
    reset();
    m_isAtStart = false;
    LastSurfaceObserver lastSurface(m_replayer.contextManager());
    if (picture)
        observers.push_back(&lastSurface);
    // The checkpoint observes first, so that the other observers see the stand-ins that it gives to queries and lists.
    if (m_checkpoint)
        observers.insert(observers.begin(), &*m_checkpoint);
    m_replayer.observers = std::move(observers);
    const ScopeExit detach([this] { m_replayer.observers.clear(); });

    const Nanoseconds start = m_timebase.now();
    for (Piece& piece : m_pieces)
        m_replayer.replay(piece.batch, piece.looped);
    m_replayer.drain();
    const Nanoseconds duration = m_timebase.now() - start;
    if (replayed)
        std::ranges::for_each(m_pieces, replayed);
    if (picture)
        m_replayer.perform([&] { *picture = lastSurface.picture(); });
    return duration;
}

Nanoseconds Loop::measureTurn(ProfileBuilder& builder, MeasuringPlan& plan, Measuring measuring, Observer* experiment,
                              Picture* picture)
{
    Queue<Submission> submissions;
    Measurer measurer(m_timebase, measuring, plan,
                      [&](Submission submission) { submissions.push(std::move(submission)); });

    for (Piece& piece : m_pieces)
        piece.batch.measured = true;
    std::vector<Observer*> observers = {&measurer};
    if (experiment)
        observers.insert(observers.begin(), experiment);

    const Nanoseconds duration = replayPieces(observers, picture, [&](Piece& piece) {
        piece.outline.times = piece.batch.outline.times;
        piece.outline.waits = measurer.takeWaits(piece.batch);
        if (measuring != Measuring::Isolation)
            builder.add(partOf(piece.outline, piece.looped));
    });
    while (auto submission = submissions.tryPop())
        builder.add(std::move(*submission));
    return duration;
}

Loop::Turn Loop::measure(MeasuringPlan& plan, Observer* experiment, const std::function<void(Picture)>& pictured,
                         bool timesDraws)
{
    const auto freshBuilder = [&] {
        ProfileBuilder builder = m_names;
        builder.profile().timing = plan.timing;
        builder.drawsMayCompile = false;
        return builder;
    };
    // An inspection may have left helper contexts. They are dropped, since drivers skip some optimisations in a context
    // that shares its objects.
    for (const auto& context : m_replayer.contextManager().contexts())
        context->sharingHelper.reset();
    m_replayer.framesInFlight = plan.framesInFlight();
    for (auto& [context, memory] : plan.memories)
        memory.submissions.clear();

    ProfileBuilder builder = freshBuilder();
    Picture picture;
    const Nanoseconds duration =
        measureTurn(builder, plan, Measuring::Submissions, experiment, pictured ? &picture : nullptr);
    if (!picture.empty())
        pictured(std::move(picture));
    Nanoseconds cpu = 0;
    for (const Frame& frame : builder.profile().frames)
        cpu += frame.split.driver;

    // Isolation divides the first turn's time among the draws, so it adds to that turn's profile. Queries give a whole
    // new profile.
    const bool isolates = plan.timing.method == TimingMethod::Isolated;
    if (timesDraws && !isolates)
        builder = freshBuilder();
    if (timesDraws)
        measureTurn(builder, plan, isolates ? Measuring::Isolation : Measuring::Queries, experiment, nullptr);
    return {builder.profile(), duration, cpu};
}

} // namespace framelane
