#pragma once

#include "core/gl/program_info.h"
#include "retrace/state/call_list.h"

/// Reading a linked program's uniforms, and building programs like it.
namespace framelane {

/// One element of a uniform in the default block.
struct Uniform {
    std::string name;
    GLint location = -1;
    GLenum type = 0;

    /// The texture target that it samples, or 0.
    GLenum samplerTarget() const;
    std::vector<double> valueIn(const Gl& gl, GLuint program) const;

    /// Adds the call that gives the current program's uniform at a location this value.
    std::string textOf(std::span<const double> value) const;
    void addSetter(CallList& calls, GLint at, std::span<const double> value) const;
};

std::vector<Uniform> uniformsOf(const Gl& gl, GLuint program);

/// Records the bindings of a program's blocks, for the blocks of the same names in `target`.
void saveBlockBindings(const Gl& gl, GLuint program, GLuint target, CallList& calls);

/// The current program, or the current pipeline's.
std::vector<GLuint> currentPrograms(const Gl& gl);

/// Links `program` from sources, with the attributes, outputs and feedback of `models`, and leaves its attached
/// shaders as they were. Throws an Error with the driver's log.
void linkLike(const Gl& gl, GLuint program, std::span<const ShaderStage> stages, std::span<const GLuint> models);

std::vector<GLuint> attachedShaders(const Gl& gl, GLuint program);

} // namespace framelane
