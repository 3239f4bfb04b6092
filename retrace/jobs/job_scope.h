#pragma once

#include "retrace/decode/decode_thread.h"
#include "retrace/replay/replayer.h"

namespace framelane {

/// What every job needs: the engine's resources, the trace, and a way to answer the client. It does not change during a
/// job, and any thread may send and report through it.
struct JobScope {
    EngineResources engine;
    InputFile trace;
    MessageHandler send; ///< Sends a message to the client

    /// Replays all that `batcher` gives, decoding ahead on another thread, and sends the progress to the client.
    /// `replayed` is called after each batch, possibly on a worker, but never on two threads at once.
    void replayAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                   const std::function<void(Batch&)>& replayed = {}) const;

    /// Sends all of `notes` to the client, if they have changed since they were last sent.
    void sendNotes(NoteLog& notes) const;

    /// Sends the progress to the client. Throws Cancelled instead if the client has cancelled the job.
    void report(Progress::Phase phase, double fraction) const;
};

} // namespace framelane
