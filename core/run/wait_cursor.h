#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Gives the waits of calls that are visited in order, with no search for each.
class WaitCursor {
public:
    explicit WaitCursor(const Profile& profile, Row first = 0)
        : m_waits(profile.waits), m_next(m_waits.partitionPoint([&](const Wait& wait) { return wait.row < first; }))
    {
    }

    /// `visit(wait)` for those of the next call.
    void forEachOf(Row row, const auto& visit)
    {
        for (; m_next < m_waits.size() && m_waits[m_next].row <= row; ++m_next)
            visit(m_waits[m_next]);
    }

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
