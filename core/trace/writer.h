#pragma once

#include "core/base/output_file.h"
#include "core/trace/definitions.h"

namespace framelane {

/// Packs a stream into apitrace's Snappy container.
class SnappyWriter {
public:
    explicit SnappyWriter(OutputFile& file);

    void write(std::string_view bytes);
    void flush();
    std::uint64_t packedSize() const { return m_packedSize; }

private:
    OutputFile& m_file;
    std::string m_block;
    std::string m_packed;
    std::uint64_t m_packedSize = 0;
};

/// Writes calls as a trace of the newest format version, numbered afresh. Their signatures must outlive it.
class TraceWriter {
public:
    /// The trace gets the header's properties, and timings if the header has the version for them.
    explicit TraceWriter(OutputFile& file, const Definitions& header = {});

    void write(const Call& call) { leave(call, enter(call), false); }
    void write(const GpuEvent& event);
    void writeAnnex(std::string_view bytes);

    /// For calls that overlap. The leave of an incomplete call is left out.
    CallNumber enter(const Call& call);
    void leave(const Call& call, CallNumber entered, bool repeatsArguments);

    /// The caller commits the file.
    void finish() { m_container.flush(); }

private:
    using Ids = std::unordered_map<const Definition*, std::uint64_t>;

    void byte(std::uint8_t value) { m_event += static_cast<char>(value); }
    void number(std::uint64_t value);
    void integer(std::uint64_t value);
    void string(std::string_view text);
    void names(const std::string& name, const std::vector<std::string>& members);
    void arguments(const Call& call);
    void timestamp(Nanoseconds time);
    void value(const Value& value);
    void namedValues(const Value& value);
    void stackFrame(const StackFrame& frame);

    /// Writes the id, and says whether its definition must follow.
    bool refer(Ids& ids, const Definition* definition);

    SnappyWriter m_container;
    bool m_timed;
    std::string m_event;
    CallNumber m_nextNumber = 0;
    Ids m_functions, m_enums, m_bitmasks, m_structs, m_stackFrames;
};

} // namespace framelane
