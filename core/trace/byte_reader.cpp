#include "core/trace/byte_reader.h"

namespace framelane {

ByteReader::ByteReader(const InputFile& file, const StreamPosition& start)
    : m_file(file),
      m_blocks(Container::open(m_file, start.fileOffset)),
      m_block(&m_blocks.next()),
      m_bytesBeforeBlock(start.streamOffset - start.offsetInBlock)
{
    m_next = m_block->bytes.data() + std::min(start.offsetInBlock, m_block->size);
    m_end = m_block->bytes.data() + m_block->size;
}

StreamPosition ByteReader::position() const
{
    const std::uint64_t offset = m_next - m_block->bytes.data();
    return {m_block->fileOffset, offset, m_bytesBeforeBlock + offset};
}

bool ByteReader::nextBlock()
{
    while (m_next == m_end && !m_block->last) {
        m_bytesBeforeBlock += m_block->size;
        m_block = &m_blocks.next();
        m_next = m_block->bytes.data();
        m_end = m_next + m_block->size;
    }
    return m_next != m_end;
}

void ByteReader::readAcrossBlocks(std::uint8_t* into, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        if (atEnd())
            throw EndOfStream();
        const std::size_t part = std::min<std::size_t>(size - done, m_end - m_next);
        read(into ? into + done : nullptr, part);
        done += part;
    }
}

} // namespace framelane
