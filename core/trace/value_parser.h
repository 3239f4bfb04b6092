#pragma once

#include "core/base/arena.h"
#include "core/trace/byte_reader.h"
#include "core/trace/definitions.h"
#include "core/trace/format.h"

namespace framelane {

/// The stream breaks the grammar, or one of our limits.
struct Malformed {
    std::string cause;
};

/// Reads values, signatures and stack frames. It allocates for bytes that have arrived, never for a claimed length.
class ValueParser {
public:
    ValueParser(ByteReader& bytes, Definitions& definitions) : m_bytes(bytes), m_definitions(definitions) {}

    /// With no arena the value is only passed over. `budget` is how many more nested values the call may have.
    void value(Value& value, Arena* arena, std::uint64_t& budget, unsigned depth = 0);

    const FunctionSignature* function()
    {
        const std::uint64_t id = m_bytes.number();
        const FunctionSignature* known = m_definitions.functions.find(id);
        return known ? known : defineFunction(id);
    }

    std::span<const StackFrame* const> backtrace(Arena& arena);
    std::string text();

    /// A text that is kept for as long as the definitions.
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
