#pragma once

#include "core/trace/call.h"

#include <unordered_map>

namespace framelane {

/// Calls as text, on one line and with enums by name. Signatures must outlive it.
class CallFormatter {
public:
    /// Appends `name(argument = value, …) = result`.
    void appendCall(std::string& text, const Call& call);
    void appendValue(std::string& text, const Value& value);

private:
    void appendEnum(std::string& text, const Value& value);
    void appendMembers(std::string& text, std::span<const Value> values, std::span<const std::string> names);

    /// GL's enum has thousands of names.
    std::unordered_map<const Definition*, std::unordered_map<std::uint64_t, std::string>> m_enumNames;
};

/// The demangled function, or else the module and offset.
std::string functionOf(const StackFrame& frame);

/// The file and line where they are known, or else the module.
std::string placeOf(const StackFrame& frame);

} // namespace framelane
