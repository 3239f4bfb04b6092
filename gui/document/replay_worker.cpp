#include "gui/document/replay_worker.h"

#include "core/base/error.h"
#include "gui/common/text.h"

namespace framelane {

ReplayWorker::ReplayWorker()
{
    // A cancelled engine stops at the end of a frame. If that takes longer than this, it may be stuck in the driver,
    // and is killed. A shorter wait would cancel sooner, but kill more engines that are merely slow.
    constexpr std::chrono::milliseconds timeToStop{1500};
    m_abandonTimer.setInterval(timeToStop);
    connect(&m_abandonTimer, &QTimer::timeout, this, [this] {
        if (const auto stuck = engine())
            stuck->abandon();
    });
    connect(&m_job, &BackgroundJob::interrupted, this, [this] {
        if (const auto running = engine())
            running->cancel();
        if (!m_abandonTimer.isActive())
            m_abandonTimer.start();
    });
    connect(&m_job, &BackgroundJob::started, &m_abandonTimer, &QTimer::stop);
    connect(&m_job, &BackgroundJob::idle, &m_abandonTimer, &QTimer::stop);
}

ReplayWorker::~ReplayWorker()
{
    close();
}

void ReplayWorker::start(const InputFile& trace, const EngineOptions& options, Work work)
{
    m_job.start([this, trace, options, work = std::move(work)](const BackgroundJob::Control& control) {
        const auto replayLock = lockReplay(control);
        work(control, [&](const Message& job, const MessageHandler& handle) {
            runOn(*engineFor(trace, options), control, "%1", job, [&](Message message) {
                if (const auto* notes = std::get_if<Notes>(&message))
                    control.post([this, notes = notes->notes] { Q_EMIT noted(notes); });
                handle(std::move(message));
            });
        });
    });
}

void ReplayWorker::startAfresh(const InputFile& trace, FreshWork work)
{
    m_job.start([this, trace, work = std::move(work)](const BackgroundJob::Control& control) {
        const auto replayLock = lockReplay(control);
        int count = 0;
        work(control, [&](const EngineOptions& options, const Message& job, const MessageHandler& handle) {
            const QString activity = ++count == 1 ? "%1" : tr("Replay %1").arg(count) + " · %1";
            runOn(*freshEngineFor(trace, options), control, activity, job, handle);
        });
    });
}

std::unique_lock<std::timed_mutex> ReplayWorker::lockReplay(const BackgroundJob::Control& control)
{
    // The wait is interrupted this often to notice a cancellation without a delay that the user would feel.
    constexpr std::chrono::milliseconds pollInterval{50};
    std::unique_lock lock(m_replayLock, std::defer_lock);
    while (!lock.try_lock_until(std::chrono::system_clock::now() + pollInterval))
        control.report(tr("Waiting for another replay to end"), -1);
    return lock;
}

void ReplayWorker::runOn(EngineClient& client, const BackgroundJob::Control& control, const QString& activity,
                         const Message& job, const MessageHandler& handle)
{
    if (control.isCancelled())
        throw Cancelled();
    client.run(job, [&](Message message) {
        const auto* progress = std::get_if<Progress>(&message);
        if (progress && progress->phase == Progress::Phase::Sending)
            control.report(Text::phase(progress->phase), progress->fraction);
        else if (control.isCancelled())
            client.cancel(); // Repeated, since the first request may have reached the engine before the job did.
        else if (progress)
            control.show(activity.arg(Text::phase(progress->phase)), progress->fraction);
        handle(std::move(message));
    });
}

void ReplayWorker::close()
{
    m_job.discard();
    std::shared_ptr<EngineClient> last = takeEngine();
    if (last)
        last->abandon();
    disposeOf(std::move(last));
}

std::shared_ptr<EngineClient> ReplayWorker::engineFor(const InputFile& trace, const EngineOptions& options)
{
    std::shared_ptr<EngineClient> client = engine();
    if (client && client->isAlive() && m_engineIsFor == std::pair(trace, options))
        return client;
    return freshEngineFor(trace, options);
}

std::shared_ptr<EngineClient> ReplayWorker::freshEngineFor(const InputFile& trace, const EngineOptions& options)
{
    // End the old engine first, so that it takes no processor time from the new one.
    takeEngine().reset();

    const auto fresh = std::make_shared<EngineClient>(trace, options);
    m_engineIsFor = {trace, options};
    const std::lock_guard lock(m_mutex);
    return m_engine = fresh;
}

std::shared_ptr<EngineClient> ReplayWorker::takeEngine()
{
    const std::lock_guard lock(m_mutex);
    return std::exchange(m_engine, nullptr);
}

std::shared_ptr<EngineClient> ReplayWorker::engine()
{
    const std::lock_guard lock(m_mutex);
    return m_engine;
}

} // namespace framelane
