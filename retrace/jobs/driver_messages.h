#pragma once

#include "core/analysis/explanation.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Replays an untimed turn with the driver's debug output on, and returns what it said besides errors. The shader
/// programs of the draws `rebuilt`, which must be in order, are linked again, since statistics come with a compile.
std::vector<DriverMessage> collectDriverMessages(Loop& loop, std::span<const CallNumber> rebuilt);

} // namespace framelane
