#include "core/trace/writer.h"

#include "core/trace/format.h"

#include <snappy.h>

namespace framelane {
namespace {

template <typename T>
std::string_view bytesOf(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

} // namespace

SnappyWriter::SnappyWriter(OutputFile& file) : m_file(file)
{
    m_file.write(format::snappyMagic);
}

void SnappyWriter::write(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::string_view part = bytes.substr(0, format::blockSize - m_block.size());
        m_block += part;
        bytes.remove_prefix(part.size());
        if (m_block.size() == format::blockSize)
            flush();
    }
}

void SnappyWriter::flush()
{
    if (m_block.empty())
        return;
    const auto length = static_cast<std::uint32_t>(snappy::Compress(m_block.data(), m_block.size(), &m_packed));
    m_file.write(bytesOf(length));
    m_file.write(m_packed);
    m_packedSize += sizeof length + length;
    m_block.clear();
}

TraceWriter::TraceWriter(OutputFile& file, const Definitions& header)
    : m_container(file), m_timed(header.version == format::timedVersion)
{
    number(m_timed ? format::timedVersion : format::newestVersion);
    number(format::newestVersion); // The semantic version
    for (const auto& [name, text] : header.properties) {
        string(name);
        string(text);
    }
    string("");
    m_container.write(m_event);
}

CallNumber TraceWriter::enter(const Call& call)
{
    m_event.clear();
    byte(format::Enter);
    number(call.thread);
    if (refer(m_functions, call.signature))
        names(call.name(), call.signature->argumentNames);
    if (call.fake) {
        byte(format::Flags);
        number(format::fakeFlag);
    }
    if (!call.backtrace.empty()) {
        byte(format::Backtrace);
        number(call.backtrace.size());
        for (const StackFrame* frame : call.backtrace)
            stackFrame(*frame);
    }
    arguments(call);
    timestamp(call.enterTime);
    byte(format::EndOfDetails);
    m_container.write(m_event);
    return m_nextNumber++;
}

void TraceWriter::leave(const Call& call, CallNumber entered, bool repeatsArguments)
{
    if (call.incomplete)
        return;
    m_event.clear();
    byte(format::Leave);
    number(entered);
    if (repeatsArguments)
        arguments(call);
    if (call.result.kind != ValueKind::Missing) {
        byte(format::Result);
        value(call.result);
    }
    timestamp(call.leaveTime);
    byte(format::EndOfDetails);
    m_container.write(m_event);
}

void TraceWriter::write(const GpuEvent& event)
{
    m_event.clear();
    byte(format::GpuTime);
    number(event.call);
    for (const auto field : gpuEventFields)
        number(event.*field + 1);
    m_container.write(m_event);
}

void TraceWriter::writeAnnex(std::string_view bytes)
{
    m_event.clear();
    byte(format::Annex);
    string(bytes);
    m_container.write(m_event);
}

void TraceWriter::arguments(const Call& call)
{
    for (std::size_t index = 0; index < call.arguments.size(); ++index) {
        if (call.arguments[index].kind == ValueKind::Missing)
            continue;
        byte(format::Argument);
        number(index);
        value(call.arguments[index]);
    }
}

void TraceWriter::timestamp(Nanoseconds time)
{
    if (m_timed && time != unknown) {
        byte(format::Timestamp);
        number(time + 1);
    }
}

void TraceWriter::number(std::uint64_t value)
{
    for (; value > 0x7f; value >>= 7)
        byte(value | 0x80);
    byte(value);
}

void TraceWriter::integer(std::uint64_t value)
{
    const bool negative = static_cast<std::int64_t>(value) < 0;
    byte(negative ? format::Negative : format::Unsigned);
    number(negative ? -value : value);
}

void TraceWriter::string(std::string_view text)
{
    number(text.size());
    m_event += text;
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

void TraceWriter::value(const Value& value)
{
    const auto children = [&] {
        for (const Value& child : std::span(value.children, value.size))
            this->value(child);
    };
    switch (value.kind) {
    case ValueKind::Missing:
    case ValueKind::Null: byte(format::Null); return;
    case ValueKind::Bool: byte(value.bits ? format::True : format::False); return;
    case ValueKind::Negative:
        byte(format::Negative);
        number(-value.bits);
        return;
    case ValueKind::Unsigned:
        byte(format::Unsigned);
        number(value.bits);
        return;
    case ValueKind::Pointer:
        byte(format::Pointer);
        number(value.bits);
        return;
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
    case ValueKind::Float:
        byte(format::Float);
        m_event += bytesOf(static_cast<float>(value.real));
        return;
    case ValueKind::Double:
        byte(format::Double);
        m_event += bytesOf(value.real);
        return;
    case ValueKind::Array:
        byte(format::Array);
        number(value.size);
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
        byte(format::WideString);
        number(value.size);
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
            byte(field);
            number(amount);
        }
    }
    byte(format::EndOfFrame);
}

} // namespace framelane
