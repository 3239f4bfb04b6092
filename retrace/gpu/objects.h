#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// Makes an object in the current context. Returns 0 for kinds that no glGen function makes singly, such as shader
/// programs.
GLuint generateObject(const Gl& gl, ObjectKind kind);
void deleteObject(const Gl& gl, ObjectKind kind, std::uint64_t name);

} // namespace framelane
