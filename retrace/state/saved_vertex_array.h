#pragma once

#include "retrace/state/call_list.h"

namespace framelane {

/// Appends the calls that restore the vertex array `name`, which may be 0. Both this function and those calls leave the
/// array bound, and may change GL_CLIENT_ACTIVE_TEXTURE.
void saveVertexArray(const Gl& gl, CallList& calls, GLuint name);

} // namespace framelane
