#include "core/base/error.h"
#include "retrace/jobs/jobs.h"
#include "retrace/replay/pictures.h"

namespace framelane {
namespace {

/// Sends the client a picture of each frame and call that the job asks for. Several workers may call it at once.
class SnapshotTaker : public Observer {
public:
    SnapshotTaker(const JobScope& scope, const ReplayJob& job, ContextManager& contextManager, NoteLog& notes)
        : m_scope(scope), m_job(job), m_contextManager(contextManager), m_notes(notes)
    {
    }

    bool before(const Step& step) override
    {
        if (step.detail().endsFrame && m_job.frames.contains(step.detail().frame))
            send(step, Snapshot::Of::Frame, step.detail().frame, pictureOfWindow(m_contextManager, step));
        return true;
    }

    void after(const Step& step) override
    {
        if (step.detail().notable)
            send(step, Snapshot::Of::Call, step.command().number,
                 pictureOfTarget(m_contextManager, step, step.detail().targetSize));
    }

private:
    void send(const Step& step, Snapshot::Of of, std::uint64_t number, Picture picture)
    {
        if (picture.empty())
            m_notes.add(ReplayNote::Kind::Replay, &step.command(), "there is no picture to read at this call");
        else
            m_scope.send(Snapshot{of, number, std::move(picture)});
    }

    const JobScope& m_scope;
    const ReplayJob& m_job;
    ContextManager& m_contextManager;
    NoteLog& m_notes;
};

} // namespace

void runJob(const JobScope& scope, const ReplayJob& job)
{
    Batcher batcher(scope.trace);
    batcher.options.notableCalls = job.calls;
    if (job.stopsAfterFrames)
        batcher.stopAfter(job.frames);
    NoteLog notes;
    FenceTimebase timebase(scope.engine.display());
    Replayer replayer(scope.engine, timebase, notes);
    SnapshotTaker snapshotTaker(scope, job, replayer.contextManager(), notes);
    replayer.observers = {&snapshotTaker};
    const Watchdog::Salvage salvage(scope.engine.watchdog, [&] { scope.sendNotes(notes); });

    scope.replayAll(batcher, replayer, Progress::Phase::Replaying);
    replayer.drain();
    notes.addTraceWarning(batcher.warning());
    scope.sendNotes(notes);
    job.frames.requireWithin("frame", batcher.frame());
    job.calls.requireWithin("call", batcher.position());
}

} // namespace framelane
