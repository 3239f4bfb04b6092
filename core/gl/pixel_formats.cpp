#include "core/gl/pixel_formats.h"

#include <algorithm>

namespace framelane {
namespace {

/// The window systems' numbers for the attributes that matter here, and CGL's for the OpenGL 3.2 core profile.
constexpr std::int32_t glxSamples = 100001;
constexpr std::int32_t eglSamples = 0x3031;
constexpr std::int32_t wglSamples = 0x2042;
constexpr std::int32_t cglSamples = 56;
constexpr std::int32_t glxSrgbCapable = 0x20B2;
constexpr std::int32_t wglSrgbCapable = 0x20A9;
constexpr std::int32_t cglProfile = 99;
constexpr std::int32_t cglFirstCoreProfile = 0x3200;

void apply(PixelFormat& format, std::int32_t key, std::int32_t value)
{
    if (key == glxSamples || key == eglSamples || key == wglSamples)
        format.samples = std::max(value, 1);
    else if (key == glxSrgbCapable || key == wglSrgbCapable)
        format.srgb = value == 1;
}

PixelFormat requestedBy(const Value& attributes)
{
    PixelFormat format;
    for (const std::int32_t key : {glxSamples, eglSamples, wglSamples, glxSrgbCapable, wglSrgbCapable}) {
        if (const auto value = findAttribute(attributes, key))
            apply(format, key, *value);
    }
    return format;
}

/// `visualInfo` points to an XVisualInfo, whose second member is the id.
std::uint64_t idOfVisual(const Value& visualInfo)
{
    return visualInfo[0][1].toUnsigned();
}

template <typename Map>
typename Map::mapped_type valueIn(const Map& map, std::uint64_t key)
{
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

} // namespace

std::optional<std::int32_t> findAttribute(const Value& list, std::int32_t key)
{
    // Some lists have keys without values, so they cannot be read in pairs.
    const std::span<const Value> items = list.items();
    for (std::size_t i = 0; i + 1 < items.size(); ++i) {
        if (items[i].toInt32() == key)
            return items[i + 1].toInt32();
    }
    return std::nullopt;
}

bool revealsMultisampling(const Call& call)
{
    PixelFormat format;
    // GLX and EGL ask for one attribute, in arguments 2 and 3. WGL asks for an array of them, in arguments 4 and 5.
    apply(format, call[2].toInt32(), call[3][0].toInt32());
    for (std::size_t i = 0; i < call[4].items().size(); ++i)
        apply(format, call[4][i].toInt32(), call[5][i].toInt32());
    return format.samples > 1;
}

void PixelFormats::learn(const Call& call, const Function& function)
{
    switch (function.canonical) {
    case Fn::glXChooseVisual: m_visuals[idOfVisual(call.result)] = requestedBy(call[2]); break;
    case Fn::glXGetVisualFromFBConfig: m_visuals[idOfVisual(call.result)] = ofConfig(call[1]); break;
    case Fn::glXGetConfig:
        if (call[2].toInt32() == glxSamples)
            apply(m_visuals[idOfVisual(call[1])], glxSamples, call[3][0].toInt32());
        break;
    case Fn::glXChooseFBConfig: request(call.result.items(), call[2]); break;
    case Fn::eglChooseConfig: request(call[2].items(), call[1]); break;
    case Fn::wglChoosePixelFormatARB: request(call[4].items(), call[1]); break;
    case Fn::glXGetFBConfigAttrib:
    case Fn::eglGetConfigAttrib: describe(call[1], call[2].toInt32(), call[3][0].toInt32()); break;
    case Fn::wglGetPixelFormatAttribivARB:
        for (std::size_t i = 0; i < call[4].items().size(); ++i)
            describe(call[1], call[4][i].toInt32(), call[5][i].toInt32());
        break;
    case Fn::CGLChoosePixelFormat: {
        const std::uint64_t format = call[1][0].toUnsigned();
        const std::int32_t profile = findAttribute(call[0], cglProfile).value_or(0);
        m_configs[format] = {.samples = std::max(findAttribute(call[0], cglSamples).value_or(1), 1)};
        m_coreVersions[format] = profile >= cglFirstCoreProfile ? profile >> 8 : 0;
        break;
    }
    default: break;
    }
}

void PixelFormats::request(std::span<const Value> configs, const Value& attributes)
{
    // A config has at least what was asked for. If it is also returned for a lesser request, it keeps the higher
    // values.
    const PixelFormat asked = requestedBy(attributes);
    for (const Value& config : configs) {
        PixelFormat& known = m_configs[config.toUnsigned()];
        known.samples = std::max(known.samples, asked.samples);
        known.srgb |= asked.srgb;
    }
}

void PixelFormats::describe(const Value& config, std::int32_t key, std::int32_t value)
{
    // That a config is capable of sRGB does not mean that the traced program asked for sRGB.
    if (key != glxSrgbCapable && key != wglSrgbCapable)
        apply(m_configs[config.toUnsigned()], key, value);
}

PixelFormat PixelFormats::ofConfig(const Value& config) const
{
    return valueIn(m_configs, config.toUnsigned());
}

PixelFormat PixelFormats::ofVisual(const Value& visualInfo) const
{
    return valueIn(m_visuals, idOfVisual(visualInfo));
}

std::int32_t PixelFormats::coreVersionOf(const Value& cglFormat) const
{
    return valueIn(m_coreVersions, cglFormat.toUnsigned());
}

} // namespace framelane
