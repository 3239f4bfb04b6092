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
        // A stack overflow can only be reported from another stack. This size is ample for the crash handler.
        constexpr std::size_t signalStackBytes = 1 << 18;
        const Buffer signalStack(signalStackBytes);
        const stack_t alternate = {signalStack.data(), 0, signalStack.capacity()};
        stack_t before = {};
        sigaltstack(&alternate, &before);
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
    if (current() == this) {
        task();
        return;
    }
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    post([packaged] { (*packaged)(); });
    packaged->get_future().get();
}

Worker* Worker::current()
{
    return currentWorker;
}

} // namespace framelane
