#pragma once

#include "retrace/replay/replay_context.h"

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
};

/// Takes part in a replay. It is called on the workers, with the context current, and on several at once if the
/// replay is parallel. One that makes another context current need not put the first back.
class Observer {
public:
    virtual ~Observer() = default;

    /// In the order of the observers. If any returns false, the command is not executed.
    virtual bool before(const Step&) { return true; }

    /// In the opposite order.
    virtual void after(const Step&) {}

    /// A swap has flushed the context.
    virtual void swapped(const Step&, const Completion&) {}

    /// The replay has waited for frames in flight, after a swap.
    virtual void waited(const Step&, Nanoseconds) {}

    /// The context is about to stop being current.
    virtual void leaving(ReplayContext&) {}

    /// The context, or the replay, is about to end.
    virtual void ending(ReplayContext&) {}
};

} // namespace framelane
