#pragma once

#include "core/base/file.h"
#include "core/base/types.h"

namespace framelane {

/// Opens a file that the user has named. If it is an archive, or a compressed copy of a trace, a saved run or
/// glretrace's profile text, the result is the file inside it, under the outer file's name. The inner file is unpacked
/// into the cache, where later calls find it. A trace's usual container does not count as such a wrapping.
InputFile openInput(const Path& path, const ProgressCallback& progress = {});

} // namespace framelane
