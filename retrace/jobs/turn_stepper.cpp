#include "retrace/jobs/turn_stepper.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "retrace/replay/pictures.h"

#include <algorithm>

namespace framelane {
namespace {

Loop& reachFrame(LoopKeeper& keeper, FrameNumber frame, bool isOfWindow)
{
    const auto openDisplay = [&] { keeper.scope().engine.display(); };
    return isOfWindow ? keeper.reachWindow(frame, openDisplay) : keeper.reach({.frame = frame}, openDisplay);
}

} // namespace

TurnStepper::TurnStepper(LoopKeeper& keeper, FrameNumber frame, bool isOfWindow)
    : m_keeper(keeper), m_loop(reachFrame(keeper, frame, isOfWindow))
{
    std::map<ContextId, std::size_t> openers;
    m_loop.forEachBatch([&](const Batch& batch, const CallBatch& /*outline*/) {
        for (const ThreadSpan& span : batch.spans) {
            m_stretches.push_back({m_end, &batch.commands[span.first], span});
            for (const Command& command : std::span(batch.commands).subspan(span.first, span.count)) {
                if (command.detail && command.detail->work != GpuWork::None) {
                    const auto opener = openers.extract(span.context);
                    m_draws.push_back(
                        {opener ? opener.mapped() : m_end, m_end + 1, &command, span.thread, span.context});
                }
                if (command.detail && command.detail->opensBlock)
                    openers[span.context] = m_end;
                m_hasConditions |= functionOf(command.function).canonical == Fn::glBeginConditionalRender;
                ++m_end;
            }
        }
    });
    keeper.takeFirstPicture();
    rewind();
}

TurnStepper::Calls TurnStepper::at(std::size_t position) const
{
    const Stretch& stretch = *std::prev(std::ranges::upper_bound(m_stretches, position, {}, &Stretch::position));
    return {position, position + 1, stretch.commands + (position - stretch.position), stretch.span.thread,
            stretch.span.context};
}

TurnStepper::Calls TurnStepper::find(std::optional<CallNumber> call) const
{
    if (!call) {
        // With several windows, a frame can hold draws to others than the one that it ends with.
        const auto isOnSurface = [](const Calls& draw) { return draw.command->detail->isSurface; };
        auto last = std::find_if(m_draws.rbegin(), m_draws.rend(), [&](const Calls& draw) {
            return isOnSurface(draw) && draw.context == m_stretches.back().span.context;
        });
        if (last == m_draws.rend())
            last = std::find_if(m_draws.rbegin(), m_draws.rend(), isOnSurface);
        if (last == m_draws.rend())
            throw Error("frame {} draws nothing to a window; choose one of its draws", m_loop.target().frame);
        return *last;
    }
    for (std::size_t position = 0; position < m_end; ++position) {
        const Calls found = at(position);
        if (found.command->number != *call)
            continue;
        const auto draw = std::ranges::find_if(m_draws, [&](const Calls& each) {
            return each.context == found.context && each.first <= position && position < each.end;
        });
        return draw == m_draws.end() ? found : *draw;
    }
    throw Error("call {} is not in frame {}", *call, m_loop.target().frame);
}

void TurnStepper::rewind(Observer* observer)
{
    m_loop.reset();
    m_uploads.emplace(m_loop.uploads());
    m_observer = observer;
    m_position = 0;
}

void TurnStepper::runTo(std::size_t position)
{
    std::vector<Observer*> observers = {&*m_uploads};
    if (m_observer)
        observers.push_back(m_observer);
    m_loop.replayPart(m_position, position, observers);
    m_position = std::max(m_position, position);
}

void TurnStepper::repeat(const Calls& calls)
{
    m_loop.replayPart(calls.first, calls.end, {}, calls.context);
}

bool TurnStepper::tryInContext(const Calls& calls, const std::function<void(const InspectScope&)>& task)
{
    bool isReady = false;
    m_loop.replayer().performFor(calls.thread, [&] {
        ReplayContext* context = m_loop.replayer().contextManager().bindThread(calls.thread);
        isReady = context && context->spec.id == calls.context && !context->isBusy();
        if (!isReady)
            return;
        // Tasks try what a context may lack, and a threaded driver's errors would be taken for the trace's.
        const Gl& gl = context->gl();
        TemporaryState quiet(gl);
        if (gl.has(Fn::glDebugMessageCallback))
            quiet.enable(GL_DEBUG_OUTPUT, false);
        task({*context, *calls.command, *m_uploads, m_keeper.objectUses()});
        gl.clearErrors();
    });
    return isReady;
}

void TurnStepper::inContext(const Calls& calls, const std::function<void(const InspectScope&)>& task)
{
    if (!tryInContext(calls, task))
        throw Error("there is no state to read at call {}: no context is current, or a display list is being compiled",
                    calls.command->number);
}

void TurnStepper::inHelper(const Calls& calls, const std::function<void(const Gl&)>& task)
{
    inOtherContext(calls, true, task);
}

void TurnStepper::inNewContext(const Calls& calls, const std::function<void(const Gl&)>& task)
{
    inOtherContext(calls, false, task);
}

void TurnStepper::inOtherContext(const Calls& calls, bool shares, const std::function<void(const Gl&)>& task)
{
    ContextManager& contexts = m_loop.replayer().contextManager();
    // GL shows a context only that work of others which has finished.
    if (shares)
        m_loop.replayer().finishPartnersOf(calls.context);
    inContext(calls, [&](const InspectScope& scope) {
        scope.gl().Finish();
        const ScopeExit back([&] { contexts.bindThread(calls.thread); });
        const Gl& gl = contexts.bindHelperLike(scope.context, shares);
        task(gl);
        gl.Finish();
    });
}

} // namespace framelane
