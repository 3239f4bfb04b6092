#include "retrace/replay/worker.h"

#include <csignal>
#include <future>

namespace framelane {
namespace {

thread_local Worker* currentWorker = nullptr;

} // namespace

Worker::Worker()
{
    m_thread = std::thread([this] {
        currentWorker = this;
        // A crash by overflowing the stack can only be reported from another one.
        const Buffer signalStack(1 << 18);
        const stack_t ours = {signalStack.data(), 0, signalStack.capacity()};
        stack_t before = {};
        sigaltstack(&ours, &before);
        while (const auto task = m_tasks.pop())
            (*task)();
        sigaltstack(&before, nullptr);
    });
}

Worker::~Worker()
{
    m_tasks.close();
    m_thread.join();
}

void Worker::run(const std::function<void()>& task)
{
    if (current() == this)
        return task();
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    post([packaged] { (*packaged)(); });
    packaged->get_future().get();
}

Worker* Worker::current()
{
    return currentWorker;
}

} // namespace framelane
