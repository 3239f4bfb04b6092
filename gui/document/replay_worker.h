#pragma once

#include "core/session/profiling.h"
#include "gui/document/background_job.h"

#include <QTimer>

namespace framelane {

/// The thread that owns replay. It keeps one engine between jobs, and starts another when that is gone.
class ReplayWorker : public QObject {
    Q_OBJECT

public:
    /// Sends a job to the engine and passes its answers on, showing their progress.
    using Run = std::function<void(const Message& job, const MessageHandler& handle)>;
    using Work = std::function<void(const BackgroundJob::Control&, const Run&)>;

    ReplayWorker();
    ~ReplayWorker() override;

    void start(const Path& trace, const EngineOptions& options, Work work);

    /// For work that measures, and so wants a fresh engine for each job. The last one is kept.
    void startAfresh(const Path& trace, std::function<void(const BackgroundJob::Control&, const FreshEngine&)> work);

    /// Ends the engine too, with all that it holds.
    void close();

    BackgroundJob& job() { return m_job; }

private:
    /// `activity` is what the progress is shown as, with %1 for its phase.
    static void runOn(EngineClient& client, const BackgroundJob::Control& control, const QString& activity,
                      const Message& job, const MessageHandler& handle);
    std::shared_ptr<EngineClient> engineFor(const Path& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> freshEngineFor(const Path& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> takeEngine();
    std::shared_ptr<EngineClient> engine();

    std::mutex m_mutex;
    std::shared_ptr<EngineClient> m_engine;
    std::pair<Path, EngineOptions> m_engineIsFor;
    QTimer m_patience;
    BackgroundJob m_job;
};

} // namespace framelane
