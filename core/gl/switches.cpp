#include "core/gl/switches.h"

#include "core/gl/state_table.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

/// A capability or write mask that Switches follows. `feature` is its name in features(), if it is listed there.
struct Flag {
    GLenum capability;
    const char* feature = nullptr;
};

// A row's index is its bit in m_flags. The features must come first, since featureKey() takes the low bits.
constexpr Flag flags[] = {
    {GL_LIGHTING, "lighting"}, {GL_LIGHT0, "light 0"},
    {GL_LIGHT1, "light 1"},    {GL_LIGHT2, "light 2"},
    {GL_LIGHT3, "light 3"},    {GL_LIGHT4, "light 4"},
    {GL_LIGHT5, "light 5"},    {GL_LIGHT6, "light 6"},
    {GL_LIGHT7, "light 7"},    {GL_COLOR_MATERIAL, "colour material"},
    {GL_FOG, "fog"},           {GL_ALPHA_TEST, "alpha test"},
    {GL_BLEND, "blending"},    {GL_DEPTH_TEST},
    {GL_STENCIL_TEST},         {GL_SCISSOR_TEST},
    {GL_RASTERIZER_DISCARD},   {GL_VERTEX_PROGRAM_ARB},
    {GL_FRAGMENT_PROGRAM_ARB}, {Switches::writesAllColors},
    {Switches::writesDepth},   {Switches::writesAllStencilBits},
};
/// The number of rows of `flags` that are features.
constexpr unsigned featureCount = 13;
/// The bits of the eight lights and of GL_COLOR_MATERIAL, which have no effect while lighting is off.
constexpr std::uint32_t lightingDetails = 0x3fe;

/// A texture target that fixed-function texturing can enable, and its name in features().
struct EnabledTarget {
    GLenum target;
    const char* name;
};
constexpr EnabledTarget textureTargets[] = {{GL_TEXTURE_1D, "1D"},
                                            {GL_TEXTURE_2D, "2D"},
                                            {GL_TEXTURE_3D, "3D"},
                                            {GL_TEXTURE_CUBE_MAP, "cube map"},
                                            {GL_TEXTURE_RECTANGLE, "rectangle"}};
constexpr unsigned targetCount = std::size(textureTargets);
/// How many texture units are followed. Their bits and those of the features must all fit in featureKey().
constexpr unsigned fixedFunctionUnits = 8;

constexpr std::uint32_t bitOf(GLenum capability)
{
    const Flag* flag = std::ranges::find(flags, capability, &Flag::capability);
    return flag == std::end(flags) ? 0 : 1U << (flag - flags);
}

template <typename Bits>
void assign(Bits& bits, Bits mask, bool on)
{
    bits = on ? bits | mask : bits & ~mask;
}

} // namespace

Switches::Switches() : m_flags(bitOf(writesAllColors) | bitOf(writesDepth) | bitOf(writesAllStencilBits)) {}

void Switches::set(GLenum capability, bool on)
{
    const auto target =
        static_cast<unsigned>(std::ranges::find(textureTargets, capability, &EnabledTarget::target) - textureTargets);
    if (target == targetCount)
        assign(m_flags, bitOf(capability), on);
    else if (activeTexture < fixedFunctionUnits)
        assign(m_textureTargets, std::uint64_t{1} << (activeTexture * targetCount + target), on);
}

bool Switches::operator[](GLenum capability) const
{
    return m_flags & bitOf(capability);
}

void Switches::restore(const Switches& saved, GLbitfield groups)
{
    static const auto groupsOfFlags = [] {
        std::array<GLbitfield, std::size(flags)> all = {};
        std::ranges::transform(flags, all.begin(),
                               [](const Flag& flag) { return findState(flag.capability).first.attributeGroups; });
        return all;
    }();
    for (std::size_t index = 0; index < groupsOfFlags.size(); ++index) {
        if (groupsOfFlags[index] & groups)
            set(flags[index].capability, saved[flags[index].capability]);
    }
    if (groups & (GL_ENABLE_BIT | GL_TEXTURE_BIT))
        m_textureTargets = saved.m_textureTargets;
    if (groups & GL_TEXTURE_BIT)
        activeTexture = saved.activeTexture;
    if (groups & GL_TRANSFORM_BIT)
        matrixMode = saved.matrixMode;
    if (groups & GL_LIST_BIT)
        listBase = saved.listBase;
    if (groups & GL_SCISSOR_BIT)
        scissor = saved.scissor;
    if (groups & GL_VIEWPORT_BIT)
        viewport = saved.viewport;
}

bool Switches::usesAssemblyPrograms() const
{
    constexpr std::uint32_t bits = bitOf(GL_VERTEX_PROGRAM_ARB) | bitOf(GL_FRAGMENT_PROGRAM_ARB);
    return (m_flags & bits) != 0;
}

std::uint64_t Switches::featureKey() const
{
    const std::uint32_t idle = m_flags & bitOf(GL_LIGHTING) ? 0 : lightingDetails;
    return m_textureTargets << featureCount | (m_flags & ~idle & ((1U << featureCount) - 1));
}

std::vector<std::string> Switches::features() const
{
    std::vector<std::string> names;
    for (unsigned bit = 0; bit < fixedFunctionUnits * targetCount; ++bit) {
        if (m_textureTargets >> bit & 1)
            names.push_back(
                fmt::format("{} texture on unit {}", textureTargets[bit % targetCount].name, bit / targetCount));
    }
    for (unsigned bit = 0; bit < featureCount; ++bit) {
        if (featureKey() >> bit & 1)
            names.emplace_back(flags[bit].feature);
    }
    return names;
}

} // namespace framelane
