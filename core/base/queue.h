#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace framelane {

/// An unbounded first-in, first-out queue that hands values from thread to thread. Any thread may call it.
template <typename T>
class Queue {
public:
    void push(T value)
    {
        const std::lock_guard lock(m_mutex);
        m_values.push_back(std::move(value));
        m_changed.notify_one();
    }

    /// Waits for the next value. Returns nothing once the queue is closed and empty.
    std::optional<T> pop()
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_closed || !m_values.empty(); });
        return takeFirst();
    }

    /// Waits up to `time` for a value or for close(), and takes nothing. Returns false if neither came.
    bool waitFor(std::chrono::milliseconds time)
    {
        std::unique_lock lock(m_mutex);
        return m_changed.wait_for(lock, time, [this] { return m_closed || !m_values.empty(); });
    }

    std::optional<T> tryPop()
    {
        const std::lock_guard lock(m_mutex);
        return takeFirst();
    }

    bool isEmpty()
    {
        const std::lock_guard lock(m_mutex);
        return m_values.empty();
    }

    /// Makes pop() stop waiting. Values that are already queued can still be taken.
    void close()
    {
        const std::lock_guard lock(m_mutex);
        m_closed = true;
        m_changed.notify_all();
    }

private:
    std::optional<T> takeFirst()
    {
        if (m_values.empty())
            return std::nullopt;
        std::optional<T> value = std::move(m_values.front());
        m_values.pop_front();
        return value;
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<T> m_values;
    bool m_closed = false;
};

} // namespace framelane
