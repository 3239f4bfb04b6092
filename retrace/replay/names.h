#pragma once

#include "retrace/replay/replay_context.h"

/// Translates the names of GL objects, which differ between the recording and a replay. Call these functions on the
/// thread where the context is current.
namespace framelane {

/// The driver's name for a recorded name. Programs can use names that they never generated, so with `mayGenerate` an
/// unknown name gets a new object. Otherwise it gets a name that the driver will refuse. Unknown display lists and
/// handles keep their recorded names.
std::uint64_t realName(ReplayContext& context, ObjectKind kind, std::uint64_t recorded, bool mayGenerate);

/// Replaces the recorded names in `words` with the driver's. Translated arrays of names go into `storage`.
void mapNames(ReplayContext& context, const Command& command, Word* words, Arena& storage);

/// Records the driver's names after a call that made objects or returned a handle.
void learnNames(ReplayContext& context, const Command& command, const Word* words, Word result);

/// Drops the names of the objects that a call has deleted.
void forgetNames(ReplayContext& context, const Command& command);

/// The kind and the recorded names of what a call of the role Delete deletes.
std::pair<ObjectKind, std::vector<std::uint64_t>> namesDeletedBy(const Command& command);

/// The trace's name for one of the driver's objects; 0 if the trace has deleted it. It takes linear time.
std::uint64_t recordedNameOf(ReplayContext& context, ObjectKind kind, GLuint name);

} // namespace framelane
