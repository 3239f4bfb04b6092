#pragma once

#include "core/base/queue.h"
#include "retrace/decode/batch.h"

#include <atomic>
#include <thread>

namespace framelane {

/// A thread that stands for recorded ones, and runs tasks in order.
class Worker {
public:
    Worker();
    ~Worker();

    /// The task must not throw.
    void post(std::function<void()> task) { m_tasks.push(std::move(task)); }

    /// Waits for the task, and passes on what it throws.
    void run(const std::function<void()>& task);

    /// Null on other threads.
    static Worker* current();

    /// The command that it is at, for reports of errors, crashes and hangs.
    std::atomic<const Command*> command = nullptr;

    /// Whether GL calls now are the trace's, rather than ours.
    bool callsForTrace = false;

private:
    Queue<std::function<void()>> m_tasks;
    std::thread m_thread;
};

} // namespace framelane
