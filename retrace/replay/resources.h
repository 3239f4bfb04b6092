#pragma once

#include "retrace/replay/notes.h"
#include "retrace/replay/replay_context.h"

/// The locations and indices within a program, which each driver hands out in its own way.
namespace framelane {

/// After a call of the role Compile: what was known of its program no longer holds.
void forgetResources(ReplayContext& context, const Command& command);

/// After a call of the role LookUp. `words` are the arguments that the driver got.
void learnResources(ReplayContext& context, const Command& command, const Word* words, NoteLog& notes);

/// Puts this driver's location or index in place of the recorded one.
void mapResources(ReplayContext& context, const Command& command, Word* words, Arena& storage);

} // namespace framelane
