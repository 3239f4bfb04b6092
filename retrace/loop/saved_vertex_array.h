#pragma once

#include "retrace/loop/script.h"

namespace framelane {

/// Both saving and running the script leave it bound, and change the client's active texture.
void saveVertexArray(const Gl& gl, Script& script, GLuint name);

} // namespace framelane
