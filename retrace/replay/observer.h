#pragma once

#include "retrace/replay/replay_context.h"

#include <algorithm>

namespace framelane {

/// One command on its way through the replay, as observers see it. The command has a Detail, except in
/// Observer::tookLong(). Valid only during the observer's call, on that worker.
struct Step {
    Batch& batch;
    std::uint32_t index; ///< Of the command in the batch
    ThreadId thread;
    ReplayContext* context; ///< Null if none is current

    const Command& command() const { return batch.commands[index]; }
    const Detail& detail() const { return *command().detail; }
    const Function& function() const { return functionOf(command().function); }
    /// Where the command's CPU time is stored; null unless the batch is measured.
    CpuTime* time() const { return batch.measured ? &batch.outline.times[index] : nullptr; }

    /// Whether a draw or other GPU work begins, or ends, with this command. A glBegin…glEnd block begins at its glBegin
    /// and ends at its glEnd; all other work begins and ends with one command.
    bool opensWork() const { return context && !context->inBlock && (detail().opensBlock || closesWork()); }
    bool closesWork() const { return context && detail().work != GpuWork::None; }

    /// The Detail that describes the draw which this command opens. For a glBegin that is the Detail of its glEnd, if
    /// the glEnd is in the same batch; otherwise it is this command's.
    const Detail& detailOfDraw() const
    {
        const auto rest = std::span(batch.commands).subspan(index);
        const auto carrier = std::ranges::find_if(
            rest, [](const Command& each) { return each.detail && each.detail->work != GpuWork::None; });
        return carrier == rest.end() ? detail() : *carrier->detail;
    }
};

/// What a swap did. The time of the swap's call covers all of it.
struct SwapOutcome {
    Completion completion;           ///< When the GPU finishes the frame that the swap ended
    Nanoseconds flushed = 0;         ///< When the frame had been handed to the GPU; from then on the swap waited
    bool waitedForThisFrame = false; ///< Otherwise the swap waited at most for an earlier frame
    bool resolved = false;           ///< The surface is multisampled, and the swap resolved it
};

/// Watches a replay, and may intervene in it. It is called on the workers, with the context current, and on several at
/// once if the replay is parallel. At the end of a frame and at a notable call, before() and after() may make another
/// context current; the Replayer then restores the first.
class Observer {
public:
    /// A shorter call cannot have been blocked: putting a thread to sleep and waking it takes about as long.
    static constexpr Nanoseconds longCall = 30'000;

    virtual ~Observer() = default;

    /// Called before each command that has a Detail, in the order of the observers. If any returns false, the command
    /// is not executed, unless it is a swap or another window operation.
    virtual bool before(const Step&) { return true; }

    /// Called after each command that has a Detail, in the reverse order of the observers.
    virtual void after(const Step&) {}

    /// Called after a swap, between before() and after().
    virtual void swapped(const Step&, const SwapOutcome&) {}

    /// Called after a command without a Detail that took `longCall` or more, in a measured batch.
    virtual void tookLong(const Step&) {}

    /// Called in a measured batch when the replay returns to the trace's calls, after a pause or work of Framelane's.
    virtual void resumed(ReplayContext&) {}

    /// The context is about to stop being current.
    virtual void leaving(ReplayContext&) {}

    /// The context is about to be destroyed, or the replay is being drained. The GPU has finished the context's work.
    virtual void ending(ReplayContext&) {}
};

} // namespace framelane
