#pragma once

#include "retrace/gpu/gl.h"
#include "retrace/replay/notes.h"

namespace framelane {

/// Has the driver report the current context's GL errors into a log, which must outlive the context. Errors of our own
/// calls are left out. A threaded driver reports late, so there an error names its function but not its call.
void reportGlErrors(const Gl& gl, NoteLog& notes);

} // namespace framelane
