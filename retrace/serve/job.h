#pragma once

#include "retrace/decode/feed.h"
#include "retrace/replay/replayer.h"

namespace framelane {

/// What a job has to work with.
struct JobScope {
    Venue venue;
    InputFile trace;
    MessageHandler send; ///< Safe on any thread

    /// Plays all that a batcher gives, with word of the progress. `played` is told of each batch.
    void playAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                 const std::function<void(Batch&)>& played = {}) const;

    void sendNotes(NoteLog& notes) const;

    /// Sends progress, and throws Cancelled if the job has been.
    void report(Progress::Phase phase, double fraction) const;
};

void runJob(const JobScope& scope, const ReplayJob& job);
void runJob(const JobScope& scope, const ProfileJob& job);

} // namespace framelane
