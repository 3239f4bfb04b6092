#include "retrace/serve/job.h"

#include "core/base/error.h"

namespace framelane {

void JobScope::playAll(Batcher& batcher, Replayer& replayer, Progress::Phase phase,
                       const std::function<void(Batch&)>& played) const
{
    const Batcher::Options& options = batcher.options;
    const bool endsAtFrame = options.lastFrame != Batcher::Options().lastFrame;
    const bool endsAtCall = options.endPosition != Batcher::Options().endPosition;
    double reported = -1;
    Feed feed(batcher);
    Batch* batch = nullptr;
    replayer.playAll([&] {
        if (!batch)
            return batch = feed.next();
        const double fraction = endsAtCall
                                    ? static_cast<double>(batch->endPosition) / static_cast<double>(options.endPosition)
                                : endsAtFrame ? batch->endFrame / (options.lastFrame + 1.0)
                                              : batch->fractionRead;
        if (played)
            played(*batch);
        if (fraction - reported >= 0.005)
            send(Progress{phase, reported = fraction});
        return batch = feed.next();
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
    if (venue.cancelled)
        throw Cancelled();
    send(Progress{phase, fraction});
}

} // namespace framelane
