#include "core/trace/writer.h"

#include <snappy.h>

#include <cstring>

namespace framelane {
namespace {

/// Stores a number as LEB128, and returns its end.
char* storeNumber(char* at, std::uint64_t value)
{
    for (; value > 0x7f; value >>= 7)
        *at++ = static_cast<char>(value | 0x80);
    *at++ = static_cast<char>(value);
    return at;
}

ByteSink sinkOf(OutputFile& file)
{
    return [&file](std::string_view bytes) { file.write(bytes); };
}

} // namespace

SnappyWriter::SnappyWriter(ByteSink sink)
    : m_sink(std::move(sink)), m_packed(sizeof(std::uint32_t) + snappy::MaxCompressedLength(format::blockSize))
{
    m_sink(format::snappyMagic);
}

SnappyWriter::SnappyWriter(OutputFile& file) : SnappyWriter(sinkOf(file)) {}

void SnappyWriter::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const char* end = m_block.chars() + format::blockSize;
        const std::size_t copied = bytes.copy(m_cursor, end - m_cursor);
        m_cursor += copied;
        bytes.remove_prefix(copied);
        if (m_cursor == end)
            flush();
    }
}

void SnappyWriter::flush()
{
    const std::size_t size = std::exchange(m_cursor, m_block.chars()) - m_block.chars();
    if (size == 0)
        return;
    std::size_t packed = 0;
    snappy::RawCompress(m_block.chars(), size, m_packed.chars() + sizeof(std::uint32_t), &packed);
    const auto length = static_cast<std::uint32_t>(packed);
    std::memcpy(m_packed.data(), &length, sizeof length);
    m_packedSize += sizeof length + length;
    m_sink({m_packed.chars(), sizeof length + length});
}

inline void TraceWriter::byte(std::uint8_t value)
{
    char* at = m_container.room();
    *at = static_cast<char>(value);
    m_container.advanceTo(at + 1);
}

inline void TraceWriter::number(std::uint64_t value)
{
    m_container.advanceTo(storeNumber(m_container.room(), value));
}

inline void TraceWriter::tagged(std::uint8_t tag, std::uint64_t value)
{
    char* at = m_container.room();
    *at = static_cast<char>(tag);
    m_container.advanceTo(storeNumber(at + 1, value));
}

inline void TraceWriter::real(std::uint8_t tag, auto value)
{
    char* at = m_container.room();
    *at = static_cast<char>(tag);
    std::memcpy(at + 1, &value, sizeof value);
    m_container.advanceTo(at + 1 + sizeof value);
}

inline void TraceWriter::value(const Value& value)
{
    if (value.kind == ValueKind::Float)
        real(format::Float, static_cast<float>(value.real));
    else if (value.kind == ValueKind::Unsigned)
        tagged(format::Unsigned, value.bits);
    else
        otherValue(value);
}

TraceWriter::TraceWriter(OutputFile& file, const Definitions& header) : TraceWriter(sinkOf(file), header) {}

TraceWriter::TraceWriter(ByteSink sink, const Definitions& header)
    : m_container(std::move(sink)), m_timed(header.version == format::timedVersion)
{
    number(m_timed ? format::timedVersion : format::newestVersion);
    number(format::newestVersion); // The semantic version
    for (const auto& [name, text] : header.properties) {
        string(name);
        string(text);
    }
    string("");
}

CallNumber TraceWriter::enter(const Call& call)
{
    tagged(format::Enter, call.thread);
    if (refer(m_functions, call.signature))
        names(call.name(), call.signature->argumentNames);
    if (call.fake) {
        tagged(format::Flags, format::fakeFlag);
    }
    if (!call.backtrace.empty()) {
        tagged(format::Backtrace, call.backtrace.size());
        for (const StackFrame* frame : call.backtrace)
            stackFrame(*frame);
    }
    arguments(call);
    timestamp(call.enterTime);
    byte(format::EndOfDetails);
    return m_nextNumber++;
}

void TraceWriter::leave(const Call& call, CallNumber entered, bool repeatsArguments)
{
    if (call.incomplete)
        return;
    tagged(format::Leave, entered);
    if (repeatsArguments)
        arguments(call);
    if (call.result.kind != ValueKind::Missing) {
        byte(format::Result);
        value(call.result);
    }
    timestamp(call.leaveTime);
    byte(format::EndOfDetails);
}

void TraceWriter::write(const GpuEvent& event)
{
    tagged(format::GpuTime, event.call);
    for (const auto field : gpuEventFields)
        number(event.*field + 1);
}

void TraceWriter::writeAnnex(std::string_view bytes)
{
    byte(format::Annex);
    string(bytes);
}

void TraceWriter::arguments(const Call& call)
{
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        if (call.arguments[index].kind == ValueKind::Missing)
            continue;
        tagged(format::Argument, index);
        value(call.arguments[index]);
    }
}

void TraceWriter::timestamp(Nanoseconds time)
{
    if (m_timed && time != unknown) {
        tagged(format::Timestamp, time + 1);
    }
}

void TraceWriter::integer(std::uint64_t value)
{
    const bool negative = static_cast<std::int64_t>(value) < 0;
    tagged(negative ? format::Negative : format::Unsigned, negative ? -value : value);
}

void TraceWriter::string(std::string_view text)
{
    number(text.size());
    m_container.write(text);
}

void TraceWriter::names(const std::string& name, const std::vector<std::string>& members)
{
    string(name);
    number(members.size());
    for (const std::string& member : members)
        string(member);
}

bool TraceWriter::refer(Ids& ids, const Definition* definition)
{
    const auto [entry, isNew] = ids.try_emplace(definition, ids.size());
    number(entry->second);
    return isNew;
}

void TraceWriter::otherValue(const Value& value)
{
    const auto children = [&] {
        for (const Value& child : std::span(value.children, value.size))
            this->value(child);
    };
    switch (value.kind) {
    case ValueKind::Missing:
    case ValueKind::Null: byte(format::Null); return;
    case ValueKind::Bool: byte(value.bits ? format::True : format::False); return;
    case ValueKind::Negative: tagged(format::Negative, -value.bits); return;
    case ValueKind::Unsigned:
    case ValueKind::Float: this->value(value); return;
    case ValueKind::Pointer: tagged(format::Pointer, value.bits); return;
    case ValueKind::String:
        byte(format::String);
        string(value.bytes());
        return;
    case ValueKind::Blob:
        byte(format::Blob);
        string(value.bytes());
        return;
    case ValueKind::Pair:
        byte(format::Pair);
        children();
        return;
    case ValueKind::Enum:
    case ValueKind::Bitmask: namedValues(value); return;
    case ValueKind::Double: real(format::Double, value.real); return;
    case ValueKind::Array:
        tagged(format::Array, value.size);
        children();
        return;
    case ValueKind::Struct: {
        const auto* signature = static_cast<const StructSignature*>(value.signature);
        byte(format::Struct);
        if (refer(m_structs, signature))
            names(signature->name, signature->memberNames);
        children();
        return;
    }
    case ValueKind::WideString:
        tagged(format::WideString, value.size);
        for (const char32_t character : std::span(value.characters, value.size))
            number(character);
        return;
    }
}

void TraceWriter::namedValues(const Value& value)
{
    const bool isEnum = value.kind == ValueKind::Enum;
    const auto write = isEnum ? &TraceWriter::integer : &TraceWriter::number;
    const auto* signature = static_cast<const NamedValues*>(value.signature);
    byte(isEnum ? format::Enum : format::Bitmask);
    if (refer(isEnum ? m_enums : m_bitmasks, signature)) {
        number(signature->values.size());
        for (const auto& [name, bits] : signature->values) {
            string(name);
            (this->*write)(bits);
        }
    }
    (this->*write)(value.bits);
}

void TraceWriter::stackFrame(const StackFrame& frame)
{
    if (!refer(m_stackFrames, &frame))
        return;
    for (const auto& [field, text] :
         {std::pair{format::Module, &frame.module}, {format::Function, &frame.function}, {format::File, &frame.file}}) {
        if (!text->empty()) {
            byte(field);
            string(*text);
        }
    }
    for (const auto& [field, amount] : {std::pair{format::Line, frame.line}, {format::Offset, frame.offset}}) {
        if (amount != unknown) {
            tagged(field, amount);
        }
    }
    byte(format::EndOfFrame);
}

} // namespace framelane
