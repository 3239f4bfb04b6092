#pragma once

#include "core/gl/waste.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Whether a frame shows a texture at less than half its size. GL uses the filter for minification only where it
/// minifies, so the pictures of two turns with different such filters are compared.
bool isMinified(Loop& loop, const WasteSurvey::TextureWithoutMipmaps& texture);

} // namespace framelane
