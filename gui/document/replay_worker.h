#pragma once

#include "core/session/profiling.h"
#include "gui/document/background_job.h"

#include <QTimer>

namespace framelane {

/// The thread that owns replay. It keeps one engine between jobs, and starts another when that is gone.
class ReplayWorker : public QObject {
    Q_OBJECT

public:
    /// Work for the replay thread. The jobs that it sends show their progress.
    using Work = std::function<void(const BackgroundJob::Control&, const SendJob&)>;

    using FreshWork = std::function<void(const BackgroundJob::Control&, const FreshEngine&)>;

    ReplayWorker();
    ~ReplayWorker() override;

    void start(const InputFile& trace, const EngineOptions& options, Work work);

    /// For work that measures, and so wants a fresh engine for each job. The last one is kept.
    void startAfresh(const InputFile& trace, FreshWork work);

    /// Two replays at once would spoil each other's timings. Any other that the window makes holds this meanwhile.
    std::unique_lock<std::timed_mutex> awaitTurn(const BackgroundJob::Control& control);

    /// Ends the engine too, with all that it holds.
    void close();

    BackgroundJob& job() { return m_job; }

Q_SIGNALS:
    /// By a loop or an inspection.
    void noted(const std::vector<framelane::ReplayNote>& notes);

private:
    /// `activity` is what the progress is shown as, with %1 for its phase.
    static void runOn(EngineClient& client, const BackgroundJob::Control& control, const QString& activity,
                      const Message& job, const MessageHandler& handle);
    std::shared_ptr<EngineClient> engineFor(const InputFile& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> freshEngineFor(const InputFile& trace, const EngineOptions& options);
    std::shared_ptr<EngineClient> takeEngine();
    std::shared_ptr<EngineClient> engine();

    std::timed_mutex m_turn;
    std::mutex m_mutex;
    std::shared_ptr<EngineClient> m_engine;
    std::pair<InputFile, EngineOptions> m_engineIsFor;
    QTimer m_patience;
    BackgroundJob m_job;
};

} // namespace framelane
