#pragma once

#include "core/session/messages.h"
#include "retrace/egl/display.h"
#include "retrace/egl/host.h"

namespace framelane {

struct SelfTest {
    DeviceInfo device;
    Timing timing;
    std::vector<Property> findings;
    bool hasGpuClock = false;
};

/// Times a few draws of planted cost in the current context, which must be fresh, to learn what its timers do.
SelfTest testTimers(const Gl& gl, Host& host);

/// The same in a context of its own, on the calling thread. A `method` other than Auto overrides the outcome.
SelfTest chooseTiming(Display& display, bool prefersEs, TimingMethod method);

} // namespace framelane
