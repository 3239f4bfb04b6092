#pragma once

#include "core/base/buffer.h"

#include <cstddef>
#include <type_traits>
#include <vector>

namespace framelane {

/// A bump allocator for values that need no destructor and are all released at once. Its pages are kept for reuse.
/// Not synchronised: one thread at a time.
class Arena {
public:
    /// An allocation larger than a page gets a separate Buffer, which another arena can adopt without copying. The size
    /// trades the memory that a nearly empty arena holds against how often it needs a new page.
    static constexpr std::size_t pageSize = 64 << 10;

    /// Returns uninitialised memory for `count` values, aligned to 8 bytes and valid until clear() or reclaim().
    template <typename T>
    T* allocate(std::size_t count = 1)
    {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= 8);
        const std::size_t size = (count * sizeof(T) + 7) & ~std::size_t{7};
        if (size >= static_cast<std::size_t>(m_end - m_next)) [[unlikely]]
            return reinterpret_cast<T*>(allocateElsewhere(size));
        return reinterpret_cast<T*>(std::exchange(m_next, m_next + size));
    }

    /// Keeps `buffer` alive until the arena is cleared, and returns its bytes.
    std::uint8_t* adopt(Buffer buffer);

    /// Takes over the large allocation of `other` that starts at `data`. Returns false if there is none, as when `data`
    /// lies in one of its pages; the caller must then copy the bytes.
    bool adoptFrom(Arena& other, const void* data);

    /// Releases every allocation.
    void clear()
    {
        if (m_pagesUsed == 1 && m_large.empty()) [[likely]]
            m_next = m_end - pageSize;
        else
            rewind();
    }

    /// Does what clear() does, for an arena that another thread has read. See reclaimMemory().
    void reclaim();

    /// Counts a partly filled page in full.
    std::size_t bytesInUse() const { return m_pagesUsed * pageSize + m_largeBytes; }

private:
    std::uint8_t* allocateElsewhere(std::size_t size);
    void rewind();

    std::uint8_t* m_next = nullptr;
    std::uint8_t* m_end = nullptr;
    std::size_t m_pagesUsed = 0;
    std::size_t m_largeBytes = 0;
    std::vector<Buffer> m_pages;
    std::vector<Buffer> m_large;
};

} // namespace framelane
