#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Throws an Error that calls a file's parts contradictory, unless the condition holds.
void requireConsistent(bool condition);

/// For a profile that was read from a file: throws such an Error if any index in it is out of range, and otherwise
/// makes the summaries of its GPU lanes.
void checkAndSummarize(Profile& profile);

} // namespace framelane
