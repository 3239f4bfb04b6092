#include "core/gl/program_info.h"

#include "core/base/text.h"
#include "core/gl/constants.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

/// In the order of the pipeline. The last row stands for any other type.
constexpr std::pair<std::uint32_t, std::string_view> stageNames[] = {
    {GL_VERTEX_SHADER, "vertex"},
    {GL_VERTEX_PROGRAM_ARB, "vertex"},
    {GL_TESS_CONTROL_SHADER, "tessellation control"},
    {GL_TESS_EVALUATION_SHADER, "tessellation evaluation"},
    {GL_GEOMETRY_SHADER, "geometry"},
    {GL_FRAGMENT_SHADER, "fragment"},
    {GL_FRAGMENT_PROGRAM_ARB, "fragment"},
    {GL_COMPUTE_SHADER, "compute"},
    {0, "unknown"},
};

} // namespace

int orderOfStage(std::uint32_t type)
{
    const auto* found =
        std::find_if(stageNames, std::end(stageNames) - 1, [&](const auto& stage) { return stage.first == type; });
    return static_cast<int>(found - stageNames);
}

std::string_view nameOfStage(std::uint32_t type)
{
    return stageNames[orderOfStage(type)].second;
}

std::string ProgramInfo::title() const
{
    if (!label.empty())
        return printableLine(label);
    switch (kind) {
    case Kind::Linked: return fmt::format("program {}", name);
    case Kind::Pipeline: return fmt::format("pipeline {}", name);
    case Kind::Assembly: return fmt::format("assembly program {}", name);
    case Kind::FixedFunction: break;
    }
    return fmt::format("fixed function {}", name);
}

} // namespace framelane
