#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>

namespace framelane {

/// Uninitialised bytes. Unlike a vector it never clears memory, and a large one grows without being copied.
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

    /// Keeps the contents.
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

/// Before overwriting memory that another core has read. Winning it back in one sweep takes a fraction of the time
/// that it takes line by line.
inline void reclaimMemory(void* memory, std::size_t size)
{
    std::fill_n(static_cast<char*>(memory), size, '\0');
}

} // namespace framelane
