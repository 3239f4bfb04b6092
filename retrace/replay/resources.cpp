#include "retrace/replay/resources.h"

#include "core/gl/stages.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

std::uint64_t keyOf(GLenum interface, Word recorded)
{
    return std::uint64_t{interface} << 32 | static_cast<GLuint>(recorded);
}

/// The program interface of a stage's subroutines, or of its subroutine uniforms.
GLenum subroutineInterface(Word stage, bool uniforms)
{
    const auto index = static_cast<GLenum>(
        std::ranges::find(glslStages, static_cast<GLenum>(stage), &PipelineStage::type) - glslStages.begin());
    return (uniforms ? GL_VERTEX_SUBROUTINE_UNIFORM : GL_VERTEX_SUBROUTINE) + index;
}

GLint mapped(const ResourceMap& map, GLenum interface, Word recorded)
{
    const auto found = map.find(keyOf(interface, recorded));
    return found == map.end() ? static_cast<GLint>(recorded) : found->second;
}

/// The elements after one that was looked up follow it in the trace, wherever this driver has them.
void learnElements(const Gl& gl, ResourceMap& map, GLuint program, std::string_view name, GLint recorded)
{
    long element = 0;
    if (const std::size_t open = name.rfind('['); name.ends_with(']') && open != name.npos) {
        element = std::strtol(name.data() + open + 1, nullptr, 10);
        name = name.substr(0, open);
    }
    for (long step = 1;; ++step) {
        const GLint real = gl.GetUniformLocation(program, fmt::format("{}[{}]", name, element + step).c_str());
        if (real < 0 || !map.try_emplace(keyOf(GL_UNIFORM, recorded + step), real).second)
            return;
    }
}

void mapSubroutines(ReplayContext& context, const Command& command, Word* words, Arena& storage)
{
    const auto found = context.shared->resources.find(command.detail->subjectName);
    if (found == context.shared->resources.end() || !words[2])
        return;
    const std::span recorded(fromWord<const GLuint*>(words[2]), command.detail->lengths[2]);
    const std::span real(storage.allocate<GLuint>(recorded.size()), recorded.size());
    std::ranges::copy(recorded, real.begin());
    for (std::size_t location = 0; location < recorded.size(); ++location) {
        const auto at = static_cast<GLuint>(mapped(found->second, subroutineInterface(words[0], true), location));
        if (at < real.size())
            real[at] = mapped(found->second, subroutineInterface(words[0], false), recorded[location]);
    }
    words[2] = toWord(real.data());
}

} // namespace

void learnResources(ReplayContext& context, const Command& command, const Word* words, Word result)
{
    const Gl& gl = context.gl();
    const auto program = static_cast<GLuint>(words[0]);
    const Word lastWord = command.words[functionOf(command.function).parameters.size() - 1];
    const auto* name = fromWord<const char*>(lastWord);
    Word recorded = command.detail->result;
    auto real = static_cast<GLint>(result);
    auto interface = static_cast<GLenum>(words[1]);
    switch (functionOf(command.function).stem) {
    case Fn::glGetUniformLocation: interface = GL_UNIFORM; break;
    case Fn::glGetUniformBlockIndex: interface = GL_UNIFORM_BLOCK; break;
    case Fn::glGetSubroutineIndex: interface = subroutineInterface(words[1], false); break;
    case Fn::glGetSubroutineUniformLocation: interface = subroutineInterface(words[1], true); break;
    case Fn::glGetProgramResourceLocation: break;
    case Fn::glGetProgramResourceIndex:
        if (interface == GL_UNIFORM || interface >= GL_VERTEX_SUBROUTINE_UNIFORM)
            return; // These are used by location, not by index.
        break;
    case Fn::glGetActiveUniformBlockName:
        if (!name)
            return;
        interface = GL_UNIFORM_BLOCK;
        recorded = command.words[1];
        real = static_cast<GLint>(gl.GetUniformBlockIndex(program, name));
        break;
    case Fn::glGetProgramResourceName:
        if (!name || (interface != GL_UNIFORM_BLOCK && interface != GL_SHADER_STORAGE_BLOCK))
            return;
        recorded = command.words[2];
        real = static_cast<GLint>(gl.GetProgramResourceIndex(program, interface, name));
        break;
    default: return;
    }
    if (static_cast<GLint>(recorded) < 0)
        return;
    ResourceMap& map = context.shared->resources[command.detail->subjectName];
    if (map.insert_or_assign(keyOf(interface, recorded), real).second && interface == GL_UNIFORM && real >= 0)
        learnElements(gl, map, program, name, static_cast<GLint>(recorded));
}

void mapResources(ReplayContext& context, const Command& command, Word* words, Arena& storage)
{
    const Function& function = functionOf(command.function);
    if (function.stem == Fn::glUniformSubroutinesuiv)
        return mapSubroutines(context, command, words, storage);
    const int index = std::max(function.indexOf(Arg::Location), function.indexOf(Arg::BlockIndex));
    if (index < 0 || function.subject != ObjectKind::Program)
        return;
    const auto found = context.shared->resources.find(command.detail->subjectName);
    const GLenum interface = function.has(Arg::Location)                        ? GL_UNIFORM
                             : function.stem == Fn::glShaderStorageBlockBinding ? GL_SHADER_STORAGE_BLOCK
                                                                                : GL_UNIFORM_BLOCK;
    if (found != context.shared->resources.end())
        words[index] = toWord(mapped(found->second, interface, words[index]));
}

} // namespace framelane
