#include "retrace/capture/watched_memory.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <mutex>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace framelane::capture {
namespace {

/// How many commits a unit stays open for without a change. A fault and its two system calls cost about as much as this
/// many comparisons of a unit.
constexpr int idleCommitsBeforeProtecting = 16;

/// Changes that lie closer together than this make one stretch, since a call in a trace costs about as many bytes.
constexpr std::size_t joinedGap = 128;

/// The grain of changes. GPUs write whole words.
constexpr std::size_t grain = 4;

/// GL aligns the start of a mapped buffer to 64 bytes, and some drivers to more.
constexpr std::size_t keptAlignment = 4096;

/// What the handler searches. Few programs have more than a few dozen such mappings.
std::atomic<WatchedMemory*> watchedList[1024];
struct sigaction previousAction;

/// The lowest and highest addresses that were ever watched, which spare most system calls the search of the list.
std::atomic<const std::uint8_t*> lowestWatched = nullptr, highestWatched = nullptr;
std::mutex protecting;
int systemWrites = 0; ///< Those in progress; guarded by `protecting`

/// A smaller unit is quicker to compare, and a larger one takes fewer faults for a stream of writes.
std::size_t unitBytes()
{
    static const std::size_t bytes = std::max<std::size_t>(16 << 10, sysconf(_SC_PAGESIZE));
    return bytes;
}

/// Calls `visit(first, end)` for each stretch within [from, to) where two arrays differ. They are read as if both began
/// at offset 0, and stretches less than `gap` apart are joined.
void forEachDifference(const std::uint8_t* one, const std::uint8_t* other, std::size_t from, std::size_t to,
                       std::size_t gap, const auto& visit)
{
    std::size_t first = 0;
    std::size_t end = 0;
    for (std::size_t at = from; at < to;) {
        const std::size_t next = std::min(at - at % grain + grain, to);
        const bool differs = next - at == grain ? std::memcmp(one + at, other + at, grain) != 0
                                                : !std::equal(one + at, one + next, other + at);
        if (differs && (first == end || at > end + gap)) {
            if (first != end)
                visit(first, end);
            first = at;
        }
        end = differs ? next : end;
        at = next;
    }
    if (first != end)
        visit(first, end);
}

} // namespace

WatchedMemory::WatchedMemory(std::uint8_t* real, std::size_t size)
    : m_real(real),
      m_start(reinterpret_cast<std::uintptr_t>(real) % keptAlignment),
      m_end(m_start + size),
      m_unitCount((m_end + unitBytes() - 1) / unitBytes()),
      m_pages(static_cast<std::uint8_t*>(
          mmap(nullptr, m_unitCount * unitBytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0))),
      m_isOpen(m_unitCount, true),
      m_opened((m_unitCount + 63) / 64)
{
    if (m_pages == MAP_FAILED) {
        m_pages = nullptr;
        return;
    }
    std::memcpy(copy(), real, size);
    m_committed.assign(m_pages, m_pages + m_end);
    for (std::size_t unit = 0; unit < m_unitCount; ++unit)
        m_open.push_back({unit});
    // A small mapping is always compared, which is cheap.
    for (std::atomic<WatchedMemory*>& slot : watchedList) {
        if (WatchedMemory* none = nullptr; size > unitBytes() && !m_slot && slot.compare_exchange_strong(none, this))
            m_slot = &slot;
    }
    const std::lock_guard lock(protecting);
    lowestWatched = lowestWatched ? std::min<const std::uint8_t*>(lowestWatched, m_pages) : m_pages;
    highestWatched = std::max<const std::uint8_t*>(highestWatched, m_pages + m_end);
}

WatchedMemory::~WatchedMemory()
{
    if (const std::lock_guard lock(protecting); m_slot)
        *m_slot = nullptr;
    if (m_pages)
        munmap(m_pages, m_unitCount * unitBytes());
}

void WatchedMemory::commit(bool isExact, const std::function<void(std::size_t, std::string_view)>& changed)
{
    takeOpened();
    bool hasHandler = false;
    std::erase_if(m_open, [&](OpenUnit& unit) {
        unit.idleCommits = commitUnit(unit.index, isExact, changed) ? 0 : unit.idleCommits + 1;
        if (!m_slot || unit.idleCommits < idleCommitsBeforeProtecting)
            return false;
        if (!std::exchange(hasHandler, true))
            installHandler();
        if (!protect(unit.index))
            return false;
        commitUnit(unit.index, isExact, changed); // Another thread may have written just before the protection.
        return true;
    });
}

bool WatchedMemory::commitUnit(std::size_t unit, bool isExact,
                               const std::function<void(std::size_t, std::string_view)>& changed)
{
    const std::size_t from = std::max(unit * unitBytes(), m_start);
    const std::size_t to = std::min((unit + 1) * unitBytes(), m_end);
    if (std::memcmp(m_pages + from, m_committed.data() + from, to - from) == 0)
        return false;
    forEachDifference(m_pages, m_committed.data(), from, to, isExact ? 0 : joinedGap,
                      [&](std::size_t first, std::size_t end) {
                          // The program may be writing meanwhile. Reading its copy once gives the driver and the trace
                          // the same bytes.
                          std::memcpy(&m_committed[first], m_pages + first, end - first);
                          std::memcpy(m_real + first - m_start, &m_committed[first], end - first);
                          changed(first - m_start, {reinterpret_cast<const char*>(&m_committed[first]), end - first});
                      });
    return true;
}

void WatchedMemory::refresh()
{
    const std::uint8_t* real = m_real - m_start;
    for (std::size_t unit = 0; unit < m_unitCount; ++unit) {
        const std::size_t from = std::max(unit * unitBytes(), m_start);
        const std::size_t to = std::min((unit + 1) * unitBytes(), m_end);
        if (std::memcmp(real + from, m_committed.data() + from, to - from) == 0)
            continue;
        open(unit);
        forEachDifference(real, m_committed.data(), from, to, 0, [&](std::size_t first, std::size_t end) {
            std::memcpy(&m_committed[first], real + first, end - first);
            std::memcpy(m_pages + first, &m_committed[first], end - first);
        });
    }
}

void WatchedMemory::takeOpened()
{
    if (!m_hasOpened.exchange(false))
        return;
    for (std::size_t word = 0; word < m_opened.size(); ++word) {
        for (std::uint64_t bits = m_opened[word].exchange(0); bits != 0; bits &= bits - 1) {
            const std::size_t unit = word * 64 + std::countr_zero(bits);
            if (!m_isOpen[unit])
                m_open.push_back({unit});
            m_isOpen[unit] = true;
        }
    }
}

void WatchedMemory::open(std::size_t unit)
{
    const auto mark = [&] {
        m_opened[unit / 64] |= std::uint64_t{1} << unit % 64;
        m_hasOpened = true;
    };
    // The first mark covers a thread that writes as soon as the unit is open. The second covers a commit that protects
    // the unit in between.
    mark();
    mprotect(m_pages + unit * unitBytes(), unitBytes(), PROT_READ | PROT_WRITE);
    mark();
}

bool WatchedMemory::protect(std::size_t unit)
{
    const std::lock_guard lock(protecting);
    if (systemWrites > 0)
        return false;
    m_isOpen[unit] = false;
    if (mprotect(m_pages + unit * unitBytes(), unitBytes(), PROT_READ) != 0)
        open(unit);
    return true;
}

bool WatchedMemory::beginSystemWrite(const void* start, std::size_t size)
{
    const auto* first = static_cast<const std::uint8_t*>(start);
    if (first < lowestWatched || first >= highestWatched)
        return false;
    const std::lock_guard lock(protecting);
    for (WatchedMemory* memory : watchedList) {
        if (!memory || first < memory->m_pages || first >= memory->m_pages + memory->m_end)
            continue;
        const std::size_t offset = first - memory->m_pages;
        const std::size_t end = offset + std::min(size, memory->m_end - offset);
        for (std::size_t unit = offset / unitBytes(); unit * unitBytes() < end; ++unit)
            memory->open(unit);
        ++systemWrites;
        return true;
    }
    return false;
}

void WatchedMemory::endSystemWrite()
{
    const std::lock_guard lock(protecting);
    --systemWrites;
}

void WatchedMemory::installHandler()
{
    // The program may have put a handler of its own in place of this one since the last time.
    static std::mutex installing;
    const std::lock_guard lock(installing);
    struct sigaction action = {};
    sigaction(SIGSEGV, nullptr, &action);
    if (action.sa_sigaction == onFault)
        return;
    previousAction = action;
    action.sa_sigaction = onFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART | SA_NODEFER;
    sigaction(SIGSEGV, &action, nullptr);
}

void WatchedMemory::onFault(int signal, siginfo_t* info, void* context)
{
    const auto* address = static_cast<const std::uint8_t*>(info->si_addr);
    for (const std::atomic<WatchedMemory*>& slot : watchedList) {
        WatchedMemory* memory = slot;
        if (memory && info->si_code == SEGV_ACCERR && address >= memory->m_pages &&
            address < memory->m_pages + memory->m_unitCount * unitBytes()) {
            const int error = errno;
            memory->open((address - memory->m_pages) / unitBytes());
            errno = error;
            return;
        }
    }
    // The fault is the program's own. Its handler may in turn pass the fault to this one, which must then let it kill.
    static constinit thread_local const void* passedOn = nullptr;
    if (previousAction.sa_handler == SIG_DFL || previousAction.sa_handler == SIG_IGN || passedOn == context) {
        std::signal(signal, SIG_DFL);
        raise(signal);
        return;
    }
    passedOn = context;
    if (previousAction.sa_flags & SA_SIGINFO)
        previousAction.sa_sigaction(signal, info, context);
    else
        previousAction.sa_handler(signal);
    passedOn = nullptr;
}

} // namespace framelane::capture
