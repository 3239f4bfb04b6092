#pragma once

#include <atomic>
#include <csignal>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace framelane::capture {

/// Stands in for a mapped buffer that the program may write to at any time, and finds out what it has written. The
/// program gets a copy of the buffer. Parts of the copy that have not changed for a while are write-protected, so that
/// they need not be compared; a write to one raises SIGSEGV, whose handler opens it again.
///
/// The program's threads may write to the copy at any time. All else is for one thread at a time.
class WatchedMemory {
public:
    WatchedMemory(std::uint8_t* real, std::size_t size);
    WatchedMemory(const WatchedMemory&) = delete;
    ~WatchedMemory();

    /// What the program is given in place of the mapping. Null if there was no memory for it.
    std::uint8_t* copy() const { return m_pages ? m_pages + m_start : nullptr; }

    /// Writes what the program has changed to the real mapping, and calls `changed(offset, bytes)` for each stretch.
    /// Unless it `isExact`, a stretch may take in unchanged bytes, which is wrong only if the GPU writes to the buffer
    /// too.
    void commit(bool isExact, const std::function<void(std::size_t, std::string_view)>& changed);

    /// Brings what the GPU has written into the copy. Call commit() first.
    void refresh();

    /// A system call fails on a protected page, and raises no signal. So this opens what is watched of a range, and
    /// returns whether there was any. If so, nothing is protected until endSystemWrite(). Any thread may call them.
    static bool beginSystemWrite(const void* start, std::size_t size);
    static void endSystemWrite();

private:
    /// A unit of the copy that the program can write to.
    struct OpenUnit {
        std::size_t index;
        int idleCommits = 0;
    };

    static void onFault(int signal, siginfo_t* info, void* context);
    static void installHandler();
    /// Safe in a signal handler.
    void open(std::size_t unit);
    /// Returns false, and leaves the unit open, while a system call may be writing.
    bool protect(std::size_t unit);
    void takeOpened();
    bool commitUnit(std::size_t unit, bool isExact, const std::function<void(std::size_t, std::string_view)>& changed);

    std::uint8_t* m_real;
    std::size_t m_start, m_end; ///< Where the mapping lies in `m_pages`, which keeps its alignment
    std::size_t m_unitCount;
    std::uint8_t* m_pages;
    std::vector<std::uint8_t> m_committed; ///< What the copy held at the last commit, laid out as `m_pages`

    std::vector<OpenUnit> m_open;
    std::vector<bool> m_isOpen;
    std::vector<std::atomic<std::uint64_t>> m_opened; ///< A bit for each unit that the handler has opened since then
    std::atomic<bool> m_hasOpened = false;
    std::atomic<WatchedMemory*>* m_slot = nullptr; ///< In the handler's list; without one, nothing is protected
};

} // namespace framelane::capture
