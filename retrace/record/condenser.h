#pragma once

#include "core/run/samples.h"

#include <deque>

namespace framelane {

/// Keeps a recorded run within a limit on its memory. The first quarter of that holds every call. After it, an ordinary
/// frame keeps only its swap and its sums, while a slow frame and a few after it stay whole. The last quarter is for
/// sums alone. Not synchronised: one thread at a time.
class Condenser {
public:
    explicit Condenser(std::uint64_t mostBytes) : m_mostBytes(mostBytes) {}

    /// Whether frames may be condensed by now. Each must then come as one batch.
    bool isAtWork() const { return m_bytes > m_mostBytes / 4; }
    bool isFull() const { return m_bytes > m_mostBytes; }

    /// Takes every batch in order. Returns whether it is a whole frame that is to be condensed.
    bool wantsToCondense(const CallBatch& batch);

    /// Replaces all of a frame's calls but the last by one call of `standIn`, which takes as long as they did together.
    static void condense(CallBatch& frame, FunctionIndex standIn, Nanoseconds overheadPerCall);

    /// Counts a batch that goes into the run.
    void count(const CallBatch& batch);

private:
    std::uint64_t m_mostBytes;
    std::uint64_t m_bytes = 0;
    Nanoseconds m_lastEnd = 0;
    std::deque<Nanoseconds> m_recentTimes;
    int m_framesToKeep = 0;
};

} // namespace framelane
