#pragma once

#include "core/base/buffer.h"
#include "core/base/output_file.h"
#include "core/trace/definitions.h"
#include "core/trace/format.h"

#include <tsl/robin_map.h>

namespace framelane {

/// Takes the bytes of a file, in order.
using ByteSink = std::function<void(std::string_view)>;

/// Compresses a stream of bytes into apitrace's Snappy container. Not synchronised: one thread at a time.
class SnappyWriter {
public:
    explicit SnappyWriter(ByteSink sink);
    explicit SnappyWriter(OutputFile& file);

    void write(std::string_view bytes);

    /// A quick way to write a few bytes: store at most `mostAtOnce` at the address that room() gives, and then pass
    /// their end to advanceTo().
    static constexpr std::size_t mostAtOnce = 32;
    char* room()
    {
        if (m_cursor > m_block.chars() + format::blockSize - mostAtOnce) [[unlikely]]
            flush();
        return m_cursor;
    }
    void advanceTo(char* end) { m_cursor = end; }

    /// Writes out the unfinished block. It must be called after the last write().
    void flush();
    /// How many bytes of compressed chunks have been written.
    std::uint64_t packedSize() const { return m_packedSize; }

private:
    ByteSink m_sink;
    Buffer m_block{format::blockSize};
    char* m_cursor = m_block.chars();
    Buffer m_packed;
    std::uint64_t m_packedSize = 0;
};

/// Writes calls as a trace of the newest format version, and numbers them from 0 as they are entered. The calls'
/// signatures must outlive it. Not synchronised: one thread at a time.
class TraceWriter {
public:
    /// The trace gets the header's properties. It is a timed trace if the header's version is format::timedVersion.
    explicit TraceWriter(OutputFile& file, const Definitions& header = {});
    TraceWriter(ByteSink sink, const Definitions& header);

    void write(const Call& call) { leave(call, enter(call), false); }
    void write(const GpuEvent& event);
    void writeAnnex(std::string_view bytes); ///< Takes a serialised CallAnnex of run.proto

    /// These write a call's two events separately, for calls that overlap. enter() returns the call's new number, which
    /// leave() takes as `entered`. With `repeatsArguments`, leave() writes the arguments again, since outputs are only
    /// known on return. It writes nothing for an incomplete call.
    CallNumber enter(const Call& call);
    void leave(const Call& call, CallNumber entered, bool repeatsArguments);

    /// Writes out what is buffered. The caller must still commit the file.
    void finish() { m_container.flush(); }

private:
    /// Addresses are aligned, so their low bits would make a poor hash.
    struct AddressHash {
        std::size_t operator()(const Definition* address) const
        {
            return reinterpret_cast<std::size_t>(address) / alignof(std::max_align_t);
        }
    };
    using Ids = tsl::robin_map<const Definition*, std::uint64_t, AddressHash>;

    void byte(std::uint8_t value);
    void number(std::uint64_t value);
    void tagged(std::uint8_t tag, std::uint64_t value);
    void real(std::uint8_t tag, auto value);
    void integer(std::uint64_t value);
    void string(std::string_view text);
    void names(const std::string& name, const std::vector<std::string>& members);
    void arguments(const Call& call);
    void timestamp(Nanoseconds time);
    void value(const Value& value);
    /// The rarer kinds of value.
    void otherValue(const Value& value);
    void namedValues(const Value& value);
    void stackFrame(const StackFrame& frame);

    /// Writes the definition's id. Returns true on its first use, when the caller must write the definition next.
    bool refer(Ids& ids, const Definition* definition);

    SnappyWriter m_container;
    bool m_timed;
    CallNumber m_nextNumber = 0;
    Ids m_functions, m_enums, m_bitmasks, m_structs, m_stackFrames;
};

} // namespace framelane
