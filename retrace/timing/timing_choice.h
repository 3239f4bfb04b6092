#pragma once

#include "retrace/gpu/self_test.h"
#include "retrace/platform/display.h"

namespace framelane {

/// Runs chooseTiming() in a fresh context on the calling thread, which must have none current.
SelfTest chooseTimingOn(Display& display, bool prefersEs, TimingMethod method);

} // namespace framelane
