#pragma once

#include "core/gl/plan.h"
#include "core/run/builder.h"
#include "retrace/jobs/job_scope.h"
#include "retrace/jobs/looped_draw.h"
#include "retrace/state/checkpoint.h"
#include "retrace/timing/measurer.h"

namespace framelane {

/// A replay that stands at some calls, and plays them again and again.
class Loop {
public:
    struct Turn {
        Profile profile;
        Nanoseconds duration = 0;
        Nanoseconds cpu = 0; ///< The driver's work
    };

    explicit Loop(const JobScope& scope);

    /// Goes on to a target. False if that takes calls which are past, or were skipped: then it takes a new Loop.
    bool advanceTo(const LoopTarget& target, const Plan& plan, Plan::OldColours oldColours);

    /// Whether the picture at the end of a turn depends on what the colour images held before it. If not, `picture`
    /// is that of the first turn.
    bool dependsOnOldColours(Picture& picture);

    /// Plays the calls once. The picture is that of the window at their end.
    void replay(const std::vector<Observer*>& observers, Picture* picture = nullptr);

    /// Plays them undisturbed, for the turn's own time, and then again to time each draw, unless that is not wanted.
    /// `pictured`, unless it is empty, gets the window's picture between the two.
    Turn measure(MeasuringPlan& plan, Observer* experiment, const std::function<void(Picture)>& pictured,
                 bool timesDraws);

    /// Tells an observer that each context is ending, so that it can free what it made there.
    void endWith(Observer& observer);

    const LoopTarget& target() const { return m_target; }
    std::uint64_t skippedCalls() const;
    const Profile& names() { return m_names.profile(); }

    const LoopedDraws& drawOf() const { return m_drawOf; }

    Replayer& replayer() { return m_replayer; }
    NoteLog& notes() { return m_notes; }

private:
    struct Piece {
        Batch batch;
        CallBatch outline;
        std::vector<ThreadRun> runs; ///< Those that are looped
    };

    void leaveTarget();
    void loadTarget(const Plan& plan);
    void holdOtherContexts();
    void reset();
    Nanoseconds replayPieces(std::vector<Observer*> observers, Picture* picture,
                             const std::function<void(Piece&)>& replayed = {});
    Nanoseconds measureTurn(ProfileBuilder& builder, MeasuringPlan& plan, Measuring measuring, Observer* experiment,
                            Picture* picture);

    const JobScope& m_scope;
    Batcher m_batcher;
    NoteLog m_notes;
    FenceTimebase m_timebase;
    Replayer m_replayer;
    UploadLog m_uploads{m_replayer.memory()};
    std::vector<bool> m_skipped;

    LoopTarget m_target;
    std::deque<Piece> m_pieces;
    LoopedDraws m_drawOf;
    ProfileBuilder m_names{{}, {}, {}};
    std::optional<Checkpoint> m_checkpoint;
    bool m_isAtStart = true;
};

} // namespace framelane
