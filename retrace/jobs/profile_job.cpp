#include "core/base/error.h"
#include "core/gl/survey.h"
#include "retrace/jobs/frame_pictures.h"
#include "retrace/jobs/jobs.h"
#include "retrace/timing/machine_monitor.h"
#include "retrace/timing/measurer.h"
#include "retrace/timing/timing_choice.h"

namespace framelane {
namespace {

/// Isolating draws may add this share of the first replay's time to the second. More would time more draws alone, and
/// keep the user waiting longer.
constexpr double isolationShareOfReplay = 0.1;

/// What isolating may spend besides that share, so that it can time draws alone from the first frame on.
constexpr Nanoseconds isolationBudgetAtStart = 5'000'000;

/// Replays the trace once, measures the job's frames in the way that `measuring` says, and sends the results.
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
    FramePictures pictures(scope, replayer, !isFirst);
    replayer.usesGpuClock = job.usesGpuClock && isFirst;
    replayer.framesInFlight = plan.framesInFlight();
    replayer.observers = {&measurer};
    if (job.takesThumbnails && measuring != Measuring::Submissions)
        replayer.observers.insert(replayer.observers.begin(), &pictures);

    MachineMonitor monitor(timebase);
    const bool watchesMachine = plan.timing.isSoftware;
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
        // In the second replay, most of the wait for cores comes from the flushes that isolation adds.
        if (!isFirst)
            conditions.waitForCores = unknown;
        scope.send(conditions);
    }
    if (!pictures.hashes().frames.empty())
        scope.send(pictures.hashes());
    notes.addTraceWarning(batcher.warning());
    sendResults(nullptr);
    // Asking for frames that the trace lacks is an error. If it has some of them, the error waits until the last replay
    // has given those all their times.
    if (!measuredAny || measuring != Measuring::Submissions)
        job.frames.requireWithin("frame", batcher.frame(), batcher.isInFrame());
}

/// The time that the second replay may spend on isolating draws, given how long the first took. If only some frames are
/// measured, they get the allowance of the whole replay.
IsolationBudget budgetAfter(Nanoseconds firstReplay, const MeasuringPlan& plan)
{
    Nanoseconds measured = 1;
    for (const auto& [context, memory] : plan.memories) {
        for (const IsolationMemory::Undisturbed& submission : memory.submissions)
            measured += submission.time;
    }
    return {isolationBudgetAtStart,
            isolationShareOfReplay * std::max(static_cast<double>(firstReplay) / static_cast<double>(measured), 1.0)};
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
