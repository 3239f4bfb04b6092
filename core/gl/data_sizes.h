#pragma once

#include "core/gl/constants.h"

#include <cstdint>
#include <optional>

namespace framelane {

/// One direction of glPixelStore.
struct PixelStore {
    std::uint32_t alignment = 4;
    std::uint32_t rowLength = 0;
    std::uint32_t imageHeight = 0;
    std::uint32_t skipPixels = 0;
    std::uint32_t skipRows = 0;
    std::uint32_t skipImages = 0;
};

struct ImageShape {
    GLenum format = 0;
    GLenum type = 0;
    std::int32_t width = 1;
    std::int32_t height = 1;
    std::optional<std::int32_t> depth; ///< Only three-dimensional calls heed the image height and skipped images
};

/// Of one component, or of one whole packed element. 0 for an unknown type.
std::uint32_t bytesOfType(GLenum type);

/// The offset just past the last byte that GL touches. Nothing for a format or type that we do not know.
std::optional<std::uint64_t> bytesOfImage(const ImageShape& shape, const PixelStore& store);

/// Of one element of a vertex array; `size` may be GL_BGRA.
std::uint32_t bytesOfVertex(std::int32_t size, GLenum type);

/// Of one element of glInterleavedArrays. 0 for an unknown format.
std::uint32_t bytesOfInterleavedVertex(GLenum format);

/// Of one control point of an evaluator.
std::uint32_t componentsOfMap(GLenum target);

} // namespace framelane
