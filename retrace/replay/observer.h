#pragma once

#include "retrace/replay/replay_context.h"

#include <algorithm>

namespace framelane {

/// One command with a Detail, on its way through the replay.
struct Step {
    Batch& batch;
    std::uint32_t index;
    ThreadId thread;
    ReplayContext* context; ///< Null if none is current

    const Command& command() const { return batch.commands[index]; }
    const Detail& detail() const { return *command().detail; }
    const Function& function() const { return functionOf(command().function); }
    CpuTime* time() const { return batch.measured ? &batch.outline.times[index] : nullptr; }

    /// Whether a draw begins with this command: a block does at its glBegin.
    bool opensWork() const { return context && !context->inBlock && (detail().opensBlock || closesWork()); }
    bool closesWork() const { return context && detail().work != GpuWork::None; }

    /// Of the command that carries the draw which this one opens: for a glBegin its glEnd, if that is in the batch.
    const Detail& detailOfDraw() const
    {
        const auto rest = std::span(batch.commands).subspan(index);
        const auto carrier = std::ranges::find_if(
            rest, [](const Command& each) { return each.detail && each.detail->work != GpuWork::None; });
        return carrier == rest.end() ? detail() : *carrier->detail;
    }
};

/// What a swap did, which has returned. Its call's time covers all of it.
struct SwapOutcome {
    Completion completion;   ///< Of the frame that it ended
    Nanoseconds flushed = 0; ///< When the frame had been handed to the GPU; from there on the swap waited
    bool waitedForThisFrame = false;
    bool resolved = false; ///< The window is multisampled
};

/// Takes part in a replay. It is called on the workers, with the context current, and on several at once if the
/// replay is parallel. One that makes another context current need not put the first back.
class Observer {
public:
    /// A shorter call cannot have been blocked: putting a thread to sleep and waking it takes about as long.
    static constexpr Nanoseconds longCall = 30'000;

    virtual ~Observer() = default;

    /// In the order of the observers. If any returns false, the command is not executed.
    virtual bool before(const Step&) { return true; }

    /// In the opposite order.
    virtual void after(const Step&) {}

    /// Between before() and after().
    virtual void swapped(const Step&, const SwapOutcome&) {}

    /// A command without a Detail took `longCall` or more, in a batch that is measured.
    virtual void tookLong(const Step&) {}

    /// The replay goes on with the trace's calls, after work or a pause of its own.
    virtual void resumed(ReplayContext&) {}

    /// The context is about to stop being current.
    virtual void leaving(ReplayContext&) {}

    /// The context, or the replay, is about to end.
    virtual void ending(ReplayContext&) {}
};

} // namespace framelane
