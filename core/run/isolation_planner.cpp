#include "core/run/isolation_planner.h"

#include "core/gl/dependencies.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framelane {
namespace {

/// The most draws in a run of draws. It bounds how many must share the blame when one is unexpectedly costly.
constexpr std::size_t longestRunOfDraws = 64;

/// A draw is timed alone again once its inferred times add up to so many full runs of draws. Checking more often would
/// correct a wrong share sooner, and cost more flushes.
constexpr double runsOfDrawsBetweenChecks = 4;

/// Bounds the memory for a traced program whose draws differ in every frame.
constexpr std::size_t mostRememberedDraws = 1 << 18;

/// The uncertainty of the flush-and-wait cost that is subtracted from each timing, as a share of that cost. The cost is
/// the median of a few trial flushes, and on llvmpipe single flushes differ from it by about this much.
constexpr double overheadError = 0.25;

/// Two timings of one costly draw differ by about this share on a quiet machine.
constexpr double timingError = 0.1;

/// A submission is unusual if it took half as long again as the slowest of so many before it. A few frames' worth keeps
/// a slow submission that recurs from counting, and still follows a change of scene.
constexpr std::size_t submissionsCompared = 8;

/// An unusual submission must also be slower by this much, since a short one varies by half through noise alone.
constexpr Nanoseconds leastUnusualExcess = 2'000'000;

/// Budget that was saved or overspent is made up over about so many submissions, so that no one of them bears it all.
constexpr double submissionsToRepay = 4;

/// A submission is planned as at least so many runs of draws, so that an overspent budget still divides its time.
constexpr double fewestRunsOfDraws = 4;

/// A run of draws that has reached this share of its target time is worth a flush, and ends where the shader program
/// changes.
constexpr double shareWorthAFlush = 0.25;

/// The planner divides by the overhead, so a probe that measured next to nothing counts as this much.
constexpr Nanoseconds leastOverhead = 1000;

/// The range of m_jitter. Runs of draws then end at other draws in each frame, which corrects wrongly inferred shares.
constexpr double leastJitter = 0.5;
constexpr double mostJitter = 1.5;

/// A floor under each draw's weight. A draw that weighed nothing would get no share, and so never gain weight again.
constexpr double leastTimePerPixel = 0.1;

/// The first inferred time of a new draw counts so many times over, so that the draw is soon timed alone.
constexpr double newDrawHeadStart = 8;

/// The weight of each draw in its shader program's running mean. More follows a change sooner, and less smooths out
/// noise.
constexpr double weightOfLatestDraw = 0.125;

/// Rough costs in pixels, which only have to rank draws of one shader program: setting up a draw, and one vertex.
constexpr std::int64_t pixelsPerDraw = 256;
constexpr std::int64_t pixelsPerVertex = 16;

std::uint64_t programKey(const DrawTraits& draw)
{
    return keyOf(draw.program, draw.work);
}

/// A measure of a draw's work, in pixels, for comparing draws of one shader program.
double sizeOf(const DrawTraits& draw, std::int64_t pixels)
{
    return static_cast<double>(pixelsPerDraw + pixelsPerVertex * std::max<std::int64_t>(draw.vertices, 0) +
                               std::max<std::int64_t>(pixels, 0));
}

} // namespace

void IsolationPlanner::beginSubmission(Nanoseconds undisturbed, std::uint32_t drawCount)
{
    const Nanoseconds usual = m_recentSubmissions.empty() ? 0 : std::ranges::max(m_recentSubmissions);
    m_isUnusual = undisturbed > usual + std::max(usual / 2, leastUnusualExcess);
    m_recentSubmissions.push_back(undisturbed);
    if (m_recentSubmissions.size() > submissionsCompared)
        m_recentSubmissions.pop_front();

    // Work out how many runs of draws the budget pays for, and so how much time each should hold.
    const auto time = static_cast<double>(undisturbed);
    const auto overhead = static_cast<double>(m_overhead);
    const double flushes = (m_share * time + static_cast<double>(m_credit) / submissionsToRepay) / overhead;
    m_credit += std::llround(m_share * time);
    m_targetTime = std::max(time / std::max(flushes, fewestRunsOfDraws), overhead / 2);

    // An unusual submission probably holds a hitch, so isolating it may cost as much again as the submission took.
    const double affordable = (time + static_cast<double>(std::max<Nanoseconds>(m_credit, 0))) / overhead;
    m_mostMembers = m_isUnusual
                        ? std::min<std::size_t>(1 + static_cast<std::size_t>(drawCount / affordable), longestRunOfDraws)
                        : longestRunOfDraws;

    // History can mislead, as when quads of any size share a program. So it is not used where the draws are costly on
    // average, and few enough to time each alone for about what the budget allows.
    if (drawCount <= 2 * std::max(flushes, fewestRunsOfDraws) && time >= 2 * overhead * drawCount)
        m_mostMembers = 1;

    m_occurrences.clear();
    if (m_draws.size() > mostRememberedDraws)
        m_draws.clear();
}

bool IsolationPlanner::endsRunBefore(const DrawTraits& draw)
{
    const std::uint64_t likeness = keyOf(programKey(draw), draw.vertices);
    m_next = {draw, keyOf(likeness, ++m_occurrences[likeness]), m_targetTime};
    if (const auto known = m_draws.find(m_next.identity); known != m_draws.end())
        m_next.expected = known->second.isSuspect || known->second.inferred > runsOfDrawsBetweenChecks * m_targetTime
                              ? m_targetTime
                              : known->second.time;
    else if (const auto program = m_programs.find(programKey(draw)); program != m_programs.end())
        m_next.expected = program->second.time;
    if (m_members.empty())
        return false;

    // Within a run of draws, each draw's share is only inferred. Ending it where the shader program changes keeps the
    // programs' totals measured.
    const bool changesProgram = programKey(draw) != programKey(m_members.back().traits);
    return m_next.expected >= m_targetTime || (changesProgram && m_membersExpected >= shareWorthAFlush * m_targetTime);
}

bool IsolationPlanner::addToRun()
{
    m_members.push_back(m_next);
    m_membersExpected += m_next.expected;
    return m_next.expected >= m_targetTime || m_membersExpected >= m_jitter * m_targetTime ||
           m_members.size() >= m_mostMembers;
}

double IsolationPlanner::expectedTime(const Member& member, double size) const
{
    const auto known = m_draws.find(member.identity);
    const auto program = m_programs.find(programKey(member.traits));
    if (known == m_draws.end() && program == m_programs.end())
        return 0;
    const History& history = known != m_draws.end() ? known->second : program->second;
    return history.time * size / history.size;
}

void IsolationPlanner::endRun(Nanoseconds flushTime, const IsolationOverhead& overhead,
                              std::span<IsolatedSample> samples)
{
    m_overhead = std::max<Nanoseconds>(overhead.perRun, leastOverhead);

    // An unusual submission is not charged to the budget, except the first, which has none before it to compare with.
    m_credit -= m_isUnusual && m_recentSubmissions.size() > 1 ? 0 : m_overhead;

    m_jitter = std::uniform_real_distribution(leastJitter, mostJitter)(m_random);

    // The flush's time, less the overhead, is divided in proportion to the draws' expected times.
    std::vector<double> sizes, expected, weights;
    Nanoseconds added = overhead.perRun;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sizes.push_back(sizeOf(m_members[i].traits, samples[i].pixels));
        expected.push_back(expectedTime(m_members[i], sizes[i]));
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
        // The error from sharing a flush: half the draw's share, plus all of any surprise, which any one draw may have
        // caused. It cannot exceed the time that the other draws were given.
        const double sharing = std::min(share / 2 + surprise, work - share);
        samples[i].deferred = std::llround(share);
        samples[i].slack = std::llround(slack);
        samples[i].unexpected = std::llround(std::max(share - slack - (1 + timingError) * expected[i], 0.0));
        samples[i].margin = std::llround(part * noise + timingError * share + sharing);
        remember(m_members[i],
                 {share, sizes[i], samples.size() > 1 ? share : 0, samples.size() > 1 && surprise > m_targetTime},
                 expected[i]);
    }
    m_members.clear();
    m_membersExpected = 0;
}

void IsolationPlanner::remember(const Member& member, const History& measured, double expected)
{
    const auto [entry, isNew] = m_draws.try_emplace(member.identity);
    History& draw = entry.value();
    // The new time is averaged with the expected one. It replaces the old time if it was measured alone and the old one
    // was inferred, or if it is far lower, since a disturbance only ever adds time.
    const bool wasAlone = measured.inferred == 0;
    const bool replaces = isNew || (wasAlone && draw.inferred > 0) || measured.time < expected / 2;
    draw = {replaces ? measured.time : (expected + measured.time) / 2, measured.size,
            wasAlone ? 0 : draw.inferred + (isNew ? newDrawHeadStart : 1) * measured.inferred, measured.isSuspect};

    History& program = m_programs.try_emplace(programKey(member.traits), measured).first.value();
    program.time = std::lerp(program.time, measured.time, weightOfLatestDraw);
    program.size = std::lerp(program.size, measured.size, weightOfLatestDraw);
}

} // namespace framelane
