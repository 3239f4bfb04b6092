#pragma once

#include "core/trace/block_reader.h"

#include <cstring>

namespace framelane {

/// A position in a trace's uncompressed stream.
struct StreamPosition {
    std::uint64_t fileOffset = 0;    ///< Where the block that holds the position starts in the file
    std::uint64_t offsetInBlock = 0; ///< In uncompressed bytes
    std::uint64_t streamOffset = 0;  ///< In uncompressed bytes from the start of the stream
};

/// Reads a trace's blocks as one continuous stream of bytes. A read past the last byte throws EndOfStream.
/// Not synchronised: one thread at a time.
class ByteReader {
public:
    struct EndOfStream {};

    explicit ByteReader(const InputFile& file, const StreamPosition& start = {});

    const InputFile& file() const { return m_file; }
    bool atEnd() { return m_next == m_end && !nextBlock(); }

    /// How the container ended. Valid once atEnd() is true.
    Ending ending() const { return m_block->ending; }
    /// Where the current block starts in the file.
    std::uint64_t blockOffset() const { return m_block->fileOffset; }
    StreamPosition position() const;

    std::uint8_t byte()
    {
        if (atEnd()) [[unlikely]]
            throw EndOfStream();
        return *m_next++;
    }

    /// Reads an unsigned LEB128 number. Bits past the 64th are dropped.
    std::uint64_t number()
    {
        std::uint64_t part = byte();
        std::uint64_t value = part & 0x7f;
        for (unsigned shift = 7; part & 0x80; shift += 7) {
            part = byte();
            value |= shift < 64 ? (part & 0x7f) << shift : 0;
        }
        return value;
    }

    /// A null `into` skips the bytes.
    void read(void* into, std::size_t size)
    {
        if (size > static_cast<std::size_t>(m_end - m_next)) [[unlikely]] {
            readAcrossBlocks(static_cast<std::uint8_t*>(into), size);
            return;
        }
        if (into)
            std::memcpy(into, m_next, size);
        m_next += size;
    }

    /// A parser may read the rest of the current block directly, from cursor() to blockEnd(), and then report with
    /// moveTo() how far it got.
    const std::uint8_t* cursor() const { return m_next; }
    const std::uint8_t* blockEnd() const { return m_end; }
    void moveTo(const std::uint8_t* cursor) { m_next = cursor; }

private:
    bool nextBlock();
    void readAcrossBlocks(std::uint8_t* into, std::size_t size);

    const std::uint8_t* m_next = nullptr;
    const std::uint8_t* m_end = nullptr;
    InputFile m_file;
    BlockReader m_blocks;
    const Block* m_block;
    std::uint64_t m_bytesBeforeBlock;
};

} // namespace framelane
