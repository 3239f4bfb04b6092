#include "retrace/timing/measurer.h"

#include "core/base/file.h"
#include "core/base/text.h"

#include <unistd.h>

#include <algorithm>

namespace framelane {
namespace {

/// Bounds the queries that a frame of a million draws would hold.
constexpr std::size_t maxDrawsInSubmission = 16384;
constexpr std::uint64_t maxTimedGlErrors = 10'000;

std::int64_t residentBytes()
{
    static const InputFile file("/proc/self/statm");
    char text[128];
    const auto pages = split({text, file.read(0, text, sizeof text)}, ' ');
    return pages.size() > 1 ? parseNumber<std::int64_t>(pages[1]).value_or(0) * sysconf(_SC_PAGESIZE) : unknown;
}

/// After these the driver has begun the work before them.
bool submitsWork(const Function& function)
{
    return function.role == Role::Flush || function.role == Role::Readback;
}

void truncate(CallBatch& outline, std::size_t count)
{
    outline.times.resize(count);
    outline.functions.resize(count);
    std::erase_if(outline.draws, [&](const DrawNote& draw) { return draw.call >= count; });
    std::erase_if(outline.marks, [&](const Mark& mark) { return mark.call >= count; });
    for (CallRun& run : outline.runs) {
        run.count = std::min<std::size_t>(run.count, count);
        count -= run.count;
    }
}

} // namespace

Measurer::Measurer(Host& host, Pass pass, Timing timing, std::function<void(Submission)> deliver)
    : m_host(host), m_pass(pass), m_timing(std::move(timing)), m_deliver(std::move(deliver))
{
}

CallBatch Measurer::takeOutline(Batch& batch)
{
    CallBatch outline = std::move(batch.outline);
    const std::lock_guard lock(m_mutex);
    outline.marks.insert(outline.marks.end(), m_marks.begin(), m_marks.end());
    m_marks.clear();
    std::ranges::stable_sort(outline.marks, {}, &Mark::call);
    truncate(outline, std::ranges::find(outline.times, unknown, &CpuTime::start) - outline.times.begin());
    return outline;
}

Measurer::Lane& Measurer::laneOf(ReplayContext& context)
{
    const std::lock_guard lock(m_mutex);
    return m_lanes.try_emplace(context.spec.id, context.gl(), *this, context.spec.id).first->second;
}

bool Measurer::before(const Step& step)
{
    const Function& function = step.function();
    const bool concernsQueries = function.role == Role::Query || function.role == Role::QueryResult ||
                                 function.stem == Fn::glDeleteQueries || function.stem == Fn::glGetIntegerv ||
                                 function.stem == Fn::glBeginConditionalRender;
    if (!step.context || step.context->inBlock)
        return true;
    if (concernsQueries)
        return m_pass == Pass::Undisturbed ||
               laneOf(*step.context).ownQueries.before(step, !inLoop && step.batch.measured);
    if (step.batch.measured && step.opensWork()) {
        Lane& lane = laneOf(*step.context);
        Meter::Counters counters = lane.ownQueries.freeCounters();
        counters.pixels &=
            step.detail().opensBlock || step.detail().work == GpuWork::Draw || function.stem == Fn::glCopyPixels;
        // Queries would be compiled into the list along with the draw.
        lane.meter.open(step.context->compilingList ? Meter::Counters{false, false, false} : counters);
    } else if (submitsWork(function)) {
        // The flush is the call's own work, so its time counts as the call's.
        const Nanoseconds start = m_host.now();
        Lane& lane = laneOf(*step.context);
        lane.meter.submit();
        lane.flushTime = m_host.now() - start;
    }
    return true;
}

void Measurer::after(const Step& step)
{
    if (step.batch.measured && step.closesWork()) {
        Lane& lane = laneOf(*step.context);
        lane.ownQueries.noteDraw(lane.meter.close(startOfWork(lane, step)));
        if (lane.meter.drawsInSubmission() >= maxDrawsInSubmission)
            leaving(*step.context);
    } else if (step.context && !step.context->inBlock && submitsWork(step.function())) {
        Lane& lane = laneOf(*step.context);
        if (CpuTime* time = step.time())
            *time = {time->start - lane.flushTime, time->duration + lane.flushTime};
        lane.meter.collect(false);
    } else if (step.context && !step.context->inBlock && step.function().stem == Fn::glFinish) {
        Meter& meter = laneOf(*step.context).meter;
        meter.submit(completedAt(m_host.now()));
        meter.collect(false);
    }
    if (!step.detail().endsFrame || !step.batch.measured)
        return;
    mark(step, Mark::Kind::Resident, residentBytes());
    if (notes && notes->glErrors() > maxTimedGlErrors && step.context && !step.context->isBusy()) {
        step.context->gl().Disable(GL_DEBUG_OUTPUT);
        if (!m_errorsMuted.exchange(true))
            notes->add(ReplayNote::Kind::Replay, &step.command(),
                       "GL errors are not counted from here on, to keep timings true");
    }
}

Nanoseconds Measurer::startOfWork(Lane& lane, const Step& step) const
{
    const CpuTime& call = *step.time();
    if (!m_timing.worksInsideCalls)
        return call.start + call.duration;
    // A first draw that takes far longer than its vertices can is the driver compiling, which is CPU time.
    const bool isFirstUse = step.detail().program != 0 && lane.programsUsed.insert(step.detail().program).second;
    const bool compiled = isFirstUse && step.detail().work == GpuWork::Draw &&
                          call.duration > 300'000 + 500 * std::max<std::int64_t>(step.detail().vertices, 0);
    return compiled && !inLoop ? call.start + call.duration : call.start;
}

void Measurer::swapped(const Step& step, const Completion& completion)
{
    laneOf(*step.context).meter.submit(completion);
}

void Measurer::waited(const Step& step, Nanoseconds duration)
{
    laneOf(*step.context).meter.collect(false);
    if (step.batch.measured)
        mark(step, Mark::Kind::Waited, duration);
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
    lane.ownQueries.forget();
    lane.meter.timers().releaseSpare();
}

void Measurer::mark(const Step& step, Mark::Kind kind, std::int64_t value)
{
    const std::lock_guard lock(m_mutex);
    if (m_pass != Pass::Isolated)
        m_marks.push_back({step.index, kind, static_cast<std::uint64_t>(value)});
}

} // namespace framelane
