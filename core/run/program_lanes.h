#pragma once

#include "core/run/profile.h"

namespace framelane {

/// One program's draws in one context, as a lane of their own.
struct ProgramLane {
    ContextId context = 0;
    ProgramId program = 0;
    std::vector<std::uint32_t> draws; ///< Indices in the context's lane
    Pyramid pyramid;
};

/// For the `most` costliest programs of each context.
std::vector<ProgramLane> programLanesOf(const Profile& profile, std::size_t most);

} // namespace framelane
