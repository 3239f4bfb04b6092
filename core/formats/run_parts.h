#pragma once

#include "core/run/profile.h"

#include "generated/core/formats/run.pb.h"

namespace framelane {

/// Fills in one part of a saved run. It only reads the profile, so several can run at once.
using PartMaker = std::function<void(schema::RunPart&)>;

/// The parts that a profile is saved as, in order. The profile must outlive them.
std::vector<PartMaker> partsOf(const Profile& profile);

/// Adds the next part to a profile that is being read. Throws an Error if it contradicts those before it.
void addPart(Profile& profile, const schema::RunPart& part);

} // namespace framelane
