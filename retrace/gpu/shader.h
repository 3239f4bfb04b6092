#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// The driver's log for a shader that did not compile, or a shader program that did not link. Empty on success.
std::string compileFailure(const Gl& gl, GLuint shader);
std::string linkFailure(const Gl& gl, GLuint program);

/// Compiles a shader and attaches it to `program`, with which it will be deleted. Throws a ShaderError with the
/// driver's log if it does not compile.
void attachNewShader(const Gl& gl, GLuint program, GLenum stage, const std::string& source);

} // namespace framelane
