#pragma once

#include "core/run/samples.h"

#include <tsl/robin_map.h>

#include <deque>
#include <random>

namespace framelane {

/// What is known of a draw before it is issued.
struct DrawTraits {
    ProgramId program = 0;
    GpuWork work = GpuWork::Draw;
    std::int64_t vertices = unknown;
};

/// What it adds to a run of draws to flush them and wait, in one pass.
struct IsolationOverhead {
    Nanoseconds perRun = 0;
    Nanoseconds perQuery = 0;    ///< For each draw whose pixels are counted
    Nanoseconds endingQuery = 0; ///< What ending such a count takes on the CPU
    Nanoseconds noise = 0;       ///< How much `perRun` varies
};

/// How much time the second replay may spend on the overhead of isolating.
struct IsolationBudget {
    Nanoseconds atStart = 0;
    double share = 0; ///< Of the time that each submission took undisturbed
};

/// Decides which of a context's draws the second replay times together, and divides each run's time among its draws.
///
/// Timing a draw alone can take fifty times as long as the draw, and drown it. So consecutive draws that were cheap in
/// earlier frames are timed as one run. A draw is timed alone if it was costly, if its program is new, if its run
/// proved costly last time, or if its submission was unusually slow in the first replay. Now and then any draw is,
/// the costlier the sooner, which keeps its share of its runs true. For one thread at a time.
class RunPlanner {
public:
    explicit RunPlanner(const IsolationBudget& budget) : m_share(budget.share), m_credit(budget.atStart) {}

    /// `undisturbed` is how long these draws took in the first replay.
    void beginSubmission(Nanoseconds undisturbed, std::uint32_t drawCount);

    /// Names the next draw. True if the open run should end before it.
    bool endsRunBefore(const DrawTraits& draw);

    /// Adds that draw to the open run. True if the run should end with it.
    bool addToRun();

    /// `flushTime` is how long the run took to come back. Fills in what each draw's sample says of its deferred work.
    void endRun(Nanoseconds flushTime, const IsolationOverhead& overhead, std::span<IsolatedSample> samples);

private:
    /// What a draw cost in earlier frames.
    struct History {
        double time = 0;
        double size = 0;
        double inferred = 0;    ///< The time that it was given in runs since it was last timed alone
        bool isSuspect = false; ///< Its last run was costlier than its draws explain
    };

    /// A draw of the open run.
    struct Member {
        DrawTraits traits;
        std::uint64_t identity = 0;
        double expected = 0;
    };

    double expectedTime(const Member& member, double size) const;
    void remember(const Member& member, const History& measured, double expected);

    double m_share;
    Nanoseconds m_credit;
    Nanoseconds m_overhead = 50'000; ///< Of the latest run
    std::deque<Nanoseconds> m_recentSubmissions;

    double m_runTime = 0;        ///< What the draws of a run may be expected to take together
    std::size_t m_runLength = 1; ///< How many draws a run may have
    bool m_isUnusual = false;    ///< The submission was far slower than those before it
    std::minstd_rand m_random{1};
    double m_jitter = 1;

    Member m_next;
    std::vector<Member> m_run;
    double m_runExpected = 0;

    tsl::robin_map<std::uint64_t, std::uint32_t> m_occurrences; ///< Of like draws in this submission
    tsl::robin_map<std::uint64_t, History> m_draws;
    tsl::robin_map<std::uint64_t, History> m_programs; ///< The running mean of each one's draws
};

} // namespace framelane
