#pragma once

#include "core/run/compile_detector.h"

namespace framelane {

/// Estimates the durations of a submission's draws from the samples of the second replay, so that they fit into the
/// time that was `available` in the first replay. Any excess is taken from the least certain parts first.
///
/// Sets each draw's duration, margin, raw duration, pixels and basis. Returns the cost of the passes' loads, stores and
/// resolves, with an entry for each draw; one draw of a pass carries the cost. `compiles` is null if no draw can have
/// compiled a shader.
std::vector<Nanoseconds> estimateDraws(const Profile& profile, const CompileDetector* compiles, std::span<Draw> draws,
                                       std::span<const IsolatedSample> samples, Nanoseconds available);

} // namespace framelane
