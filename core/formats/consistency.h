#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Unless `condition` holds, throws an Error that says that the parts of the file being read contradict each other.
void requireConsistent(bool condition);

/// Finishes a profile that was read from a file. It checks the profile's indices and sizes with requireConsistent(),
/// and then builds the summaries for zooming its GPU lanes, which files do not store.
void checkAndSummarize(Profile& profile);

} // namespace framelane
