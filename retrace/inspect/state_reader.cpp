#include "retrace/inspect/state_reader.h"

#include "retrace/state/programs.h"
#include "retrace/state/state_access.h"

#include <fmt/core.h>

namespace framelane {
namespace {

bool isOfActiveUnit(StateSection section)
{
    return section == StateSection::CoordinateUnit || section == StateSection::TextureUnit;
}

/// The first index of a section's instances, and how many the context has.
std::pair<GLuint, GLuint> instancesOf(const Gl& gl, StateSection section)
{
    const GLuint fixed = gl.hasFixedFunction ? 1 : 0;
    switch (section) {
    case StateSection::Light: return {GL_LIGHT0, fixed * gl.name(GL_MAX_LIGHTS)};
    case StateSection::CoordinateUnit: return {GL_TEXTURE0, fixed * gl.coordinateUnits()};
    case StateSection::ClipPlanes:
    case StateSection::FixedFunction: return {0, fixed};
    case StateSection::Viewport: return {0, gl.name(GL_MAX_VIEWPORTS)};
    case StateSection::DrawBuffer: return {0, gl.name(GL_MAX_DRAW_BUFFERS)};
    case StateSection::VertexAttribute: return {0, gl.name(GL_MAX_VERTEX_ATTRIBS)};
    case StateSection::TextureUnit: return {0, gl.textureUnits()};
    case StateSection::ImageUnit: return {0, gl.name(GL_MAX_IMAGE_UNITS)};
    case StateSection::IndexedBuffer: {
        GLuint most = 0;
        for (const IndexedBindingPoint& point : indexedBindingPoints())
            most = std::max(most, gl.name(point.count));
        return {0, most};
    }
    case StateSection::Context:
    case StateSection::Bindings: break;
    }
    return {0, 1};
}

/// The index of the setter's parameter that takes the variable.
std::size_t parameterOf(const StateSource& source)
{
    const StateRow& row = *source.row;
    return row.setterArguments.size() + (row.isIndexed ? 1 : 0) + (source.variable - row.variables.data());
}

std::string nameOfSource(const StateSource& source)
{
    std::string name = nameOfEnum(source.variable->name);
    for (const GLenum argument : source.row->getterArguments) {
        if (source.variable->name != GL_SAMPLE_MASK_VALUE)
            name = fmt::format("{}.{}", nameOfEnum(argument), name);
    }
    switch (source.section) {
    case StateSection::Light:
    case StateSection::CoordinateUnit: return fmt::format("{}.{}", nameOfEnum(source.index), name);
    case StateSection::TextureUnit: return fmt::format("GL_TEXTURE{}.{}", source.index, name);
    default: return source.row->isIndexed ? fmt::format("{}[{}]", name, source.index) : name;
    }
}

StateValue describeUniform(std::string name, GLenum type)
{
    const UniformShape shape = shapeOfUniform(type);
    StateValue value{std::move(name), StateVariable::Type::Integer};
    if (shape.component == GL_BOOL)
        value.type = StateVariable::Type::Boolean;
    else if (shape.component == GL_FLOAT || shape.component == GL_DOUBLE)
        value.type = StateVariable::Type::Real;
    value.columns = shape.columns > 1 ? shape.columns : 0;
    return value;
}

/// Adds one active uniform of a block, whose data is `bytes`, as a StateValue for each of its elements.
void addMember(const Gl& gl, GLuint program, GLuint member, const std::string& block, std::string_view bytes,
               std::vector<StateValue>& uniforms)
{
    const auto get = [&](GLenum name) {
        GLint value = 0;
        gl.GetActiveUniformsiv(program, 1, &member, name, &value);
        return static_cast<std::size_t>(std::max(value, 0));
    };
    const std::size_t start = get(GL_UNIFORM_OFFSET);
    const std::size_t arrayStride = get(GL_UNIFORM_ARRAY_STRIDE);
    const std::size_t matrixStride = get(GL_UNIFORM_MATRIX_STRIDE);
    const bool isRowMajor = get(GL_UNIFORM_IS_ROW_MAJOR);
    std::size_t element = 0;
    for (Uniform& uniform : elementsOfUniform(gl, program, member)) {
        const UniformShape shape = shapeOfUniform(uniform.type);
        const GLenum stored = shape.component == GL_BOOL ? GL_UNSIGNED_INT : shape.component;
        StateValue& value = uniforms.emplace_back(describeUniform(std::move(uniform.name), uniform.type));
        value.block = block;
        for (std::size_t index = 0; index < std::size_t{shape.columns} * shape.rows; ++index) {
            std::pair place(index / shape.rows, index % shape.rows);
            if (isRowMajor && shape.columns > 1)
                std::swap(place.first, place.second);
            const std::size_t at =
                start + element * arrayStride + place.first * matrixStride + place.second * bytesOfType(stored);
            for (const double component : decodeComponents(bytes.substr(std::min(at, bytes.size())), stored, 1, false))
                value.values.push_back(component);
        }
        if (value.values.size() != std::size_t{shape.columns} * shape.rows)
            value.values.clear();
        ++element;
    }
}

} // namespace

std::vector<StateSource> listState(const Gl& gl)
{
    using enum StateSection;
    std::vector<StateSource> sources;
    for (const StateSection section : {Context, Bindings, Viewport, DrawBuffer, TextureUnit, ImageUnit, IndexedBuffer,
                                       VertexAttribute, FixedFunction, ClipPlanes, Light, CoordinateUnit}) {
        const auto [first, count] = instancesOf(gl, section);
        std::vector<StateSource> ofOne;
        std::set<std::string> names;
        for (const StateRow& row : stateRows(section)) {
            for (const StateVariable& variable : row.variables) {
                // Attribute 0 of a context with the fixed-function pipeline has no value, so the last is tried too.
                const StateSource source{section, &row, &variable, first};
                const bool exists =
                    count > 0 && (!readSource(gl, source).empty() ||
                                  !readSource(gl, {section, &row, &variable, first + count - 1}).empty());
                if (exists && names.insert(nameOfSource(source)).second)
                    ofOne.push_back(source);
            }
        }
        for (GLuint index = first; index < first + count; ++index) {
            for (const StateSource& source : ofOne)
                sources.emplace_back(source).index = index;
        }
    }
    return sources;
}

std::vector<double> readSource(const Gl& gl, const StateSource& source)
{
    if (!isOfActiveUnit(source.section))
        return readState(gl, *source.row, *source.variable, source.index);
    const GLenum active = gl.name(GL_ACTIVE_TEXTURE);
    gl.ActiveTexture(source.section == StateSection::TextureUnit ? GL_TEXTURE0 + source.index : source.index);
    std::vector<double> values = readState(gl, *source.row, *source.variable, source.index);
    gl.ActiveTexture(active);
    return values;
}

std::vector<double> valuesOf(const InspectScope& scope, const StateSource& source)
{
    std::vector<double> values = readSource(scope.gl(), source);
    if (source.variable->type != StateVariable::Type::ObjectName || values.empty() || values[0] == 0)
        return values;
    // The bindings that have no setter are all of buffers.
    const ObjectKind kind = source.row->setter ? functionOf(*source.row->setter).parameters[parameterOf(source)].object
                                               : ObjectKind::Buffer;
    return {static_cast<double>(recordedNameOf(scope.context, kind, static_cast<GLuint>(values[0])))};
}

StateValue describeSource(const StateSource& source)
{
    constexpr std::uint8_t valuesOfMatrix = 16;
    StateValue value{nameOfSource(source), source.variable->type};
    value.columns = source.variable->count == valuesOfMatrix ? 4 : 0;
    if (value.type == StateVariable::Type::Enum && source.row->setter)
        value.enumGroup = parameterNamesOf(functionOf(*source.row->setter))[parameterOf(source)].group;
    return value;
}

bool isIdle(const Gl& gl, const StateSource& source)
{
    switch (source.section) {
    case StateSection::Viewport:
    case StateSection::DrawBuffer:
        return readSource(gl, source) == readSource(gl, {source.section, source.row, source.variable, 0});
    case StateSection::TextureUnit:
    case StateSection::ImageUnit:
    case StateSection::IndexedBuffer: {
        const std::vector<double> bound =
            readSource(gl, {source.section, source.row, source.row->variables.data(), source.index});
        return bound.empty() || bound[0] == 0;
    }
    default: return false;
    }
}

std::vector<StateValue> readUniforms(const InspectScope& scope, GLuint program)
{
    const Gl& gl = scope.gl();
    std::vector<StateValue> uniforms;
    for (const Uniform& uniform : uniformsOf(gl, program))
        uniforms.emplace_back(describeUniform(uniform.name, uniform.type)).values = uniform.valueIn(gl, program);
    for (const ProgramBlock& block : blocksOf(gl, program)) {
        if (block.target != GL_UNIFORM_BUFFER)
            continue;
        const auto get = [&](GLenum name, std::size_t count) {
            std::vector<GLint> values(std::max<std::size_t>(count, 1));
            gl.GetActiveUniformBlockiv(program, block.index, name, values.data());
            values.resize(count);
            return values;
        };
        GLint buffer = 0;
        GLint64 start = 0;
        gl.GetIntegeri_v(GL_UNIFORM_BUFFER_BINDING, block.binding, &buffer);
        gl.GetInteger64i_v(GL_UNIFORM_BUFFER_START, block.binding, &start);
        const std::string bytes = scope.readBuffer(buffer, start, get(GL_UNIFORM_BLOCK_DATA_SIZE, 1)[0]);
        for (const GLint member :
             get(GL_UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES, get(GL_UNIFORM_BLOCK_ACTIVE_UNIFORMS, 1)[0]))
            addMember(gl, program, member, block.name, bytes, uniforms);
    }
    return uniforms;
}

} // namespace framelane
