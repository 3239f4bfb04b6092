#pragma once

#include "core/trace/container.h"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace framelane {

/// Unpacks a container's blocks ahead on a thread of its own. A reader that would have to wait joins in.
class BlockReader {
public:
    explicit BlockReader(std::unique_ptr<Container> container);
    ~BlockReader();

    /// Valid until the next call, which must not follow a last block.
    const Block& next();

private:
    struct Slot {
        Block block;
        bool ready = false;
        std::exception_ptr failure;
    };

    void readAhead();
    bool canClaim() const;
    void fillNextSlot(std::unique_lock<std::mutex>& lock);

    std::unique_ptr<Container> m_container;
    std::array<Slot, 6> m_slots;
    std::uint64_t m_claimed = 0;
    std::uint64_t m_delivered = 0;
    bool m_taking = false;
    bool m_exhausted = false;
    bool m_stopping = false;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::thread m_thread;
};

} // namespace framelane
