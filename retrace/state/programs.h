#pragma once

#include "core/gl/program_info.h"
#include "retrace/state/call_list.h"

/// Reading the uniforms of a linked shader program, and linking variants of it. All names of objects are the driver's.
namespace framelane {

/// A uniform in the default block; each element of an array is a Uniform by itself. The methods that take a Gl must be
/// called on the thread where its context is current.
struct Uniform {
    std::string name;
    GLint location = -1;
    GLenum type = 0;

    /// The texture target that this uniform samples, or 0 if it is not a sampler.
    GLenum samplerTarget() const;
    /// Likewise for an image uniform.
    GLenum imageTarget() const;

    /// The uniform's components, as they are now in `program`. Empty if they cannot be read.
    std::vector<double> valueIn(const Gl& gl, GLuint program) const;

    /// Appends the call that gives `value` to a uniform of this type, at location `at` of the current shader program.
    void addSetter(CallList& calls, GLint at, std::span<const double> value) const;
};

/// The active uniforms in a shader program's default block.
std::vector<Uniform> uniformsOf(const Gl& gl, GLuint program);

/// The elements of the active uniform with this index, whether it is in a block or not.
std::vector<Uniform> elementsOfUniform(const Gl& gl, GLuint program, GLuint index);

/// The active vertex attributes, other than the built-in ones. They too have a name, a location and a type.
std::vector<Uniform> attributesOf(const Gl& gl, GLuint program);

struct UniformShape {
    GLenum component; ///< GL_FLOAT, GL_DOUBLE, GL_INT, GL_UNSIGNED_INT or GL_BOOL
    std::uint32_t columns, rows;
};
UniformShape shapeOfUniform(GLenum type);

/// A uniform block or a storage block.
struct ProgramBlock {
    std::string name;
    GLenum target; ///< GL_UNIFORM_BUFFER or GL_SHADER_STORAGE_BUFFER
    GLuint index, binding;
};
std::vector<ProgramBlock> blocksOf(const Gl& gl, GLuint program);

/// Appends the calls that give the uniform and storage blocks of the shader program `target` the bindings that the
/// blocks of the same names have in `program`.
void saveBlockBindings(const Gl& gl, GLuint program, GLuint target, CallList& calls);

/// The current shader program, or else those of the bound pipeline. Empty if there are none.
std::vector<GLuint> currentPrograms(const Gl& gl);

/// Links `program` from the sources in `stages`, with the attribute locations, output locations and transform feedback
/// varyings of the shader programs `models`. The shaders attached to `program` stay as they were. Throws a ShaderError
/// with the driver's log if that fails.
void linkLike(const Gl& gl, GLuint program, std::span<const ShaderStage> stages, std::span<const GLuint> models);

std::vector<GLuint> attachedShaders(const Gl& gl, GLuint program);

} // namespace framelane
