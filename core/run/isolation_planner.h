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

/// The time that flushing and waiting add to a run of draws, as measured on one pass's target.
struct IsolationOverhead {
    Nanoseconds perRun = 0;      ///< For each run of draws
    Nanoseconds perQuery = 0;    ///< For each draw whose pixels are counted
    Nanoseconds endingQuery = 0; ///< The CPU time of ending the query that counts a draw's pixels
    Nanoseconds noise = 0;       ///< How much `perRun` varies
};

/// How much time the second replay may spend on the overhead of isolating.
struct IsolationBudget {
    Nanoseconds atStart = 0; ///< A fixed allowance
    double share = 0;        ///< A further allowance, as a share of each submission's time in the first replay
};

/// Decides which of a context's draws the second replay times together, as a "run of draws" that ends in one flush, and
/// divides the measured time among those draws.
///
/// Timing a draw alone can take fifty times as long as the draw itself, and the noise then hides the draw. So
/// consecutive draws that were cheap in earlier frames are timed together. A draw is timed alone if it was costly, if
/// its shader program is new, if its run of draws was unexpectedly costly last time, or if its submission was unusually
/// slow in the first replay. Every other draw is timed alone now and then, the costlier the sooner, which corrects the
/// share that it gets.
///
/// Not synchronised: used only by the worker thread that is replaying the context.
class IsolationPlanner {
public:
    explicit IsolationPlanner(const IsolationBudget& budget) : m_share(budget.share), m_credit(budget.atStart) {}

    /// `undisturbed` is how long these draws took in the first replay.
    void beginSubmission(Nanoseconds undisturbed, std::uint32_t drawCount);

    /// Announces the next draw. Returns true if the open run of draws should end before it.
    bool endsRunBefore(const DrawTraits& draw);

    /// Adds the announced draw to the open run of draws. Returns true if the run of draws should end with it.
    bool addToRun();

    /// Ends the open run of draws, whose flush took `flushTime` to complete. `samples` has an entry for each of its
    /// draws, with the pixels filled in. Sets each sample's `deferred`, `slack`, `unexpected` and `margin`.
    void endRun(Nanoseconds flushTime, const IsolationOverhead& overhead, std::span<IsolatedSample> samples);

private:
    /// What a draw cost in earlier frames.
    struct History {
        double time = 0;
        double size = 0;        ///< The work that `time` was for, as sizeOf() measures it
        double inferred = 0;    ///< The sum of its shares of runs of draws since it was last timed alone
        bool isSuspect = false; ///< Its last run of draws cost more than those draws' history explains
    };

    /// A draw of the open run of draws.
    struct Member {
        DrawTraits traits;
        std::uint64_t identity = 0; ///< A key that finds the same draw in other frames
        double expected = 0;        ///< Its time, going by earlier frames
    };

    /// The time that earlier frames predict for a draw, scaled to its present size; 0 if they tell nothing.
    double expectedTime(const Member& member, double size) const;
    void remember(const Member& member, const History& measured, double expected);

    /// A guess at the overhead of a run of draws. It only plans the submissions before the first measurement.
    static constexpr Nanoseconds assumedOverhead = 50'000;

    double m_share;                              ///< IsolationBudget::share
    Nanoseconds m_credit;                        ///< The unspent budget; negative if it is overspent
    Nanoseconds m_overhead = assumedOverhead;    ///< The overhead of the latest run of draws
    std::deque<Nanoseconds> m_recentSubmissions; ///< Their times in the first replay

    double m_targetTime = 0;       ///< The expected time at which a run of draws is full
    std::size_t m_mostMembers = 1; ///< The number of draws at which a run of draws is full
    bool m_isUnusual = false;      ///< The submission was far slower than those before it
    std::minstd_rand m_random{1};
    double m_jitter = 1; ///< A random factor on m_targetTime, chosen anew for each run of draws

    Member m_next; ///< The draw that endsRunBefore() announced
    std::vector<Member> m_members;
    double m_membersExpected = 0; ///< The sum of the members' expected times

    /// How often each shader program has been used with each kind of work and vertex count in this submission.
    tsl::robin_map<std::uint64_t, std::uint32_t> m_occurrences;

    tsl::robin_map<std::uint64_t, History> m_draws;    ///< By Member::identity
    tsl::robin_map<std::uint64_t, History> m_programs; ///< The running mean of each shader program's draws
};

} // namespace framelane
