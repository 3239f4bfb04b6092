#pragma once

#include "core/base/queue.h"
#include "retrace/decode/batch.h"

#include <atomic>
#include <thread>

namespace framelane {

/// A thread that replays the calls of one or more recorded threads, by running tasks in order. Any thread may give it
/// tasks.
class Worker {
public:
    Worker();
    ~Worker();

    /// Queues a task and returns at once. The task must not throw.
    void post(std::function<void()> task) { m_tasks.push(std::move(task)); }

    /// Runs a task on the worker, waits for it, and rethrows what it throws. On the worker itself, the task runs at
    /// once.
    void run(const std::function<void()>& task);

    /// The worker that the calling thread is; null on other threads.
    static Worker* current();

    /// The command that the worker is replaying, for reports of errors, crashes and hangs. Null while it is idle.
    std::atomic<const Command*> command = nullptr;

    /// Whether the GL call being made is the trace's rather than Framelane's. Only the worker's thread may touch it.
    bool callsForTrace = false;

private:
    Queue<std::function<void()>> m_tasks;
    std::thread m_thread;
};

} // namespace framelane
