#pragma once

#include "core/run/timing.h"

namespace framelane {

/// What suits a driver, going by its name; Auto for a name that we do not know. The self-test has the last word.
TimingMethod hintFor(std::string_view renderer);

bool isSoftwareRenderer(std::string_view renderer);

} // namespace framelane
