#pragma once

#include "core/trace/call.h"

#include <unordered_map>

namespace framelane {

/// Formats calls as text, on one line and with enums by name. The calls' signatures must outlive it, because it caches
/// names by signature. Not synchronised: one thread at a time.
class CallFormatter {
public:
    /// Appends `name(argument = value, …) = result`.
    void appendCall(std::string& text, const Call& call);
    void appendValue(std::string& text, const Value& value);

private:
    void appendEnum(std::string& text, const Value& value);
    void appendMembers(std::string& text, std::span<const Value> values, std::span<const std::string> names);

    /// The names of each enum, by value. GLenum has thousands, too many to search for every argument.
    std::unordered_map<const Definition*, std::unordered_map<std::uint64_t, std::string>> m_enumNames;
};

/// The frame's demangled function name, or else its module and offset.
std::string functionOf(const StackFrame& frame);

/// The frame's source file and line where they are known, or else its module.
std::string placeOf(const StackFrame& frame);

} // namespace framelane
