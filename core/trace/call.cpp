#include "core/trace/call.h"

#include <cmath>

namespace framelane {

std::uint64_t Value::convertToUnsigned() const
{
    if (kind == ValueKind::Pair)
        return replayed().toUnsigned();
    return isReal() && std::abs(real) < 0x1p63 ? static_cast<std::int64_t>(real) : 0;
}

double Value::convertToDouble() const
{
    if (kind == ValueKind::Pair)
        return replayed().toDouble();
    return kind == ValueKind::Unsigned ? static_cast<double>(bits) : static_cast<double>(toSigned());
}

std::string_view Value::bytes() const
{
    const Value& value = replayed();
    return value.hasBytes() ? std::string_view(value.data, value.size) : std::string_view();
}

std::span<const Value> Value::items() const
{
    const Value& value = replayed();
    if (value.kind != ValueKind::Array && value.kind != ValueKind::Struct)
        return {};
    return {value.children, value.size};
}

const Value& Value::operator[](std::size_t index) const
{
    const std::span<const Value> all = items();
    return index < all.size() ? all[index].replayed() : missingValue;
}

} // namespace framelane
