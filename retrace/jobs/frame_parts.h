#pragma once

#include "core/analysis/explanation.h"
#include "retrace/jobs/loop.h"

namespace framelane {

/// One draw of a frame that is being explained, with what a first measurement found.
struct WeighedDraw {
    CallNumber call = 0;
    ContextId context = 0;
    ProgramId program = 0;
    GpuWork work = GpuWork::Draw;
    Nanoseconds gpu = unknown;
    Nanoseconds weight = 0; ///< Its GPU time and the CPU time of the calls that lead up to it
    std::int64_t pixels = unknown;
    std::int64_t vertices = unknown;
    std::size_t segment = 0; ///< Counts from 0. A segment is a run of draws that is timed as one
};

/// The parts of a frame that matter, and the segments from whose times theirs are put together.
struct FrameLayout {
    std::vector<WeighedDraw> draws; ///< In the order of replay
    std::vector<FramePart> parts;
    std::vector<std::vector<std::size_t>> drawsOfPart; ///< Indices into `draws`

    std::size_t segmentCount() const { return draws.empty() ? 0 : draws.back().segment + 1; }
};

/// `turns` are profiles of the loop's frame, with each draw timed.
FrameLayout layOutFrame(Loop& loop, std::span<const Profile> turns);

} // namespace framelane
