#pragma once

#include "retrace/replay/notes.h"
#include "retrace/replay/replay_context.h"

/// Translates the locations and indices within a shader program, which each driver assigns differently. Call these
/// functions on the thread where the context is current.
namespace framelane {

/// Call it after a call of the role Compile. If that created or linked a shader program, what was known of the shader
/// program's resources is dropped.
void forgetResources(ReplayContext& context, const Command& command);

/// Call it after a call of the role LookUp, to learn this driver's counterpart of the recorded answer. `words` are the
/// arguments that the driver got.
void learnResources(ReplayContext& context, const Command& command, const Word* words, NoteLog& notes);

/// Replaces a recorded location or index in `words` with this driver's. Translated arrays go into `storage`.
void mapResources(ReplayContext& context, const Command& command, Word* words, Arena& storage);

} // namespace framelane
