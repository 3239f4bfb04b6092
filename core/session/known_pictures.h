#pragma once

#include "core/base/file.h"
#include "core/session/messages.h"

/// Remembers, in the cache, the hashes of the pictures that a whole replay of a trace drew. An extract can then be
/// checked without replaying the original. Neither function minds a cache that cannot be used. Any thread may call
/// them.
namespace framelane {

void rememberPictures(const InputFile& trace, const PictureHashes& pictures);

/// The hashes of some frames' pictures, in order. Empty unless all are known.
std::vector<std::uint64_t> knownPictures(const InputFile& trace, const NumberSet& frames);

} // namespace framelane
