#pragma once

#include "core/run/samples.h"
#include "retrace/gpu/timebase.h"

namespace framelane {

struct SelfTest {
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings;
    bool hasGpuClock = false;
};

/// Times a few draws of planted cost in the current context, which must be fresh, to learn what its timers do.
SelfTest testTimers(const Gl& gl, Timebase& timebase);

/// The same, but a `method` other than Auto overrides the outcome. Throws an Error if the driver lacks its timers.
SelfTest chooseTiming(const Gl& gl, Timebase& timebase, TimingMethod method);

} // namespace framelane
