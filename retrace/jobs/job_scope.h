#pragma once

#include "retrace/decode/decode_thread.h"
#include "retrace/replay/replayer.h"

namespace framelane {

/// What a job has to work with.
struct JobScope {
    EngineResources engine;
    InputFile trace;
    MessageHandler send; ///< Safe on any thread

    /// Plays all that a batcher gives, with word of the progress. `replayed` is told of each batch.
    void replayAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                   const std::function<void(Batch&)>& replayed = {}) const;

    void sendNotes(NoteLog& notes) const;

    /// Sends progress, and throws Cancelled if the job has been.
    void report(Progress::Phase phase, double fraction) const;
};

} // namespace framelane
