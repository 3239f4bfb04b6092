#pragma once

#include "core/session/looping.h"
#include "gui/document/workspace.h"

#include <QImage>

namespace framelane {

/// A snapshot of a loop's results so far, with their statistics. It is not changed once built, so any thread may read
/// it.
struct LoopProgress {
    LoopResults results;
    Distribution frame;              ///< Of the time of a whole baseline turn
    Distribution difference;         ///< Of what the experiment adds to a turn's time; a saving is negative
    std::vector<Distribution> draws; ///< Of each draw's time, in the order of `results.ready.draws`
    QImage changedPicture;           ///< What a turn with the experiment's change drew; null without an experiment

    /// The index of a call in `draws`, if it is one of the loop's draws.
    std::optional<std::size_t> indexOf(CallNumber call) const;
};

/// Runs loops and experiments on the ReplayWorker, and holds their results. Used only on the
/// window's thread, except for runLoop().
class LoopController : public QObject {
    Q_OBJECT

public:
    /// The user's choices for the next loop.
    struct Options {
        std::uint32_t turns = 0; ///< 0 means no limit
        bool stopsWhenSettled = false;
        bool resets = true; ///< Whether each turn starts from the state in which the frame began
        std::vector<std::string> counters;
    };

    explicit LoopController(Workspace& workspace);

    Options options;

    bool canLoop() const { return m_workspace.canReplay(); }

    /// Starts a loop. If profiling is under way, the loop waits for it to end, since two replays at once would spoil
    /// each other's timings.
    void start(LoopTarget target);

    /// Starts a loop with an experiment. It keeps the current loop's target if that covers the selected call in
    /// `frame`, or the frame's first call if none there is selected. Otherwise it loops the whole of `frame`.
    /// `target` names the draws that it changes. The outcome goes into the document's history.
    void experiment(const Experiment& experiment, FrameNumber frame, const QString& target);

    /// The current or latest experiment, with its outcome so far. Empty until that has an interval.
    std::optional<Trial> trial() const;

    void stop();

    /// Says that other work is about to take the worker. A running loop goes on when that is done.
    void pause() { m_isLaunched = false; }

    bool isRunning() const { return m_isRunning; }

    /// Whether a loop has been asked for, but is waiting for profiling to end.
    bool isWaiting() const { return m_isRunning && m_workspace.isProfiling(); }

    /// Whether the engine has already replayed to a target that includes this call.
    bool hasReached(Row row) const { return m_job && covers(row) && m_progress; }

    /// The current or latest job. Empty before the first loop.
    const std::optional<LoopJob>& job() const { return m_job; }

    /// Null until the engine has reached the loop's target.
    const std::shared_ptr<const LoopProgress>& progress() const { return m_progress; }

    /// The index of a call among the draws of progress(), if it is one of them.
    std::optional<std::size_t> indexOf(CallNumber call) const
    {
        return m_progress ? m_progress->indexOf(call) : std::nullopt;
    }

Q_SIGNALS:
    void changed();
    void began();

    /// An edited shader did not compile or link. `log` holds the driver's messages.
    void editRefused(const QString& log);

private:
    struct Gathered;

    void begin(LoopJob job);

    /// Adds the experiment that has just ended to the history.
    void keepTrial();

    /// Hands the loop to the worker. While profiling, it is put off until the worker is
    /// idle.
    void launch();

    /// Whether the target of `m_job`, which must be set, includes a call.
    bool covers(Row row) const;

    /// Runs on the worker's thread, and reaches this object only through `control.post()`.
    void runLoop(bool editsShader, Gathered& gathered, const BackgroundJob::Control& control, const SendJob& send);

    Workspace& m_workspace;
    std::optional<LoopJob> m_job;
    Trial m_trial; ///< Names the experiment of `m_job`, if it has one
    bool m_hasKeptTrial = false;
    std::shared_ptr<Gathered> m_gathered; ///< The window's thread only hands it to the worker
    std::shared_ptr<const LoopProgress> m_progress;
    /// The previous loop's job and results, which are restored if this loop's edited shader does not compile.
    std::tuple<std::optional<LoopJob>, std::shared_ptr<const LoopProgress>, Trial> m_beforeEdit;
    bool m_isRunning = false;  ///< A loop is wanted, though it may still be waiting
    bool m_isLaunched = false; ///< The worker's current work came from launch()
};

} // namespace framelane
