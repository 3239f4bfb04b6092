#include "core/gl/naming.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {

std::span<const EnumName> enumsOf(EnumGroup group)
{
    return {std::ranges::lower_bound(enumNames, group, {}, &EnumName::group),
            std::ranges::upper_bound(enumNames, group, {}, &EnumName::group)};
}

const EnumName* findEnum(EnumGroup group, std::uint32_t value)
{
    for (const std::span<const EnumName> names : {enumsOf(group), enumsOf(0)}) {
        const auto found = std::ranges::lower_bound(names, value, {}, &EnumName::value);
        if (found != names.end() && found->value == value)
            return &*found;
    }
    return nullptr;
}

std::string nameOfEnum(std::uint32_t value)
{
    const EnumName* found = findEnum(0, value);
    return found ? found->name : fmt::format("{:#x}", value);
}

} // namespace framelane
