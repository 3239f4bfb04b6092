#pragma once

#include "core/run/timing.h"

namespace framelane {

/// The timing method that a GL_RENDERER string suggests, or Auto for an unknown one. This is only a hint: the self-test
/// decides.
TimingMethod hintFor(std::string_view renderer);

bool isSoftwareRenderer(std::string_view renderer);

} // namespace framelane
