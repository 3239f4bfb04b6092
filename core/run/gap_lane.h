#pragma once

#include "core/run/profile.h"

namespace framelane {

/// The program's own time in a recorded run, as a lane of events. Event i is the gap before call i of a CpuLane. The
/// profile must outlive it, and any thread may use it.
class GapLane {
public:
    /// `lane` is an index into CallTable::lanes().
    GapLane(const Profile& profile, std::size_t lane);

    std::size_t size() const { return m_calls.size(); }

    /// When the thread's previous call ended, in whichever context.
    Nanoseconds start(std::size_t index) const;

    /// Unknown for a thread's first call, and where most of the gap was the recorder's work.
    Nanoseconds duration(std::size_t index) const;

    /// Summarises the gaps in [first, end). The longest is only the longer of the first and the last.
    Load load(std::size_t first, std::size_t end) const;

private:
    /// When the thread's previous call ended. Unknown for a thread's first call.
    Nanoseconds endOfPrevious(std::size_t index) const;

    const Profile& m_profile;
    const CpuLane& m_calls;
    std::vector<const CpuLane*> m_lanesOfThread;
};

} // namespace framelane
