#include "core/run/run_planner.h"

#include "core/gl/dependencies.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

/// Bounds how many draws must share the blame when one of them is unexpectedly costly.
constexpr std::size_t longestRun = 64;

/// A draw is timed alone again once its shares of runs add up to so many whole runs.
constexpr double runsBetweenChecks = 4;

/// Bounds the memory of a program whose draws differ in every frame.
constexpr std::size_t mostRememberedDraws = 1 << 18;

/// The overhead is a median of a few probes, and on llvmpipe single runs differ from it by about this share.
constexpr double overheadError = 0.25;

/// Two timings of one costly draw differ by about this share on a quiet machine.
constexpr double timingError = 0.1;

std::uint64_t programKey(const DrawTraits& draw)
{
    return keyOf(draw.program, draw.work);
}

/// A measure of a draw's work, in pixels, for comparing draws of one program. Setting up a draw counts as 16x16
/// pixels, and a vertex as 16.
double sizeOf(const DrawTraits& draw, std::int64_t pixels)
{
    return static_cast<double>(256 + 16 * std::max<std::int64_t>(draw.vertices, 0) + std::max<std::int64_t>(pixels, 0));
}

} // namespace

void RunPlanner::beginSubmission(Nanoseconds undisturbed, std::uint32_t drawCount)
{
    constexpr std::size_t submissionsCompared = 8;
    constexpr Nanoseconds leastExcess = 2'000'000;
    const Nanoseconds usual = m_recentSubmissions.empty() ? 0 : std::ranges::max(m_recentSubmissions);
    m_isUnusual = undisturbed > usual + std::max(usual / 2, leastExcess);
    m_recentSubmissions.push_back(undisturbed);
    if (m_recentSubmissions.size() > submissionsCompared)
        m_recentSubmissions.pop_front();

    // A quarter of what was saved or overspent so far is made up in this submission.
    const auto time = static_cast<double>(undisturbed);
    const auto overhead = static_cast<double>(m_overhead);
    const double runs = (m_share * time + static_cast<double>(m_credit) / 4) / overhead;
    m_credit += std::llround(m_share * time);
    constexpr double fewestRuns = 4;
    m_runTime = std::max(time / std::max(runs, fewestRuns), overhead / 2);

    // An unusual submission is worth as much time again as it took.
    const double affordable = (time + static_cast<double>(std::max<Nanoseconds>(m_credit, 0))) / overhead;
    m_runLength = m_isUnusual ? std::min<std::size_t>(1 + static_cast<std::size_t>(drawCount / affordable), longestRun)
                              : longestRun;

    m_occurrences.clear();
    if (m_draws.size() > mostRememberedDraws)
        m_draws.clear();
}

bool RunPlanner::endsRunBefore(const DrawTraits& draw)
{
    const std::uint64_t likeness = keyOf(programKey(draw), draw.vertices);
    m_next = {draw, keyOf(likeness, ++m_occurrences[likeness]), m_runTime};
    if (const auto known = m_draws.find(m_next.identity); known != m_draws.end())
        m_next.expected = known->second.isSuspect || known->second.inferred > runsBetweenChecks * m_runTime
                              ? m_runTime
                              : known->second.time;
    else if (const auto program = m_programs.find(programKey(draw)); program != m_programs.end())
        m_next.expected = program->second.time;
    if (m_run.empty())
        return false;

    // Within a run, shares are inferred. So programs are kept apart wherever both sides are worth a measurement.
    const bool changesProgram = programKey(draw) != programKey(m_run.back().traits);
    return m_next.expected >= m_runTime || (changesProgram && m_runExpected >= m_runTime / 4);
}

bool RunPlanner::addToRun()
{
    m_run.push_back(m_next);
    m_runExpected += m_next.expected;
    return m_next.expected >= m_runTime || m_runExpected >= m_jitter * m_runTime || m_run.size() >= m_runLength;
}

double RunPlanner::expectedTime(const Member& member, double size) const
{
    const auto known = m_draws.find(member.identity);
    const auto program = m_programs.find(programKey(member.traits));
    if (known == m_draws.end() && program == m_programs.end())
        return 0;
    const History& history = known != m_draws.end() ? known->second : program->second;
    return history.time * size / history.size;
}

void RunPlanner::endRun(Nanoseconds flushTime, const IsolationOverhead& overhead, std::span<IsolatedSample> samples)
{
    m_overhead = std::max<Nanoseconds>(overhead.perRun, 1000);
    m_credit -= m_isUnusual && m_recentSubmissions.size() > 1 ? 0 : m_overhead;

    // Runs end at other draws in each frame, so that shares which were inferred wrongly get put right.
    m_jitter = std::uniform_real_distribution(0.5, 1.5)(m_random);

    // No draw weighs nothing, or it could never gain a share again.
    constexpr double leastTimePerPixel = 0.1;
    std::vector<double> sizes, expected, weights;
    Nanoseconds added = overhead.perRun;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sizes.push_back(sizeOf(m_run[i].traits, samples[i].pixels));
        expected.push_back(expectedTime(m_run[i], sizes[i]));
        weights.push_back(std::max(expected[i], leastTimePerPixel * sizes[i]));
        added += samples[i].pixels == unknown ? 0 : overhead.perQuery;
    }
    const double weight = std::reduce(weights.begin(), weights.end());
    const auto work = static_cast<double>(std::max<Nanoseconds>(flushTime - added, 0));
    const double noise = static_cast<double>(overhead.noise) + overheadError * static_cast<double>(added);
    const double surprise = std::max(work - 2 * weight - noise, 0.0);

    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double part = weights[i] / weight;
        const double share = part * work;
        const double slack = std::min(share, part * noise);
        // A share can be wrong by what the others of its run hold, and any of them may be the cause of a surprise.
        const double sharing = std::min(share / 2 + surprise, work - share);
        samples[i].deferred = std::llround(share);
        samples[i].slack = std::llround(slack);
        samples[i].unexpected = std::llround(std::max(share - slack - (1 + timingError) * expected[i], 0.0));
        samples[i].margin = std::llround(part * noise + timingError * share + sharing);
        remember(m_run[i],
                 {share, sizes[i], samples.size() > 1 ? share : 0, samples.size() > 1 && surprise > m_runTime},
                 expected[i]);
    }
    m_run.clear();
    m_runExpected = 0;
}

void RunPlanner::remember(const Member& member, const History& measured, double expected)
{
    const auto [entry, isNew] = m_draws.try_emplace(member.identity);
    History& draw = entry.value();
    // A draw that was never timed alone is due for that sooner. What was measured counts for more than what was
    // inferred, and a far lower time is believed at once, since a disturbance only ever adds time.
    constexpr double headStart = 8;
    const bool wasAlone = measured.inferred == 0;
    const bool replaces = isNew || (wasAlone && draw.inferred > 0) || measured.time < expected / 2;
    draw = {replaces ? measured.time : (expected + measured.time) / 2, measured.size,
            wasAlone ? 0 : draw.inferred + (isNew ? headStart : 1) * measured.inferred, measured.isSuspect};

    constexpr double weightOfLatest = 0.125;
    History& program = m_programs.try_emplace(programKey(member.traits), measured).first.value();
    program.time = std::lerp(program.time, measured.time, weightOfLatest);
    program.size = std::lerp(program.size, measured.size, weightOfLatest);
}

} // namespace framelane
