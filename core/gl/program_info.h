#pragma once

#include "core/base/types.h"

#include <memory>
#include <string>
#include <vector>

namespace framelane {

/// One shader of a program.
struct ShaderStage {
    std::uint32_t type = 0; ///< GL_VERTEX_SHADER, GL_FRAGMENT_PROGRAM_ARB and so on
    std::string source;
};

/// The name of a ShaderStage::type: "vertex", "fragment" and so on.
std::string_view nameOfStage(std::uint32_t type);

/// What a draw ran: one link of a shader program, one combination of stages in a pipeline or of assembly programs, or
/// one fixed-function set-up. It does not change once it has an id, so any thread may then read it.
struct ProgramInfo {
    /// Saved runs store these values.
    enum class Kind : std::uint8_t { Linked = 0, Pipeline = 1, Assembly = 2, FixedFunction = 3 };

    ProgramId id = 0; ///< 0 until a draw or dispatch uses the program
    Kind kind = Kind::FixedFunction;
    std::uint32_t name = 0;            ///< The GL name in the trace; fixed-function set-ups are numbered from 1
    CallNumber linkCall = noCall;      ///< For a combination, the call that linked its last stage
    std::string label;                 ///< From glObjectLabel, as it was at the program's first use
    std::vector<ShaderStage> stages;   ///< In the order of the pipeline
    std::vector<std::string> features; ///< The enabled fixed-function features; only for Assembly and FixedFunction

    /// The label, or else "program 3" or "fixed function 1".
    std::string title() const;
};

using ProgramInfoPtr = std::shared_ptr<const ProgramInfo>;

/// A number by which a ShaderStage::type sorts into the order of the pipeline.
int orderOfStage(std::uint32_t type);

} // namespace framelane
