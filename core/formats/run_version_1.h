#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

namespace framelane {

/// Reads a saved run of format version 1, whose data starts at `offset`. That version does not store waits, so they are
/// inferred. For a damaged file, throws an Error that says what is wrong.
Profile readRunVersion1(const InputFile& file, std::uint64_t offset, const ProgressCallback& progress);

} // namespace framelane
