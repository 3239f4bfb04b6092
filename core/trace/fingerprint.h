#pragma once

#include "core/base/file.h"

namespace framelane {

/// Tells traces apart by their size and their first and last megabytes, as 32 hexadecimal digits.
std::string fingerprintOf(const InputFile& file);

/// The same of a whole file, by which an engine caches a trace.
std::string contentHashOf(const InputFile& file);

/// Names what is made of a file, for as long as the file is not written to.
std::string cacheKeyOf(const InputFile& file);

} // namespace framelane
