#pragma once

#include "core/base/arena.h"
#include "core/trace/byte_reader.h"
#include "core/trace/definitions.h"
#include "core/trace/format.h"

namespace framelane {

/// Thrown when the stream breaks the trace format, or exceeds a limit in format.h. The Decoder catches it.
struct Malformed {
    std::string cause;
};

/// The decoder's general parser of values, signatures and stack frames. A length in the stream may be false, so large
/// allocations grow as the data arrives. Used only on the thread that calls the Decoder.
class ValueParser {
public:
    ValueParser(ByteReader& bytes, Definitions& definitions) : m_bytes(bytes), m_definitions(definitions) {}

    /// Reads one value, and allocates its contents in `arena`. With a null arena the contents are skipped. `budget` is
    /// how many more nested values the call may have, and is reduced by those read.
    void value(Value& value, Arena* arena, std::uint64_t& budget, unsigned depth = 0);

    /// Reads a function's id and, on its first use, its signature.
    const FunctionSignature* function()
    {
        const std::uint64_t id = m_bytes.number();
        const FunctionSignature* known = m_definitions.functions.find(id);
        return known ? known : defineFunction(id);
    }

    std::span<const StackFrame* const> backtrace(Arena& arena);

    /// Reads a length and a string of that many bytes.
    std::string text();

    /// Like text(), for a string that will be kept with the definitions, and so counts towards their memory limit.
    std::string name();

private:
    std::uint64_t limited(std::uint64_t limit, const char* what);
    std::uint64_t integer();
    void countDefinitionBytes(std::uint64_t bytes);
    std::vector<std::string> names();
    void readBytes(Value& value, Arena* arena);
    void readWideString(Value& value, Arena* arena, std::uint64_t& budget);
    void readChildren(Value& value, std::uint64_t count, Arena* arena, std::uint64_t& budget, unsigned depth);

    template <typename T>
    const T* definition(DefinitionTable<T>& table, void (ValueParser::*read)(T&));
    const FunctionSignature* defineFunction(std::uint64_t id);
    void readEnum(NamedValues& names);
    void readBitmask(NamedValues& names);
    void readStruct(StructSignature& signature);
    void readStackFrame(StackFrame& frame);

    ByteReader& m_bytes;
    Definitions& m_definitions;
    std::uint64_t m_definitionBytes = 0;
};

} // namespace framelane
