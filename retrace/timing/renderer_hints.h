#pragma once

#include "core/run/timing.h"

namespace framelane {

/// What is known of a driver by its name. The self-test has the last word.
struct RendererHint {
    TimingMethod method = TimingMethod::Auto; ///< Auto for a name that we do not know
    bool software = false;
};

RendererHint hintFor(std::string_view renderer);

} // namespace framelane
