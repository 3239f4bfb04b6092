#include "retrace/jobs/job_scope.h"

#include "core/base/error.h"

namespace framelane {

void JobScope::replayAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                         const std::function<void(Batch&)>& replayed) const
{
    const Batcher::Options& options = batcher.options;
    const bool endsAtFrame = options.lastFrame != Batcher::Options().lastFrame;
    const bool endsAtCall = options.endPosition != Batcher::Options().endPosition;
    double reported = -1;
    DecodeThread decoding(batcher);
    Batch* batch = nullptr;
    replayer.replayAll([&] {
        if (!batch)
            return batch = decoding.next();
        const double fraction = endsAtCall
                                    ? static_cast<double>(batch->endPosition) / static_cast<double>(options.endPosition)
                                : endsAtFrame ? batch->endFrame / (options.lastFrame + 1.0)
                                              : batch->fractionRead;
        if (replayed)
            replayed(*batch);
        if (fraction - reported >= 0.005)
            send(Progress{phase, reported = fraction});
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
