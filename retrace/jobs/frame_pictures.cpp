#include "retrace/jobs/frame_pictures.h"

#include "core/base/scope_exit.h"
#include "retrace/replay/pictures.h"

namespace framelane {
namespace {

/// The longest side of a thumbnail, in pixels: enough to recognise a scene, and small, since a saved run holds them.
constexpr std::uint32_t thumbnailSide = 160;

/// The least time between thumbnails at the start of a replay.
constexpr Nanoseconds thumbnailIntervalWithQueries = 500'000'000;
constexpr Nanoseconds thumbnailIntervalWithIsolation = 10'000'000;

/// The interval doubles after this many thumbnails, so that their number grows only slowly with the length of a trace.
constexpr int thumbnailsBetweenDoublings = 32;

/// The pause after a thumbnail is at least this many times what the thumbnail took, so that they add about 5% at most.
constexpr int thumbnailPauseFactor = 20;

/// Hashing may take one part in this many of the replay's time. That covers every frame where the driver is slow, which
/// is where the hashes save most: with them, `extract` need not replay the whole trace to check its pictures.
constexpr int replayTimeForEachHash = 16;

} // namespace

FramePictures::FramePictures(const JobScope& scope, Replayer& replayer, bool isolates)
    : m_scope(scope),
      m_replayer(replayer),
      m_isolates(isolates),
      m_interval(isolates ? thumbnailIntervalWithIsolation : thumbnailIntervalWithQueries)
{
}

void FramePictures::after(const Step& step)
{
    if (!step.detail().endsFrame || !step.batch.measured || m_busy.exchange(true))
        return;
    const ScopeExit done([this] { m_busy = false; });
    const Nanoseconds start = m_replayer.timebase().now();
    const bool wantsThumbnail = start >= m_nextThumbnail;
    if (!wantsThumbnail && (!m_isolates || start < m_nextHash))
        return;
    const Picture picture = pictureOfWindow(m_replayer.contextManager(), step);
    if (m_isolates && !picture.empty()) {
        m_hashes.frames.push_back(step.detail().frame);
        m_hashes.hashes.push_back(hashOf(picture));
    }
    if (!wantsThumbnail) {
        m_nextHash += replayTimeForEachHash * (m_replayer.timebase().now() - start);
        return;
    }
    if (!picture.empty())
        m_scope.send(Snapshot{Snapshot::Of::Frame, step.detail().frame, shrunk(picture, thumbnailSide)});
    if (++m_thumbnails % thumbnailsBetweenDoublings == 0)
        m_interval *= 2;
    const Nanoseconds end = m_replayer.timebase().now();
    // The first picture also pays for creating a helper context, so its cost says nothing about later ones.
    m_nextThumbnail = end + std::max(m_interval, m_thumbnails == 1 ? 0 : thumbnailPauseFactor * (end - start));
}

} // namespace framelane
