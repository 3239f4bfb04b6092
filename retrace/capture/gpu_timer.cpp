#include "retrace/capture/gpu_timer.h"

#include "core/gl/argument_sizes.h"

namespace framelane::capture {
namespace {

/// Timing each draw takes at most one part in this many of a thread's time. Frames beyond that are timed as a whole.
constexpr Nanoseconds drawBudget = 50;
/// How far the budget may be overdrawn or saved up, so that one slow query does not cost the following frames their
/// times.
constexpr Nanoseconds drawBudgetSlack = 200'000'000;

/// On some drivers a reading of the GPU's clock waits for the GPU, so readings take at most one part in this many.
constexpr Nanoseconds clockBudget = 500;
/// The clocks drift apart by under a microsecond in this time.
constexpr Nanoseconds leastTimeBetweenReadings = 50'000'000;

/// Results that are this old are fetched even if that holds up a threaded driver.
constexpr Nanoseconds overdue = 50'000'000;

/// Bounds the queries of a program that never flushes.
constexpr std::size_t mostTimedDraws = 16384;

/// Charges the time for which it lives to a budget, and counts it as the recorder's.
class BudgetedWork {
public:
    BudgetedWork(ThreadClock& clock, Nanoseconds& restsUntil)
        : m_overhead(clock), m_clock(clock), m_restsUntil(restsUntil)
    {
    }
    ~BudgetedWork()
    {
        m_restsUntil = std::max(m_restsUntil, m_start - drawBudgetSlack) + drawBudget * (m_clock.now() - m_start);
    }

private:
    ThreadClock::Overhead m_overhead;
    ThreadClock& m_clock;
    Nanoseconds& m_restsUntil;
    Nanoseconds m_start = m_clock.now();
};

} // namespace

GpuTimer::GpuTimer(const Gl& gl, bool trustsTimers)
    : m_timers(gl), m_mayTimeDraws(trustsTimers && seesCompletions() && m_timers.elapsedBits() > 0)
{
}

void GpuTimer::beginQueries(RecordWriter& writer, const Function& function)
{
    if (m_draws.size() >= mostTimedDraws || m_programsTargets.contains(GL_TIME_ELAPSED))
        return;
    const BudgetedWork work(writer.clock(), m_drawsRestUntil);
    const bool isCounting = std::ranges::any_of(m_programsTargets, [](GLenum target) {
        return target == GL_SAMPLES_PASSED || target == GL_ANY_SAMPLES_PASSED ||
               target == GL_ANY_SAMPLES_PASSED_CONSERVATIVE;
    });
    const bool hasPixels =
        function.role == Role::Draw || function.role == Role::Begin || function.role == Role::CallList;
    m_draw = {m_timers.stamp()};
    if (hasPixels && !isCounting && m_timers.countsPixels())
        m_draw->pixels = m_timers.begin(GL_SAMPLES_PASSED);
    m_draw->elapsed = m_timers.begin(GL_TIME_ELAPSED);
}

bool GpuTimer::endQueries(RecordWriter& writer)
{
    const BudgetedWork work(writer.clock(), m_drawsRestUntil);
    m_timers.end(GL_TIME_ELAPSED);
    if (m_draw->pixels)
        m_timers.end(GL_SAMPLES_PASSED);
    m_draws.push_back(*std::exchange(m_draw, std::nullopt));
    return true;
}

void GpuTimer::submit(RecordWriter& writer)
{
    if (!std::exchange(m_hasWork, false) || m_hasRetired || !seesCompletions())
        return;
    if (writer.hasStopped()) {
        retire();
        return;
    }
    const ThreadClock::Overhead overhead(writer.clock());
    m_pending.push_back({std::exchange(m_draws, {}), m_timers.stamp(), writer.clock().now()});
    writer.write(SubmitRecord{m_pending.back().flushed});
}

void GpuTimer::collect(RecordWriter& writer, bool driverIsIdle)
{
    if (m_pending.empty() || (!driverIsIdle && writer.clock().now() < m_pending.front().flushed + overdue))
        return;
    const ThreadClock::Overhead overhead(writer.clock());
    const QueryBufferUnbound unbound(m_timers.gl());
    if (m_timers.wasDisjoint()) {
        m_owesDisjoint = true;
        voidPending();
    }
    for (; !m_pending.empty() && m_timers.isReady(m_pending.front().completion); m_pending.pop_front())
        recordCompleted(writer, m_pending.front());
}

void GpuTimer::recordCompleted(RecordWriter& writer, const Pending& pending)
{
    CompletedRecord record{m_timers.result(pending.completion).value_or(0), writer.clock().now(), pending.disjoint};
    if (!pending.draws.empty()) {
        const BudgetedWork work(writer.clock(), m_drawsRestUntil);
        for (const Queries& queries : pending.draws)
            writer.write(SampleRecord{{m_timers.result(queries.stamp), m_timers.result(queries.elapsed),
                                       static_cast<std::int64_t>(m_timers.result(queries.pixels).value_or(unknown))}});
    }
    if (const Nanoseconds start = writer.clock().now(); start >= m_nextClockReading) {
        record.clock = m_timers.readClock([&] { return writer.clock().now(); });
        m_nextClockReading = start + std::max(clockBudget * (writer.clock().now() - start), leastTimeBetweenReadings);
    }
    writer.write(record);
}

void GpuTimer::startFrame(RecordWriter& writer)
{
    m_timesFrame = m_mayTimeDraws && m_drawsRestUntil < writer.clock().now() + drawBudgetSlack;
}

void GpuTimer::followQuery(const Function& function, const Word* words, bool compilesList)
{
    const ArgumentSizes arguments(function, words);
    // A compatibility context lets the program use a name that it never generated, and that the timer has by now.
    if (const int index = function.indexOf(ObjectKind::Query); index >= 0 && !m_hasRetired) {
        const bool isList = function.parameters[index].extent != Extent::Scalar;
        const auto single = fromWord<GLuint>(words[index]);
        const std::span names(isList ? fromWord<const GLuint*>(words[index]) : &single,
                              isList && words[index] ? arguments.amount(0) : !isList);
        if (std::ranges::any_of(names, [this](GLuint name) { return m_timers.hasMade(name); }))
            retire();
    }
    if (compilesList)
        stopTimingDraws(); // Any call of a list might now begin a query.
    if (function.canonical == Fn::glBeginQuery || function.canonical == Fn::glBeginQueryIndexed)
        m_programsTargets.insert(arguments.enumAt(Arg::Target));
    else if (function.canonical == Fn::glEndQuery || function.canonical == Fn::glEndQueryIndexed)
        m_programsTargets.erase(arguments.enumAt(Arg::Target));
}

void GpuTimer::shareDisjoint(GLint& programsAnswer)
{
    if (programsAnswer)
        voidPending();
    programsAnswer |= std::exchange(m_owesDisjoint, false) ? 1 : 0;
}

void GpuTimer::voidPending()
{
    for (Pending& pending : m_pending)
        pending.disjoint = true;
    m_nextClockReading = 0;
}

void GpuTimer::retire()
{
    stopTimingDraws();
    m_hasRetired = true;
    m_draws.clear();
    m_pending.clear();
    m_timers.releaseSpare();
}

} // namespace framelane::capture
