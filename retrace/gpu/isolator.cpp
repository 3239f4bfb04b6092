#include "retrace/gpu/isolator.h"

#include "core/analysis/statistics.h"

#include <cmath>

namespace framelane {
namespace {

/// The median of each figure. The noise is the median distance of `perRun` from its median.
IsolationOverhead medianOverhead(const std::vector<IsolationOverhead>& probes)
{
    const auto medianBy = [&](const auto& measure) {
        std::vector<Nanoseconds> values(probes.size());
        std::ranges::transform(probes, values.begin(), measure);
        return medianOf(std::move(values));
    };
    const Nanoseconds perRun = medianBy(&IsolationOverhead::perRun);
    return {perRun, medianBy(&IsolationOverhead::perQuery), medianBy(&IsolationOverhead::endingQuery),
            medianBy([&](const IsolationOverhead& probe) { return std::abs(probe.perRun - perRun); })};
}

} // namespace

Isolator::Isolator(Timers& timers, Timebase& timebase, const Timing& timing, IsolationMemory& memory)
    : m_timers(timers), m_timebase(timebase), m_timing(timing), m_memory(memory), m_probe(timers, timebase)
{
}

void Isolator::beforeDraw(const Draw& draw, bool countsPixels)
{
    if (m_samples.empty() && !m_memory.submissions.empty()) {
        m_memory.planner->beginSubmission(m_memory.submissions.front().time, m_memory.submissions.front().drawCount);
        m_memory.submissions.pop_front();
    }
    const std::uint64_t place = placeOf(draw);
    const bool opensPass = m_samples.empty() || draw.target != m_target;
    if (m_memory.planner->endsRunBefore(draw.traits) || place != m_place)
        endRun();
    if (m_run.empty())
        m_timers.gl().Finish();
    if (opensPass || place != m_place)
        m_overhead = overheadAt(place, draw.mayProbe, countsPixels);
    m_target = draw.target;
    m_place = place;

    m_samples.emplace_back();
    if (opensPass)
        m_firstOfPass = m_samples.size() - 1;
    Nanoseconds& passCost = m_samples[m_firstOfPass].passCost;
    passCost = std::max(passCost, m_overhead.perRun - m_timing.latency);
}

/// A draw's place is a key for all that decides the overhead of isolating it: its target, and the rough size of the
/// area within the viewport and the scissor box, since a tiler loads and stores only the tiles there. A software driver
/// loads no tiles, so there the target alone is the key.
std::uint64_t Isolator::placeOf(const Draw& draw) const
{
    if (m_timing.isSoftware)
        return draw.target;
    const Gl& gl = m_timers.gl();
    std::array<GLint, 4> viewport = {};
    gl.GetIntegerv(GL_VIEWPORT, viewport.data());
    std::array<GLint, 4> box = viewport;
    if (gl.IsEnabled(GL_SCISSOR_TEST))
        gl.GetIntegerv(GL_SCISSOR_BOX, box.data());
    const auto overlap = [&](std::size_t axis) {
        const std::int64_t end =
            std::min(std::int64_t{viewport[axis]} + viewport[axis + 2], std::int64_t{box[axis]} + box[axis + 2]);
        return static_cast<double>(std::max<std::int64_t>(end - std::max(viewport[axis], box[axis]), 0));
    };
    // Areas up to a few tiles count as equal, and larger ones within a fifth of each other. Finer steps would fit the
    // overhead better, but give more places to probe.
    constexpr double smallestArea = 64 * 64;
    constexpr double stepsInDoubling = 4;
    const auto magnitude =
        static_cast<std::uint64_t>(stepsInDoubling * std::log2(std::max(overlap(0) * overlap(1), smallestArea)));
    return draw.target << 8 ^ magnitude;
}

IsolationOverhead Isolator::overheadAt(std::uint64_t place, bool mayProbe, bool countsPixels)
{
    // Probing takes time, so a place is probed three times at first, for a median, then at visits 2, 4, 8 and so on,
    // and finally at a fixed interval. Only the latest probes are kept, so that the figure follows changes in the
    // machine's speed.
    constexpr int firstProbes = 3;
    constexpr std::size_t probesKept = 7;
    constexpr std::uint32_t longestInterval = 64;
    IsolationMemory::Probes& probes = m_memory.probes[place];
    ++probes.visits;
    const bool isDue =
        probes.latest.empty() || std::has_single_bit(probes.visits) || probes.visits % longestInterval == 0;
    if (mayProbe && isDue && countsPixels == m_timers.countsPixels()) {
        for (const IsolationOverhead& probe : m_probe.measure(probes.latest.empty() ? firstProbes : 1, countsPixels))
            probes.latest.push_back(probe);
        if (probes.latest.size() > probesKept)
            probes.latest.erase(probes.latest.begin());
    }
    if (probes.latest.empty())
        return {.perRun = m_timing.latency, .noise = m_timing.latency};
    return medianOverhead(probes.latest);
}

void Isolator::afterDraw(Timers::Query pixels, Nanoseconds inCall, Nanoseconds afterCall)
{
    if (m_timing.isSoftware) {
        m_samples.back().inCall = inCall;
        m_samples.back().afterCall = std::max<Nanoseconds>(afterCall - m_overhead.endingQuery, 0);
    }
    m_run.push_back(std::move(pixels));
    if (m_memory.planner->addToRun())
        endRun();
}

void Isolator::endRun()
{
    if (m_run.empty())
        return;
    const Nanoseconds start = m_timebase.now();
    m_timers.gl().Finish();
    const Nanoseconds flushTime = m_timebase.now() - start + std::exchange(m_waitedInRun, 0);

    const std::span<IsolatedSample> samples = std::span(m_samples).last(m_run.size());
    const QueryBufferUnbound unbound(m_timers.gl());
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i].pixels = static_cast<std::int64_t>(m_timers.result(m_run[i]).value_or(unknown));
    m_memory.planner->endRun(flushTime, m_overhead, samples);
    m_run.clear();
}

void Isolator::addToRun(Nanoseconds waited)
{
    if (!m_run.empty())
        m_waitedInRun += waited;
}

void Isolator::addResolve(Nanoseconds sinceStartOfSwap)
{
    const Nanoseconds start = m_timebase.now();
    m_timers.gl().Finish();
    if (!m_samples.empty())
        m_samples[m_firstOfPass].passCost +=
            std::max<Nanoseconds>(sinceStartOfSwap + m_timebase.now() - start - m_timing.latency, 0);
}

std::vector<IsolatedSample> Isolator::takeSamples()
{
    endRun();
    return std::exchange(m_samples, {});
}

} // namespace framelane
