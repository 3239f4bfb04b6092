#pragma once

#include "core/base/file.h"
#include "core/base/types.h"

namespace framelane {

/// Opens a file that a user has named. If it is an archive, or a trace, run or text that was compressed once more,
/// the result is what it holds, under the same name. That is unpacked into the cache, and so only once.
InputFile openInput(const Path& path, const ProgressCallback& progress = {});

} // namespace framelane
