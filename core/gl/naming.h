#pragma once

#include "core/gl/functions.h"

#include <string>

/// The names of enums and of parameters, which naming.py takes from the registries. They are constant, so any thread
/// may read them.
namespace framelane {

/// A set of enums that a parameter takes. Group 0 names the values that mean the same everywhere in GL.
using EnumGroup = std::uint16_t;

struct EnumName {
    EnumGroup group;
    std::uint32_t value;
    const char* name;
};

/// Sorted by group, and then by value.
extern const std::span<const EnumName> enumNames;

std::span<const EnumName> enumsOf(EnumGroup group);

/// Looks in `group`, and then in group 0. Null if neither names the value.
const EnumName* findEnum(EnumGroup group, std::uint32_t value);

/// The name of an enum of GL, or else the value in hexadecimal.
std::string nameOfEnum(std::uint32_t value);

/// The name of an internal format without the words that all have, as in "RGBA8".
std::string shortNameOfFormat(std::uint32_t format);

/// How a trace writes down a parameter's value, or the elements that it points to.
enum class Notation : std::uint8_t { Number, Enum, Bitmask, Text, Bytes };

struct ParameterName {
    const char* name;
    Notation notation;
    EnumGroup group; ///< For an Enum or a Bitmask
};

/// An entry for each parameter, and a last one for the result.
std::span<const ParameterName> parameterNamesOf(const Function& function);

} // namespace framelane
