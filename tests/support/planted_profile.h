#pragma once

#include "core/run/profile.h"

namespace framelane::testing {

constexpr Nanoseconds ms = 1'000'000;

/// A call of a profile whose times are invented.
struct PlantedCall {
    /// Each value is also the function's index in the profile.
    enum Function : FunctionIndex { Draw, Link, Upload, Read, Finish, Swap, End, State };

    Function function = Draw;
    Nanoseconds cpu = 20'000;        ///< If unknown, the call lasts as long as the GPU's outstanding draws
    Nanoseconds gpu = ms;            ///< Only for a draw
    ProgramId program = 1;           ///< 1 or 2, whose GL names are 7 and 8
    std::optional<Wait::Kind> waits; ///< If set, the call's whole CPU time is a wait of this kind
};

/// The recipe for a profile whose times are invented.
struct PlantedRun {
    /// Edits the calls of each frame, which start as four default draws. Unless the edited calls end in a swap, a swap
    /// that waits for the frame's draws is added.
    std::function<void(FrameNumber, std::vector<PlantedCall>&)> change = [](auto&&...) {};

    unsigned seed = 1;
    FrameNumber frames = 40;
    ContextId windows = 1; ///< The windows get the frames in rotation, and each has a separate context
    double slowness = 1;   ///< A factor on every time
};

/// Builds the profile with no replay. Each planted time gets up to 5% of random noise either way.
Profile plantedProfile(const PlantedRun& run);

} // namespace framelane::testing
