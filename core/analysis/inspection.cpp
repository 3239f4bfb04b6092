#include "core/analysis/inspection.h"

#include <fmt/format.h>

namespace framelane {
namespace {

/// The shortest text that reads back as `value`. A value that a float holds exactly is written as a float.
std::string shortestTextOf(double value)
{
    const auto single = static_cast<float>(value);
    return single == value ? fmt::to_string(single) : fmt::to_string(value);
}

} // namespace

std::string textOf(const StateValue& state, double value)
{
    switch (state.type) {
    case StateVariable::Type::Boolean: return value != 0 ? "GL_TRUE" : "GL_FALSE";
    case StateVariable::Type::Real: return shortestTextOf(value);
    case StateVariable::Type::Integer:
    case StateVariable::Type::ObjectName: return fmt::format("{:.0f}", value);
    case StateVariable::Type::Enum: break;
    }
    const auto number = static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    if (const EnumName* name = findEnum(state.enumGroup, number))
        return name->name;
    if (number <= GL_ONE)
        return number == GL_ONE ? "GL_ONE" : "GL_NONE";
    return nameOfEnum(number);
}

std::string textOf(const StateValue& state, std::span<const double> values)
{
    const std::size_t rows = state.columns > 0 ? values.size() / state.columns : 1;
    std::string text;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t index = row; index < values.size(); index += rows)
            text += (index > row ? ", " : "") + textOf(state, values[index]);
        text += row + 1 < rows ? "\n" : "";
    }
    return text;
}

std::string_view nameOf(PixelEvent::Rejection rejection)
{
    switch (rejection) {
    case PixelEvent::Rejection::Scissor: return "scissor-test";
    case PixelEvent::Rejection::Culling: return "culling";
    case PixelEvent::Rejection::AlphaTest: return "alpha-test";
    case PixelEvent::Rejection::Stencil: return "stencil-test";
    case PixelEvent::Rejection::Depth: return "depth-test";
    case PixelEvent::Rejection::None: break;
    }
    return {};
}

std::string textOfTexel(const Image& image, std::size_t texel)
{
    std::vector<std::string> parts;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
        const double value = image.at(texel, channel);
        parts.push_back(fmt::format("{} {}", image.channels[channel],
                                    image.type == Image::Type::Float ? shortestTextOf(value) : fmt::to_string(value)));
    }
    return fmt::to_string(fmt::join(parts, "  "));
}

} // namespace framelane
