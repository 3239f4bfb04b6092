#pragma once

#include "core/base/image.h"
#include "core/gl/constants.h"

#include <string_view>

namespace framelane {

/// What an internal format of textures and renderbuffers holds.
struct ImageFormat {
    std::string_view channels; ///< As in Image
    Image::Type type;          ///< One that holds its values without loss
    double bits;               ///< Of a texel. Drivers pad three components to four, and that is counted
    bool isSrgb = false;
};

/// An unknown format is taken for RGBA with 32 bits a texel, to be read as floats.
ImageFormat imageFormatOf(GLenum internalFormat);

/// Whether a texture target only asks if an image would fit, and stores nothing.
bool isProxy(GLenum target);

} // namespace framelane
