#pragma once

#include "retrace/replay/replay_context.h"

namespace framelane {

/// Gives a command's outputs memory that is large enough, and moves its client array to where it will last.
/// False if it would need more memory than any real call does.
bool provideMemory(ReplayContext& context, const Command& command, Word* words);

} // namespace framelane
