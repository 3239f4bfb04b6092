#pragma once

#include "core/base/queue.h"
#include "retrace/decode/batcher.h"

#include <atomic>
#include <thread>

namespace framelane {

/// Runs a Batcher ahead on a thread of its own, through a few batches that are reused.
class DecodeThread {
public:
    /// The batcher is not to be touched while the feed lives.
    explicit DecodeThread(Batcher& batcher);
    ~DecodeThread();

    /// Null at the end. The batch before it is given back.
    Batch* next();

private:
    std::array<Batch, 6> m_batches;
    Batch* m_current = nullptr;
    Queue<Batch*> m_empty;
    Queue<Batch*> m_full;
    std::exception_ptr m_failure;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace framelane
