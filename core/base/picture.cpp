#include "core/base/picture.h"

#include "core/base/error.h"

#include <png.h>
#include <xxhash.h>

#include <algorithm>

namespace framelane {

std::string encodePng(const Picture& picture)
{
    if (picture.empty() || !picture.isWhole())
        throw Error("a picture has no pixels, or not as many as its size says");
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    image.width = picture.width;
    image.height = picture.height;
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), 0, nullptr))
        throw Error("cannot encode a picture: {}", image.message);
    bytes.resize(size);
    return bytes;
}

std::uint64_t hashOf(const Picture& picture)
{
    return XXH3_64bits_withSeed(picture.pixels.data(), picture.pixels.size(), picture.width);
}

double shareDiffering(const Picture& a, const Picture& b)
{
    if (a == b)
        return 0;
    if (a.width != b.width || a.pixels.size() != b.pixels.size())
        return 1;
    std::size_t differing = 0;
    for (std::size_t at = 0; at < a.pixels.size(); at += 3)
        differing += a.pixels.compare(at, 3, b.pixels, at, 3) != 0;
    return 3 * static_cast<double>(differing) / static_cast<double>(a.pixels.size());
}

Picture shrunk(const Picture& picture, std::uint32_t longestSide)
{
    const std::uint32_t factor = (std::max(picture.width, picture.height) + longestSide - 1) / longestSide;
    if (factor <= 1)
        return picture;
    const std::uint32_t across = std::min(factor, picture.width);
    const std::uint32_t down = std::min(factor, picture.height);
    Picture small{picture.width / across, picture.height / down, {}};
    for (std::size_t y = 0; y < small.height; ++y) {
        for (std::size_t at = 0; at < std::size_t{small.width} * 3; ++at) {
            std::uint32_t sum = 0;
            for (std::size_t row = y * down; row < (y + 1) * down; ++row) {
                const char* source = &picture.pixels[(row * picture.width + at / 3 * across) * 3 + at % 3];
                for (std::size_t i = 0; i < across; ++i)
                    sum += static_cast<std::uint8_t>(source[i * 3]);
            }
            small.pixels += static_cast<char>(sum / (across * down));
        }
    }
    return small;
}

} // namespace framelane
