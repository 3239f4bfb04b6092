#pragma once

#include "core/run/compile_detector.h"

namespace framelane {

/// Estimates the durations of a submission's draws from the samples of the second replay, such that they fit into the
/// time that was `available` in the first. What does not fit is taken from the least certain parts first.
/// It sets each draw's duration, margin, raw duration and pixels, and returns what their passes cost besides, by the
/// draw that carries it. `compiles` is null where no draw can have compiled anything.
std::vector<Nanoseconds> estimateDraws(const Profile& profile, const CompileDetector* compiles, std::span<Draw> draws,
                                       std::span<const IsolatedSample> samples, Nanoseconds available);

} // namespace framelane
