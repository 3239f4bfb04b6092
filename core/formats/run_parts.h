#pragma once

#include "core/run/profile.h"

#include "generated/core/formats/run.pb.h"

namespace framelane {

/// Fills in one part of a saved run. A maker only reads the profile, so several may run on different threads at once.
using PartMaker = std::function<void(schema::RunPart&)>;

/// Returns a maker for each part of the saved run, in the file's order. The profile must outlive them.
std::vector<PartMaker> partsOf(const Profile& profile);

/// Adds the next part to a profile that is being read. Throws an Error if the part contradicts the earlier ones.
void addPart(Profile& profile, const schema::RunPart& part);

} // namespace framelane
