#pragma once

#include "retrace/capture/record_writer.h"

namespace framelane::capture {

/// Takes the backtraces of one thread. Framelane turns their addresses into names. Used only on that thread.
class Backtracer {
public:
    explicit Backtracer(RecordWriter& writer) : m_writer(writer) {}

    /// Whether a call or a gap of this length deserves a backtrace now.
    bool isDue(Nanoseconds length, Nanoseconds now) const;

    /// The return addresses from the program's GL call outwards, valid until the next time. Records each file that they
    /// lie in, unless it has done so before.
    std::span<const Word> take();

private:
    void announceModuleOf(Word address);

    /// Deeper frames rarely say more of where a call came from, and each takes time.
    static constexpr std::size_t mostFrames = 48;

    RecordWriter& m_writer;
    std::array<Word, mostFrames> m_addresses = {};
    std::vector<ModuleRecord> m_modules;
    std::uint64_t m_unloads = 0; ///< Of files, up to the last backtrace
    Nanoseconds m_restsUntil = 0;
};

} // namespace framelane::capture
