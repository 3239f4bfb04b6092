#pragma once

#include "core/base/types.h"

#include <optional>
#include <string>

namespace framelane {

/// How draws get their GPU times; see docs/timing.md. Saved runs store these numbers.
enum class TimingMethod : std::uint8_t {
    Auto = 0,     ///< A request to test the driver's timers and choose one of the other methods
    Queries = 1,  ///< Timestamp and elapsed time as measured
    Tiled = 2,    ///< Elapsed time as measured, and starts rebuilt
    Isolated = 3, ///< Draws timed in a second replay, and fitted into the time that their frame took
};

/// A tiling GPU runs a pass once for each tile. This says which tile the timestamps of the pass's draws come from; None
/// if there are no timestamps. Saved runs store these numbers.
enum class Anchor : std::uint8_t { FirstTile = 0, LastTile = 1, None = 2 };

/// The method that a run's draws are timed by, and what the self-test learnt about the driver.
struct Timing {
    TimingMethod method = TimingMethod::Queries;
    Anchor anchor = Anchor::FirstTile;
    std::string reason; ///< Why the method was chosen, as a sentence for the user

    Nanoseconds latency = 0; ///< How long an almost empty submission takes to complete
    bool isSoftware = false; ///< True for a software driver, which shades vertices inside the call

    // The rest is for a run that was recorded, and so has the program's own times, and not those of a replay.
    bool isRecorded = false;
    bool seesCompletions = true;     ///< False if the driver cannot tell when the GPU finished a submission
    Nanoseconds overheadPerCall = 0; ///< What the recorder adds between any two calls
};

/// The word for a method on the command line and in files, such as "tiled".
std::string_view nameOf(TimingMethod method);
std::optional<TimingMethod> timingMethodNamed(std::string_view name);

} // namespace framelane
