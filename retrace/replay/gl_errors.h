#pragma once

#include "retrace/gpu/gl.h"
#include "retrace/replay/notes.h"

namespace framelane {

/// Makes the driver report the current context's GL errors to a log, which must outlive the context. Errors of
/// Framelane's calls are left out. A threaded driver reports late, so there an error names its function but not its
/// call. Does nothing if the driver has no debug output.
void reportGlErrors(const Gl& gl, NoteLog& notes);

} // namespace framelane
