#pragma once

#include "core/run/profile.h"

namespace framelane {

/// The timed draws of one shader program in one context, as a separate lane of the timeline.
struct ProgramLane {
    ContextId context = 0;
    ProgramId program = 0;
    std::vector<std::uint32_t> draws; ///< Indices in the context's lane
    Pyramid pyramid;
};

/// Makes a lane for each of the `most` costliest shader programs of each context, the costliest first.
std::vector<ProgramLane> programLanesOf(const Profile& profile, std::size_t most);

} // namespace framelane
