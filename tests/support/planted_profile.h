#pragma once

#include "core/run/profile.h"

namespace framelane::testing {

constexpr Nanoseconds ms = 1'000'000;

/// A call of a profile whose times are invented.
struct PlantedCall {
    enum Function : FunctionIndex { Draw, Link, Upload, Read, Finish, Swap };

    Function function = Draw;
    Nanoseconds cpu = 20'000;
    Nanoseconds gpu = ms;
    ProgramId program = 1;
    std::optional<Wait::Kind> waits; ///< For all of its time
};

struct PlantedRun {
    /// Each frame has four draws, which this may change. A swap that waits for the frame's draws follows them.
    std::function<void(FrameNumber, std::vector<PlantedCall>&)> change = [](auto&&...) {};

    unsigned seed = 1;
    FrameNumber frames = 40;
    ContextId windows = 1; ///< They take turns, each with a context of its own
    double slowness = 1;   ///< Of the whole run
};

/// Every time has 5% of noise either way.
Profile plantedProfile(const PlantedRun& run);

} // namespace framelane::testing
