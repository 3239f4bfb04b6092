#pragma once

#include "retrace/platform/fence_timebase.h"
#include "retrace/replay/memory.h"
#include "retrace/replay/notes.h"

namespace framelane {

/// Whether a recorded call of the role Wait told the traced program that a fence was signalled.
bool sawFenceSignalled(const Command& command);

/// Hands commands that have a Detail to the driver, after translating recorded names, locations and addresses to the
/// driver's. Each worker has one Executor, which is used only on that worker.
class Executor {
public:
    Executor(FenceTimebase& timebase, Memory& memory, NoteLog& notes)
        : m_timebase(timebase), m_memory(memory), m_notes(notes)
    {
    }

    /// `context` is null if none is current. Unless `time` is null, it receives the time spent in the driver, without
    /// that of the translation.
    void execute(ReplayContext* context, const Command& command, CpuTime* time);

    /// Tells the user that a command was not replayed because the driver lacks its function.
    void noteMissing(const Command& command);

    /// Whether to flush after glFenceSync. That is needed once there are several contexts, since a context can only
    /// wait for another's fence that has been flushed.
    bool flushesFences = false;

private:
    /// Translates the arguments in `words`. Returns false, after adding a note, if the call cannot be made.
    bool prepare(ReplayContext& context, const Command& command, Word* words);
    /// Translates a pointer that was recorded as an address. Returns false if the replay has no memory for that
    /// address.
    bool resolveNumeric(ReplayContext& context, const Command& command, Word* words);
    Word call(ReplayContext& context, const Command& command, Word* words);
    /// Updates the names, locations and mappings after the call.
    void conclude(ReplayContext& context, const Command& command, const Word* words, Word result);
    void writeMemory(const Command& command);
    /// Adds a note if a compile or a link failed.
    void checkBuild(ReplayContext& context, const Command& command, const Word* words, Word result);
    void refuse(const Command& command, std::string_view reason);

    FenceTimebase& m_timebase;
    Memory& m_memory;
    NoteLog& m_notes;
    Arena m_storage; ///< Holds the translated arrays of the current command
};

} // namespace framelane
