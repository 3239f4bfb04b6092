#include "core/base/image.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

namespace framelane {
namespace {

using Rgb = std::array<std::uint8_t, 3>;
constexpr Rgb magenta = {255, 60, 200};

template <typename T>
double valueIn(const std::string& bytes, std::size_t index)
{
    T value;
    std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
    return static_cast<double>(value);
}

template <typename T>
void putInto(std::string& bytes, std::size_t index, double value)
{
    const auto converted = static_cast<T>(value);
    std::memcpy(bytes.data() + index * sizeof(T), &converted, sizeof(T));
}

/// Where a value lies between black, at 0, and white, at 1.
double brightnessOf(double value, const ImageLook& look)
{
    const double share = (value - look.black) / (look.white - look.black);
    return share > 0 ? std::min(share, 1.0) : 0;
}

Picture painted(const Image& image, const auto& colourOf)
{
    Picture picture{image.width, image.height, std::string(image.area() * 3, '\0')};
    for (std::size_t texel = 0; texel < image.area(); ++texel) {
        const Rgb colour = colourOf(texel);
        std::memcpy(&picture.pixels[texel * 3], colour.data(), colour.size());
    }
    return picture;
}

} // namespace

Image Image::ofZeros(std::uint32_t width, std::uint32_t height, std::string channels, Type type)
{
    Image image{width, height, std::move(channels), type};
    image.texels.resize(image.area() * image.channels.size() * image.bytesOfValue());
    return image;
}

bool Image::isWhole() const
{
    const std::size_t texelBytes = channels.size() * bytesOfValue();
    return !channels.empty() && channels.size() <= 4 && texels.size() % texelBytes == 0 &&
           texels.size() / texelBytes == area();
}

double Image::at(std::size_t texel, std::size_t channel) const
{
    const std::size_t index = texel * channels.size() + channel;
    switch (type) {
    case Type::Float: return valueIn<float>(texels, index);
    case Type::Signed: return valueIn<std::int32_t>(texels, index);
    case Type::Unsigned: return valueIn<std::uint32_t>(texels, index);
    case Type::Byte: break;
    }
    return valueIn<std::uint8_t>(texels, index);
}

void Image::set(std::size_t texel, std::size_t channel, double value)
{
    const std::size_t index = texel * channels.size() + channel;
    switch (type) {
    case Type::Float: putInto<float>(texels, index, value); break;
    case Type::Signed: putInto<std::int32_t>(texels, index, value); break;
    case Type::Unsigned: putInto<std::uint32_t>(texels, index, value); break;
    case Type::Byte: putInto<std::uint8_t>(texels, index, value); break;
    }
}

ImageLook usualLookOf(const Image& image)
{
    ImageLook look{.white = image.type == Image::Type::Byte ? 255.0 : 1.0};
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel)
        look.channels[channel] = channel == 0 || image.channels[channel] != 'A';
    const bool isOfColours = image.channels.find_first_of("DSV") == std::string::npos &&
                             (image.type == Image::Type::Byte || image.type == Image::Type::Float);
    return isOfColours ? look : fitted(image, look);
}

ImageLook fitted(const Image& image, ImageLook look)
{
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
        const bool isDepth = image.channels[channel] == 'D';
        for (std::size_t texel = 0; look.channels[channel] && texel < image.area(); ++texel) {
            const double value = image.at(texel, channel);
            if (std::isfinite(value) && !(isDepth && value == 1)) {
                least = std::min(least, value);
                most = std::max(most, value);
            }
        }
    }
    look.black = least < most ? least : std::min(least, 0.0);
    look.white = least < most ? most : std::max(most, 1.0);
    return look;
}

Picture pictureOf(const Image& image, const ImageLook& look)
{
    // The channel of the image that each of red, green and blue shows, or `none`.
    constexpr std::size_t none = std::string::npos;
    std::array<std::size_t, 3> sources = {none, none, none};
    std::size_t alpha = none;
    for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
        const std::size_t primary = std::string_view("RGB").find(image.channels[channel]);
        if (!look.channels[channel])
            continue;
        if (look.channels.count() > 1 && image.channels[channel] == 'A')
            alpha = channel;
        else if (look.channels.count() > 1 && primary != none)
            sources[primary] = channel;
        else
            sources.fill(channel);
    }
    const ImageLook opacity{.white = image.type == Image::Type::Byte ? 255.0 : 1.0};
    constexpr std::size_t squareSide = 8;
    return painted(image, [&](std::size_t texel) {
        Rgb colour = {};
        for (std::size_t primary = 0; primary < colour.size(); ++primary) {
            const double value = sources[primary] == none ? look.black : image.at(texel, sources[primary]);
            if (std::isnan(value))
                return magenta;
            double brightness = brightnessOf(value, look);
            if (alpha != none) {
                const bool isDark = (texel % image.width / squareSide + texel / image.width / squareSide) % 2;
                brightness = std::lerp(isDark ? 0.4 : 0.6, brightness, brightnessOf(image.at(texel, alpha), opacity));
            }
            colour[primary] = static_cast<std::uint8_t>((static_cast<int>(brightness * 510) + 1) / 2);
        }
        return colour;
    });
}

Picture heatMapOf(const Image& image, const ImageLook& look)
{
    // The brightness rises all along, so the scale also reads without colour vision.
    constexpr std::array<Rgb, 5> stops = {
        {{20, 20, 110}, {110, 30, 150}, {200, 60, 100}, {250, 140, 30}, {255, 250, 120}}};
    return painted(image, [&](std::size_t texel) {
        const double place = brightnessOf(image.at(texel), look) * (stops.size() - 1);
        const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
        Rgb colour = {};
        for (std::size_t primary = 0; place > 0 && primary < colour.size(); ++primary)
            colour[primary] = static_cast<std::uint8_t>(
                std::lerp(stops[below][primary], stops[below + 1][primary], place - static_cast<double>(below)));
        return colour;
    });
}

ImageLook heatLookOf(const Image& image)
{
    constexpr std::size_t pixelsPerOutlier = 200;
    std::vector<double> values;
    for (std::size_t texel = 0; texel < image.area(); ++texel) {
        if (image.at(texel) > 0)
            values.push_back(image.at(texel));
    }
    if (values.empty())
        return {.channels = 1};
    const auto high = values.begin() + static_cast<std::ptrdiff_t>(values.size() / pixelsPerOutlier);
    std::ranges::nth_element(values, high, std::greater());
    return {.white = *high, .channels = 1};
}

std::pair<double, double> totalsOf(const Image& image)
{
    std::pair<double, double> totals;
    for (std::size_t texel = 0; texel < image.area(); ++texel)
        totals = {totals.first + image.at(texel), std::max(totals.second, image.at(texel))};
    return totals;
}

Picture marked(Picture picture, const Image& marks)
{
    for (std::size_t pixel = 0; pixel < picture.pixels.size() / 3; ++pixel) {
        const std::size_t x = pixel % picture.width;
        const std::size_t y = pixel / picture.width + marks.height - picture.height;
        const bool isMarked = x < marks.width && y < marks.height && marks.at(y * marks.width + x) != 0;
        for (std::size_t primary = 0; primary < 3; ++primary) {
            char& byte = picture.pixels[pixel * 3 + primary];
            const unsigned value = static_cast<std::uint8_t>(byte);
            byte = static_cast<char>(isMarked ? (value + magenta[primary]) / 2 : value / 2);
        }
    }
    return picture;
}

Image differenceOf(const Image& before, const Image& after)
{
    if (before.width != after.width || before.height != after.height || before.channels != after.channels)
        return {};
    Image difference = Image::ofZeros(after.width, after.height, after.channels,
                                      after.type == Image::Type::Signed ? Image::Type::Unsigned : after.type);
    for (std::size_t texel = 0; texel < after.area(); ++texel) {
        for (std::size_t channel = 0; channel < after.channels.size(); ++channel)
            difference.set(texel, channel, std::abs(after.at(texel, channel) - before.at(texel, channel)));
    }
    return difference;
}

std::string encodeNpy(const Image& image)
{
    constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
    constexpr std::size_t headerBytes = 128; // The format wants a multiple of 64.
    constexpr std::size_t textBytes = headerBytes - magic.size() - 2;
    constexpr std::array<std::string_view, 4> types = {"|u1", "<f4", "<i4", "<u4"};
    const std::string text =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}, {}, {})}}",
                    types.at(static_cast<std::size_t>(image.type)), image.height, image.width, image.channels.size());
    return std::string(magic) + char{textBytes} + '\0' + fmt::format("{:{}}\n", text, textBytes - 1) + image.texels;
}

} // namespace framelane
