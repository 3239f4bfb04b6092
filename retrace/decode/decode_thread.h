#pragma once

#include "core/base/queue.h"
#include "retrace/decode/batcher.h"

#include <atomic>
#include <thread>

namespace framelane {

/// Runs a Batcher on a separate thread, ahead of the replay, and reuses a few batches. One thread at a time may call
/// next().
class DecodeThread {
public:
    /// Nothing else may touch the batcher while this object lives.
    explicit DecodeThread(Batcher& batcher);
    ~DecodeThread();

    /// Waits for the next batch, and takes the previous one back for reuse. Returns null at the end. Throws what the
    /// batcher threw, after all batches that came before the failure.
    Batch* next();

private:
    /// More batches let the decoder get further ahead before a slow stretch of the trace, and take more memory.
    static constexpr std::size_t batchCount = 6;

    std::array<Batch, batchCount> m_batches;
    Batch* m_current = nullptr;
    Queue<Batch*> m_empty;
    Queue<Batch*> m_full;
    std::exception_ptr m_failure;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace framelane
