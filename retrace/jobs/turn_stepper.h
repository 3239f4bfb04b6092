#pragma once

#include "retrace/inspect/inspect_scope.h"
#include "retrace/jobs/loop_keeper.h"

namespace framelane {

/// Replays a turn of a frame piece by piece, so that the state can be looked at in between. A position counts the
/// frame's commands from 0. Only the engine's main thread uses it; its tasks run on the workers.
class TurnStepper {
public:
    /// One call, or the calls of a glBegin…glEnd block.
    struct Calls {
        std::size_t first = 0, end = 0;   ///< Positions
        const Command* command = nullptr; ///< The last one
        ThreadId thread = 0;
        ContextId context = 0;

        GpuWork work() const { return command->detail ? command->detail->work : GpuWork::None; }
    };

    /// Brings the replay to the start of a frame. With `isOfWindow`, that is to where the frame's window was last
    /// swapped.
    TurnStepper(LoopKeeper& keeper, FrameNumber frame, bool isOfWindow);

    /// The frame's GPU work, in order.
    const std::vector<Calls>& draws() const { return m_draws; }
    std::size_t end() const { return m_end; }

    /// Whether the frame renders conditionally, so that the result of an occlusion query decides what it draws.
    bool hasConditions() const { return m_hasConditions; }

    /// The command at a position, by itself.
    Calls at(std::size_t position) const;

    /// The call with this number, or the whole glBegin…glEnd block that holds it. With no number, the frame's last draw
    /// to a surface. Throws an Error if there is none.
    Calls find(std::optional<CallNumber> call) const;

    /// Goes back to the start of the frame. `observer`, unless null, watches until the next rewind().
    void rewind(Observer* observer = nullptr);

    /// Replays the commands before a position that have not been replayed yet.
    void runTo(std::size_t position);

    /// Replays some calls, wherever the turn is, and stays there.
    void repeat(const Calls& calls);

    /// Runs a task in the context that is now current on the thread of `calls`. Returns false, and does nothing, if
    /// that is not the context of `calls`, or is within a block or the definition of a display list.
    bool tryInContext(const Calls& calls, const std::function<void(const InspectScope&)>& task);

    /// As tryInContext(), but throws an Error instead of returning false.
    void inContext(const Calls& calls, const std::function<void(const InspectScope&)>& task);

    /// Runs a task in a helper context that shares that context's objects and surface. Each sees all that the other has
    /// drawn.
    void inHelper(const Calls& calls, const std::function<void(const Gl&)>& task);

    /// Runs a task in a new context like that one.
    void inNewContext(const Calls& calls, const std::function<void(const Gl&)>& task);

    LoopKeeper::InspectionMemory& memory() { return m_keeper.inspectionMemory(); }
    NoteLog& notes() { return m_loop.notes(); }

private:
    struct Stretch {
        std::size_t position;
        const Command* commands;
        ThreadSpan span;
    };

    void inOtherContext(const Calls& calls, bool shares, const std::function<void(const Gl&)>& task);

    LoopKeeper& m_keeper;
    Loop& m_loop;
    std::vector<Stretch> m_stretches;
    std::vector<Calls> m_draws;
    bool m_hasConditions = false;
    std::size_t m_end = 0;
    std::size_t m_position = 0;
    std::optional<UploadLog> m_uploads;
    Observer* m_observer = nullptr;
};

} // namespace framelane
