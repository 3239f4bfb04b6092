#pragma once

#include "retrace/capture/connection.h"
#include "retrace/capture/thread_clock.h"

#include <functional>
#include <set>

namespace framelane::capture {

/// Writes one thread's records into a ring. If the ring is full it waits, and once recording has stopped it discards
/// them. Used only on that thread.
class RecordWriter {
public:
    /// Takes a free ring, and gives it back when destroyed.
    RecordWriter(Connection& connection, ThreadClock& clock);
    RecordWriter(const RecordWriter&) = delete;
    ~RecordWriter();

    ThreadClock& clock() const { return m_clock; }
    bool hasStopped() const { return m_connection.hasStopped(); }

    /// Room for a record, which Framelane sees once commit() has been called with the same size.
    Word* reserve(std::size_t words)
    {
        if (static_cast<std::ptrdiff_t>(words) > m_limit - m_cursor) [[unlikely]]
            makeRoom(words);
        return m_cursor;
    }
    void commit(std::size_t words)
    {
        m_cursor += words;
        m_written->store(m_position += words, std::memory_order_release);
    }

    template <typename Body>
    void write(const Body& body, std::string_view tail = {}, Fn function = {})
    {
        const std::size_t tailWords = wordsFor(tail.size());
        const std::size_t words = 1 + wordsFor(sizeof body) + tailWords;
        Word* record = reserve(words);
        new (record) RecordHeader{static_cast<std::uint16_t>(words), Body::kind,
                                  static_cast<std::uint8_t>(tailWords * sizeof(Word) - tail.size()), function, 0};
        new (record + 1) Body(body);
        tail.copy(reinterpret_cast<char*>(record + words - tailWords), tail.size());
        commit(words);
    }

    void enter(const Function& function, const Word* words, bool isFake = false)
    {
        write(EnterRecord{isFake}, {reinterpret_cast<const char*>(words), function.parameters.size() * sizeof(Word)},
              function.id);
    }

    /// Records the data of an argument of the open call. Its first `skipped` bytes are not read, and count as zeros.
    void data(std::size_t parameter, const void* start, std::uint64_t size,
              DataRecord::Part part = DataRecord::Part::Whole, std::uint64_t skipped = 0);

    /// The data of a fake call: of its last argument, or of memcpy's source.
    struct Bytes {
        const void* start;
        std::uint64_t size;
        std::uint64_t skipped = 0;
    };

    /// Room for the arguments of any function that is faked.
    using FakeArguments = std::array<Word, 6>;

    /// Records a call that the program did not make, and that tells replay of data or state.
    void fake(Fn id, const FakeArguments& arguments, std::optional<Bytes> bytes = {});

    /// Tells the user what the recording lacks, once for each text and thread.
    void problem(const char* text);

    /// Keeps the following records back. `release()` calls `writeFirst`, and then sends them after what that wrote.
    void hold();
    void release(const std::function<void()>& writeFirst);
    bool isHolding() const { return m_isHolding; }

    /// Discards the records that were kept back.
    void discardHeld();

private:
    void makeRoom(std::size_t words);
    void makeRoomInRing(std::size_t words);
    /// Waits until so many words are free. False if recording has stopped.
    bool waitForRoom(std::size_t words);
    /// Ends hold(), and returns how many words were kept back.
    std::size_t stopHolding();

    // The fields that every call needs come first.
    Word* m_cursor = nullptr;
    Word* m_limit = nullptr; ///< Writing may go on up to here without a look at the ring's state
    std::uint64_t m_position = 0;
    std::atomic<std::uint64_t>* m_written = &m_unseenPosition;

    Connection& m_connection;
    ThreadClock& m_clock;
    RingState* m_ring = nullptr; ///< Null if none was free
    Word* m_ringWords = nullptr;

    std::vector<Word> m_private; ///< Takes the records that are held or discarded
    std::atomic<std::uint64_t> m_unseenPosition = 0;
    bool m_isHolding = false;
    std::set<const char*> m_problems;
};

/// Whether reading some memory is safe. A call that the driver refuses, and an array that no shader reads, may point to
/// less than they claim.
bool isReadable(const void* start, std::uint64_t size);

} // namespace framelane::capture
