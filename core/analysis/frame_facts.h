#pragma once

#include "core/run/profile.h"

#include <array>

namespace framelane {

/// The time that some calls of a frame took, and the longest of them.
struct CallTotal {
    Nanoseconds time = 0;
    Nanoseconds longest = 0;
    Row row = 0; ///< The longest call

    void add(Row at, Nanoseconds duration)
    {
        time += duration;
        if (duration > longest) {
            longest = duration;
            row = at;
        }
    }
};

/// Totals for one frame of one surface, by which slow frames are found and explained. Calls of contexts that draw to
/// other surfaces are left out: they count for those surfaces' frames, and the traced program may have made them on
/// other threads.
/// A new member must also be listed in merge(), in frame_facts.cpp.
struct FrameFacts {
    CallTotal driver;  ///< The driver's work in all calls, without their waits
    CallTotal waiting; ///< Waits for the GPU. Of a replay, only those that the traced program had too
    CallTotal draws;   ///< GPU time, without that of uploads and of generating mipmaps
    CallTotal compiling, uploading, readingBack, syncing;

    /// Calls that took as long as a compile, after a glBegin…glEnd block. Drivers draw a block only at the next change
    /// of state, and so compile for it there.
    CallTotal afterBlocks;

    // Only a recorded run has these. They are not merged, but taken from the thread that ended the frame.
    CallTotal application; ///< The program's own time. `longest` is its longest gap, and `row` the call after that
    CallTotal display;     ///< Waits of Wait::Kind::ForDisplay
    Nanoseconds recordedTime = unknown; ///< The frame's time, without the recorder's work

    std::int64_t callCount = 0;
    std::int64_t drawCount = 0;
    std::int64_t pixels = 0;
    std::int64_t vertices = 0;
    std::uint32_t compiles = 0;  ///< Calls that compile or link
    std::vector<Row> firstDraws; ///< The draws that are the first of their shader program
    std::uint32_t uploads = 0;

    /// The traced program was starting, or showing a loading screen, when a slow frame matters less.
    bool isLoading = false;

    /// The frame's time as a user feels it: the longer of its CPU and GPU time. Long GPU work counts for the frame that
    /// issued it, although with frames in flight it is a later swap that waits.
    /// A recorded frame's time needs no such reasoning.
    Nanoseconds felt() const
    {
        return recordedTime != unknown ? recordedTime : std::max(driver.time + waiting.time, draws.time);
    }
};

/// Returns an entry for each of Profile::frames.
std::vector<FrameFacts> factsOfFrames(const Profile& profile, const ProgressCallback& progress = {});

/// The indices of each surface's complete frames, except those whose calls were left out.
std::map<SurfaceId, std::vector<std::size_t>> framesByWindow(const Profile& profile);

/// The calls, of all contexts, since the previous frame of the same surface. With one surface, those are the frame's
/// own.
RowRange rowsSinceLastSwap(const Profile& profile, std::size_t frame);

/// Whether a frame's rowsSinceLastSwap() include the work of other windows.
bool sharesItsCalls(const Profile& profile, std::size_t frame);

/// A copy of a frame that describes its window alone. If the frame sharesItsCalls(), the copy's rows are
/// rowsSinceLastSwap(), and its draws and GPU time are only those of the context that ended it.
Frame frameOfWindow(const Profile& profile, std::size_t frame);

/// The GPU time of the frame that holds all of `rows`; unknown if no one frame does. With several windows, that is the
/// frame of the window that the last row's context shows next.
Nanoseconds gpuTimeAround(const Profile& profile, RowRange rows);

} // namespace framelane
