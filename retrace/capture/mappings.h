#pragma once

#include "retrace/capture/record_writer.h"
#include "retrace/capture/watched_memory.h"
#include "retrace/gpu/gl.h"

#include <map>
#include <mutex>

namespace framelane::capture {

/// Records what the program writes to the mapped buffers of one share group, as fake calls of memcpy. Any thread with a
/// context of that group may call it.
class Mappings {
public:
    /// After a call that has mapped a buffer at `address`. Returns the address that the program is to get.
    Word map(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words, Word address);

    /// Once that call has been recorded. Only changes to a watched mapping are recorded later, so the trace must hold
    /// what it began with.
    void recordFirstContents(RecordWriter& writer, Word address);

    /// Before a call that flushes, unmaps, binds, fills or deletes something.
    void before(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words);

    /// Whether there is a mapping that the program can write to without telling GL.
    bool isWatching() const { return m_watchedCount.load(std::memory_order_relaxed) > 0; }

    /// Hands the driver, and records, what the program has written to such mappings.
    void commit(RecordWriter& writer);
    /// Lets the program see what the GPU has written to them.
    void refresh(RecordWriter& writer);

    /// Turns the driver's address of a mapping into the one that the program was given.
    void replacePointer(void*& pointer);

private:
    struct Mapping {
        std::uint8_t* real;
        std::uint64_t size;
        GLbitfield access;
        std::unique_ptr<WatchedMemory> watched;

        std::uint8_t* given() const { return watched ? watched->copy() : real; }
    };

    void flushOrUnmap(RecordWriter& writer, const Gl& gl, const Function& function, const Word* words);
    void noteGpuWrites(const Gl& gl, const Function& function, const Word* words);
    /// `m_mutex` must be held.
    void drop(GLuint buffer);

    std::mutex m_mutex;
    std::map<GLuint, Mapping> m_byBuffer; ///< Only those that can be written to
    std::set<GLuint> m_writtenByGpu;      ///< Buffers that may be changed by anything but their mapping
    std::atomic<int> m_watchedCount = 0;
};

} // namespace framelane::capture
