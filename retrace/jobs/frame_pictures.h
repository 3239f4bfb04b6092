#pragma once

#include "retrace/jobs/job_scope.h"

namespace framelane {

/// Reads the pictures of a profile's frames after their swaps, outside every timed span, for thumbnails and for
/// PictureHashes. Each reading drains the GPU, so they are spaced out. Several workers may call it at once; a frame
/// that ends while another's picture is being read gets none.
class FramePictures : public Observer {
public:
    /// A replay that `isolates` draws drains the GPU all the time anyway. It gets more thumbnails, and only it is
    /// hashed.
    FramePictures(const JobScope& scope, Replayer& replayer, bool isolates);

    void after(const Step& step) override;

    /// Call it once the replay has ended.
    const PictureHashes& hashes() const { return m_hashes; }

private:
    const JobScope& m_scope;
    Replayer& m_replayer;
    bool m_isolates;
    Nanoseconds m_interval; ///< Between thumbnails
    std::atomic<bool> m_busy = false;

    // `m_busy` guards these.
    Nanoseconds m_nextThumbnail = 0;
    int m_thumbnails = 0;
    Nanoseconds m_nextHash = m_replayer.timebase().now(); ///< When the replay will have paid for the hashes so far
    PictureHashes m_hashes;
};

} // namespace framelane
