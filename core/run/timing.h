#pragma once

#include "core/base/types.h"

#include <optional>
#include <string>

namespace framelane {

enum class TimingMethod : std::uint8_t {
    Auto,
    Queries,  ///< Timestamp and elapsed time as measured
    Tiled,    ///< Elapsed time as measured, and starts rebuilt
    Isolated, ///< Each draw timed alone, and fitted into the time that its frame took
};

/// What a tiler's timestamps tell about a run of draws.
enum class Anchor : std::uint8_t { FirstTile, LastTile, None };

struct Timing {
    TimingMethod method = TimingMethod::Queries;
    Anchor anchor = Anchor::FirstTile;
    std::string reason; ///< Why this method, as a sentence

    Nanoseconds isolationOverhead = 0; ///< What timing a draw alone adds to it
    Nanoseconds smallestDraw = 0;      ///< What a draw of one pixel costs among others
    bool worksInsideCalls = false;     ///< A software driver shades vertices before the call returns

    void fields(auto& archive) { archive(method, anchor, reason, isolationOverhead, smallestDraw, worksInsideCalls); }
};

std::string_view nameOf(TimingMethod method);
std::optional<TimingMethod> timingMethodNamed(std::string_view name);

} // namespace framelane
