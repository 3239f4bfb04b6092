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

std::string shortNameOfFormat(std::uint32_t format)
{
    // OpenGL 1.0 gave the number of components instead.
    constexpr std::array<std::string_view, 4> byComponents = {"LUMINANCE", "LUMINANCE_ALPHA", "RGB", "RGBA"};
    if (format - 1 < byComponents.size())
        return std::string(byComponents[format - 1]);
    std::string name = nameOfEnum(format);
    for (const std::string_view common : {"GL_", "COMPRESSED_", "_COMPONENT", "_EXT", "_ANGLE", "_OES"}) {
        if (const std::size_t at = name.find(common); at != std::string::npos)
            name.erase(at, common.size());
    }
    return name;
}

} // namespace framelane
