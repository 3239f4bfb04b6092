#pragma once

#include "core/run/samples.h"
#include "retrace/gpu/counters.h"
#include "retrace/gpu/timebase.h"

namespace framelane {

/// What was learnt about a driver's timers, and the timing method that follows from it.
struct SelfTest {
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings; ///< The measured figures, as text for `framelane-cli doctor`
    bool hasGpuClock = false;       ///< The driver has GL_TIMESTAMP. Only chooseTiming() sets this
    std::vector<Counter> counters;  ///< Only chooseTimingOn() sets these
};

/// Times a few draws of known relative cost, to learn which of the driver's timers can be trusted. The current context
/// must be fresh, and is left in a changed state.
SelfTest testTimers(const Gl& gl, Timebase& timebase);

/// Like testTimers(), but a `method` other than Auto overrides the outcome, and Queries skips the test. Throws an Error
/// if the driver lacks the timers that the method needs.
SelfTest chooseTiming(const Gl& gl, Timebase& timebase, TimingMethod method);

} // namespace framelane
