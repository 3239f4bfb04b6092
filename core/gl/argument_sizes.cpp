#include "core/gl/argument_sizes.h"

namespace framelane {

std::uint64_t ArgumentSizes::imageBytes(const PixelStore& store) const
{
    if (m_function.has(Arg::Size))
        return amount(Arg::Size) * sizeOf(m_function.parameters.back().type); // glPixelMap
    const auto side = [&](Arg argument, int otherwise) {
        return m_function.has(argument) ? static_cast<std::int32_t>(amount(argument)) : otherwise;
    };
    constexpr int stippleSide = 32;
    if (!m_function.has(Arg::Type))
        return *bytesOfImage({0, GL_BITMAP, side(Arg::Width, stippleSide), side(Arg::Height, stippleSide)}, store);
    ImageShape shape{enumAt(Arg::Format), enumAt(Arg::Type), side(Arg::Width, side(Arg::Count, 1)),
                     side(Arg::Height, 1)};
    if (m_function.has(Arg::Depth))
        shape.depth = side(Arg::Depth, 1);
    return bytesOfImage(shape, store).value_or(0);
}

std::uint64_t ArgumentSizes::controlPoints() const
{
    const auto reach = [&](int stride, int order) {
        return amount(stride) * (std::max<std::uint64_t>(amount(order), 1) - 1);
    };
    // glMap1 has its stride and order at 3 and 4. glMap2 has a second pair at 7 and 8.
    const bool isSurface = m_function.parameters.size() > 6;
    return reach(3, 4) + (isSurface ? reach(7, 8) : 0) + componentsOfMap(enumAt(Arg::Target));
}

std::uint64_t ArgumentSizes::indirectBytes(std::size_t index) const
{
    // The sizes of GL's DrawElementsIndirectCommand and DrawArraysIndirectCommand.
    const std::uint64_t command = m_function.has(Arg::Type) ? 20 : 16;
    const std::uint64_t commands = m_function.has(Arg::Stride) ? amount(static_cast<int>(index) + 1) : 1;
    return commands ? (commands - 1) * std::max(amount(Arg::Stride), command) + command : 0;
}

} // namespace framelane
