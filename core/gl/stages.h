#pragma once

#include "core/gl/constants.h"

#include <array>

namespace framelane {

/// A shader stage: its type, as glCreateShader takes it, and its bit for glUseProgramStages.
struct PipelineStage {
    GLenum type;
    GLbitfield bit = 0;
};

/// The stages of GLSL, in the order of the pipeline. Keep that order: GL numbers GL_VERTEX_SUBROUTINE and the enums
/// after it alike, and replay uses those to index this array.
constexpr std::array<PipelineStage, 6> glslStages = {{{GL_VERTEX_SHADER, GL_VERTEX_SHADER_BIT},
                                                      {GL_TESS_CONTROL_SHADER, GL_TESS_CONTROL_SHADER_BIT},
                                                      {GL_TESS_EVALUATION_SHADER, GL_TESS_EVALUATION_SHADER_BIT},
                                                      {GL_GEOMETRY_SHADER, GL_GEOMETRY_SHADER_BIT},
                                                      {GL_FRAGMENT_SHADER, GL_FRAGMENT_SHADER_BIT},
                                                      {GL_COMPUTE_SHADER, GL_COMPUTE_SHADER_BIT}}};

} // namespace framelane
