#include "retrace/timing/measurer.h"

#include "core/base/file.h"
#include "core/base/text.h"

#include <unistd.h>

#include <algorithm>
#include <fcntl.h>

namespace framelane {
namespace {

/// A submission is ended after this many draws, which bounds the queries that a frame of a million draws would hold.
constexpr std::size_t maxDrawsInSubmission = 16384;

/// GL errors are no longer reported after this many. Each report adds to its call's time, and by then the user has seen
/// what fails.
constexpr std::uint64_t maxTimedGlErrors = 10'000;

/// The memory that this process has in RAM, or `unknown`.
std::int64_t residentBytes()
{
    static const Descriptor file(open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
    char text[128] = {};
    const auto pages = split(pread(file.number(), text, sizeof text - 1, 0) > 0 ? text : "", ' ');
    return pages.size() > 1 ? parseNumber<std::int64_t>(pages[1]).value_or(0) * sysconf(_SC_PAGESIZE) : unknown;
}

/// Whether a function makes the driver start the work that was issued before it.
bool submitsWork(const Function& function)
{
    return function.role == Role::Flush || function.role == Role::Readback;
}

/// Whether a call may start the work issued before it, or give the GPU or the driver's thread work that belongs to no
/// draw. A run of draws must end before such a call.
bool interruptsDraws(const Step& step)
{
    // Programs stream small buffer uploads between their draws. Ending the run of draws at each would cost more than
    // the uploads distort.
    constexpr std::uint64_t largeUpload = 1 << 16;
    const Function& function = step.function();
    switch (function.role) {
    case Role::Swap:
    case Role::Wait:
    case Role::Compile:
    case Role::TextureUpload: return true;
    case Role::BufferUpload: return step.detail().bytes >= largeUpload;
    default:
        return function.canonical == Fn::glFenceSync || (step.detail().window && step.detail().window->synchronizes());
    }
}

/// Cuts an outline down to its first `count` calls.
void truncate(CallBatch& outline, std::size_t count)
{
    outline.times.resize(count);
    outline.functions.resize(count);
    std::erase_if(outline.draws, [&](const DrawNote& draw) { return draw.call >= count; });
    std::erase_if(outline.marks, [&](const Mark& mark) { return mark.call >= count; });
    std::erase_if(outline.waits, [&](const Wait& wait) { return wait.row >= count; });
    for (CallSegment& segment : outline.segments) {
        segment.count = std::min<std::size_t>(segment.count, count);
        count -= segment.count;
    }
}

} // namespace

Measurer::Lane::Lane(const Gl& gl, Measurer& owner, ContextId context)
    : meter(gl, owner.m_timebase,
            {context, owner.m_measuring, owner.m_plan.timing, owner.m_plan.memories[context], owner.m_deliver})
{
    MeasuringPlan& plan = owner.m_plan;
    if (owner.m_measuring == Measuring::Isolation) {
        if (!plan.memories[context].planner)
            plan.memories[context].planner.emplace(plan.budget);
        return;
    }
    waits.emplace(owner.m_timebase, meter, plan.timing, !plan.device.threading.empty(),
                  [&owner](const Batch& batch, const Wait& wait) {
                      const std::lock_guard lock(owner.m_mutex);
                      owner.m_waits[&batch].push_back(wait);
                  });
    waits->chargesDeferredWork &= !plan.inLoop;
}

Measurer::Measurer(Timebase& timebase, Measuring measuring, MeasuringPlan& plan,
                   std::function<void(Submission)> deliver)
    : m_timebase(timebase), m_measuring(measuring), m_plan(plan), m_deliver(std::move(deliver))
{
}

CallBatch Measurer::takeOutline(Batch& batch)
{
    CallBatch outline = std::move(batch.outline);
    outline.waits = takeWaits(batch);
    const std::lock_guard lock(m_mutex);
    outline.marks.insert(outline.marks.end(), m_marks.begin(), m_marks.end());
    m_marks.clear();
    std::ranges::stable_sort(outline.marks, {}, &Mark::call);
    truncate(outline, std::ranges::find(outline.times, unknown, &CpuTime::start) - outline.times.begin());
    return outline;
}

std::vector<Wait> Measurer::takeWaits(const Batch& batch)
{
    const std::lock_guard lock(m_mutex);
    std::vector<Wait> waits = std::exchange(m_waits[&batch], {});
    std::ranges::stable_sort(waits, {}, &Wait::row);
    return waits;
}

Measurer::Lane& Measurer::laneOf(ReplayContext& context)
{
    const std::lock_guard lock(m_mutex);
    return m_lanes.try_emplace(context.spec.id, context.gl(), *this, context.spec.id).first->second;
}

bool Measurer::before(const Step& step)
{
    if (!step.context || step.context->inBlock)
        return true;
    const Function& function = step.function();
    Lane& lane = laneOf(*step.context);
    lane.usesSubroutines |= function.canonical == Fn::glUniformSubroutinesuiv;
    if (lane.waits && step.batch.measured)
        lane.waits->before(step);

    const bool concernsQueries = function.role == Role::Query || function.role == Role::QueryResult ||
                                 function.canonical == Fn::glDeleteQueries || function.canonical == Fn::glGetIntegerv ||
                                 function.canonical == Fn::glBeginConditionalRender;
    if (concernsQueries)
        return m_measuring == Measuring::Submissions ||
               lane.tracedQueries.before(step, !m_plan.inLoop && step.batch.measured);

    if (step.batch.measured && step.opensWork()) {
        openDraw(lane, step);
    } else if (submitsWork(function)) {
        // The meter flushes here in the call's place, so after() adds the flush's time to the call's.
        const Nanoseconds start = m_timebase.now();
        lane.meter.submit();
        lane.flushTime = m_timebase.now() - start;
    } else if (lane.meter.isolator() && interruptsDraws(step)) {
        lane.meter.isolator()->endRun();
    }
    return true;
}

void Measurer::openDraw(Lane& lane, const Step& step)
{
    const Detail& detail = step.detail();
    const Detail& carrier = lane.meter.isolator() ? step.detailOfDraw() : detail;
    // The overhead probe must not run if subroutines are in use, since changing the shader program resets them. Neither
    // probe nor queries may run while a display list is compiled, since their calls would go into the list.
    const bool compilesList = step.context->compilingList;
    const Meter::Draw draw{{{carrier.program, carrier.work, carrier.vertices},
                            detail.targetKey,
                            detail.hasFramebuffer && !lane.usesSubroutines && !compilesList},
                           detail.isMultiview,
                           detail.opensBlock,
                           detail.opensBlock || detail.work == GpuWork::Draw ||
                               step.function().canonical == Fn::glCopyPixels};
    lane.meter.open(draw, compilesList ? Meter::Counters{false, false, false} : lane.tracedQueries.freeCounters());
    if (detail.isMultiview && m_measuring == Measuring::Queries && notes)
        notes->add(ReplayNote::Kind::Replay, &step.command(),
                   "timer queries are undefined in a multiview framebuffer, so its draws have no time; timing by "
                   "isolation gives them one");
}

void Measurer::after(const Step& step)
{
    if (step.context && !step.context->inBlock) {
        Lane& lane = laneOf(*step.context);
        const Function& function = step.function();
        CpuTime* time = step.time();
        if (time && step.closesWork()) {
            lane.tracedQueries.noteDraw(lane.meter.close(time->duration));
        } else if (time && submitsWork(function)) {
            *time = {time->start - lane.flushTime, time->duration + lane.flushTime};
        } else if (time && lane.meter.isolator() && time->duration >= longCall) {
            lane.meter.isolator()->addToRun(time->duration);
        }
        if (time && lane.waits)
            lane.waits->after(step);

        if (function.canonical == Fn::glFinish) {
            // glFinish flushes as it starts, except on a threaded driver, where that moment cannot be seen.
            const Nanoseconds now = m_timebase.now();
            lane.meter.submit(completedAt(now), time && m_plan.device.threading.empty() ? time->start : now);
        } else if (lane.meter.drawsInSubmission() >= maxDrawsInSubmission) {
            lane.meter.submit();
        }
        if (lane.meter.drawsInSubmission() == 0)
            lane.meter.collect(false);
    }
    if (step.detail().endsFrame && step.batch.measured)
        afterFrame(step);
}

void Measurer::afterFrame(const Step& step)
{
    if (m_measuring != Measuring::Isolation && !m_plan.inLoop) {
        const Mark resident{step.index, Mark::Kind::Resident, static_cast<std::uint64_t>(residentBytes())};
        const std::lock_guard lock(m_mutex);
        m_marks.push_back(resident);
    }
    if (notes && notes->glErrors() > maxTimedGlErrors && step.context && !step.context->isBusy()) {
        step.context->gl().Disable(GL_DEBUG_OUTPUT);
        if (!m_errorsMuted.exchange(true))
            notes->add(ReplayNote::Kind::Replay, &step.command(),
                       "GL errors are not counted from here on, to keep timings true");
    }
}

void Measurer::swapped(const Step& step, const SwapOutcome& outcome)
{
    Lane& lane = laneOf(*step.context);
    if (step.time() && lane.waits)
        lane.waits->swapped(step, outcome);
    if (step.time() && lane.meter.isolator() && outcome.resolved)
        lane.meter.isolator()->addResolve(step.time()->duration);
    lane.meter.submit(outcome.completion, outcome.flushed);
}

void Measurer::tookLong(const Step& step)
{
    if (step.context && !step.context->inBlock && m_measuring != Measuring::Isolation)
        laneOf(*step.context).waits->tookLong(step);
}

void Measurer::resumed(ReplayContext& context)
{
    if (m_measuring != Measuring::Isolation && !context.inBlock)
        laneOf(context).waits->resume();
}

void Measurer::leaving(ReplayContext& context)
{
    if (context.inBlock)
        return;
    Meter& meter = laneOf(context).meter;
    meter.submit();
    meter.collect(false);
}

void Measurer::ending(ReplayContext& context)
{
    Lane& lane = laneOf(context);
    lane.meter.collect(true);
    lane.tracedQueries.forget();
    if (lane.meter.isolator())
        lane.meter.isolator()->releaseProbe();
    lane.meter.timers().releaseSpare();
}

} // namespace framelane
