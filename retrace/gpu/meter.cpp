#include "retrace/gpu/meter.h"

#include <utility>

namespace framelane {

Meter::Meter(const Gl& gl, Timebase& timebase, Setup setup)
    : m_timebase(timebase), m_timers(gl), m_setup(std::move(setup))
{
    if (m_setup.measuring == Measuring::Isolation)
        m_isolator.emplace(m_timers, timebase, m_setup.timing, m_setup.memory);
    readClockIfDue();
}

void Meter::open(const Draw& draw, Counters counters)
{
    if (m_draw)
        return;
    if (m_isolator)
        m_isolator->beforeDraw(draw, counters.pixels && usesPixels());
    if (m_open.draws.empty())
        m_open.submission.opened = m_timebase.now();

    Queries& queries = m_draw.emplace();
    m_drawIsBlock = draw.isBlock;
    if (counters.stamp && !draw.isMultiview && m_setup.measuring == Measuring::Queries && m_timers.timestampBits() > 0)
        queries.stamp = m_timers.stamp();
    if (counters.pixels && draw.hasPixels && usesPixels())
        queries.pixels = m_timers.begin(GL_SAMPLES_PASSED);
    if (counters.elapsed && !draw.isMultiview && usesElapsed())
        queries.elapsed = m_timers.begin(GL_TIME_ELAPSED);
}

const Meter::Queries& Meter::close(Nanoseconds callTime)
{
    // No draw is open if its glBegin came before measuring began. It then gets an entry with no queries.
    open({{.mayProbe = false}}, {false, false, false});
    const Nanoseconds start = m_isolator ? m_timebase.now() : 0;
    if (m_draw->elapsed)
        m_timers.end(GL_TIME_ELAPSED);
    if (m_draw->pixels)
        m_timers.end(GL_SAMPLES_PASSED);
    if (m_isolator)
        m_isolator->afterDraw(m_draw->pixels, callTime, m_drawIsBlock ? m_timebase.now() - start : 0);
    m_open.draws.push_back(*std::exchange(m_draw, std::nullopt));
    return m_open.draws.back();
}

void Meter::submit()
{
    if (m_open.draws.empty())
        return;
    const Completion completion = m_isolator ? completedAt(0) : m_timebase.submit(m_timers.gl());
    submit(completion, m_timebase.now());
}

void Meter::submit(const Completion& completion, Nanoseconds flushed)
{
    if (m_open.draws.empty())
        return;
    if (m_isolator)
        m_open.submission.isolated = m_isolator->takeSamples();
    m_open.completion = completion;
    m_open.submission.flushed = flushed;
    m_submitted.push_back(std::exchange(m_open, {}));
}

void Meter::collect(bool waits)
{
    for (; !m_submitted.empty() && (waits || m_timebase.isDone(m_submitted.front().completion));
         m_submitted.pop_front()) {
        Pending& pending = m_submitted.front();
        Submission& submission = pending.submission;
        submission.context = m_setup.context;
        submission.drawCount = pending.draws.size();
        submission.completed = pending.completion.get();
        if (m_setup.measuring == Measuring::Queries)
            readResults(pending);
        if (m_setup.measuring == Measuring::Submissions)
            m_setup.memory.submissions.push_back(
                {submission.completed - std::max(submission.opened, m_lastCompleted), submission.drawCount});
        m_lastCompleted = submission.completed;
        m_setup.deliver(std::move(submission));
    }
}

void Meter::readResults(Pending& pending)
{
    const QueryBufferUnbound unbound(m_timers.gl());
    for (const Queries& queries : pending.draws)
        pending.submission.samples.push_back(
            {m_timers.result(queries.stamp), m_timers.result(queries.elapsed),
             static_cast<std::int64_t>(m_timers.result(queries.pixels).value_or(unknown))});
    checkDisjoint();
    readClockIfDue();
    pending.submission.clock = std::exchange(m_clock, {});
}

bool Meter::hadWorkAfter(Nanoseconds moment)
{
    return m_draw || !m_open.draws.empty() || idleSince().value_or(moment + 1) > moment;
}

std::optional<Nanoseconds> Meter::idleSince()
{
    if (m_submitted.empty())
        return m_lastCompleted;
    const Completion& last = m_submitted.back().completion;
    return m_timebase.isDone(last) ? std::optional(last.get()) : std::nullopt;
}

void Meter::checkDisjoint()
{
    if (m_setup.measuring != Measuring::Queries || !m_timers.wasDisjoint())
        return;
    for (Pending& pending : m_submitted)
        pending.submission.disjoint = true;
    m_open.submission.disjoint = !m_open.draws.empty();
    m_nextClockReading = 0;
}

void Meter::readClockIfDue()
{
    const Nanoseconds start = m_timebase.now();
    if (m_setup.measuring != Measuring::Queries || m_timers.timestampBits() == 0 || start < m_nextClockReading)
        return;
    m_clock.push_back(m_timers.readClock([this] { return m_timebase.now(); }));
    // On some drivers a reading waits for the GPU, so readings get a hundredth of the time at most.
    constexpr Nanoseconds intervalPerCost = 100;
    // Where readings are cheap, more of them would add data to send and little to the fit of the clocks.
    constexpr Nanoseconds shortestInterval = 2'000'000;
    const Nanoseconds cost = m_timebase.now() - start;
    m_nextClockReading = start + std::max(intervalPerCost * cost, shortestInterval);
}

} // namespace framelane
