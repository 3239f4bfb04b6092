#pragma once

#include "retrace/capture/records.h"

namespace framelane::capture {

/// This process's link to Framelane. It is made at the first GL call, and lasts as long as the process. Any thread may
/// use it.
class Connection {
public:
    /// Connects if need be. Null if the process is not being recorded.
    static Connection* get();

    /// For the child of a fork, which must not write to its parent's rings. Its next get() connects afresh.
    static void forget();

    SharedMemory& memory() const { return *m_memory; }
    bool hasStopped() const { return m_memory->hasStopped.load(std::memory_order_relaxed); }

    /// Makes Framelane read the rings at once. If Framelane is gone, hasStopped() is true from then on.
    void wakeReceiver() const;

    ThreadId nextThreadId() { return m_threadCount++; }

private:
    Connection(int socket, SharedMemory* memory) : m_socket(socket), m_memory(memory) {}
    static Connection* connect();

    int m_socket; ///< Framelane learns that the process has ended when this closes
    SharedMemory* m_memory;
    std::atomic<ThreadId> m_threadCount = 0;
};

} // namespace framelane::capture
