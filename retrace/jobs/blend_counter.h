#pragma once

#include "retrace/inspect/image_reader.h"

/// Counts more fragments at a pixel than a stencil can. Each fragment multiplies a float colour by a constant just
/// below 1, whatever its shader writes, so the logarithm of that colour is the count.
namespace framelane {

/// Makes a renderbuffer to count in, of the size and samples of `like`. Returns nothing if the driver cannot blend
/// floats. Runs in the helper context.
std::optional<ImageSource> makeBlendCounter(const Gl& gl, TextureLevel like);

/// Attaches the counter to the bound framebuffer, and sets the blending. Runs in the draw's context, whose state the
/// caller restores.
void countByBlending(const Gl& gl, const ImageSource& counter);

/// Reads the counts, as Unsigned, and deletes the counter. Runs in the helper context.
Image takeBlendCounts(const Gl& gl, const ImageSource& counter, Area area);

/// Takes the stencil's exact counts, and those by blending only where the stencil was full.
Image withLargerCounts(const Image& byStencil, Image byBlending);

} // namespace framelane
