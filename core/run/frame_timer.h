#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Works out each frame's TimeSplit from a profile's calls and waits, as the frames arrive. Not synchronised: one
/// thread at a time.
class FrameTimer {
public:
    /// Call this whenever the frame at `index` has grown or ended. Frames must come in order.
    void update(Profile& profile, std::size_t index);

private:
    void updateReplayed(Profile& profile, std::size_t index);
    void updateRecorded(Profile& profile, std::size_t index);

    /// A moment in the run, with the running total of all calls and waits up to it.
    struct Milestone {
        TimeSplit sum;
        Nanoseconds moment = 0;
    };

    TimeSplit m_sum; ///< The total of the rows before m_summedRows
    Row m_summedRows = 0;
    Milestone m_frameStart;
    std::map<SurfaceId, Milestone> m_lastEnds; ///< The end of each surface's latest frame
    std::map<SurfaceId, Row> m_lastSwaps;      ///< The same in a recorded run, as the row that ended that frame
};

/// Adds waits to a profile whose source did not measure any, and times its frames again. Two things count as waiting:
/// long calls of CallKind::Wait, such as glFinish, and the time that `timeAfterFrame` gives after each frame's last
/// call.
void inferWaits(Profile& profile, const std::function<Nanoseconds(std::size_t frameIndex)>& timeAfterFrame);

/// The time between a frame's last call and the next frame's first; 0 if that was not measured.
Nanoseconds gapAfterFrame(const Profile& profile, std::size_t index);

} // namespace framelane
