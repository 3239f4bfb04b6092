#pragma once

#include "core/session/looping.h"
#include "gui/document/workspace.h"

#include <QImage>

namespace framelane {

/// A loop so far, with its statistics worked out.
struct LoopProgress {
    LoopResults results;
    Distribution frame, difference;
    std::vector<Distribution> draws;
    QImage changedPicture;

    std::optional<std::size_t> indexOf(CallNumber call) const;
};

/// Drives loops, experiments and inspections through the replay worker.
class LoopController : public QObject {
    Q_OBJECT

public:
    struct Options {
        std::uint32_t turns = 0; ///< 0 is no limit
        bool stopsWhenSettled = false;
        bool resets = true;
    };

    explicit LoopController(Workspace& workspace);

    Options options;

    bool canLoop() const { return m_workspace.document().profile() && !m_workspace.trace().isNull(); }

    /// Two replays at once would spoil each other's timings, so a loop waits for profiling to end.
    void start(LoopTarget target);

    /// On the target, if that is this frame or a part of it; else on this frame.
    void experiment(const Experiment& experiment, FrameNumber frame);
    void stop();

    /// A loop that is running pauses for it.
    void inspect(Row row);

    bool isRunning() const { return m_isRunning; }
    bool isWaiting() const { return m_isRunning && m_workspace.isProfiling(); }
    bool isInspecting() const { return m_toInspect.has_value(); }
    bool wasAskedToInspect(Row row) const { return m_lastInspected == row; }
    bool standsAt(Row row) const { return m_job && covers(row) && (m_progress || m_inspection); }

    /// Null before the first.
    const std::optional<LoopJob>& job() const { return m_job; }
    const std::shared_ptr<const LoopProgress>& progress() const { return m_progress; }
    const std::shared_ptr<const Inspection>& inspection() const { return m_inspection; }

    /// Among the draws of progress().
    std::optional<std::size_t> indexOf(CallNumber call) const
    {
        return m_progress ? m_progress->indexOf(call) : std::nullopt;
    }

Q_SIGNALS:
    void changed();
    void began();
    void editRefused(const QString& log);

private:
    struct Gathered;

    void begin(LoopJob job);
    void launch();
    bool covers(Row row) const;
    void runLoop(bool editsShader, Gathered& gathered, const BackgroundJob::Control& control, const SendJob& send);

    Workspace& m_workspace;
    std::optional<LoopJob> m_job;
    std::shared_ptr<Gathered> m_gathered; ///< Only the worker looks inside
    std::shared_ptr<const LoopProgress> m_progress;
    std::shared_ptr<const Inspection> m_inspection;
    std::optional<CallNumber> m_toInspect;
    std::optional<Row> m_lastInspected;
    bool m_isRunning = false;
    bool m_isLaunched = false;
};

} // namespace framelane
