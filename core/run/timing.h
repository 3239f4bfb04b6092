#pragma once

#include "core/base/types.h"

#include <optional>
#include <string>

namespace framelane {

enum class TimingMethod : std::uint8_t {
    Auto,
    Queries,  ///< Timestamp and elapsed time as measured
    Tiled,    ///< Elapsed time as measured, and starts rebuilt
    Isolated, ///< Draws timed in a second replay, and fitted into the time that their frame took
};

/// What a tiler's timestamps tell about a run of draws.
enum class Anchor : std::uint8_t { FirstTile, LastTile, None };

struct Timing {
    TimingMethod method = TimingMethod::Queries;
    Anchor anchor = Anchor::FirstTile;
    std::string reason; ///< Why this method, as a sentence

    Nanoseconds latency = 0;       ///< How long a submission with next to nothing in it takes to come back
    bool worksInsideCalls = false; ///< A software driver shades vertices before the call returns
};

std::string_view nameOf(TimingMethod method);
std::optional<TimingMethod> timingMethodNamed(std::string_view name);

} // namespace framelane
