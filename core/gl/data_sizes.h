#pragma once

#include "core/gl/constants.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace framelane {

/// The layout of images in memory, as glPixelStore sets it for either packing or unpacking.
struct PixelStore {
    std::uint32_t alignment = 4;
    std::uint32_t rowLength = 0;
    std::uint32_t imageHeight = 0;
    std::uint32_t skipPixels = 0;
    std::uint32_t skipRows = 0;
    std::uint32_t skipImages = 0;
};

/// The format, type and size of an image that a call uploads or reads back.
struct ImageShape {
    GLenum format = 0;
    GLenum type = 0;
    std::int32_t width = 1;
    std::int32_t height = 1;
    /// Set only for three-dimensional calls, which alone heed PixelStore::imageHeight and PixelStore::skipImages.
    std::optional<std::int32_t> depth;
};

/// The size of one component of `type`, or of a whole element for a packed type. It is 0 for an unknown type.
std::uint32_t bytesOfType(GLenum type);

/// How much memory an image spans: the offset just past the last byte that GL touches. It is nullopt for an unknown
/// format or type.
std::optional<std::uint64_t> bytesOfImage(const ImageShape& shape, const PixelStore& store);

/// The size of one element of a vertex array. `size` is the number of components, or GL_BGRA.
std::uint32_t bytesOfVertex(std::int32_t size, GLenum type);

/// The size of one vertex of glInterleavedArrays. It is 0 for an unknown format.
std::uint32_t bytesOfInterleavedVertex(GLenum format);

/// The number of components in a control point of an evaluator's `target`. It is 0 for an unknown target.
std::uint32_t componentsOfMap(GLenum target);

/// How many values a parameter has, by its `pname`: 4 for GL_DIFFUSE, 16 for a matrix, and 1 for most.
std::uint32_t valuesOfParameter(GLenum name);

/// A context's state of primitive restart, which decides whether an index names a vertex.
struct PrimitiveRestart {
    bool isOn = false;
    bool usesFixedIndex = false; ///< GL_PRIMITIVE_RESTART_FIXED_INDEX, which overrides the other two
    std::uint32_t index = 0;
};

struct IndexRange {
    std::uint32_t lowest = 0;
    std::uint32_t highest = 0;
};

/// The range of the vertices that some indices name. Nothing if they name none, or if `type` is not a type of indices.
std::optional<IndexRange> rangeOfIndices(std::string_view indices, GLenum type, const PrimitiveRestart& restart);

} // namespace framelane
