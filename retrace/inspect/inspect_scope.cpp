#include "retrace/inspect/inspect_scope.h"

#include "retrace/inspect/helper_objects.h"
#include "retrace/replay/pictures.h"

#include <glm/gtc/packing.hpp>

#include <cstring>

namespace framelane {
namespace {

template <typename T>
T elementAt(std::string_view bytes, std::size_t index)
{
    T value;
    std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
    return value;
}

double componentAt(std::string_view bytes, GLenum type, int index, bool isNormalized)
{
    constexpr GLenum halfFloatOfEs2 = 0x8D61;
    const auto integer = [&]<typename T>(T /*zero*/) {
        const auto value = static_cast<double>(elementAt<T>(bytes, index));
        return isNormalized ? static_cast<float>(std::max(value / std::numeric_limits<T>::max(), -1.0)) : value;
    };
    const auto packed = [&] { return elementAt<std::uint32_t>(bytes, 0); };
    switch (type) {
    case GL_BYTE: return integer(std::int8_t{});
    case GL_UNSIGNED_BYTE: return integer(std::uint8_t{});
    case GL_SHORT: return integer(std::int16_t{});
    case GL_UNSIGNED_SHORT: return integer(std::uint16_t{});
    case GL_INT: return integer(std::int32_t{});
    case GL_UNSIGNED_INT: return integer(std::uint32_t{});
    case GL_FIXED: return elementAt<std::int32_t>(bytes, index) / 65536.0;
    case halfFloatOfEs2:
    case GL_HALF_FLOAT: return glm::unpackHalf1x16(elementAt<std::uint16_t>(bytes, index));
    case GL_FLOAT: return elementAt<float>(bytes, index);
    case GL_DOUBLE: return elementAt<double>(bytes, index);
    case GL_INT_2_10_10_10_REV:
        return (isNormalized ? glm::unpackSnorm3x10_1x2(packed()) : glm::vec4(glm::unpackI3x10_1x2(packed())))[index];
    case GL_UNSIGNED_INT_2_10_10_10_REV:
        return (isNormalized ? glm::unpackUnorm3x10_1x2(packed()) : glm::vec4(glm::unpackU3x10_1x2(packed())))[index];
    case GL_UNSIGNED_INT_10F_11F_11F_REV: return glm::vec4(glm::unpackF2x11_1x10(packed()), 1)[index];
    default: return NAN;
    }
}

} // namespace

const ObjectUse* InspectScope::useOf(ObjectKind kind, GLuint name) const
{
    // A frame can delete an object and reuse its name, so the newest one that is in use by this call is taken.
    const auto hasBegun = [&](const std::vector<CallNumber>& calls) {
        return !calls.empty() && calls.front() <= command.number;
    };
    const std::uint64_t recorded = recordedNameOf(context, kind, name);
    const ObjectUse* found = nullptr;
    for (const ObjectUse& use : uses) {
        if (use.kind == kind && use.name == recorded && use.shareGroup == context.spec.shareGroup &&
            (!found || hasBegun(use.readers) || hasBegun(use.writers)))
            found = &use;
    }
    return found;
}

Resource InspectScope::resourceOf(std::string use, ObjectKind kind, GLuint name) const
{
    Resource resource{std::move(use), kind, recordedNameOf(context, kind, name)};
    if (const ObjectUse* used = useOf(kind, name)) {
        resource.label = used->label;
        resource.writers = used->writers;
        resource.readers = used->readers;
    }
    return resource;
}

std::int64_t InspectScope::sizeOfBuffer(GLuint buffer) const
{
    if (!gl().IsBuffer(buffer))
        return unknown;
    TemporaryState state(gl());
    state.bindBuffer(GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING, buffer);
    GLint size = 0;
    gl().GetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    return size;
}

std::string InspectScope::readBuffer(GLuint buffer, std::uint64_t offset, std::uint64_t size) const
{
    const Gl& gl = context.gl();
    const auto whole = static_cast<std::uint64_t>(std::max<std::int64_t>(sizeOfBuffer(buffer), 0));
    if (offset >= whole || size == 0)
        return {};
    const auto length = static_cast<GLsizeiptr>(std::min(size, whole - offset));
    if (!gl.has(Fn::glCopyBufferSubData)) {
        const ObjectUse* use = useOf(ObjectKind::Buffer, buffer);
        const std::string contents = use ? uploads.contentsOf(use->id) : "";
        return contents.substr(std::min(offset, contents.size()), length);
    }
    // The program may keep the buffer mapped, or have made it unreadable, so a copy is mapped.
    HelperObjects objects(gl);
    TemporaryState state(gl);
    state.bindBuffer(GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING, buffer);
    state.bindBuffer(GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING, objects.make(ObjectKind::Buffer));
    gl.BufferData(GL_COPY_WRITE_BUFFER, length, nullptr, GL_STREAM_READ);
    gl.clearErrors();
    gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(offset), 0, length);
    const void* data =
        gl.GetError() == GL_NO_ERROR ? gl.MapBufferRange(GL_COPY_WRITE_BUFFER, 0, length, GL_MAP_READ_BIT) : nullptr;
    return data ? std::string(static_cast<const char*>(data), length) : "";
}

std::vector<double> decodeComponents(std::string_view bytes, GLenum type, std::uint32_t count, bool isNormalized)
{
    const std::uint32_t needed = bytesOfVertex(static_cast<std::int32_t>(count), type);
    std::vector<double> values;
    for (int index = 0; needed > 0 && needed <= bytes.size() && index < static_cast<int>(count); ++index)
        values.push_back(componentAt(bytes, type, index, isNormalized));
    return values;
}

} // namespace framelane
