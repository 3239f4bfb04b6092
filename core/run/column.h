#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace framelane {

/// The first index in [first, end) for which `isBefore` is false; it must be true for all before and none after.
template <typename Predicate>
std::size_t partitionPoint(std::size_t first, std::size_t end, Predicate isBefore)
{
    while (first < end) {
        const std::size_t middle = first + (end - first) / 2;
        if (isBefore(middle))
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

/// A growing array in blocks, so that appending never moves much. A copy shares the blocks until one side writes,
/// which makes a snapshot of a whole profile cheap, and safe to read on any thread while the original grows.
template <typename T>
class Column {
public:
    static constexpr std::size_t blockSize = sizeof(T) > 16 ? 1 << 10 : 1 << 13;

    Column() = default;
    Column(const Column& other) : m_blocks(other.m_blocks), m_size(other.m_size), m_copied(true)
    {
        if (!other.m_copied) // A snapshot may be copied on several threads at once, so it is never written to.
            other.m_copied = true;
    }
    Column(Column&&) noexcept = default;
    Column& operator=(Column other) noexcept
    {
        m_blocks = std::move(other.m_blocks);
        m_size = other.m_size;
        m_copied = other.m_copied;
        return *this;
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const T& operator[](std::size_t index) const { return m_blocks[index / blockSize].data[index % blockSize]; }
    const T& back() const { return (*this)[m_size - 1]; }

    T& edit(std::size_t index) { return own(index / blockSize).data[index % blockSize]; }
    T& editBack() { return edit(m_size - 1); }

    void append(T value)
    {
        appendMany(1, [&](std::size_t) { return std::move(value); });
    }

    /// Appends `make(0)` to `make(count - 1)`.
    void appendMany(std::size_t count, const auto& make)
    {
        for (std::size_t done = 0; done < count;) {
            if (m_size % blockSize == 0)
                m_blocks.push_back({std::make_shared<std::vector<T>>(), nullptr, true});
            Block& block = own(m_size / blockSize);
            std::vector<T>& values = *block.values;
            const std::size_t part = std::min(count - done, blockSize - values.size());
            // A long column's blocks are made whole at once; a short column stays small.
            if (values.size() + part > values.capacity())
                values.reserve(m_blocks.size() > 8 ? blockSize : std::bit_ceil(values.size() + part));
            block.data = values.data();
            for (const std::size_t end = done + part; done < end; ++done, ++m_size)
                values.push_back(make(done));
        }
    }

    /// The first index whose value is not `isBefore`.
    template <typename Predicate>
    std::size_t partitionPoint(Predicate isBefore) const
    {
        return framelane::partitionPoint(0, m_size, [&](std::size_t index) { return isBefore((*this)[index]); });
    }

    struct Iterator {
        const Column* column;
        std::size_t index;
        const T& operator*() const { return (*column)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

private:
    struct Block {
        std::shared_ptr<std::vector<T>> values;
        T* data;
        bool owned;
    };

    Block& own(std::size_t index)
    {
        if (m_copied) [[unlikely]] {
            for (Block& block : m_blocks)
                block.owned = false;
            m_copied = false;
        }
        Block& block = m_blocks[index];
        if (!block.owned) [[unlikely]] {
            block.values = std::make_shared<std::vector<T>>(*block.values);
            block.data = block.values->data();
            block.owned = true;
        }
        return block;
    }

    std::vector<Block> m_blocks;
    std::size_t m_size = 0;
    mutable bool m_copied = false;
};

} // namespace framelane
