#include "retrace/replay/names.h"

#include "retrace/gpu/objects.h"

#include <cstring>

namespace framelane {
namespace {

/// Replaces a recorded name that stands for no object, so that the call fails as it did in the recording.
constexpr GLuint invalidName = 0x7fff'ffff;

std::uint64_t nameIn(Word word, const Parameter& parameter)
{
    return sizeOf(parameter.type) == sizeof(GLuint) ? static_cast<GLuint>(word) : word;
}

std::uint64_t elementOf(Word array, const Parameter& parameter, std::size_t index)
{
    Word word = 0;
    std::memcpy(&word, fromWord<const char*>(array) + index * sizeOf(parameter.type), sizeOf(parameter.type));
    return word;
}

} // namespace

std::uint64_t realName(ReplayContext& context, ObjectKind kind, std::uint64_t recorded, bool mayGenerate)
{
    if (recorded == 0 || kind == ObjectKind::None)
        return recorded;
    auto& names = context.names(kind);
    if (const auto found = names.find(recorded); found != names.end())
        return found->second;
    if (kind == ObjectKind::List || kind == ObjectKind::Handle)
        return recorded; // Any number is a valid list name, and glCallLists computes names from a base.
    const GLuint made = mayGenerate && !context.inBlock ? generateObject(context.gl(), kind) : 0;
    if (made)
        return names[recorded] = made;
    return kind == ObjectKind::Sync ? 0 : invalidName;
}

std::uint64_t recordedNameOf(ReplayContext& context, ObjectKind kind, GLuint name)
{
    const auto& names = context.names(kind);
    const auto found =
        std::find_if(names.begin(), names.end(), [&](const auto& entry) { return entry.second == name; });
    return name == 0 || found == names.end() ? 0 : found->first;
}

void mapNames(ReplayContext& context, const Command& command, Word* words, Arena& storage)
{
    const Function& function = functionOf(command.function);
    const bool mayGenerate = function.role != Role::Get && function.role != Role::Delete;
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        const Parameter& parameter = function.parameters[i];
        if (parameter.object == ObjectKind::None || parameter.output)
            continue;
        const ObjectKind kind = parameter.object == ObjectKind::ByEnum
                                    ? kindOfEnum(static_cast<GLenum>(words[parameter.counter]))
                                    : parameter.object;
        // In a core context, a name that was never generated is an error. Only the functions of some extensions accept
        // such names there, so aliases may still generate.
        const bool generates =
            mayGenerate && (context.gl().hasFixedFunction || context.gl().es || function.id != function.canonical);
        if (parameter.extent == Extent::Scalar) {
            words[i] = realName(context, kind, nameIn(words[i], parameter), generates);
        } else if (words[i]) {
            const std::size_t size = sizeOf(parameter.type);
            char* mapped = storage.allocate<char>(command.detail->lengths[i] * size);
            for (std::size_t k = 0; k < command.detail->lengths[i]; ++k) {
                const Word name = realName(context, kind, elementOf(words[i], parameter, k), generates);
                std::memcpy(mapped + k * size, &name, size);
            }
            words[i] = toWord(mapped);
        }
    }
    if (function.canonical == Fn::glCallList || function.canonical == Fn::glNewList)
        words[0] = realName(context, ObjectKind::List, static_cast<GLuint>(words[0]), false);
}

void learnNames(ReplayContext& context, const Command& command, const Word* words, Word result)
{
    const Function& function = functionOf(command.function);
    const Word recorded = nameIn(command.detail->result, function.result);
    if (function.result.object != ObjectKind::None && recorded != 0)
        context.names(function.result.object)[recorded] = result;
    if (function.role != Role::Generate || function.parameters.empty() || !function.parameters.back().output)
        return;
    const std::size_t last = function.parameters.size() - 1;
    const Parameter& names = function.parameters[last];
    for (std::int32_t k = 0; k < static_cast<std::int32_t>(words[names.counter]); ++k)
        context.names(names.object)[elementOf(command.words[last], names, k)] = elementOf(words[last], names, k);
}

std::pair<ObjectKind, std::vector<std::uint64_t>> namesDeletedBy(const Command& command)
{
    const Function& function = functionOf(command.function);
    const std::size_t last = function.parameters.size() - 1;
    const Parameter& parameter = function.parameters[last];
    std::vector<std::uint64_t> names;
    if (parameter.extent == Extent::Scalar)
        names.push_back(nameIn(command.words[last], parameter));
    for (std::int32_t k = 0; parameter.extent != Extent::Scalar && k < static_cast<std::int32_t>(command.words[0]); ++k)
        names.push_back(elementOf(command.words[last], parameter, k));
    return {parameter.object, std::move(names)};
}

void forgetNames(ReplayContext& context, const Command& command)
{
    const Gl& gl = context.gl();
    const auto [kind, names] = namesDeletedBy(command);
    for (const std::uint64_t name : names) {
        if (kind == ObjectKind::Program) {
            const auto real = static_cast<GLuint>(realName(context, kind, name, false));
            if (gl.IsProgram(real) || gl.IsShader(real))
                continue; // A deleted shader or shader program keeps its name while it is in use.
            context.shared->resources.erase(name);
        }
        context.names(kind).erase(name);
    }
}

} // namespace framelane
