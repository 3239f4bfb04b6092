#pragma once

#include "core/gl/functions.h"

namespace framelane {

/// The broad families of calls, by which the timeline colours them and findings assign blame.
enum class CallKind : std::uint8_t { Draw, Upload, Readback, Wait, Compile, Window, Get, State };

CallKind kindOfCall(std::string_view function);

} // namespace framelane
