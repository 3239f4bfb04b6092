#include "core/gl/image_formats.h"

#include <algorithm>
#include <array>
#include <vector>

namespace framelane {
namespace {

// These belong to extensions of OpenGL ES, which the desktop headers lack.
constexpr GLenum etc1 = 0x8D64;
constexpr GLenum bgra8 = 0x93A1;

using FormatTable = std::vector<std::pair<ImageFormat, std::vector<GLenum>>>;

FormatTable plainFormats()
{
    using enum Image::Type;
    FormatTable table = {
        {{"A", Byte, 8}, {GL_ALPHA, GL_ALPHA4, GL_ALPHA8}},
        {{"A", Float, 16}, {GL_ALPHA16, GL_ALPHA16F_ARB}},
        {{"L", Byte, 8}, {1, GL_LUMINANCE, GL_LUMINANCE4, GL_LUMINANCE8, GL_INTENSITY, GL_INTENSITY4, GL_INTENSITY8}},
        {{"L", Float, 16}, {GL_LUMINANCE16, GL_INTENSITY16, GL_LUMINANCE16F_ARB, GL_INTENSITY16F_ARB}},
        {{"L", Float, 32}, {GL_LUMINANCE32F_ARB, GL_INTENSITY32F_ARB}},
        {{"LA", Byte, 16}, {2, GL_LUMINANCE_ALPHA, GL_LUMINANCE4_ALPHA4, GL_LUMINANCE8_ALPHA8}},
        {{"R", Byte, 8}, {GL_RED}},
        {{"RG", Byte, 16}, {GL_RG}},
        {{"RGB", Byte, 32}, {3, GL_RGB}},
        {{"RGBA", Byte, 32}, {4, GL_RGBA, GL_BGRA, bgra8}},
        {{"RGB", Byte, 32, true}, {GL_SRGB, GL_SRGB8}},
        {{"RGBA", Byte, 32, true}, {GL_SRGB_ALPHA, GL_SRGB8_ALPHA8}},
        {{"RGB", Float, 16}, {GL_RGB565, GL_RGB5, GL_RGB4}},
        {{"RGBA", Float, 16}, {GL_RGB5_A1, GL_RGBA4}},
        {{"RGB", Float, 32}, {GL_R11F_G11F_B10F, GL_RGB9_E5, GL_RGB10}},
        {{"RGBA", Unsigned, 32}, {GL_RGB10_A2UI}},
        {{"D", Float, 16}, {GL_DEPTH_COMPONENT16}},
        {{"D", Float, 32}, {GL_DEPTH_COMPONENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT32, GL_DEPTH_COMPONENT32F}},
        {{"DS", Float, 32}, {GL_DEPTH_STENCIL, GL_DEPTH24_STENCIL8}},
        {{"DS", Float, 64}, {GL_DEPTH32F_STENCIL8}},
        {{"S", Byte, 8}, {GL_STENCIL_INDEX, GL_STENCIL_INDEX8}}};
    const auto addFamily = [&](Image::Type type, double bits, const std::array<GLenum, 4>& formats) {
        for (std::size_t count = 1; count <= formats.size(); ++count)
            table.push_back(
                {{std::string_view("RGBA", count), type, bits * static_cast<double>(count == 3 ? 4 : count)},
                 {formats[count - 1]}});
    };
    addFamily(Byte, 8, {GL_R8, GL_RG8, GL_RGB8, GL_RGBA8});
    addFamily(Float, 8, {GL_R8_SNORM, GL_RG8_SNORM, GL_RGB8_SNORM, GL_RGBA8_SNORM});
    addFamily(Float, 16, {GL_R16, GL_RG16, GL_RGB16, GL_RGBA16});
    addFamily(Float, 16, {GL_R16_SNORM, GL_RG16_SNORM, GL_RGB16_SNORM, GL_RGBA16_SNORM});
    addFamily(Float, 16, {GL_R16F, GL_RG16F, GL_RGB16F, GL_RGBA16F});
    addFamily(Float, 32, {GL_R32F, GL_RG32F, GL_RGB32F, GL_RGBA32F});
    addFamily(Signed, 8, {GL_R8I, GL_RG8I, GL_RGB8I, GL_RGBA8I});
    addFamily(Signed, 16, {GL_R16I, GL_RG16I, GL_RGB16I, GL_RGBA16I});
    addFamily(Signed, 32, {GL_R32I, GL_RG32I, GL_RGB32I, GL_RGBA32I});
    addFamily(Unsigned, 8, {GL_R8UI, GL_RG8UI, GL_RGB8UI, GL_RGBA8UI});
    addFamily(Unsigned, 16, {GL_R16UI, GL_RG16UI, GL_RGB16UI, GL_RGBA16UI});
    addFamily(Unsigned, 32, {GL_R32UI, GL_RG32UI, GL_RGB32UI, GL_RGBA32UI});
    return table;
}

FormatTable compressedFormats()
{
    using enum Image::Type;
    FormatTable table = {
        {{"R", Byte, 4}, {GL_COMPRESSED_RED, GL_COMPRESSED_RED_RGTC1}},
        {{"R", Float, 4}, {GL_COMPRESSED_SIGNED_RED_RGTC1, GL_COMPRESSED_R11_EAC, GL_COMPRESSED_SIGNED_R11_EAC}},
        {{"RG", Byte, 8}, {GL_COMPRESSED_RG, GL_COMPRESSED_RG_RGTC2}},
        {{"RG", Float, 8}, {GL_COMPRESSED_SIGNED_RG_RGTC2, GL_COMPRESSED_RG11_EAC, GL_COMPRESSED_SIGNED_RG11_EAC}},
        {{"L", Byte, 4}, {GL_COMPRESSED_LUMINANCE, GL_COMPRESSED_LUMINANCE_LATC1_EXT}},
        {{"LA", Byte, 8}, {GL_COMPRESSED_LUMINANCE_ALPHA, GL_COMPRESSED_LUMINANCE_ALPHA_LATC2_EXT}},
        {{"RGB", Byte, 4}, {GL_COMPRESSED_RGB, GL_COMPRESSED_RGB_S3TC_DXT1_EXT, GL_COMPRESSED_RGB8_ETC2, etc1}},
        {{"RGB", Byte, 4, true}, {GL_COMPRESSED_SRGB_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB8_ETC2}},
        {{"RGB", Float, 8}, {GL_COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT, GL_COMPRESSED_RGB_BPTC_SIGNED_FLOAT}},
        {{"RGBA", Byte, 4}, {GL_COMPRESSED_RGBA_S3TC_DXT1_EXT, GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2}},
        {{"RGBA", Byte, 4, true},
         {GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT, GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2}},
        {{"RGBA", Byte, 8},
         {GL_COMPRESSED_RGBA, GL_COMPRESSED_RGBA_S3TC_DXT3_EXT, GL_COMPRESSED_RGBA_S3TC_DXT5_EXT,
          GL_COMPRESSED_RGBA_BPTC_UNORM, GL_COMPRESSED_RGBA8_ETC2_EAC}},
        {{"RGBA", Byte, 8, true},
         {GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT, GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT,
          GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM, GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC}}};
    // ASTC's formats are numbered in this order of the texels in a block, which always takes 128 bits.
    GLenum offset = 0;
    for (const double texels : {16, 20, 25, 30, 36, 40, 48, 64, 50, 60, 80, 100, 120, 144}) {
        table.push_back({{"RGBA", Float, 128 / texels}, {GL_COMPRESSED_RGBA_ASTC_4x4_KHR + offset}});
        table.push_back({{"RGBA", Byte, 128 / texels, true}, {GL_COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR + offset++}});
    }
    return table;
}

} // namespace

ImageFormat imageFormatOf(GLenum internalFormat)
{
    static const std::array tables = {plainFormats(), compressedFormats()};
    for (const FormatTable& table : tables) {
        for (const auto& [format, names] : table) {
            if (std::ranges::contains(names, internalFormat))
                return format;
        }
    }
    return {"RGBA", Image::Type::Float, 32};
}

bool isProxy(GLenum target)
{
    constexpr GLenum proxies[] = {GL_PROXY_TEXTURE_1D,
                                  GL_PROXY_TEXTURE_2D,
                                  GL_PROXY_TEXTURE_3D,
                                  GL_PROXY_TEXTURE_1D_ARRAY,
                                  GL_PROXY_TEXTURE_2D_ARRAY,
                                  GL_PROXY_TEXTURE_RECTANGLE,
                                  GL_PROXY_TEXTURE_CUBE_MAP,
                                  GL_PROXY_TEXTURE_CUBE_MAP_ARRAY,
                                  GL_PROXY_TEXTURE_2D_MULTISAMPLE,
                                  GL_PROXY_TEXTURE_2D_MULTISAMPLE_ARRAY};
    return std::ranges::contains(proxies, target);
}

} // namespace framelane
