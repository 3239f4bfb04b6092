#include "retrace/state/programs.h"

#include "core/base/error.h"
#include "core/base/scope_exit.h"
#include "core/gl/stages.h"
#include "retrace/gpu/shader.h"

#include <algorithm>
#include <fmt/core.h>

namespace framelane {
namespace {

using enum Fn;

/// The size of the buffers for names of uniforms, attributes and blocks. It is meant to exceed any real name; the
/// driver cuts a longer one short.
constexpr GLsizei longestName = 1024;

/// How a type of uniform is set: by which function, and with how many components.
struct UniformType {
    GLenum type;
    Fn setter;
    std::uint32_t values;
    std::uint32_t columns = 1;
};

/// A type that the table lacks is set as one integer: int, bool, samplers and images.
UniformType describe(GLenum type)
{
    constexpr UniformType types[] = {{GL_FLOAT, glUniform1fv, 1},
                                     {GL_FLOAT_VEC2, glUniform2fv, 2},
                                     {GL_FLOAT_VEC3, glUniform3fv, 3},
                                     {GL_FLOAT_VEC4, glUniform4fv, 4},
                                     {GL_INT_VEC2, glUniform2iv, 2},
                                     {GL_INT_VEC3, glUniform3iv, 3},
                                     {GL_INT_VEC4, glUniform4iv, 4},
                                     {GL_BOOL_VEC2, glUniform2iv, 2},
                                     {GL_BOOL_VEC3, glUniform3iv, 3},
                                     {GL_BOOL_VEC4, glUniform4iv, 4},
                                     {GL_UNSIGNED_INT, glUniform1uiv, 1},
                                     {GL_UNSIGNED_INT_VEC2, glUniform2uiv, 2},
                                     {GL_UNSIGNED_INT_VEC3, glUniform3uiv, 3},
                                     {GL_UNSIGNED_INT_VEC4, glUniform4uiv, 4},
                                     {GL_DOUBLE, glUniform1dv, 1},
                                     {GL_DOUBLE_VEC2, glUniform2dv, 2},
                                     {GL_DOUBLE_VEC3, glUniform3dv, 3},
                                     {GL_DOUBLE_VEC4, glUniform4dv, 4},
                                     {GL_FLOAT_MAT2, glUniformMatrix2fv, 4, 2},
                                     {GL_FLOAT_MAT3, glUniformMatrix3fv, 9, 3},
                                     {GL_FLOAT_MAT4, glUniformMatrix4fv, 16, 4},
                                     {GL_FLOAT_MAT2x3, glUniformMatrix2x3fv, 6, 2},
                                     {GL_FLOAT_MAT2x4, glUniformMatrix2x4fv, 8, 2},
                                     {GL_FLOAT_MAT3x2, glUniformMatrix3x2fv, 6, 3},
                                     {GL_FLOAT_MAT3x4, glUniformMatrix3x4fv, 12, 3},
                                     {GL_FLOAT_MAT4x2, glUniformMatrix4x2fv, 8, 4},
                                     {GL_FLOAT_MAT4x3, glUniformMatrix4x3fv, 12, 4},
                                     {GL_DOUBLE_MAT2, glUniformMatrix2dv, 4, 2},
                                     {GL_DOUBLE_MAT3, glUniformMatrix3dv, 9, 3},
                                     {GL_DOUBLE_MAT4, glUniformMatrix4dv, 16, 4},
                                     {GL_DOUBLE_MAT2x3, glUniformMatrix2x3dv, 6, 2},
                                     {GL_DOUBLE_MAT2x4, glUniformMatrix2x4dv, 8, 2},
                                     {GL_DOUBLE_MAT3x2, glUniformMatrix3x2dv, 6, 3},
                                     {GL_DOUBLE_MAT3x4, glUniformMatrix3x4dv, 12, 3},
                                     {GL_DOUBLE_MAT4x2, glUniformMatrix4x2dv, 8, 4},
                                     {GL_DOUBLE_MAT4x3, glUniformMatrix4x3dv, 12, 4}};
    const UniformType* found = std::ranges::find(types, type, &UniformType::type);
    return found == std::end(types) ? UniformType{type, glUniform1iv, 1} : *found;
}

Fn uniformGetterFor(Scalar scalar)
{
    switch (scalar) {
    case Scalar::Float: return glGetUniformfv;
    case Scalar::Double: return glGetUniformdv;
    case Scalar::Uint32: return glGetUniformuiv;
    default: return glGetUniformiv;
    }
}

GLuint countOf(const Gl& gl, GLuint program, GLenum what)
{
    GLint count = 0;
    gl.GetProgramiv(program, what, &count);
    return count;
}

/// Calls `visit(index, name)` for each resource of a program interface, if the driver can list them.
void forEachResource(const Gl& gl, GLuint program, GLenum interface,
                     const std::function<void(GLuint, const char*)>& visit)
{
    GLint count = 0;
    if (gl.has(glGetProgramInterfaceiv))
        gl.GetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    for (GLint index = 0; index < count; ++index) {
        char name[longestName] = {};
        gl.GetProgramResourceName(program, interface, index, longestName, nullptr, name);
        visit(index, name);
    }
}

/// Gives `program` the attribute locations, output locations and transform feedback varyings of `model`. They take
/// effect when it is next linked.
void copyInterface(const Gl& gl, GLuint model, GLuint program)
{
    char name[longestName] = {};
    GLint size = 0;
    GLenum type = 0;
    for (const Uniform& attribute : attributesOf(gl, model))
        gl.BindAttribLocation(program, attribute.location, attribute.name.c_str());
    forEachResource(gl, model, GL_PROGRAM_OUTPUT, [&](GLuint, const char* output) {
        if (const GLint location = gl.GetFragDataLocation(model, output); location >= 0)
            gl.BindFragDataLocationIndexed(program, location, std::max(gl.GetFragDataIndex(model, output), 0), output);
    });
    std::vector<std::string> varyings;
    std::vector<const char*> pointers;
    for (GLuint index = 0; index < countOf(gl, model, GL_TRANSFORM_FEEDBACK_VARYINGS); ++index) {
        gl.GetTransformFeedbackVarying(model, index, longestName, nullptr, &size, &type, name);
        varyings.emplace_back(name);
    }
    std::ranges::transform(varyings, std::back_inserter(pointers), &std::string::c_str);
    if (!pointers.empty())
        gl.TransformFeedbackVaryings(program, static_cast<GLsizei>(pointers.size()), pointers.data(),
                                     countOf(gl, model, GL_TRANSFORM_FEEDBACK_BUFFER_MODE));
}

} // namespace

GLenum Uniform::samplerTarget() const
{
    struct Samplers {
        GLenum target;
        std::array<GLenum, 4> types;
    };
#define FRAMELANE_TYPES(shape) GL_SAMPLER_##shape, GL_INT_SAMPLER_##shape, GL_UNSIGNED_INT_SAMPLER_##shape
    constexpr Samplers all[] = {
        {GL_TEXTURE_1D, {FRAMELANE_TYPES(1D), GL_SAMPLER_1D_SHADOW}},
        {GL_TEXTURE_2D, {FRAMELANE_TYPES(2D), GL_SAMPLER_2D_SHADOW}},
        {GL_TEXTURE_3D, {FRAMELANE_TYPES(3D)}},
        {GL_TEXTURE_CUBE_MAP, {FRAMELANE_TYPES(CUBE), GL_SAMPLER_CUBE_SHADOW}},
        {GL_TEXTURE_RECTANGLE, {FRAMELANE_TYPES(2D_RECT), GL_SAMPLER_2D_RECT_SHADOW}},
        {GL_TEXTURE_1D_ARRAY, {FRAMELANE_TYPES(1D_ARRAY), GL_SAMPLER_1D_ARRAY_SHADOW}},
        {GL_TEXTURE_2D_ARRAY, {FRAMELANE_TYPES(2D_ARRAY), GL_SAMPLER_2D_ARRAY_SHADOW}},
        {GL_TEXTURE_CUBE_MAP_ARRAY, {FRAMELANE_TYPES(CUBE_MAP_ARRAY), GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW}},
        {GL_TEXTURE_BUFFER, {FRAMELANE_TYPES(BUFFER)}},
        {GL_TEXTURE_2D_MULTISAMPLE, {FRAMELANE_TYPES(2D_MULTISAMPLE)}},
        {GL_TEXTURE_2D_MULTISAMPLE_ARRAY, {FRAMELANE_TYPES(2D_MULTISAMPLE_ARRAY)}}};
#undef FRAMELANE_TYPES
    const Samplers* found =
        std::ranges::find_if(all, [&](const Samplers& each) { return std::ranges::contains(each.types, type); });
    return found == std::end(all) ? 0 : found->target;
}

GLenum Uniform::imageTarget() const
{
    // The types of images are numbered in this order, for floats, integers and unsigned integers in turn.
    constexpr GLenum targets[] = {GL_TEXTURE_1D,
                                  GL_TEXTURE_2D,
                                  GL_TEXTURE_3D,
                                  GL_TEXTURE_RECTANGLE,
                                  GL_TEXTURE_CUBE_MAP,
                                  GL_TEXTURE_BUFFER,
                                  GL_TEXTURE_1D_ARRAY,
                                  GL_TEXTURE_2D_ARRAY,
                                  GL_TEXTURE_CUBE_MAP_ARRAY,
                                  GL_TEXTURE_2D_MULTISAMPLE,
                                  GL_TEXTURE_2D_MULTISAMPLE_ARRAY};
    const bool isImage = type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY;
    return isImage ? targets[(type - GL_IMAGE_1D) % std::size(targets)] : 0;
}

UniformShape shapeOfUniform(GLenum type)
{
    const UniformType form = describe(type);
    UniformShape shape{GL_INT, form.columns, form.values / form.columns};
    switch (functionOf(form.setter).parameters.back().type) {
    case Scalar::Float: shape.component = GL_FLOAT; break;
    case Scalar::Double: shape.component = GL_DOUBLE; break;
    case Scalar::Uint32: shape.component = GL_UNSIGNED_INT; break;
    default: shape.component = type >= GL_BOOL && type <= GL_BOOL_VEC4 ? GL_BOOL : GL_INT;
    }
    return shape;
}

std::vector<double> Uniform::valueIn(const Gl& gl, GLuint program) const
{
    const UniformType form = describe(type);
    const Fn getter = uniformGetterFor(functionOf(form.setter).parameters.back().type);
    std::vector<double> value = CallList(gl).get({getter, {program}}, location);
    value.resize(std::min<std::size_t>(value.size(), form.values));
    return value;
}

void Uniform::addSetter(CallList& calls, GLint at, std::span<const double> value) const
{
    const Fn setter = describe(type).setter;
    // The location, the count, and the `transpose` argument that only the setters of matrices have.
    CallList::Words leading = {toWord(at), 1, GL_FALSE};
    leading.resize(functionOf(setter).parameters.size() - 1);
    if (!value.empty())
        calls.addWithValues(setter, std::move(leading), value);
}

std::vector<Uniform> elementsOfUniform(const Gl& gl, GLuint program, GLuint index)
{
    char text[longestName] = {};
    GLint size = 0;
    GLenum type = 0;
    gl.GetActiveUniform(program, index, longestName, nullptr, &size, &type, text);
    const std::string_view first = text;
    const std::string_view stem = first.substr(0, first.size() - (first.ends_with("[0]") ? 3 : 0));
    std::vector<Uniform> elements;
    for (GLint element = 0; element < size; ++element) {
        const std::string name = size > 1 ? fmt::format("{}[{}]", stem, element) : std::string(first);
        elements.push_back({name, gl.GetUniformLocation(program, name.c_str()), type});
    }
    return elements;
}

std::vector<Uniform> uniformsOf(const Gl& gl, GLuint program)
{
    std::vector<Uniform> uniforms;
    for (GLuint index = 0, count = countOf(gl, program, GL_ACTIVE_UNIFORMS); index < count; ++index)
        std::ranges::copy_if(elementsOfUniform(gl, program, index), std::back_inserter(uniforms),
                             [](const Uniform& uniform) { return uniform.location >= 0; });
    return uniforms;
}

std::vector<Uniform> attributesOf(const Gl& gl, GLuint program)
{
    std::vector<Uniform> attributes;
    for (GLuint index = 0, count = countOf(gl, program, GL_ACTIVE_ATTRIBUTES); index < count; ++index) {
        char name[longestName] = {};
        GLint size = 0;
        GLenum type = 0;
        gl.GetActiveAttrib(program, index, longestName, nullptr, &size, &type, name);
        if (const GLint location = gl.GetAttribLocation(program, name); location >= 0)
            attributes.push_back({name, location, type});
    }
    return attributes;
}

std::vector<ProgramBlock> blocksOf(const Gl& gl, GLuint program)
{
    std::vector<ProgramBlock> blocks;
    GLint binding = 0;
    for (GLuint index = 0, count = countOf(gl, program, GL_ACTIVE_UNIFORM_BLOCKS); index < count; ++index) {
        char name[longestName] = {};
        gl.GetActiveUniformBlockName(program, index, longestName, nullptr, name);
        gl.GetActiveUniformBlockiv(program, index, GL_UNIFORM_BLOCK_BINDING, &binding);
        blocks.push_back({name, GL_UNIFORM_BUFFER, index, static_cast<GLuint>(binding)});
    }
    forEachResource(gl, program, GL_SHADER_STORAGE_BLOCK, [&](GLuint index, const char* name) {
        const GLenum property = GL_BUFFER_BINDING;
        gl.GetProgramResourceiv(program, GL_SHADER_STORAGE_BLOCK, index, 1, &property, 1, nullptr, &binding);
        blocks.push_back({name, GL_SHADER_STORAGE_BUFFER, index, static_cast<GLuint>(binding)});
    });
    return blocks;
}

void saveBlockBindings(const Gl& gl, GLuint program, GLuint target, CallList& calls)
{
    for (const ProgramBlock& block : blocksOf(gl, program)) {
        const char* name = block.name.c_str();
        if (block.target == GL_UNIFORM_BUFFER)
            calls.add(glUniformBlockBinding, {target, gl.GetUniformBlockIndex(target, name), block.binding});
        else
            calls.add(glShaderStorageBlockBinding,
                      {target, gl.GetProgramResourceIndex(target, GL_SHADER_STORAGE_BLOCK, name), block.binding});
    }
}

std::vector<GLuint> currentPrograms(const Gl& gl)
{
    if (const GLuint program = gl.name(GL_CURRENT_PROGRAM))
        return {program};
    std::vector<GLuint> programs;
    const GLuint pipeline = gl.name(GL_PROGRAM_PIPELINE_BINDING);
    for (const auto [stage, bit] : glslStages) {
        GLint program = 0;
        if (pipeline)
            gl.GetProgramPipelineiv(pipeline, stage, &program);
        if (program && !std::ranges::contains(programs, program))
            programs.push_back(program);
    }
    return programs;
}

std::vector<GLuint> attachedShaders(const Gl& gl, GLuint program)
{
    std::vector<GLuint> shaders(countOf(gl, program, GL_ATTACHED_SHADERS));
    gl.GetAttachedShaders(program, static_cast<GLsizei>(shaders.size()), nullptr, shaders.data());
    return shaders;
}

void linkLike(const Gl& gl, GLuint program, std::span<const ShaderStage> stages, std::span<const GLuint> models)
{
    for (const GLuint model : models)
        copyInterface(gl, model, program);
    // A shader that was deleted lives only while it is attached, so `holder` keeps the present shaders during the link.
    const GLuint holder = gl.CreateProgram();
    const auto move = [&](GLuint from, GLuint to) {
        for (const GLuint shader : attachedShaders(gl, from)) {
            if (to)
                gl.AttachShader(to, shader);
            gl.DetachShader(from, shader);
        }
    };
    move(program, holder);
    const ScopeExit putBack([&] {
        move(program, 0);
        move(holder, program);
        gl.DeleteProgram(holder);
    });
    for (const ShaderStage& stage : stages)
        attachNewShader(gl, program, stage.type, stage.source);
    gl.LinkProgram(program);
    if (const std::string failure = linkFailure(gl, program); !failure.empty())
        throw ShaderError("the program does not link:\n{}", failure);
}

} // namespace framelane
