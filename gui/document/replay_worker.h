#pragma once

#include "core/session/profiling.h"
#include "gui/document/background_job.h"

#include <QTimer>

namespace framelane {

/// Runs work that talks to an engine, on a background thread. It keeps the engine between jobs, and starts another if
/// that one has died or the trace or the options differ. Used on the window's thread, except for lockReplay().
class ReplayWorker : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker's thread. The progress of each job that it sends to the engine is shown automatically.
    using Work = std::function<void(const BackgroundJob::Control&, const SendJob&)>;

    /// Like Work, but each job that it sends gets a newly started engine.
    using FreshWork = std::function<void(const BackgroundJob::Control&, const FreshEngine&)>;

    ReplayWorker();
    ~ReplayWorker() override;

    /// Supersedes any running work. The current engine is reused if it has this trace and these options.
    void start(const InputFile& trace, const EngineOptions& options, Work work);

    /// Like start(), for work that measures and so needs a fresh engine for each job. The last engine is kept.
    void startAfresh(const InputFile& trace, FreshWork work);

    /// Blocks until no other replay is running, since two at once would spoil each other's timings. A background job
    /// that replays without this worker must hold the lock meanwhile. Throws Cancelled if `control` is cancelled.
    std::unique_lock<std::timed_mutex> lockReplay(const BackgroundJob::Control& control);

    /// Discards any running work and ends the engine, which frees everything that the engine holds.
    void close();

    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    /// The engine has reported notes during work from start(): a loop, an explanation or an inspection.
    void noted(const std::vector<framelane::ReplayNote>& notes);

private:
    /// Runs one job and shows its progress. `activity` is the text to show, with %1 in place of the phase's name.
    static void runOn(EngineClient& client, const BackgroundJob::Control& control, const QString& activity,
                      const Message& job, const MessageHandler& handle);

    std::shared_ptr<EngineClient> engineFor(const InputFile& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> freshEngineFor(const InputFile& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> takeEngine();
    std::shared_ptr<EngineClient> engine();

    std::timed_mutex m_replayLock; ///< See lockReplay()
    std::mutex m_mutex;            ///< Guards `m_engine`, which both the window's thread and the worker's use
    std::shared_ptr<EngineClient> m_engine;
    std::pair<InputFile, EngineOptions> m_engineIsFor; ///< Used only on the worker's thread
    QTimer m_abandonTimer;                             ///< Kills an engine that does not stop when it is cancelled
    BackgroundJob m_job;
};

} // namespace framelane
