#pragma once

#include "core/gl/functions.h"

namespace framelane {

/// The families that a user tells calls apart by.
enum class CallKind : std::uint8_t { Draw, Upload, Readback, Wait, Compile, Window, Query, State };
constexpr std::size_t callKindCount = static_cast<std::size_t>(CallKind::State) + 1;

CallKind kindOfCall(std::string_view function);

} // namespace framelane
