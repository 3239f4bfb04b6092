#pragma once

#include "core/base/error.h"
#include "retrace/record/call_assembler.h"

#include <cstring>

namespace framelane {

/// Reads the records of one ring. The process may have damaged them, as it may any of its memory, so they are checked,
/// and a bad one throws an Error. Not synchronised: one thread at a time.
class RingReader {
public:
    struct Record {
        capture::RecordHeader header;
        const Word* words; ///< After the header

        template <typename Body>
        Body body() const
        {
            require(header.words > capture::wordsFor(sizeof(Body)));
            Body copy;
            std::memcpy(static_cast<void*>(&copy), words, sizeof copy);
            return copy;
        }

        template <typename Body>
        std::string_view tail() const
        {
            constexpr std::size_t bodyWords = capture::wordsFor(sizeof(Body));
            require(header.words * sizeof(Word) >= (1 + bodyWords) * sizeof(Word) + header.padding);
            return {reinterpret_cast<const char*>(words + bodyWords),
                    (header.words - 1 - bodyWords) * sizeof(Word) - header.padding};
        }

        const Function& function() const
        {
            require(static_cast<std::size_t>(header.function) < functionCount);
            return functionOf(header.function);
        }
    };

    RingReader(capture::SharedMemory& memory, std::size_t index)
        : m_state(&memory.rings[index]), m_words(memory.wordsOfRing(index))
    {
    }

    /// Looks how far the process has written. Only records up to there are read until the next look.
    void look()
    {
        m_end = m_state->written.load(std::memory_order_acquire);
        require(m_end - m_position <= capture::ringWords);
    }

    bool hasRecord() const { return m_position < m_end; }

    /// The next record, which is valid until pop().
    Record front() const
    {
        const std::size_t at = m_position % capture::ringWords;
        // The records were written on another core, and fetching them is slow. This is some hundred nanoseconds ahead.
        constexpr std::size_t wordsAhead = 128;
        __builtin_prefetch(m_words + (at + wordsAhead) % capture::ringWords);
        const auto header = std::bit_cast<capture::RecordHeader>(m_words[at]);
        require(header.words > 0 &&
                header.words <= std::min<std::uint64_t>(m_end - m_position, capture::ringWords - at));
        return {header, m_words + at + 1};
    }

    void pop(const Record& record)
    {
        // Often enough that a writer who waits for room need not wait long, and rarely enough to cost nothing.
        constexpr std::size_t wordsBetweenReleases = 32768;
        m_position += record.header.words;
        if (m_position - m_released >= wordsBetweenReleases) [[unlikely]]
            release();
    }

    /// Lets the process reuse the room of the records that have been read.
    void release() { m_state->read.store(m_released = m_position, std::memory_order_release); }

    static void require(bool condition)
    {
        if (!condition) [[unlikely]]
            throw Error("the program overwrote the memory that it was being recorded into");
    }

private:
    capture::RingState* m_state;
    const Word* m_words;
    std::uint64_t m_position = 0, m_end = 0, m_released = 0;
};

} // namespace framelane
