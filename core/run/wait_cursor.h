#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Finds the waits of consecutive calls without a search for each. Visit every row from `first` on, in order. Not
/// synchronised: one thread at a time, and the profile must outlive the cursor.
class WaitCursor {
public:
    explicit WaitCursor(const Profile& profile, Row first = 0)
        : m_waits(profile.waits), m_next(m_waits.partitionPoint([&](const Wait& wait) { return wait.row < first; }))
    {
    }

    /// Calls `visit(wait)` for each wait up to `row` that has not been visited yet.
    void forEachOf(Row row, const auto& visit)
    {
        for (; m_next < m_waits.size() && m_waits[m_next].row <= row; ++m_next)
            visit(m_waits[m_next]);
    }

    /// Like Profile::splitOfCall(), and advances the cursor past the call.
    TimeSplit splitOf(const CallRecord& call)
    {
        TimeSplit split{.driver = call.duration};
        forEachOf(call.row, [&](const Wait& wait) { split.count(wait); });
        return split;
    }

private:
    const Column<Wait>& m_waits;
    std::size_t m_next;
};

} // namespace framelane
