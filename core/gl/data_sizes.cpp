#include "core/gl/data_sizes.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace framelane {
namespace {

std::uint32_t bytesOfPackedType(GLenum type)
{
    switch (type) {
    case GL_UNSIGNED_BYTE_3_3_2:
    case GL_UNSIGNED_BYTE_2_3_3_REV: return 1;
    case GL_UNSIGNED_SHORT_5_6_5:
    case GL_UNSIGNED_SHORT_5_6_5_REV:
    case GL_UNSIGNED_SHORT_4_4_4_4:
    case GL_UNSIGNED_SHORT_4_4_4_4_REV:
    case GL_UNSIGNED_SHORT_5_5_5_1:
    case GL_UNSIGNED_SHORT_1_5_5_5_REV:
    case GL_UNSIGNED_SHORT_8_8_MESA:
    case GL_UNSIGNED_SHORT_8_8_REV_MESA: return 2;
    case GL_UNSIGNED_INT_8_8_8_8:
    case GL_UNSIGNED_INT_8_8_8_8_REV:
    case GL_UNSIGNED_INT_10_10_10_2:
    case GL_UNSIGNED_INT_2_10_10_10_REV:
    case GL_INT_2_10_10_10_REV:
    case GL_UNSIGNED_INT_24_8:
    case GL_UNSIGNED_INT_10F_11F_11F_REV:
    case GL_UNSIGNED_INT_5_9_9_9_REV: return 4;
    case GL_FLOAT_32_UNSIGNED_INT_24_8_REV: return 8;
    default: return 0;
    }
}

std::uint32_t componentsOfFormat(GLenum format)
{
    switch (format) {
    case GL_COLOR_INDEX:
    case GL_STENCIL_INDEX:
    case GL_DEPTH_COMPONENT:
    case GL_RED:
    case GL_GREEN:
    case GL_BLUE:
    case GL_ALPHA:
    case GL_LUMINANCE:
    case GL_INTENSITY:
    case GL_RED_INTEGER:
    case GL_GREEN_INTEGER:
    case GL_BLUE_INTEGER:
    case GL_ALPHA_INTEGER:
    case GL_LUMINANCE_INTEGER_EXT: return 1;
    case GL_RG:
    case GL_RG_INTEGER:
    case GL_DEPTH_STENCIL:
    case GL_LUMINANCE_ALPHA:
    case GL_LUMINANCE_ALPHA_INTEGER_EXT: return 2;
    case GL_RGB:
    case GL_BGR:
    case GL_SRGB:
    case GL_RGB_INTEGER:
    case GL_BGR_INTEGER: return 3;
    case GL_RGBA:
    case GL_BGRA:
    case GL_ABGR_EXT:
    case GL_SRGB_ALPHA:
    case GL_RGBA_INTEGER:
    case GL_BGRA_INTEGER: return 4;
    default: return 0;
    }
}

template <typename Index>
std::optional<IndexRange> rangeOf(std::string_view bytes, const PrimitiveRestart& restart)
{
    constexpr std::uint32_t allOnes = std::numeric_limits<Index>::max();
    const bool restarts = restart.isOn || restart.usesFixedIndex;
    const std::uint32_t restartIndex = restart.usesFixedIndex ? allOnes : restart.index;
    IndexRange range{allOnes, 0};
    for (std::size_t i = 0; i < bytes.size() / sizeof(Index); ++i) {
        Index index = 0;
        std::memcpy(&index, bytes.data() + i * sizeof index, sizeof index);
        if (!restarts || index != restartIndex)
            range = {std::min<std::uint32_t>(range.lowest, index), std::max<std::uint32_t>(range.highest, index)};
    }
    return range.lowest <= range.highest ? std::optional(range) : std::nullopt;
}

} // namespace

std::uint32_t bytesOfType(GLenum type)
{
    switch (type) {
    case GL_BYTE:
    case GL_UNSIGNED_BYTE: return 1;
    case GL_SHORT:
    case GL_UNSIGNED_SHORT:
    case GL_HALF_FLOAT:
    case GL_HALF_FLOAT_OES:
    case GL_2_BYTES: return 2;
    case GL_3_BYTES: return 3;
    case GL_INT:
    case GL_UNSIGNED_INT:
    case GL_FLOAT:
    case GL_FIXED:
    case GL_4_BYTES: return 4;
    case GL_DOUBLE:
    case GL_INT64_ARB:
    case GL_UNSIGNED_INT64_ARB: return 8;
    default: return bytesOfPackedType(type);
    }
}

std::optional<std::uint64_t> bytesOfImage(const ImageShape& shape, const PixelStore& store)
{
    if (shape.width <= 0 || shape.height <= 0 || shape.depth.value_or(1) <= 0)
        return 0;
    const std::uint32_t packed = bytesOfPackedType(shape.type);
    const std::uint32_t bitsPerPixel =
        shape.type == GL_BITMAP ? 1
                                : 8 * (packed ? packed : bytesOfType(shape.type) * componentsOfFormat(shape.format));
    if (bitsPerPixel == 0)
        return std::nullopt;

    __extension__ using Wide = unsigned __int128; // Three 32-bit factors overflow 64 bits.
    const auto bytesOfPixels = [&](Wide pixels) { return (pixels * bitsPerPixel + 7) / 8; };
    const Wide unpadded = bytesOfPixels(store.rowLength ? store.rowLength : shape.width);
    const Wide row = (unpadded + store.alignment - 1) / store.alignment * store.alignment;
    Wide bytes = row * (Wide{store.skipRows} + shape.height - 1) + bytesOfPixels(Wide{store.skipPixels} + shape.width);
    if (shape.depth)
        bytes +=
            row * (store.imageHeight ? store.imageHeight : shape.height) * (Wide{store.skipImages} + *shape.depth - 1);
    return static_cast<std::uint64_t>(std::min<Wide>(bytes, INT64_MAX));
}

std::uint32_t bytesOfVertex(std::int32_t size, GLenum type)
{
    const std::uint32_t packed = bytesOfPackedType(type);
    return packed ? packed : bytesOfType(type) * std::clamp(size, 1, 4);
}

std::uint32_t bytesOfInterleavedVertex(GLenum format)
{
    switch (format) {
    case GL_V2F: return 8;
    case GL_V3F:
    case GL_C4UB_V2F: return 12;
    case GL_C4UB_V3F: return 16;
    case GL_T2F_V3F: return 20;
    case GL_C3F_V3F:
    case GL_N3F_V3F:
    case GL_T2F_C4UB_V3F: return 24;
    case GL_T4F_V4F:
    case GL_T2F_C3F_V3F:
    case GL_T2F_N3F_V3F: return 32;
    case GL_C4F_N3F_V3F: return 40;
    case GL_T2F_C4F_N3F_V3F: return 48;
    case GL_T4F_C4F_N3F_V4F: return 60;
    default: return 0;
    }
}

std::uint32_t componentsOfMap(GLenum target)
{
    switch (target) {
    case GL_MAP1_INDEX:
    case GL_MAP2_INDEX:
    case GL_MAP1_TEXTURE_COORD_1:
    case GL_MAP2_TEXTURE_COORD_1: return 1;
    case GL_MAP1_TEXTURE_COORD_2:
    case GL_MAP2_TEXTURE_COORD_2: return 2;
    case GL_MAP1_NORMAL:
    case GL_MAP2_NORMAL:
    case GL_MAP1_TEXTURE_COORD_3:
    case GL_MAP2_TEXTURE_COORD_3:
    case GL_MAP1_VERTEX_3:
    case GL_MAP2_VERTEX_3: return 3;
    case GL_MAP1_COLOR_4:
    case GL_MAP2_COLOR_4:
    case GL_MAP1_TEXTURE_COORD_4:
    case GL_MAP2_TEXTURE_COORD_4:
    case GL_MAP1_VERTEX_4:
    case GL_MAP2_VERTEX_4: return 4;
    default: return 0;
    }
}

std::uint32_t valuesOfParameter(GLenum name)
{
    switch (name) {
    case GL_PATCH_DEFAULT_INNER_LEVEL:
    case GL_DEPTH_RANGE:
    case GL_MAX_VIEWPORT_DIMS:
    case GL_POINT_SIZE_RANGE:
    case GL_LINE_WIDTH_RANGE:
    case GL_ALIASED_POINT_SIZE_RANGE:
    case GL_ALIASED_LINE_WIDTH_RANGE:
    case GL_VIEWPORT_BOUNDS_RANGE:
    case GL_SAMPLE_POSITION: return 2;
    case GL_SPOT_DIRECTION:
    case GL_COLOR_INDEXES:
    case GL_POINT_DISTANCE_ATTENUATION:
    case GL_CURRENT_NORMAL:
    case GL_COMPUTE_WORK_GROUP_SIZE: return 3;
    case GL_AMBIENT:
    case GL_DIFFUSE:
    case GL_SPECULAR:
    case GL_POSITION:
    case GL_EMISSION:
    case GL_AMBIENT_AND_DIFFUSE:
    case GL_LIGHT_MODEL_AMBIENT:
    case GL_FOG_COLOR:
    case GL_TEXTURE_ENV_COLOR:
    case GL_TEXTURE_BORDER_COLOR:
    case GL_TEXTURE_SWIZZLE_RGBA:
    case GL_TEXTURE_CROP_RECT_OES:
    case GL_OBJECT_PLANE:
    case GL_EYE_PLANE:
    case GL_PATCH_DEFAULT_OUTER_LEVEL:
    case GL_COLOR_TABLE_SCALE:
    case GL_COLOR_TABLE_BIAS:
    case GL_CONVOLUTION_BORDER_COLOR:
    case GL_CONVOLUTION_FILTER_SCALE:
    case GL_CONVOLUTION_FILTER_BIAS:
    case GL_CONSTANT_COLOR0_NV:
    case GL_CONSTANT_COLOR1_NV:
    case GL_VIEWPORT:
    case GL_SCISSOR_BOX:
    case GL_COLOR_CLEAR_VALUE:
    case GL_COLOR_WRITEMASK:
    case GL_BLEND_COLOR:
    case GL_CURRENT_COLOR:
    case GL_CURRENT_SECONDARY_COLOR:
    case GL_CURRENT_TEXTURE_COORDS:
    case GL_CURRENT_RASTER_POSITION:
    case GL_CURRENT_RASTER_COLOR:
    case GL_CURRENT_VERTEX_ATTRIB: return 4;
    case GL_MODELVIEW_MATRIX:
    case GL_PROJECTION_MATRIX:
    case GL_TEXTURE_MATRIX:
    case GL_COLOR_MATRIX: return 16;
    default: return 1;
    }
}

std::optional<IndexRange> rangeOfIndices(std::string_view indices, GLenum type, const PrimitiveRestart& restart)
{
    switch (type) {
    case GL_UNSIGNED_BYTE: return rangeOf<std::uint8_t>(indices, restart);
    case GL_UNSIGNED_SHORT: return rangeOf<std::uint16_t>(indices, restart);
    case GL_UNSIGNED_INT: return rangeOf<std::uint32_t>(indices, restart);
    default: return std::nullopt;
    }
}

} // namespace framelane
