#include "core/trace/block_reader.h"

namespace framelane {

BlockReader::BlockReader(std::unique_ptr<Container> container) : m_container(std::move(container)) {}

BlockReader::~BlockReader()
{
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_changed.notify_all();
    if (m_thread.joinable())
        m_thread.join();
}

const Block& BlockReader::next()
{
    // The helper thread starts only with the second block, because many callers want just the first. It then also
    // inherits the priority of the thread that reads on, which may not be the one that opened the file.
    if (m_delivered == 1)
        m_thread = std::thread([this] { readAhead(); });

    std::unique_lock lock(m_mutex);
    Slot& slot = m_slots[m_delivered % m_slots.size()];
    while (!slot.ready) {
        if (canClaim())
            fillNextSlot(lock);
        else
            m_changed.wait(lock);
    }
    slot.ready = false;
    ++m_delivered;
    m_changed.notify_all();
    if (slot.failure)
        std::rethrow_exception(slot.failure);
    return slot.block;
}

void BlockReader::readAhead()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [this] { return m_stopping || canClaim(); });
        if (m_stopping)
            return;
        fillNextSlot(lock);
    }
}

bool BlockReader::canClaim() const
{
    // One slot is not free: the caller is still reading the block that was delivered last.
    return !m_taking && !m_exhausted && m_claimed + 1 < m_delivered + m_slots.size();
}

void BlockReader::fillNextSlot(std::unique_lock<std::mutex>& lock)
{
    Slot& slot = m_slots[m_claimed++ % m_slots.size()];
    const auto unlocked = [&](auto step) {
        lock.unlock();
        try {
            if (!slot.failure)
                step();
        } catch (...) {
            slot.failure = std::current_exception();
        }
        lock.lock();
        m_exhausted |= slot.failure || slot.block.last;
        m_changed.notify_all();
    };
    slot.block.size = 0;
    m_taking = true;
    unlocked([&] { m_container->take(slot.block); });
    m_taking = false;
    unlocked([&] { m_container->unpack(slot.block); });
    slot.ready = true;
}

} // namespace framelane
