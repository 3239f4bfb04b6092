#pragma once

#include "retrace/state/call_list.h"

namespace framelane {

/// Both saving and running the calls leave it bound, and change the client's active texture.
void saveVertexArray(const Gl& gl, CallList& calls, GLuint name);

} // namespace framelane
