#include "gui/document/replay_worker.h"

#include "core/base/error.h"
#include "gui/common/text.h"

namespace framelane {

ReplayWorker::ReplayWorker()
{
    // An engine stops at the end of a frame. One that is stuck inside the driver is ended instead.
    m_patience.setInterval(1500);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        if (const auto stuck = engine())
            stuck->abandon();
    });
    connect(&m_job, &BackgroundJob::interrupted, this, [this] {
        if (const auto running = engine())
            running->cancel();
        if (!m_patience.isActive())
            m_patience.start();
    });
    connect(&m_job, &BackgroundJob::started, &m_patience, &QTimer::stop);
    connect(&m_job, &BackgroundJob::idle, &m_patience, &QTimer::stop);
}

ReplayWorker::~ReplayWorker()
{
    close();
}

void ReplayWorker::start(const Path& trace, const EngineOptions& options, Work work)
{
    m_job.start([this, trace, options, work = std::move(work)](const BackgroundJob::Control& control) {
        work(control, [&](const Message& job, const MessageHandler& handle) {
            const std::shared_ptr<EngineClient> client = engineFor(trace, options);
            if (control.isCancelled())
                throw Cancelled();
            client->run(job, [&](Message message) {
                const auto* progress = std::get_if<Progress>(&message);
                if (progress && progress->phase == Progress::Phase::Sending)
                    control.report(Text::phase(progress->phase), progress->fraction);
                else if (control.isCancelled())
                    client->cancel(); // The first request may have come before the job.
                else if (progress)
                    control.show(Text::phase(progress->phase), progress->fraction);
                handle(std::move(message));
            });
        });
    });
}

void ReplayWorker::close()
{
    m_job.discard();
    const std::lock_guard lock(m_mutex);
    if (m_engine)
        m_engine->abandon();
    disposeOf(std::move(m_engine));
}

std::shared_ptr<EngineClient> ReplayWorker::engineFor(const Path& trace, const EngineOptions& options)
{
    std::shared_ptr<EngineClient> client = engine();
    if (client && client->isAlive() && m_engineIsFor == std::pair(trace, options))
        return client;
    const auto fresh = std::make_shared<EngineClient>(trace, options);
    m_engineIsFor = {trace, options};
    const std::lock_guard lock(m_mutex);
    return m_engine = fresh;
}

std::shared_ptr<EngineClient> ReplayWorker::engine()
{
    const std::lock_guard lock(m_mutex);
    return m_engine;
}

} // namespace framelane
