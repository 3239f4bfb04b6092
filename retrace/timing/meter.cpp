#include "retrace/timing/meter.h"

#include <utility>

namespace framelane {

Meter::Meter(const Gl& gl, Host& host, ContextId context, Pass pass, std::function<void(Submission)> deliver)
    : m_host(host), m_timers(gl, host), m_context(context), m_pass(pass), m_deliver(std::move(deliver))
{
    readClockIfDue();
}

void Meter::open(Counters counters)
{
    if (m_draw)
        return;
    if (m_pass == Pass::Isolated)
        m_timers.gl().Finish();
    if (m_open.draws.empty())
        m_open.submission.opened = m_host.now();
    Queries& queries = m_draw.emplace();
    if (counters.stamp && m_pass == Pass::Queries && m_timers.timestampBits() > 0)
        queries.stamp = m_timers.stamp();
    if (counters.pixels && usesPixels())
        queries.pixels = m_timers.begin(GL_SAMPLES_PASSED);
    if (counters.elapsed && usesElapsed())
        queries.elapsed = m_timers.begin(GL_TIME_ELAPSED);
}

const Meter::Queries& Meter::close(Nanoseconds start)
{
    open({false, false, false}); // Its glBegin came before measuring did.
    if (m_draw->elapsed)
        m_timers.end(GL_TIME_ELAPSED);
    if (m_draw->pixels)
        m_timers.end(GL_SAMPLES_PASSED);
    if (m_pass == Pass::Isolated) {
        m_timers.gl().Finish();
        m_open.submission.samples.push_back({.elapsed = m_host.now() - start});
    }
    m_open.draws.push_back(*std::exchange(m_draw, std::nullopt));
    return m_open.draws.back();
}

void Meter::submit(const Completion& completion)
{
    if (m_open.draws.empty())
        return;
    m_open.completion = completion.valid() ? completion : m_host.submit(m_timers.gl());
    m_submitted.push_back(std::exchange(m_open, {}));
}

void Meter::collect(bool waits)
{
    const auto nextIsDone = [&] {
        return !m_submitted.empty() && (waits || m_host.isDone(m_submitted.front().completion));
    };
    if (!nextIsDone())
        return;
    // With a query buffer bound, our results would go into it.
    const Gl& gl = m_timers.gl();
    const bool hasQueryBuffers = m_pass != Pass::Undisturbed && gl.has("GL_ARB_query_buffer_object");
    const GLuint queryBuffer = hasQueryBuffers ? gl.name(GL_QUERY_BUFFER_BINDING) : 0;
    if (queryBuffer)
        gl.BindBuffer(GL_QUERY_BUFFER, 0);

    for (; nextIsDone(); m_submitted.pop_front()) {
        Pending& pending = m_submitted.front();
        Submission& submission = pending.submission;
        submission.context = m_context;
        submission.drawCount = pending.draws.size();
        submission.isolated = m_pass == Pass::Isolated;
        submission.completed = pending.completion.get();
        submission.samples.resize(m_pass == Pass::Undisturbed ? 0 : pending.draws.size());
        for (std::size_t i = 0; i < submission.samples.size(); ++i) {
            GpuSample& sample = submission.samples[i];
            sample.stamp = m_timers.result(pending.draws[i].stamp);
            sample.elapsed = sample.elapsed ? sample.elapsed : m_timers.result(pending.draws[i].elapsed);
            sample.pixels = static_cast<std::int64_t>(m_timers.result(pending.draws[i].pixels).value_or(unknown));
        }
        checkDisjoint();
        readClockIfDue();
        submission.clock = std::exchange(m_clock, {});
        m_deliver(std::move(submission));
    }
    if (queryBuffer)
        gl.BindBuffer(GL_QUERY_BUFFER, queryBuffer);
}

void Meter::checkDisjoint()
{
    if (m_pass != Pass::Queries || !m_timers.wasDisjoint())
        return;
    for (Pending& pending : m_submitted)
        pending.submission.disjoint = true;
    m_open.submission.disjoint = !m_open.draws.empty();
    m_nextClockReading = 0;
}

void Meter::readClockIfDue()
{
    const Nanoseconds start = m_host.now();
    if (m_pass != Pass::Queries || m_timers.timestampBits() == 0 || start < m_nextClockReading)
        return;
    m_clock.push_back(m_timers.readClock());
    // On some drivers a reading waits for the GPU, so they get a hundredth of the time at most.
    const Nanoseconds cost = m_host.now() - start;
    m_nextClockReading = start + std::max<Nanoseconds>(100 * cost, 2'000'000);
}

} // namespace framelane
