#pragma once

#include "retrace/replay/replay_context.h"

namespace framelane {

/// Points a command's output arguments at memory that is large enough, and copies a client array to memory that
/// outlives the batch. Returns false if the call would need more memory than any real call does.
bool provideMemory(ReplayContext& context, const Command& command, Word* words);

} // namespace framelane
