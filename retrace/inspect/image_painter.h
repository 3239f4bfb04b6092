#pragma once

#include "retrace/inspect/image_reader.h"

/// OpenGL ES reads back only colours that it can render. These functions paint other images into such colours, in a
/// framebuffer that they leave bound. They need a helper context, as readImage() does.
namespace framelane {

/// Samples a texture. From OpenGL ES 3 on, the colours are the bits of its values as unsigned integers, with floats for
/// Image::Type::Byte too. Before that they are bytes.
void paintTexels(const Gl& gl, HelperObjects& objects, const ImageSource& texture, Area area);

/// Paints stencil values into the red bytes, with one stencil test for each bit.
void paintStencil(const Gl& gl, HelperObjects& objects, const ImageSource& stencil, Area area);

} // namespace framelane
