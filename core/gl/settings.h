#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Applies a call of the role State to the context's switches, pixel store and attribute stacks.
void followSetting(const Call& call, const CallFacts& facts);

} // namespace framelane
