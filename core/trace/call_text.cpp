#include "core/trace/call_text.h"

#include "core/base/text.h"

#include <cxxabi.h>
#include <fmt/compile.h>

#include <algorithm>
#include <memory>

namespace framelane {
namespace {

template <typename Format, typename T>
void append(std::string& text, Format format, T value)
{
    constexpr std::size_t longestText = 48; // Ample for any 64-bit number in the formats used here.
    char digits[longestText];
    text.append(digits, fmt::format_to(digits, format, value));
}

/// Names come from the trace, so one that is not printable ASCII is quoted and escaped.
void appendName(std::string& text, std::string_view name)
{
    if (std::ranges::all_of(name, [](char c) { return c >= ' ' && c < 0x7f; }))
        text += name;
    else
        text += fmt::format("{:?}", name);
}

void appendBitmask(std::string& text, const Value& value)
{
    std::uint64_t left = value.bits;
    const std::size_t start = text.size();
    const auto separate = [&] { text += text.size() > start ? " | " : ""; };
    for (const auto& [name, flag] : static_cast<const NamedValues*>(value.signature)->values) {
        if (flag ? (left & flag) == flag : value.bits == 0) {
            separate();
            appendName(text, name);
            left &= ~flag;
            if (left == 0)
                return;
        }
    }
    separate();
    append(text, FMT_COMPILE("{:#x}"), left);
}

void appendWideString(std::string& text, const Value& value)
{
    text += "L\"";
    for (const std::uint32_t character : std::span(value.characters, value.size)) {
        if (character >= ' ' && character < 0x7f && character != '"' && character != '\\')
            text += static_cast<char>(character);
        else
            append(text, FMT_COMPILE("\\u{{{:x}}}"), character);
    }
    text += '"';
}

} // namespace

void CallFormatter::appendCall(std::string& text, const Call& call)
{
    appendName(text, call.name());
    text += '(';
    appendMembers(text, call.arguments, call.signature->argumentNames);
    text += ')';
    if (call.result.kind != ValueKind::Missing) {
        text += " = ";
        appendValue(text, call.result);
    }
    text += call.fake ? " // fake" : "";
    text += call.incomplete ? " // incomplete" : "";
}

void CallFormatter::appendValue(std::string& text, const Value& value)
{
    switch (value.kind) {
    case ValueKind::Missing: text += '?'; break;
    case ValueKind::Null: text += "NULL"; break;
    case ValueKind::Bool: text += value.bits ? "true" : "false"; break;
    case ValueKind::Negative: append(text, FMT_COMPILE("{}"), value.toSigned()); break;
    case ValueKind::Unsigned: append(text, FMT_COMPILE("{}"), value.bits); break;
    case ValueKind::Pointer: append(text, FMT_COMPILE("{:#x}"), value.bits); break;
    case ValueKind::Float: append(text, FMT_COMPILE("{}"), static_cast<float>(value.real)); break;
    case ValueKind::Double: append(text, FMT_COMPILE("{}"), value.real); break;
    case ValueKind::String: text += fmt::format("{:?}", value.bytes()); break;
    case ValueKind::WideString: appendWideString(text, value); break;
    case ValueKind::Blob: append(text, FMT_COMPILE("blob({})"), value.size); break;
    case ValueKind::Enum: appendEnum(text, value); break;
    case ValueKind::Bitmask: appendBitmask(text, value); break;
    case ValueKind::Pair: appendValue(text, value.children[0]); break;
    case ValueKind::Array:
        text += value.size == 1 ? '&' : '{';
        appendMembers(text, value.items(), {});
        text += value.size == 1 ? "" : "}";
        break;
    case ValueKind::Struct:
        text += '{';
        appendMembers(text, value.items(), static_cast<const StructSignature*>(value.signature)->memberNames);
        text += '}';
        break;
    }
}

void CallFormatter::appendEnum(std::string& text, const Value& value)
{
    auto& names = m_enumNames[value.signature];
    if (names.empty()) {
        for (const auto& [name, bits] : static_cast<const NamedValues*>(value.signature)->values) {
            if (const auto [entry, isFirst] = names.try_emplace(bits); isFirst)
                appendName(entry->second, name);
        }
    }
    if (const auto found = names.find(value.bits); found != names.end())
        text += found->second;
    else
        append(text, FMT_COMPILE("{}"), value.toSigned());
}

void CallFormatter::appendMembers(std::string& text, std::span<const Value> values, std::span<const std::string> names)
{
    for (std::size_t i = 0; i < values.size(); ++i) {
        text += i > 0 ? ", " : "";
        if (i < names.size()) {
            appendName(text, names[i]);
            text += " = ";
        }
        appendValue(text, values[i]);
    }
}

std::string functionOf(const StackFrame& frame)
{
    if (frame.function.empty()) {
        const std::string module = frame.module.empty() ? "?" : frame.module.substr(frame.module.rfind('/') + 1);
        return frame.offset == unknown ? module : fmt::format("{}+{:#x}", module, frame.offset);
    }
    // Only names that start with "_Z" are mangled. The demangler would take a C name such as "f" for a type.
    const std::unique_ptr<char, decltype(&std::free)> demangled(
        frame.function.starts_with("_Z") ? abi::__cxa_demangle(frame.function.c_str(), nullptr, nullptr, nullptr)
                                         : nullptr,
        std::free);
    return demangled ? demangled.get() : frame.function;
}

std::string placeOf(const StackFrame& frame)
{
    if (frame.file.empty())
        return frame.module;
    return frame.line == unknown ? frame.file : fmt::format("{}:{}", frame.file, frame.line);
}

} // namespace framelane
