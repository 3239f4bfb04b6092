#pragma once

#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace framelane {

/// Binary search: the first index in [first, end) for which `isBefore(index)` is false, or `end`. The predicate must be
/// true for all indices before that one, and false for all after.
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

/// A growing array, stored in blocks so that appending never moves more than one block. A copy shares the blocks, and
/// whichever side writes to a block first copies it. That makes a snapshot of a whole profile cheap.
///
/// Not synchronised: one thread writes a Column, and that thread makes the first copy. Any number of threads may read
/// the copy, and copy it again, while the original grows.
template <typename T>
class Column {
public:
    /// Values in a block. Larger blocks make a snapshot cheaper, and the first write after it dearer. Large values get
    /// fewer to a block, to keep its size in bytes down.
    static constexpr std::size_t blockSize = sizeof(T) > 16 ? 1 << 10 : 1 << 13;

    Column() = default;
    Column(const Column& other) : m_blocks(other.m_blocks), m_size(other.m_size), m_copied(true)
    {
        // Several threads may copy one snapshot at once. Its flag is already set, and this test spares it the write.
        if (!other.m_copied)
            other.m_copied = true; // NOLINT(bugprone-copy-constructor-mutates-argument): both now share the blocks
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

    /// For writing. A block that is shared with a copy is copied first.
    T& edit(std::size_t index) { return writableBlock(index / blockSize).data[index % blockSize]; }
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
            Block& block = writableBlock(m_size / blockSize);
            std::vector<T>& values = *block.values;
            const std::size_t part = std::min(count - done, blockSize - values.size());
            if (values.size() + part > values.capacity())
                values.reserve(m_blocks.size() > graduallyGrownBlocks ? blockSize
                                                                      : std::bit_ceil(values.size() + part));
            block.data = values.data();
            for (const std::size_t end = done + part; done < end; ++done, ++m_size)
                values.push_back(make(done));
        }
    }

    /// The first index for whose value `isBefore` is false. The values must be partitioned by it.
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
    /// So many blocks grow by doubling, so that a short column stays small. Later blocks are allocated whole, which
    /// saves moving their values.
    static constexpr std::size_t graduallyGrownBlocks = 8;

    struct Block {
        std::shared_ptr<std::vector<T>> values;
        T* data;          ///< Equals values->data(), and saves an indirection on reading
        bool isExclusive; ///< No copy shares the block; out of date while m_copied is set
    };

    Block& writableBlock(std::size_t index)
    {
        if (m_copied) [[unlikely]] {
            for (Block& block : m_blocks)
                block.isExclusive = false;
            m_copied = false;
        }
        Block& block = m_blocks[index];
        if (!block.isExclusive) [[unlikely]] {
            block.values = std::make_shared<std::vector<T>>(*block.values);
            block.data = block.values->data();
            block.isExclusive = true;
        }
        return block;
    }

    std::vector<Block> m_blocks;
    std::size_t m_size = 0;

    /// The column has been copied, or is a copy, and has not been written to since.
    mutable bool m_copied = false;
};

} // namespace framelane
