#pragma once

#include <cstdint>
#include <string>

namespace framelane {

/// An image in 8-bit RGB, top row first, with no padding between rows.
struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::string pixels;

    bool empty() const { return pixels.empty(); }
    /// Whether there are exactly as many pixels as the size says. A picture from a file or an engine may fail this.
    bool isWhole() const { return pixels.size() == std::uint64_t{width} * height * 3; }
    bool operator==(const Picture&) const = default;
};

std::string encodePng(const Picture& picture);

/// Equal pictures have equal hashes, on any machine.
std::uint64_t hashOf(const Picture& picture);

/// The share of pixels, from 0 to 1, that differ at all. It is 1 for pictures of different sizes.
double shareDiffering(const Picture& a, const Picture& b);

/// Scales a picture down, by averaging and by a whole factor, so that neither side exceeds `longestSide` pixels.
Picture shrunk(const Picture& picture, std::uint32_t longestSide);

} // namespace framelane
