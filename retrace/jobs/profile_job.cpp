#include "core/base/error.h"
#include "core/gl/survey.h"
#include "retrace/jobs/jobs.h"
#include "retrace/replay/pictures.h"
#include "retrace/timing/machine_monitor.h"
#include "retrace/timing/measurer.h"
#include "retrace/timing/timing_choice.h"

namespace framelane {
namespace {

/// Takes small pictures after swaps, outside every timed span. Each one drains the GPU, so they are spaced out.
class Thumbnailer : public Observer {
public:
    Thumbnailer(const JobScope& scope, Replayer& replayer, Nanoseconds interval)
        : m_scope(scope), m_replayer(replayer), m_interval(interval)
    {
    }

    void after(const Step& step) override
    {
        const Nanoseconds start = step.detail().endsFrame ? m_replayer.timebase().now() : 0;
        if (!step.detail().endsFrame || !step.batch.measured || start < m_next || m_busy.exchange(true))
            return;
        if (const Picture picture = pictureOfWindow(m_replayer.contextManager(), step); !picture.empty())
            m_scope.send(Snapshot{Snapshot::Of::Frame, step.detail().frame, shrunk(picture, side)});
        constexpr int timesCost = 20;
        if (++m_count % picturesBetweenDoublings == 0)
            m_interval *= 2;
        const Nanoseconds end = m_replayer.timebase().now();
        m_next = end + std::max(m_interval, m_count == 1 ? 0 : timesCost * (end - start));
        m_busy = false;
    }

private:
    static constexpr std::uint32_t side = 160;
    static constexpr int picturesBetweenDoublings = 32;

    const JobScope& m_scope;
    Replayer& m_replayer;
    Nanoseconds m_interval;
    std::atomic<Nanoseconds> m_next = 0;
    std::atomic<bool> m_busy = false;
    int m_count = 0;
};

void measureReplay(const JobScope& scope, const ProfileJob& job, MeasuringPlan& plan, Measuring measuring)
{
    const bool isFirst = measuring != Measuring::Isolation;
    Batcher batcher(scope.trace);
    batcher.options.measuredFrames = job.frames;
    batcher.stopAfter(job.frames);

    NoteLog notes;
    FenceTimebase timebase(scope.engine.display());
    Measurer measurer(timebase, measuring, plan, scope.send);
    measurer.notes = &notes;
    Replayer replayer(scope.engine, timebase, notes);
    Thumbnailer thumbnailer(scope, replayer, isFirst ? 500'000'000 : 10'000'000);
    replayer.usesGpuClock = job.usesGpuClock && isFirst;
    replayer.framesInFlight = plan.framesInFlight();
    replayer.observers = {&measurer};
    if (job.takesThumbnails && measuring != Measuring::Submissions)
        replayer.observers.insert(replayer.observers.begin(), &thumbnailer);

    MachineMonitor monitor(timebase);
    const bool watchesMachine = plan.timing.worksInsideCalls;
    if (watchesMachine)
        replayer.observers.insert(replayer.observers.begin(), &monitor);

    bool measuredAny = false;
    const auto sendResults = [&](Batch* batch) {
        measuredAny |= batch && batch->measured;
        if (isFirst && batch && batch->measured)
            scope.send(measurer.takeOutline(*batch));
        if (isFirst)
            scope.sendNotes(notes);
    };
    const Watchdog::Salvage salvage(scope.engine.watchdog, [&] { sendResults(replayer.currentBatch()); });
    scope.replayAll(batcher, replayer, isFirst ? Progress::Phase::Replaying : Progress::Phase::Isolating,
                    [&](Batch& batch) { sendResults(&batch); });
    replayer.drain();
    if (watchesMachine) {
        MachineConditions conditions = monitor.conditions();
        if (!isFirst)
            conditions.waitForCores = unknown; // Most of it comes from our own flushes.
        scope.send(conditions);
    }
    notes.addTraceWarning(batcher.warning());
    sendResults(nullptr);
    // The frames that are there get all their times first.
    if (!measuredAny || measuring != Measuring::Submissions)
        job.frames.requireWithin("frame", batcher.frame(), batcher.isInFrame());
}

/// The second replay may take a little longer than the first. Where only some frames are measured, they get it all.
IsolationBudget budgetAfter(Nanoseconds firstReplay, const MeasuringPlan& plan)
{
    constexpr double shareOfReplay = 0.1;
    constexpr Nanoseconds atStart = 5'000'000;
    Nanoseconds measured = 1;
    for (const auto& [context, memory] : plan.memories) {
        for (const IsolationMemory::Undisturbed& submission : memory.submissions)
            measured += submission.time;
    }
    return {atStart, shareOfReplay * std::max(static_cast<double>(firstReplay) / static_cast<double>(measured), 1.0)};
}

} // namespace

void runJob(const JobScope& scope, const ProfileJob& job)
{
    const SelfTest test = chooseTimingOn(scope.engine.display(), usesOpenGlEs(scope.trace), job.method);
    if (job.usesGpuClock && !test.hasGpuClock)
        throw Error("{} has no GL_TIMESTAMP to use as the CPU's clock", test.device.renderer);
    scope.send(ProfileStarted{test.device, test.timing});
    MeasuringPlan plan{test.device, test.timing};
    if (test.timing.method != TimingMethod::Isolated) {
        measureReplay(scope, job, plan, Measuring::Queries);
        return;
    }
    const Clock clock;
    measureReplay(scope, job, plan, Measuring::Submissions);
    plan.budget = budgetAfter(clock.now(), plan);
    measureReplay(scope, job, plan, Measuring::Isolation);
}

} // namespace framelane
