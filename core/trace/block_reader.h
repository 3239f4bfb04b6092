#pragma once

#include "core/trace/container.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace framelane {

/// Delivers a container's blocks in order, and decompresses the coming ones on a helper thread. When the next block is
/// not ready, the calling thread decompresses blocks too rather than wait. One thread at a time may call it.
class BlockReader {
public:
    explicit BlockReader(std::unique_ptr<Container> container);
    ~BlockReader();

    /// Returns the next block, which is valid until next() is called again. Do not call it after the last block.
    const Block& next();

private:
    /// One slot holds the block that the caller is reading, and the others the blocks ahead. More slots would absorb
    /// more unevenness between the two threads, at about a megabyte each.
    static constexpr std::size_t slotCount = 6;

    struct Slot {
        Block block;
        bool ready = false;
        std::exception_ptr failure;
    };

    void readAhead();
    bool canClaim() const;
    void fillNextSlot(std::unique_lock<std::mutex>& lock);

    std::unique_ptr<Container> m_container;
    std::array<Slot, slotCount> m_slots; ///< A ring, indexed by the block's number
    std::uint64_t m_claimed = 0;         ///< How many blocks a thread has begun to fill
    std::uint64_t m_delivered = 0;       ///< How many blocks next() has returned
    bool m_taking = false;               ///< A thread is in Container::take()
    bool m_exhausted = false;            ///< The last block, or a failure, has been reached
    bool m_stopping = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::thread m_thread;
};

} // namespace framelane
