#pragma once

#include "core/base/queue.h"
#include "core/base/types.h"

#include <QObject>

#include <atomic>
#include <memory>
#include <thread>

namespace framelane {

/// Runs one piece of work at a time on a background thread. Starting new work supersedes the old: the old work is
/// cancelled, and its results are dropped. Used only on the window's thread, where its public signals arrive too.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// Lets running work report progress, hand results to the window and notice cancellation. Used on the work's
    /// thread, or on any other while the work is running.
    class Control {
    public:
        Control(BackgroundJob& job, std::uint64_t number) : m_job(job), m_number(number) {}

        bool isCancelled() const { return m_job.m_cancelledUpTo >= m_number; }

        /// Queues `action` for the window's thread. It is dropped if the work has been superseded or discarded by then.
        void post(std::function<void()> action) const;

        /// Emits progressed(), unless that was done a moment ago. A negative fraction means that it is not known.
        void show(const QString& activity, double fraction) const;

        /// Like show(), but throws Cancelled if the work has been cancelled.
        void report(const QString& activity, double fraction) const;

        /// A callback that calls report(). It must not outlive this Control.
        ProgressCallback reporter(const QString& activity) const;

    private:
        BackgroundJob& m_job;
        std::uint64_t m_number; ///< Identifies this work among all that the job was given
    };
    using Work = std::function<void(const Control&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Runs `work` as soon as any earlier work has ended. An exception that it throws is emitted as failed().
    void start(Work work);

    /// Asks the work to stop. What it posts is still delivered, so it can hand over partial results.
    void cancel();

    /// Asks the work to stop, and drops everything that it posts.
    void discard();

    bool isBusy() const { return m_thread.joinable(); }

Q_SIGNALS:
    void progressed(const QString& activity, double fraction);
    void failed(const QString& message);

    /// The running work has been told to stop.
    void interrupted();

    void started();

    /// The work has ended, and no other is waiting.
    void idle();

    /// Internal: emitted off the window's thread to make that thread run the next action in `m_posted`.
    void posted();

private:
    void send(std::function<void()> action);
    void launch();
    void finish();

    /// Actions for the window's thread. Qt's event queue would hide this hand-over from the thread sanitizer.
    Queue<std::function<void()>> m_posted;

    std::thread m_thread;
    Work m_pending;                                 ///< Waits for the superseded work to end
    std::uint64_t m_latest = 0;                     ///< Only the work with this number has its posts delivered
    std::atomic<std::uint64_t> m_cancelledUpTo = 0; ///< Work with this number or a lower one is cancelled
    std::atomic<std::int64_t> m_reportedAt = 0;     ///< When progress was last shown, in milliseconds
};

/// Drops a reference on a temporary thread, so that freeing a large object does not stall the window.
void disposeOf(std::shared_ptr<const void> object);

/// Moves a large value into a shared pointer that frees it in the background, whichever thread lets go of it last.
template <typename T>
std::shared_ptr<T> shareLarge(T value)
{
    return {new T(std::move(value)), [](const T* large) { disposeOf(std::shared_ptr<const T>(large)); }};
}

} // namespace framelane
