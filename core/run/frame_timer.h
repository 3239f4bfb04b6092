#pragma once

#include "core/run/profile.h"

namespace framelane {

/// Works out each frame's TimeSplit from a profile's calls and waits, as the frames arrive. For one thread.
class FrameTimer {
public:
    /// After the frame at `index` has grown or ended. Frames must come in order.
    void update(Profile& profile, std::size_t index);

private:
    /// A moment in the run, with the sum of all time before it.
    struct Milestone {
        TimeSplit sum;
        Nanoseconds moment = 0;
    };

    TimeSplit m_sum;
    Row m_summedRows = 0;
    Milestone m_frameStart;
    std::map<SurfaceId, Milestone> m_lastEnds;
};

/// For a profile whose source did not measure waits: takes the calls that exist only to wait, and the given time
/// after each frame's last call, as waiting, and times the frames by that.
void inferWaits(Profile& profile, const std::function<Nanoseconds(std::size_t frameIndex)>& timeAfterFrame);

/// The time between a frame's last call and the next frame's first; 0 if that was not measured.
Nanoseconds gapAfterFrame(const Profile& profile, std::size_t index);

} // namespace framelane
