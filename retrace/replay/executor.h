#pragma once

#include "retrace/platform/fence_timebase.h"
#include "retrace/replay/memory.h"
#include "retrace/replay/notes.h"

namespace framelane {

/// Whether the recorded call, of the role Wait, told the program that a fence had been reached.
bool sawFenceSignalled(const Command& command);

/// Hands commands with a Detail to the driver, in its own names and addresses. One serves one worker.
class Executor {
public:
    Executor(FenceTimebase& timebase, Memory& memory, NoteLog& notes)
        : m_timebase(timebase), m_memory(memory), m_notes(notes)
    {
    }

    /// If there is a `time`, it gets the driver's.
    void execute(ReplayContext* context, const Command& command, CpuTime* time);

    /// The driver lacks the function.
    void noteMissing(const Command& command);

    /// Other contexts can only wait for a fence that has been flushed.
    bool flushesFences = false;

private:
    bool prepare(ReplayContext& context, const Command& command, Word* words);
    bool resolveNumeric(ReplayContext& context, const Command& command, Word* words);
    Word call(ReplayContext& context, const Command& command, Word* words);
    void conclude(ReplayContext& context, const Command& command, const Word* words, Word result);
    void writeMemory(const Command& command);
    void checkBuild(ReplayContext& context, const Command& command, const Word* words, Word result);
    void refuse(const Command& command, std::string_view reason);

    FenceTimebase& m_timebase;
    Memory& m_memory;
    NoteLog& m_notes;
    Arena m_storage;
};

} // namespace framelane
