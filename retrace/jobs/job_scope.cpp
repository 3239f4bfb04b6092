#include "retrace/jobs/job_scope.h"

#include "core/base/error.h"

namespace framelane {
namespace {

/// Progress is sent only when it has grown by this fraction: smooth enough for a progress bar, in about 200 messages.
constexpr double leastProgressToSend = 0.005;

/// How far a replay has come after `batch`, from 0 to 1, measured against whichever end the options set.
double fractionReplayed(const Batch& batch, const Batcher::Options& options)
{
    const Batcher::Options unlimited;
    if (options.endPosition != unlimited.endPosition)
        return static_cast<double>(batch.endPosition) / static_cast<double>(options.endPosition);
    if (options.lastFrame != unlimited.lastFrame)
        return batch.endFrame / (options.lastFrame + 1.0);
    return batch.fractionRead;
}

} // namespace

void JobScope::replayAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                         const std::function<void(Batch&)>& replayed) const
{
    double reported = -1;
    DecodeThread decoding(batcher);
    Batch* batch = nullptr;
    replayer.replayAll([&] {
        if (!batch)
            return batch = decoding.next();
        const double fraction = fractionReplayed(*batch, batcher.options);
        if (replayed)
            replayed(*batch);
        if (fraction - reported >= leastProgressToSend) {
            reported = fraction;
            send(Progress{phase, fraction});
        }
        return batch = decoding.next();
    });
}

void JobScope::sendNotes(NoteLog& notes) const
{
    for (const Fn function : takeMissedFunctions())
        notes.add(
            ReplayNote::Kind::Replay, nullptr,
            fmt::format("the driver lacks {}, so Framelane left out some of its own work", functionOf(function).name));
    if (auto all = notes.takeIfChanged())
        send(Notes{std::move(*all)});
}

void JobScope::report(Progress::Phase phase, double fraction) const
{
    if (engine.cancelled)
        throw Cancelled();
    send(Progress{phase, fraction});
}

} // namespace framelane
