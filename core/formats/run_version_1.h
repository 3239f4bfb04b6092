#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

namespace framelane {

/// Reads what follows the header of a saved run of version 1, and works out what later versions store besides.
/// Throws an Error that says how it is damaged.
Profile readRunVersion1(const InputFile& file, std::uint64_t offset, const ProgressCallback& progress);

} // namespace framelane
