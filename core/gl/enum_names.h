#pragma once

#include <cstdint>
#include <string>

namespace framelane {

/// The name that core GL gives a value, or else the value in hexadecimal.
std::string nameOfEnum(std::uint32_t value);

} // namespace framelane
