#pragma once

#include "retrace/replay/replay_context.h"

/// Uniform locations, block indices and subroutines, which differ between drivers. They are learnt for each
/// program from the recorded look-ups; what was never looked up is explicit, and maps to itself.
namespace framelane {

/// After a call of the role LookUp. `words` are those that the driver got.
void learnResources(ReplayContext& context, const Command& command, const Word* words, Word result);

void mapResources(ReplayContext& context, const Command& command, Word* words, Arena& storage);

} // namespace framelane
