#pragma once

#include "core/base/file.h"

namespace framelane {

/// Tells traces apart by their size and their first and last megabytes, as 32 hexadecimal digits.
std::string fingerprintOf(const Path& trace);

/// The same of a whole file, by which an engine caches a trace.
std::string contentHashOf(const Path& path);

} // namespace framelane
