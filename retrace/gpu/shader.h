#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// What the driver said against a shader or a program; empty if it compiled or linked.
std::string compileFailure(const Gl& gl, GLuint shader);
std::string linkFailure(const Gl& gl, GLuint program);

/// Compiles a shader of our own and leaves it to the program. Throws an Error with the driver's log.
void attachNewShader(const Gl& gl, GLuint program, GLenum stage, const std::string& source);

} // namespace framelane
