#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// Makes an object in the current context. 0 for kinds that cannot be made without knowing more, such as programs.
GLuint generateObject(const Gl& gl, ObjectKind kind);
void deleteObject(const Gl& gl, ObjectKind kind, std::uint64_t name);

} // namespace framelane
