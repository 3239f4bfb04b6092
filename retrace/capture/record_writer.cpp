#include "retrace/capture/record_writer.h"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

namespace framelane::capture {
namespace {

/// A writer looks at the ring's state after each stretch of this many words, and wakes Framelane if as many are unread.
constexpr std::size_t stretchWords = ringWords / 8;

/// Copying this many bytes takes longer than reading the clock twice, so from here on the copy is timed.
constexpr std::uint64_t timedCopy = 2048;

} // namespace

RecordWriter::RecordWriter(Connection& connection, ThreadClock& clock) : m_connection(connection), m_clock(clock)
{
    SharedMemory& memory = connection.memory();
    for (std::uint32_t index = 0; index < ringCount && !m_ring; ++index) {
        if (memory.rings[index].isTaken.exchange(true))
            continue;
        m_ring = &memory.rings[index];
        m_ringWords = memory.wordsOfRing(index);
        for (std::uint32_t used = 0; used <= index && !memory.ringsUsed.compare_exchange_weak(used, index + 1);)
            continue;
    }
    if (!m_ring)
        memory.ranOutOfRings = true;
    write(ThreadRecord{connection.nextThreadId()});
}

RecordWriter::~RecordWriter()
{
    if (m_ring)
        m_ring->isTaken = false;
}

void RecordWriter::makeRoom(std::size_t words)
{
    if (!m_isHolding && m_ring && !hasStopped()) {
        makeRoomInRing(words);
        if (!hasStopped())
            return;
    }
    const std::size_t kept = m_isHolding ? m_cursor - m_private.data() : 0;
    if (m_private.size() < kept + words)
        m_private.resize(std::max(2 * (kept + words), wordsFor(longestTail)));
    m_cursor = m_private.data() + kept;
    m_limit = m_private.data() + m_private.size();
    m_written = &m_unseenPosition;
}

void RecordWriter::makeRoomInRing(std::size_t words)
{
    m_written = &m_ring->written;
    m_position = m_written->load(std::memory_order_relaxed);
    m_cursor = m_ringWords + m_position % ringWords;
    // A record never wraps round the end of the ring.
    if (const std::size_t rest = ringWords - m_position % ringWords; rest < words) {
        if (!waitForRoom(rest))
            return;
        new (m_cursor) RecordHeader{static_cast<std::uint16_t>(rest), RecordKind::Padding};
        commit(rest);
        m_cursor = m_ringWords;
    }
    if (!waitForRoom(words))
        return;
    const std::size_t unread = m_position - m_ring->read.load(std::memory_order_acquire);
    if (unread >= stretchWords)
        m_connection.wakeReceiver();
    m_limit = m_cursor + std::min({stretchWords, ringWords - unread, ringWords - m_position % ringWords});
}

bool RecordWriter::waitForRoom(std::size_t words)
{
    const auto hasRoom = [&] { return m_position + words - m_ring->read.load(std::memory_order_acquire) <= ringWords; };
    if (hasRoom())
        return true;
    // Long enough for Framelane to read some thousand records, and too short for it to empty the ring.
    constexpr std::chrono::microseconds pause{200};
    const ThreadClock::Overhead overhead(m_clock);
    while (!hasRoom() && !hasStopped()) {
        m_connection.wakeReceiver();
        std::this_thread::sleep_for(pause);
    }
    return !hasStopped();
}

void RecordWriter::data(std::size_t parameter, const void* start, std::uint64_t size, DataRecord::Part part,
                        std::uint64_t skipped)
{
    DataRecord record{skipped, static_cast<std::uint8_t>(parameter), part};
    std::string_view rest(static_cast<const char*>(start) + skipped, size - skipped);
    if (rest.size() < timedCopy) {
        write(record, rest);
        return;
    }
    const ThreadClock::Overhead overhead(m_clock);
    if (!isReadable(rest.data(), rest.size()))
        return;
    for (; !rest.empty() && !hasStopped(); record = {0, record.parameter, DataRecord::Part::More}) {
        write(record, rest.substr(0, longestTail));
        rest.remove_prefix(std::min(rest.size(), longestTail));
    }
}

void RecordWriter::fake(Fn id, const FakeArguments& arguments, std::optional<Bytes> bytes)
{
    const Function& function = functionOf(id);
    enter(function, arguments.data(), true);
    if (bytes)
        data(function.role == Role::MemoryWrite ? 1 : function.parameters.size() - 1, bytes->start, bytes->size,
             DataRecord::Part::Whole, bytes->skipped);
    const Nanoseconds now = m_clock.now();
    // The only fake call that has a result is EGL's, where 1 is success.
    write(LeaveRecord{now, now, 1, false});
}

void RecordWriter::problem(const char* text)
{
    if (m_problems.insert(text).second)
        write(ProblemRecord(), text);
}

void RecordWriter::hold()
{
    m_isHolding = true;
    m_cursor = m_limit = m_private.data();
}

std::size_t RecordWriter::stopHolding()
{
    const std::size_t words = m_cursor - m_private.data();
    m_isHolding = false;
    m_limit = m_cursor;
    return words;
}

void RecordWriter::discardHeld()
{
    stopHolding();
}

void RecordWriter::release(const std::function<void()>& writeFirst)
{
    const std::size_t size = stopHolding();
    const std::vector<Word> held(m_private.begin(), m_private.begin() + static_cast<std::ptrdiff_t>(size));
    writeFirst();
    for (std::size_t at = 0; at < size;) {
        const std::size_t words = std::bit_cast<RecordHeader>(held[at]).words;
        std::copy_n(&held[at], words, reserve(words));
        commit(words);
        at += words;
    }
}

bool isReadable(const void* start, std::uint64_t size)
{
    // msync() fails if any page of the range is not mapped. With MS_ASYNC it does nothing else.
    const std::uint64_t inPage = toWord(start) % sysconf(_SC_PAGESIZE);
    return size < INT64_MAX && msync(fromWord<void*>(toWord(start) - inPage), size + inPage, MS_ASYNC) == 0;
}

} // namespace framelane::capture
