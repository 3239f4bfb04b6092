#pragma once

#include "core/base/types.h"

#include <memory>
#include <string>
#include <vector>

namespace framelane {

struct ShaderStage {
    std::uint32_t type = 0; ///< GL_VERTEX_SHADER, GL_FRAGMENT_PROGRAM_ARB and so on
    std::string source;
};

/// "vertex", "fragment" and so on.
std::string_view nameOfStage(std::uint32_t type);

/// What a draw ran: one link of one program, one set of stages in a pipeline, or one fixed-function set-up.
struct ProgramInfo {
    enum class Kind : std::uint8_t { Linked, Pipeline, Assembly, FixedFunction };

    ProgramId id = 0;
    Kind kind = Kind::FixedFunction;
    std::uint32_t name = 0; ///< As the recorded program knew it; fixed-function set-ups count from 1
    CallNumber linkCall = noCall;
    std::string label;
    std::vector<ShaderStage> stages;   ///< In the order of the pipeline
    std::vector<std::string> features; ///< The fixed-function state that is enabled, where stages do not replace it

    /// The label, or else "program 3" or "fixed function 1".
    std::string title() const;
};

using ProgramInfoPtr = std::shared_ptr<const ProgramInfo>;

/// The place of a stage in the pipeline.
int orderOfStage(std::uint32_t type);

} // namespace framelane
