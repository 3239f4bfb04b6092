#pragma once

#include "retrace/gpu/counters.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// Reads hardware counters for each draw of a loop, in as many untimed turns as they need. Returns their values by
/// call, in the order of `names`. Throws an Error for a name that is not among the `available` ones.
std::map<CallNumber, std::vector<double>> readCounters(Loop& loop, std::span<const Counter> available,
                                                       std::span<const std::string> names);

} // namespace framelane
