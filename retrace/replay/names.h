#pragma once

#include "retrace/replay/replay_context.h"

/// Object names, which differ between runs.
namespace framelane {

/// This driver's name for a recorded one. Programs use names that they never generated, so if `mayGenerate`, a
/// name that is new gets an object.
std::uint64_t realName(ReplayContext& context, ObjectKind kind, std::uint64_t recorded, bool mayGenerate);

/// Replaces the names among a command's arguments. Lists of them go into `storage`.
void mapNames(ReplayContext& context, const Command& command, Word* words, Arena& storage);

/// After a call that made or deleted objects, or returned a handle.
void learnNames(ReplayContext& context, const Command& command, const Word* words, Word result);
void forgetNames(ReplayContext& context, const Command& command);

/// The kind and the recorded names of what a call of the role Delete deletes.
std::pair<ObjectKind, std::vector<std::uint64_t>> namesDeletedBy(const Command& command);

} // namespace framelane
