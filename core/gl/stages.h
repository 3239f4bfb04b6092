#pragma once

#include "core/gl/constants.h"

#include <array>

namespace framelane {

struct PipelineStage {
    GLenum type;
    GLbitfield bit = 0;
};

/// In the order of the pipeline, which is also that of GL's enums for their subroutines.
constexpr std::array<PipelineStage, 6> glslStages = {{{GL_VERTEX_SHADER, GL_VERTEX_SHADER_BIT},
                                                      {GL_TESS_CONTROL_SHADER, GL_TESS_CONTROL_SHADER_BIT},
                                                      {GL_TESS_EVALUATION_SHADER, GL_TESS_EVALUATION_SHADER_BIT},
                                                      {GL_GEOMETRY_SHADER, GL_GEOMETRY_SHADER_BIT},
                                                      {GL_FRAGMENT_SHADER, GL_FRAGMENT_SHADER_BIT},
                                                      {GL_COMPUTE_SHADER, GL_COMPUTE_SHADER_BIT}}};

} // namespace framelane
