#include "retrace/inspect/vertex_reader.h"

#include "core/base/error.h"
#include "retrace/inspect/resource_reader.h"
#include "retrace/replay/pictures.h"

#include <cmath>
#include <cstring>
#include <fmt/format.h>
#include <numeric>

namespace framelane {
namespace {

/// Enough to see the pattern of a mesh, and to hold eight quads.
constexpr std::size_t mostListedVertices = 48;

/// An input, and where the driver has its data.
struct FoundInput {
    VertexInput input;
    GLuint buffer = 0;
};

FoundInput describeGenericInput(const Gl& gl, std::string name, GLuint location)
{
    const auto get = [&](GLenum parameter) {
        GLint value = 0;
        gl.GetVertexAttribiv(location, parameter, &value);
        return static_cast<GLuint>(value);
    };
    VertexInput input{std::move(name), static_cast<GLint>(location), get(GL_VERTEX_ATTRIB_ARRAY_ENABLED) != 0};
    if (!input.isArray) {
        std::array<GLfloat, 4> current = {0, 0, 0, 1};
        gl.GetVertexAttribfv(location, GL_CURRENT_VERTEX_ATTRIB, current.data());
        input.values.assign(current.begin(), current.end());
        return {input};
    }
    void* pointer = nullptr;
    gl.GetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    input.size = get(GL_VERTEX_ATTRIB_ARRAY_SIZE);
    input.type = get(GL_VERTEX_ATTRIB_ARRAY_TYPE);
    input.isNormalized = get(GL_VERTEX_ATTRIB_ARRAY_NORMALIZED);
    input.stride = get(GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    if (input.stride == 0)
        input.stride = bytesOfVertex(static_cast<GLint>(input.size), input.type);
    input.offset = toWord(pointer);
    input.divisor = get(GL_VERTEX_ATTRIB_ARRAY_DIVISOR);
    const GLuint buffer = get(GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    if (buffer && gl.has(Fn::glBindVertexBuffer)) {
        const auto ofBinding = [&](GLenum parameter) {
            GLint64 value = 0;
            gl.GetInteger64i_v(parameter, get(GL_VERTEX_ATTRIB_BINDING), &value);
            return value;
        };
        input.offset = ofBinding(GL_VERTEX_BINDING_OFFSET) + get(GL_VERTEX_ATTRIB_RELATIVE_OFFSET);
        input.stride = ofBinding(GL_VERTEX_BINDING_STRIDE);
    }
    return {input, buffer};
}

void addFixedFunctionInputs(const Gl& gl, std::vector<FoundInput>& inputs)
{
    /// The names under which an array's state is read. `size` is a number instead if the array has only one.
    struct Array {
        GLenum capability, buffer, pointer, type, stride, size;
        bool isNormalized = false;
    };
    const auto add = [&](const Array& array, const std::string& suffix = {}) {
        if (!gl.IsEnabled(array.capability))
            return;
        void* pointer = nullptr;
        gl.GetPointerv(array.pointer, &pointer);
        VertexInput input{nameOfEnum(array.capability) + suffix,
                          -1,
                          true,
                          array.size <= 4 ? array.size : gl.name(array.size),
                          gl.name(array.type),
                          array.isNormalized,
                          gl.name(array.stride),
                          toWord(pointer)};
        if (input.stride == 0)
            input.stride = bytesOfVertex(static_cast<GLint>(input.size), input.type);
        inputs.push_back({input, gl.name(array.buffer)});
    };
#define FRAMELANE_INPUT(name)                                                                                          \
    GL_##name##_ARRAY, GL_##name##_ARRAY_BUFFER_BINDING, GL_##name##_ARRAY_POINTER, GL_##name##_ARRAY_TYPE,            \
        GL_##name##_ARRAY_STRIDE
    add({FRAMELANE_INPUT(VERTEX), GL_VERTEX_ARRAY_SIZE});
    add({FRAMELANE_INPUT(NORMAL), 3, true});
    add({FRAMELANE_INPUT(COLOR), GL_COLOR_ARRAY_SIZE, true});
    add({FRAMELANE_INPUT(SECONDARY_COLOR), GL_SECONDARY_COLOR_ARRAY_SIZE, true});
    add({FRAMELANE_INPUT(FOG_COORD), 1});
    const GLenum active = gl.name(GL_CLIENT_ACTIVE_TEXTURE);
    for (GLuint unit = 0; unit < gl.coordinateUnits(); ++unit) {
        gl.ClientActiveTexture(GL_TEXTURE0 + unit);
        add({FRAMELANE_INPUT(TEXTURE_COORD), GL_TEXTURE_COORD_ARRAY_SIZE}, fmt::format("[{}]", unit));
    }
    gl.ClientActiveTexture(active);
#undef FRAMELANE_INPUT
}

std::vector<FoundInput> findInputs(const Gl& gl)
{
    std::map<GLuint, std::string> names;
    const std::vector<GLuint> programs = currentPrograms(gl);
    for (const GLuint program : programs) {
        for (const Uniform& attribute : attributesOf(gl, program)) {
            const GLuint columns = shapeOfUniform(attribute.type).columns;
            for (GLuint column = 0; column < columns; ++column)
                names[attribute.location + column] = attribute.name + (columns > 1 ? fmt::format("[{}]", column) : "");
        }
    }
    std::vector<FoundInput> inputs;
    if (gl.hasFixedFunction)
        addFixedFunctionInputs(gl, inputs);
    for (GLuint location = 0; location < gl.name(GL_MAX_VERTEX_ATTRIBS); ++location) {
        FoundInput found =
            describeGenericInput(gl, names.contains(location) ? names[location] : fmt::to_string(location), location);
        if (names.contains(location) || (programs.empty() && found.input.isArray))
            inputs.push_back(std::move(found));
    }
    return inputs;
}

/// The bytes of a client array from an address on. Empty unless the replay made that array.
std::string_view clientBytesAt(const ReplayContext& context, std::uint64_t address)
{
    for (const auto& [slot, array] : context.clientArrays) {
        if (const std::uint64_t at = address - toWord(array.data()); at < array.capacity())
            return {array.chars() + at, array.capacity() - at};
    }
    return {};
}

void readValues(const InspectScope& scope, FoundInput& found, std::span<const std::uint32_t> indices)
{
    VertexInput& input = found.input;
    const bool isBgra = input.size == GL_BGRA;
    input.size = std::min(input.size, 4U);
    const Function& function = functionOf(scope.command.function);
    const auto argument = [&](Arg which) -> std::uint32_t {
        return integerArgument(function, scope.command.words, which);
    };
    const std::size_t count = input.divisor == 0
                                  ? indices.size()
                                  : std::min<std::size_t>(std::max(argument(Arg::Instances), 1U), indices.size());
    for (std::size_t at = 0; at < count; ++at) {
        if (input.divisor == 0 && indices[at] == restartIndex) {
            input.values.resize(input.values.size() + input.size, NAN);
            continue;
        }
        const std::uint64_t element = input.divisor ? argument(Arg::BaseInstance) + at / input.divisor : indices[at];
        const std::uint64_t start = input.offset + element * input.stride;
        const std::uint32_t size = bytesOfVertex(static_cast<GLint>(input.size), input.type);
        std::vector<double> values =
            decodeComponents(found.buffer ? scope.readBuffer(found.buffer, start, size)
                                          : clientBytesAt(scope.context, start).substr(0, size),
                             input.type, input.size, input.isNormalized);
        if (values.empty())
            break;
        if (isBgra)
            std::swap(values[0], values[2]);
        input.values.insert(input.values.end(), values.begin(), values.end());
    }
}

} // namespace

std::vector<std::uint32_t> readIndices(const InspectScope& scope, std::size_t most)
{
    const Gl& gl = scope.gl();
    const Command& command = scope.command;
    const Function& function = functionOf(command.function);
    const auto argument = [&](Arg which) { return integerArgument(function, command.words, which); };
    if (function.role != Role::Draw || command.detail->action != Detail::Action::Execute || !function.has(Arg::Count) ||
        function.parameters[function.indexOf(Arg::Count)].extent != Extent::Scalar)
        return {};
    std::vector<std::uint32_t> indices(std::min<std::size_t>(std::max(argument(Arg::Count), 0), most));
    const int pointer = function.indexOf(Extent::Indices);
    if (pointer < 0) {
        std::iota(indices.begin(), indices.end(), static_cast<std::uint32_t>(argument(Arg::First)));
        return indices;
    }

    const auto type = static_cast<GLenum>(argument(Arg::Type));
    const std::size_t size = std::clamp(bytesOfType(type), 1U, 4U);
    std::string bytes;
    if (const GLuint buffer = gl.name(GL_ELEMENT_ARRAY_BUFFER_BINDING))
        bytes = scope.readBuffer(buffer, command.words[pointer], indices.size() * size);
    else if (command.detail->numeric.parameter != pointer && command.words[pointer])
        bytes.assign(fromWord<const char*>(command.words[pointer]), indices.size() * size);
    indices.resize(bytes.size() / size);
    std::optional<std::uint32_t> restart;
    if (gl.IsEnabled(GL_PRIMITIVE_RESTART_FIXED_INDEX))
        restart = ~0U >> (32 - 8 * size);
    else if (gl.IsEnabled(GL_PRIMITIVE_RESTART))
        restart = gl.name(GL_PRIMITIVE_RESTART_INDEX);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        std::memcpy(&indices[at], &bytes[at * size], size);
        indices[at] = indices[at] == restart ? restartIndex : indices[at] + argument(Arg::BaseVertex);
    }
    return indices;
}

void describeVertices(const InspectScope& scope, Inspection& inspection)
{
    const Role role = functionOf(scope.command.function).role;
    if (role == Role::End || role == Role::CallList || (role != Role::Draw && isRendering(role)))
        return;
    inspection.indices = readIndices(scope, mostListedVertices);
    std::map<GLuint, std::string> uses;
    for (FoundInput& found : findInputs(scope.gl())) {
        if (found.input.isArray)
            readValues(scope, found, inspection.indices);
        if (found.buffer)
            uses[found.buffer] += (uses[found.buffer].empty() ? "" : ", ") + found.input.name;
        else
            found.input.offset = 0;
        found.input.buffer = recordedNameOf(scope.context, ObjectKind::Buffer, found.buffer);
        inspection.inputs.push_back(std::move(found.input));
    }
    for (const auto& [buffer, use] : uses)
        inspection.buffers.push_back(describeBuffer(scope, use, buffer));
    if (const GLuint elements = scope.gl().name(GL_ELEMENT_ARRAY_BUFFER_BINDING))
        inspection.buffers.push_back(describeBuffer(scope, "GL_ELEMENT_ARRAY_BUFFER", elements));
}

bool drawEdges(const InspectScope& scope)
{
    const Gl& gl = scope.gl();
    const Function& function = functionOf(scope.command.function);
    const auto mode = static_cast<GLenum>(scope.command.words[0]);
    if (mode <= GL_LINE_STRIP)
        return false;
    const std::vector<std::uint32_t> indices = readIndices(scope, SIZE_MAX);
    if (mode > GL_TRIANGLE_FAN || (indices.empty() && scope.command.detail->vertices != 0))
        throw Error("OpenGL ES cannot draw this kind of draw as lines");
    std::vector<std::uint32_t> ends;
    for (std::size_t at = 0, first = 0; at < indices.size(); ++at) {
        if (indices[at] == restartIndex)
            first = at + 1;
        if (at < first + 2 || (mode == GL_TRIANGLES && (at - first) % 3 != 2))
            continue;
        const std::uint32_t corner = indices[mode == GL_TRIANGLE_FAN ? first : at - 2];
        ends.insert(ends.end(), {corner, indices[at - 1], indices[at - 1], indices[at], indices[at], corner});
    }

    HelperObjects objects(gl);
    TemporaryState state(gl);
    state.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING, objects.make(ObjectKind::Buffer));
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(ends.size() * sizeof(ends[0])), ends.data(),
                  GL_STREAM_DRAW);
    const auto count = static_cast<GLsizei>(ends.size());
    if (function.has(Arg::Instances))
        gl.DrawElementsInstanced(GL_LINES, count, GL_UNSIGNED_INT, nullptr,
                                 integerArgument(function, scope.command.words, Arg::Instances));
    else
        gl.DrawElements(GL_LINES, count, GL_UNSIGNED_INT, nullptr);
    return true;
}

} // namespace framelane
