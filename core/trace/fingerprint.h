#pragma once

#include "core/base/file.h"

namespace framelane {

/// A quick hash of a file's size and its first and last megabytes, as 32 hexadecimal digits. It tells traces apart.
std::string fingerprintOf(const InputFile& file);

/// A hash of all of a file's bytes, as 32 hexadecimal digits. A remote engine caches a trace under it.
std::string contentHashOf(const InputFile& file);

/// The Cache key for data that is derived from a file. The key changes whenever the file is modified.
std::string cacheKeyOf(const InputFile& file);

} // namespace framelane
