#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace framelane {

/// A block of uninitialised bytes. Unlike a vector it never clears memory, and it grows by realloc(), which need not
/// copy a large block. Not synchronised: one thread at a time.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(std::size_t capacity) { reserve(capacity); }
    Buffer(Buffer&& other) noexcept : m_bytes(std::move(other.m_bytes)), m_capacity(std::exchange(other.m_capacity, 0))
    {
    }
    Buffer& operator=(Buffer&& other) noexcept
    {
        m_bytes = std::move(other.m_bytes);
        m_capacity = std::exchange(other.m_capacity, 0);
        return *this;
    }

    std::uint8_t* data() const { return m_bytes.get(); }
    char* chars() const { return reinterpret_cast<char*>(m_bytes.get()); }
    std::size_t capacity() const { return m_capacity; }

    /// Grows to at least `capacity` bytes. The contents are kept, but may move.
    void reserve(std::size_t capacity)
    {
        if (capacity <= m_capacity)
            return;
        std::uint8_t* old = m_bytes.release();
        auto* grown = static_cast<std::uint8_t*>(std::realloc(old, capacity));
        m_bytes.reset(grown ? grown : old);
        if (!grown)
            throw std::bad_alloc();
        m_capacity = capacity;
    }

private:
    struct Free {
        void operator()(void* bytes) const { std::free(bytes); }
    };
    std::unique_ptr<std::uint8_t, Free> m_bytes;
    std::size_t m_capacity = 0;
};

/// Zeroes memory that another core has read and that the caller is about to overwrite. This moves its cache lines back
/// to the caller's core in one sweep, in a fraction of the time that a cache miss on each line would take.
inline void reclaimMemory(void* memory, std::size_t size)
{
    std::fill_n(static_cast<char*>(memory), size, '\0');
}

} // namespace framelane
