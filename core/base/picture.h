#pragma once

#include <cstdint>
#include <string>

namespace framelane {

/// 8-bit RGB, top row first.
struct Picture {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::string pixels;

    bool empty() const { return pixels.empty(); }
    bool isWhole() const { return pixels.size() == std::uint64_t{width} * height * 3; }
    bool operator==(const Picture&) const = default;
};

std::string encodePng(const Picture& picture);

/// The share of pixels that differ at all; 1 for pictures of different sizes.
double shareDiffering(const Picture& a, const Picture& b);

/// Averaged down by a whole factor until it fits.
Picture shrunk(const Picture& picture, std::uint32_t longestSide);

} // namespace framelane
