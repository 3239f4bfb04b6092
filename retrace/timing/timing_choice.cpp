#include "retrace/timing/timing_choice.h"

#include "retrace/platform/fence_timebase.h"

namespace framelane {

SelfTest chooseTimingOn(Display& display, bool prefersEs, TimingMethod method)
{
    const TemporaryContext context(display, prefersEs);
    FenceTimebase timebase(display);
    SelfTest test = chooseTiming(context.gl(), timebase, method);
    test.counters = countersOf(context.gl());
    return test;
}

} // namespace framelane
