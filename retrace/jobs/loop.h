#pragma once

#include "core/gl/plan.h"
#include "core/run/builder.h"
#include "retrace/jobs/job_scope.h"
#include "retrace/jobs/looped_draw.h"
#include "retrace/state/checkpoint.h"
#include "retrace/timing/measurer.h"

namespace framelane {

/// A replay that stops at a target, which is a frame or a range of calls, and replays the target's calls again and
/// again. Each repetition is a turn. Only the engine's main thread uses it.
class Loop {
public:
    /// What measure() found.
    struct Turn {
        Profile profile;
        Nanoseconds duration = 0; ///< From the first call until the GPU is done, with no draw being timed
        Nanoseconds cpu = 0;      ///< The time spent in the driver's calls, not counting waits for the GPU
    };

    /// A loop exists to time each draw, so isolating draws may add as much time as the turn itself takes, and 20 ms
    /// more at the start.
    static constexpr IsolationBudget isolationBudget = {.atStart = 20'000'000, .share = 1};

    explicit Loop(const JobScope& scope);

    /// Replays forward to a target. Returns false, having changed nothing, if only a new Loop can get there: when the
    /// target's calls are already past, when it needs calls that were skipped, or when the present target's turns are
    /// not reset or cover only one context.
    bool advanceTo(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours);

    /// Tests, with two turns, whether the picture at the end of a turn depends on what the colour images held before
    /// it. If it does not, `picture` is set to that picture. The target must be one whose turns are reset.
    bool dependsOnOldColours(Picture& picture);

    /// Replays one turn, and returns how long it took until the GPU was done. `picture`, unless null, gets the picture
    /// of the surface that the turn ends on.
    Nanoseconds replay(const std::vector<Observer*>& observers, Picture* picture = nullptr);

    /// Like replay(), but without some calls, which must be in order. With `isControl` they are made after all, and the
    /// turn only has the overhead of stepping round them.
    Nanoseconds replayWithout(std::span<const CallNumber> calls, bool isControl, Picture* picture = nullptr);

    /// Returns to the state in which a turn begins, unless nothing has been replayed since the last reset.
    void reset();

    /// Replays the commands from position `first` up to `end` within the target, with no reset. If `context` is not 0,
    /// only its commands are.
    void replayPart(std::size_t first, std::size_t end, std::vector<Observer*> observers, ContextId context = 0);

    /// Calls `visit(batch, outline)` for each batch of the target's calls.
    void forEachBatch(const std::function<void(const Batch&, const CallBatch&)>& visit) const;

    /// Replays one turn undisturbed, for the time of the whole turn, and then, if `timesDraws`, another to time each
    /// draw. `experiment`, unless null, observes both. `pictured`, unless empty, gets the surface's picture after the
    /// first.
    Turn measure(MeasuringPlan& plan, Observer* experiment, const std::function<void(Picture)>& pictured,
                 bool timesDraws);

    /// Tells an observer that each context is ending, so that it can free what it made there.
    void endWith(Observer& observer);

    const LoopTarget& target() const { return m_target; }

    /// How many calls were left out on the way to the target.
    std::uint64_t skippedCalls() const;

    /// A profile without calls, in which the loop's functions and shader programs can be looked up.
    const Profile& names() { return m_names.profile(); }

    const LoopedDraws& drawOf() const { return m_drawOf; }

    Replayer& replayer() { return m_replayer; }
    NoteLog& notes() { return m_notes; }
    /// As it was at the start of the target.
    const UploadLog& uploads() const { return m_uploads; }

private:
    /// One batch of the target's calls, decoded once and kept for all turns.
    struct Piece {
        Batch batch;
        CallBatch outline;              ///< Moved out of the batch, whose outline each measured turn fills with times
        std::vector<ThreadSpan> looped; ///< The batch's calls that are looped: all, or those of the target's context
    };

    /// Drops the checkpoint and replays the present target for good, so that the replay catches up with the batcher.
    void leaveTarget();

    /// Decodes the target's calls into `m_pieces`, and lists their draws.
    void loadTarget(const Plan& plan);

    /// For a loop over one context: replays the other contexts' calls within the target once, before any turn, since
    /// the looped context may use or wait for what they make.
    void holdOtherContexts();

    /// Resets, replays one turn, and returns its duration, without the reset. `replayed` is called for each piece after
    /// the turn's time has been taken.
    Nanoseconds replayPieces(std::vector<Observer*> observers, Picture* picture,
                             const std::function<void(Piece&)>& replayed = {});

    /// Replays one turn under a Measurer, adds the results to `builder`, and returns the duration of the turn.
    Nanoseconds measureTurn(ProfileBuilder& builder, MeasuringPlan& plan, Measuring measuring, Observer* experiment,
                            Picture* picture);

    const JobScope& m_scope;
    Batcher m_batcher;
    NoteLog m_notes;
    FenceTimebase m_timebase;
    Replayer m_replayer;
    UploadLog m_uploads{m_replayer.memory()};
    std::vector<bool> m_skipped; ///< By position in the replay: whether the call was left out

    LoopTarget m_target;
    std::deque<Piece> m_pieces;
    LoopedDraws m_drawOf;
    ProfileBuilder m_names{{}, {}, {}};
    std::optional<Checkpoint> m_checkpoint; ///< Empty if the target's turns are not reset
    bool m_isAtStart = true;
};

} // namespace framelane
