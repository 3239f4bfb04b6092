#pragma once

#include "core/run/profile.h"

#include <span>

namespace framelane {

/// How much slower `run` may be than `other` only because the machine was in a worse state during `run`, as a share of
/// a frame's time. It is 0 unless the runs' MachineConditions differ markedly. `frames` holds the indices of the frames
/// of `other` that are being compared.
double slowdownByMachine(const Profile& run, const Profile& other, std::span<const std::size_t> frames);

} // namespace framelane
