#pragma once

#include "core/base/queue.h"
#include "core/base/types.h"

#include <QObject>

#include <atomic>
#include <memory>
#include <thread>

namespace framelane {

/// Runs one piece of work at a time off the window's thread. A newer one cancels the one that it supersedes, whose
/// results are dropped.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work's handle on its job.
    class Control {
    public:
        Control(BackgroundJob& job, std::uint64_t number) : m_job(job), m_number(number) {}

        bool isCancelled() const { return m_job.m_cancelledUpTo >= m_number; }

        /// Runs on the window's thread, unless the work has been superseded by then.
        void post(std::function<void()> action) const;

        /// Shows progress, a few times a second. A negative fraction is not known.
        void show(const QString& activity, double fraction) const;

        /// The same, but it throws Cancelled if the work has been.
        void report(const QString& activity, double fraction) const;
        ProgressCallback reporter(const QString& activity) const;

    private:
        BackgroundJob& m_job;
        std::uint64_t m_number;
    };
    using Work = std::function<void(const Control&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// What the work throws becomes failed().
    void start(Work work);

    /// Unlike superseded work, cancelled work can still post what it has.
    void cancel();

    /// Cancels, and drops all that the work posts.
    void discard();
    bool isBusy() const { return m_thread.joinable(); }

Q_SIGNALS:
    void progressed(const QString& activity, double fraction);
    void failed(const QString& message);

    /// The running work has been told to stop.
    void interrupted();
    void started();
    void idle();
    /// On the work's thread, and for this class alone.
    void posted();

private:
    void send(std::function<void()> action);
    void launch();
    void finish();

    Queue<std::function<void()>> m_posted; ///< Qt's own queue would hide the hand-over from the thread sanitizer
    std::thread m_thread;
    Work m_pending;
    std::uint64_t m_latest = 0;
    std::atomic<std::uint64_t> m_cancelledUpTo = 0;
    std::atomic<std::int64_t> m_reportedAt = 0;
};

/// Frees what may be large without holding the window.
void disposeOf(std::shared_ptr<const void> object);

/// Shares what may be large. Whichever thread lets go of it last, it is freed in the background.
template <typename T>
std::shared_ptr<T> shareLarge(T value)
{
    return {new T(std::move(value)), [](const T* large) { disposeOf(std::shared_ptr<const T>(large)); }};
}

} // namespace framelane
