#include "gui/document/background_job.h"

#include "core/base/error.h"
#include "gui/common/text.h"

#include <QDeadlineTimer>

namespace framelane {

void BackgroundJob::Control::post(std::function<void()> action) const
{
    m_job.send([&job = m_job, number = m_number, action = std::move(action)] {
        if (job.m_latest == number)
            action();
    });
}

void BackgroundJob::Control::report(const QString& activity, double fraction) const
{
    if (isCancelled())
        throw Cancelled();
    show(activity, fraction);
}

void BackgroundJob::Control::show(const QString& activity, double fraction) const
{
    // Often enough for a progress bar to look smooth, and seldom enough not to flood the window's event queue.
    constexpr std::int64_t millisecondsBetweenReports = 50;
    const std::int64_t now = QDeadlineTimer::current().deadline();
    if (now - m_job.m_reportedAt < millisecondsBetweenReports)
        return;
    m_job.m_reportedAt = now;
    post([&job = m_job, activity, fraction] { Q_EMIT job.progressed(activity, fraction); });
}

ProgressCallback BackgroundJob::Control::reporter(const QString& activity) const
{
    return [this, activity](double fraction) { report(activity, fraction); };
}

BackgroundJob::BackgroundJob()
{
    connect(
        this, &BackgroundJob::posted, this,
        [this] {
            if (const auto action = m_posted.tryPop())
                (*action)();
        },
        Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob()
{
    m_cancelledUpTo = m_latest;
    if (m_thread.joinable())
        m_thread.join();
}

void BackgroundJob::start(Work work)
{
    discard();
    m_pending = std::move(work);
    ++m_latest;
    if (!isBusy())
        launch();
}

void BackgroundJob::cancel()
{
    m_pending = {};
    m_cancelledUpTo = m_latest;
    if (isBusy())
        Q_EMIT interrupted();
}

void BackgroundJob::discard()
{
    cancel();
    ++m_latest;
}

void BackgroundJob::send(std::function<void()> action)
{
    m_posted.push(std::move(action));
    Q_EMIT posted();
}

void BackgroundJob::launch()
{
    m_thread = std::thread([this, work = std::exchange(m_pending, {}), number = m_latest] {
        const Control control(*this, number);
        try {
            work(control);
        } catch (const Cancelled&) {
            // Cancellation is not a failure, so there is nothing to report.
        } catch (const std::exception& error) {
            control.post([this, message = Text::sentence(error.what())] { Q_EMIT failed(message); });
        }
        send([this] { finish(); });
    });
    Q_EMIT started();
}

void BackgroundJob::finish()
{
    m_thread.join();
    if (m_pending)
        launch();
    else
        Q_EMIT idle();
}

void disposeOf(std::shared_ptr<const void> object)
{
    if (object)
        std::thread([object = std::move(object)] {}).detach();
}

} // namespace framelane
