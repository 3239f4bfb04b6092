#pragma once

#include "core/base/buffer.h"

#include <cstddef>
#include <type_traits>
#include <vector>

namespace framelane {

/// Bump allocation of plain data that is all released at once. Pages are kept for reuse.
class Arena {
public:
    /// Larger allocations get a Buffer of their own, which can change hands.
    static constexpr std::size_t pageSize = 64 << 10;

    /// Aligned to 8 bytes, and uninitialised.
    template <typename T>
    T* allocate(std::size_t count = 1)
    {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= 8);
        const std::size_t size = (count * sizeof(T) + 7) & ~std::size_t{7};
        if (size >= static_cast<std::size_t>(m_end - m_next)) [[unlikely]]
            return reinterpret_cast<T*>(allocateElsewhere(size));
        return reinterpret_cast<T*>(std::exchange(m_next, m_next + size));
    }

    std::uint8_t* adopt(Buffer buffer);

    /// Takes over the Buffer of `other` that starts at `data`. False if `data` lies in one of its pages.
    bool adoptFrom(Arena& other, const void* data);

    void clear()
    {
        if (m_pagesUsed == 1 && m_large.empty()) [[likely]]
            m_next = m_end - pageSize;
        else
            rewind();
    }

    /// In place of clear(), if another thread has read it.
    void reclaim();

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
