#pragma once

#include <cstdint>
#include <string>

namespace framelane {

/// The name of an enum of core GL or of a compressed format, or else the value in hexadecimal.
std::string nameOfEnum(std::uint32_t value);

} // namespace framelane
