#include "core/gl/functions.h"

#include "core/gl/constants.h"

#include <algorithm>
#include <fnmatch.h>
#include <string>
#include <unordered_map>

namespace framelane {
namespace {

template <typename T>
int indexOfFirst(std::span<const Parameter> parameters, T Parameter::* member, T wanted)
{
    const auto found = std::ranges::find(parameters, wanted, member);
    return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

} // namespace

int Function::indexOf(ObjectKind kind) const
{
    return indexOfFirst(parameters, &Parameter::object, kind);
}

int Function::indexOf(Extent extent) const
{
    return indexOfFirst(parameters, &Parameter::extent, extent);
}

const Function& functionNamed(std::string_view name)
{
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Function*> map(functionCount);
        for (const Function& function : functionTable)
            map[function.name] = &function;
        return map;
    }();
    if (const auto found = byName.find(name); found != byName.end())
        return *found->second;

    // Only the start of a name is matched, since a damaged trace can have names of megabytes. Real names are shorter.
    constexpr std::size_t longestName = 128;
    const std::string start(name.substr(0, longestName));
    const auto matches = [&](const UnlistedNames& names) {
        return fnmatch(names.pattern, start.c_str(), FNM_EXTMATCH) == 0;
    };
    const auto unlisted = std::ranges::find_if(unlistedNames, matches);
    return functionOf(unlisted == unlistedNames.end() ? Fn::otherFunction : unlisted->row);
}

ObjectKind kindOfEnum(std::uint32_t identifier)
{
    switch (identifier) {
    case GL_BUFFER:
    case GL_BUFFER_OBJECT_EXT: return ObjectKind::Buffer;
    case GL_SHADER:
    case GL_PROGRAM:
    case GL_SHADER_OBJECT_EXT:
    case GL_PROGRAM_OBJECT_EXT: return ObjectKind::Program;
    case GL_VERTEX_ARRAY:
    case GL_VERTEX_ARRAY_OBJECT_EXT: return ObjectKind::VertexArray;
    case GL_QUERY:
    case GL_QUERY_OBJECT_EXT: return ObjectKind::Query;
    case GL_PROGRAM_PIPELINE:
    case GL_PROGRAM_PIPELINE_OBJECT_EXT: return ObjectKind::Pipeline;
    case GL_TRANSFORM_FEEDBACK: return ObjectKind::TransformFeedback;
    case GL_SAMPLER: return ObjectKind::Sampler;
    case GL_RENDERBUFFER: return ObjectKind::Renderbuffer;
    case GL_FRAMEBUFFER: return ObjectKind::Framebuffer;
    case GL_DISPLAY_LIST: return ObjectKind::None;
    default: return ObjectKind::Texture;
    }
}

std::size_t sizeOf(Scalar type)
{
    switch (type) {
    case Scalar::Void:
    case Scalar::Int8:
    case Scalar::Uint8: return 1;
    case Scalar::Int16:
    case Scalar::Uint16: return 2;
    case Scalar::Int32:
    case Scalar::Uint32:
    case Scalar::Float: return 4;
    case Scalar::Int64:
    case Scalar::Uint64:
    case Scalar::Double: return 8;
    case Scalar::Size:
    case Scalar::Address: break;
    }
    return sizeof(void*);
}

} // namespace framelane
