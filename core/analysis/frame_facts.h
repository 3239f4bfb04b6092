#pragma once

#include "core/run/profile.h"

#include <array>

namespace framelane {

/// The time that some calls of a frame took, and the longest of them.
struct Share {
    Nanoseconds time = 0;
    Nanoseconds longest = 0;
    Row row = 0;

    void add(Row at, Nanoseconds duration)
    {
        time += duration;
        if (duration > longest) {
            longest = duration;
            row = at;
        }
    }
};

/// What went into one frame of one window. The calls of other windows' contexts are left out: in the program they
/// may have run on other threads, and they have frames of their own.
struct FrameFacts {
    Share driver;  ///< The work of all calls
    Share waiting; ///< Only what the program would have waited too, and for this frame's sake
    Share draws;   ///< On the GPU, uploads and the making of mipmaps aside
    Share compiling, uploading, readingBack, syncing;

    std::int64_t callCount = 0;
    std::int64_t drawCount = 0;
    std::int64_t pixels = 0;
    std::int64_t vertices = 0;
    std::uint32_t compiles = 0;  ///< Calls that compile or link
    std::vector<Row> firstDraws; ///< Of programs
    std::uint32_t uploads = 0;

    /// The program was starting, or showing a loading screen. Nobody plays then.
    bool isLoading = false;

    /// How long the frame holds up the picture. A frame whose GPU work is long counts as long itself, although with
    /// frames in flight it is a later swap that waits for it.
    Nanoseconds felt() const { return std::max(driver.time + waiting.time, draws.time); }
};

/// By the index of the frame.
std::vector<FrameFacts> factsOfFrames(const Profile& profile, const ProgressCallback& progress = {});

/// The indices of each window's complete frames.
std::map<SurfaceId, std::vector<std::size_t>> framesByWindow(const Profile& profile);

} // namespace framelane
