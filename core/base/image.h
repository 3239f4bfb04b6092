#pragma once

#include "core/base/picture.h"

#include <bitset>

namespace framelane {

/// The values of a texture or a render target, in their own type. A Picture is how one looks on a screen.
struct Image {
    /// The engine's protocol uses these numbers. All but Byte take four bytes.
    enum class Type : std::uint8_t { Byte = 0, Float = 1, Signed = 2, Unsigned = 3 };

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    /// A letter for each channel: R, G, B and A, L for luminance, D for depth, S for stencil, and V for any other
    /// value.
    std::string channels;
    Type type = Type::Byte;
    std::string texels; ///< The top row first, which is GL's last, with no padding

    static Image ofZeros(std::uint32_t width, std::uint32_t height, std::string channels, Type type);

    bool empty() const { return texels.empty(); }
    std::size_t area() const { return std::size_t{width} * height; }
    std::size_t bytesOfValue() const { return type == Type::Byte ? 1 : 4; }
    /// Whether there are exactly as many texels as the size says. An image from an engine may fail this.
    bool isWhole() const;

    /// `texel` counts along the rows. A Byte is from 0 to 255.
    double at(std::size_t texel, std::size_t channel = 0) const;
    void set(std::size_t texel, std::size_t channel, double value);

    bool operator==(const Image&) const = default;
};

/// How the values of an image become colours.
struct ImageLook {
    double black = 0;
    double white = 1;
    /// The channels to show, by index. One alone is grey. With others, alpha blends them over a chessboard.
    std::bitset<4> channels;

    bool operator==(const ImageLook&) const = default;
};

/// The default look: the channels other than alpha, over the range that a screen shows. Images of depth, stencil,
/// integers or other values get a fitted() range.
ImageLook usualLookOf(const Image& image);

/// Returns `look` with black and white at the least and the greatest finite value of its channels. A depth of 1, the
/// usual background, is left out.
ImageLook fitted(const Image& image, ImageLook look);

/// Converts an image to colours, as `look` says. A texel that holds a NaN is magenta.
Picture pictureOf(const Image& image, const ImageLook& look);

/// Colours the first channel from dark blue, for just above `look.black`, to yellow. Lesser values are black.
Picture heatMapOf(const Image& image, const ImageLook& look);

/// The look for a heat map. It ranges from zero to a value that few pixels exceed, so that a handful of extreme ones do
/// not leave the rest dark.
ImageLook heatLookOf(const Image& image);

/// The sum and the greatest of the first channel's values.
std::pair<double, double> totalsOf(const Image& image);

/// Dims a picture, and tints the pixels at which `marks` is not zero. Their bottom left corners meet, as in GL.
Picture marked(Picture picture, const Image& marks);

/// How far each value of `after` is from that of `before`. Empty if the images differ in shape.
Image differenceOf(const Image& before, const Image& after);

/// The image in NumPy's file format, as an array of rows, texels and channels.
std::string encodeNpy(const Image& image);

} // namespace framelane
