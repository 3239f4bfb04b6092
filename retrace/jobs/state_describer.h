#pragma once

#include "retrace/jobs/turn_stepper.h"

namespace framelane {

/// Adds the state, the uniforms, the buffers and the vertices to an Inspection. The turn must be just after `call`, and
/// is left anywhere: it is replayed once more, without its draws, to learn which calls changed what.
void describeState(TurnStepper& stepper, const TurnStepper::Calls& call, Inspection& inspection);

} // namespace framelane
