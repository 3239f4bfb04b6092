#include "core/trace/value_parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

void spend(std::uint64_t& budget, std::uint64_t count)
{
    if (count > budget)
        throw Malformed{fmt::format("the calls in progress have more than {} values", format::maxValuesInProgress)};
    budget -= count;
}

template <typename T>
T* copyInto(Arena& arena, const std::vector<T>& items)
{
    T* copy = arena.allocate<T>(items.size());
    std::ranges::copy(items, copy);
    return copy;
}

} // namespace

void ValueParser::value(Value& value, Arena* arena, std::uint64_t& budget, unsigned depth)
{
    value = {};
    switch (const std::uint8_t tag = m_bytes.byte()) {
    case format::Null: value.kind = ValueKind::Null; break;
    case format::False:
    case format::True:
        value.kind = ValueKind::Bool;
        value.bits = tag == format::True;
        break;
    case format::Negative:
        value.kind = ValueKind::Negative;
        value.bits = -m_bytes.number();
        break;
    case format::Unsigned:
    case format::Pointer:
        value.kind = tag == format::Pointer ? ValueKind::Pointer : ValueKind::Unsigned;
        value.bits = m_bytes.number();
        break;
    case format::Float: {
        float real = 0;
        m_bytes.read(&real, sizeof real);
        value.kind = ValueKind::Float;
        value.real = real;
        break;
    }
    case format::Double:
        value.kind = ValueKind::Double;
        m_bytes.read(&value.real, sizeof value.real);
        break;
    case format::String:
    case format::Blob:
        value.kind = tag == format::Blob ? ValueKind::Blob : ValueKind::String;
        readBytes(value, arena);
        break;
    case format::Enum: {
        const NamedValues* names = definition(m_definitions.enums, &ValueParser::readEnum);
        value.kind = ValueKind::Enum;
        value.signature = names;
        value.bits = m_definitions.version < 3 ? names->values.front().second : integer();
        break;
    }
    case format::Bitmask:
        value.kind = ValueKind::Bitmask;
        value.signature = definition(m_definitions.bitmasks, &ValueParser::readBitmask);
        value.bits = m_bytes.number();
        break;
    case format::Array:
        value.kind = ValueKind::Array;
        readChildren(value, m_bytes.number(), arena, budget, depth);
        break;
    case format::Struct: {
        const StructSignature* signature = definition(m_definitions.structs, &ValueParser::readStruct);
        value.kind = ValueKind::Struct;
        value.signature = signature;
        readChildren(value, signature->memberNames.size(), arena, budget, depth);
        break;
    }
    case format::Pair:
        value.kind = ValueKind::Pair;
        readChildren(value, 2, arena, budget, depth);
        break;
    case format::WideString:
        value.kind = ValueKind::WideString;
        readWideString(value, arena, budget);
        break;
    default: throw Malformed{fmt::format("a value has the unknown type {}", tag)};
    }
}

void ValueParser::readBytes(Value& value, Arena* arena)
{
    const std::size_t size = limited(format::maxBlobSize, "bytes in a string or blob");
    value.size = size;
    if (!arena) {
        m_bytes.read(nullptr, size);
        return;
    }
    char* data = nullptr;
    if (size < format::blockSize) {
        data = arena->allocate<char>(size + 1);
        m_bytes.read(data, size);
    } else {
        // The size may be false, so the buffer doubles as the bytes arrive. Its first size trades the memory that a
        // false size wastes against reallocations for a real blob.
        constexpr std::size_t firstPartSize = 4 * format::blockSize;
        Buffer buffer;
        for (std::size_t done = 0; done < size;) {
            const std::size_t part = std::min(size - done, std::max(done, firstPartSize));
            buffer.reserve(done + part + 1);
            m_bytes.read(buffer.data() + done, part);
            done += part;
        }
        data = reinterpret_cast<char*>(arena->adopt(std::move(buffer)));
    }
    data[size] = 0;
    value.data = data;
}

void ValueParser::readWideString(Value& value, Arena* arena, std::uint64_t& budget)
{
    const std::uint64_t count = m_bytes.number();
    spend(budget, count);
    std::vector<char32_t> characters;
    while (characters.size() < count)
        characters.push_back(static_cast<char32_t>(m_bytes.number()));
    value.size = count;
    value.characters = arena ? copyInto(*arena, characters) : nullptr;
}

void ValueParser::readChildren(Value& parent, std::uint64_t count, Arena* arena, std::uint64_t& budget, unsigned depth)
{
    if (++depth > format::maxNesting)
        throw Malformed{fmt::format("values nest deeper than {}", format::maxNesting)};
    spend(budget, count);
    parent.size = count;
    if (!arena) {
        for (Value skipped; count > 0; --count)
            value(skipped, nullptr, budget, depth);
    } else if (count * sizeof(Value) <= Arena::pageSize) {
        auto* children = arena->allocate<Value>(count);
        for (Value& child : std::span(children, count))
            value(child, arena, budget, depth);
        parent.children = children;
    } else {
        std::vector<Value> children;
        while (children.size() < count)
            value(children.emplace_back(), arena, budget, depth);
        parent.children = copyInto(*arena, children);
    }
}

std::span<const StackFrame* const> ValueParser::backtrace(Arena& arena)
{
    const std::size_t count = limited(format::maxBacktraceDepth, "frames in a backtrace");
    const std::span frames(arena.allocate<const StackFrame*>(count), count);
    for (const StackFrame*& frame : frames)
        frame = definition(m_definitions.stackFrames, &ValueParser::readStackFrame);
    return frames;
}

/// Reads a count of `what`, and throws Malformed if it exceeds `limit`.
std::uint64_t ValueParser::limited(std::uint64_t limit, const char* what)
{
    const std::uint64_t count = m_bytes.number();
    if (count > limit)
        throw Malformed{fmt::format("{} {} are over the limit of {}", count, what, limit)};
    return count;
}

std::uint64_t ValueParser::integer()
{
    const std::uint8_t tag = m_bytes.byte();
    if (tag != format::Negative && tag != format::Unsigned)
        throw Malformed{"an enum's value is not an integer"};
    return tag == format::Negative ? -m_bytes.number() : m_bytes.number();
}

void ValueParser::countDefinitionBytes(std::uint64_t bytes)
{
    m_definitionBytes += bytes;
    if (m_definitionBytes > format::maxDefinitionBytes)
        throw Malformed{
            fmt::format("its names and signatures are over the limit of {} MiB", format::maxDefinitionBytes >> 20)};
}

std::string ValueParser::name()
{
    // The name's entry in a vector counts twice, because a vector's capacity can be twice its size.
    std::string name = text();
    countDefinitionBytes(name.size() + 2 * sizeof(std::pair<std::string, std::uint64_t>));
    return name;
}

std::string ValueParser::text()
{
    std::string text(limited(format::maxNameSize, "bytes in a name"), '\0');
    m_bytes.read(text.data(), text.size());
    return text;
}

std::vector<std::string> ValueParser::names()
{
    std::vector<std::string> all(limited(format::maxArguments, "arguments or members"));
    std::ranges::generate(all, [this] { return name(); });
    return all;
}

/// Reads an id and returns its definition. On the id's first use the definition follows, and `read` parses it.
template <typename T>
const T* ValueParser::definition(DefinitionTable<T>& table, void (ValueParser::*read)(T&))
{
    const std::uint64_t id = m_bytes.number();
    if (const T* known = table.find(id)) [[likely]]
        return known;
    countDefinitionBytes(2 * sizeof(T));
    auto defined = std::make_shared<T>();
    defined->id = id;
    defined->streamOffset = m_bytes.position().streamOffset;
    (this->*read)(*defined);
    return table.add(std::move(defined));
}

const FunctionSignature* ValueParser::defineFunction(std::uint64_t id)
{
    if (m_definitions.functions.size() >= format::maxFunctions)
        throw Malformed{fmt::format("there are more than {} different functions", format::maxFunctions)};
    auto signature = std::make_shared<FunctionSignature>();
    signature->id = id;
    signature->streamOffset = m_bytes.position().streamOffset;
    signature->ordinal = m_definitions.functions.size();
    signature->name = name();
    signature->argumentNames = names();
    return m_definitions.functions.add(std::move(signature));
}

void ValueParser::readEnum(NamedValues& names)
{
    const std::uint64_t count = m_definitions.version < 3 ? 1 : limited(format::maxNamedValues, "names in an enum");
    while (names.values.size() < count) {
        std::string text = name();
        names.values.emplace_back(std::move(text), integer());
    }
}

void ValueParser::readBitmask(NamedValues& names)
{
    const std::uint64_t count = limited(format::maxNamedValues, "names in a bitmask");
    while (names.values.size() < count) {
        std::string text = name();
        names.values.emplace_back(std::move(text), m_bytes.number());
    }
}

void ValueParser::readStruct(StructSignature& signature)
{
    signature.name = name();
    signature.memberNames = names();
}

void ValueParser::readStackFrame(StackFrame& frame)
{
    while (true) {
        switch (const std::uint8_t field = m_bytes.byte()) {
        case format::EndOfFrame: return;
        case format::Module: frame.module = name(); break;
        case format::Function: frame.function = name(); break;
        case format::File: frame.file = name(); break;
        case format::Line: frame.line = static_cast<std::int64_t>(m_bytes.number()); break;
        case format::Offset: frame.offset = static_cast<std::int64_t>(m_bytes.number()); break;
        default: throw Malformed{fmt::format("a stack frame has the unknown field {}", field)};
        }
    }
}

} // namespace framelane
