#include "core/analysis/findings.h"

#include "core/analysis/frame_facts.h"
#include "core/analysis/like_draws.h"
#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

using Cause = Finding::Cause;

/// A frame that is late by less than one refresh of a 144 Hz display can go unnoticed.
constexpr Nanoseconds leastFeltExcess = 7'000'000;

/// Two refreshes at 60 Hz are felt however slow the frames around are.
constexpr Nanoseconds alwaysFeltExcess = 33'000'000;

/// A second at 60 Hz. A slow stretch of under half as many frames is a hitch, and a longer one is another scene.
constexpr std::size_t neighboursOnEachSide = 60;

using Neighbours = std::vector<const FrameFacts*>;

Nanoseconds medianBy(const Neighbours& frames, const auto& measure)
{
    std::vector<Nanoseconds> values(frames.size());
    std::ranges::transform(frames, values.begin(), [&](const FrameFacts* each) { return measure(*each); });
    return medianOf(std::move(values));
}

/// Compiling is never usual, however many frames around do it too.
Nanoseconds steadyTime(const FrameFacts& frame)
{
    return frame.felt() - frame.compiling.time;
}

/// The frames that one is judged against: those of its phase, on the side where they are slower, so that a change of
/// scene is no hitch.
Neighbours neighboursOf(const std::vector<FrameFacts>& facts, const std::vector<std::size_t>& window, std::size_t place)
{
    constexpr std::size_t fewestOnASide = 5;
    Neighbours before, after, all;
    const std::size_t end = std::min(place + 1 + neighboursOnEachSide, window.size());
    for (std::size_t other = place - std::min(place, neighboursOnEachSide); other < end; ++other) {
        const FrameFacts& frame = facts[window[other]];
        if (other != place)
            all.push_back(&frame);
        if (other != place && frame.isLoading == facts[window[place]].isLoading)
            (other < place ? before : after).push_back(&frame);
    }
    if (before.size() < fewestOnASide || after.size() < fewestOnASide) {
        before.insert(before.end(), after.begin(), after.end());
        return before.size() < fewestOnASide ? all : before;
    }
    return medianBy(after, steadyTime) > medianBy(before, steadyTime) ? after : before;
}

/// Finds the cause of one slow frame.
class Diagnosis {
public:
    Diagnosis(const Profile& profile, const FrameFacts& frame, const Neighbours& usual, Finding& finding)
        : m_profile(profile),
          m_frame(frame),
          m_usual(usual),
          m_finding(finding),
          m_excess(finding.frameTime - finding.usualFrameTime),
          m_gpuExcess(growthOf(&FrameFacts::draws))
    {
    }

    /// Compiling, uploading, reading back or waiting.
    bool blameCalls()
    {
        constexpr std::pair<Cause, Share FrameFacts::*> kinds[] = {{Cause::ShaderCompile, &FrameFacts::compiling},
                                                                   {Cause::Upload, &FrameFacts::uploading},
                                                                   {Cause::Readback, &FrameFacts::readingBack},
                                                                   {Cause::SyncWait, &FrameFacts::syncing}};
        Nanoseconds explained = 0;
        Nanoseconds best = 0;
        Finding blamed = m_finding;
        for (const auto& [cause, share] : kinds) {
            // A wait that every frame has grows with the GPU's work, and is then only the symptom.
            const bool waitsForDraws = cause == Cause::Readback || cause == Cause::SyncWait;
            const Nanoseconds more = cause == Cause::ShaderCompile ? (m_frame.*share).time
                                     : waitsForDraws ? growthOf(share) - std::max<Nanoseconds>(m_gpuExcess, 0)
                                                     : growthOf(share);
            explained += std::max<Nanoseconds>(more, 0);
            if (more <= best)
                continue;
            best = more;
            blamed.cause = cause;
            blamed.row = (m_frame.*share).row;
            blamed.time = (m_frame.*share).time;
        }
        if (explained < m_excess * 2 / 5 || explained < m_gpuExcess)
            return false;
        m_finding = blamed;
        if (m_finding.cause == Cause::Upload && onlyWaited(m_finding.row))
            m_finding.cause = Cause::SyncWait;
        return true;
    }

    /// More draws, pixels, vertices or calls, in about the proportion in which the frame is slower.
    bool blameWork()
    {
        using Work = Finding::Work;
        const bool onGpu = m_gpuExcess >= m_excess / 2;
        const std::pair<Work, std::int64_t FrameFacts::*> counts[] = {
            {Work::Draws, &FrameFacts::drawCount},
            {Work::Vertices, &FrameFacts::vertices},
            {onGpu ? Work::Pixels : Work::Calls, onGpu ? &FrameFacts::pixels : &FrameFacts::callCount}};
        if (!onGpu && isMostly(m_frame.driver.longest))
            return false;

        constexpr double leastGrowth = 1.3;
        const double slowdown = static_cast<double>(m_excess) / static_cast<double>(m_finding.usualFrameTime + 1);
        double best = std::max(leastGrowth, 1 + slowdown / 4);
        for (const auto& [work, count] : counts) {
            const std::int64_t usual =
                medianBy(m_usual, [count = count](const FrameFacts& each) { return each.*count; });
            const double growth = static_cast<double>(m_frame.*count + 1) / static_cast<double>(usual + 1);
            if (growth <= best)
                continue;
            best = growth;
            m_finding.cause = Cause::MoreWork;
            m_finding.work = work;
            m_finding.amount = m_frame.*count;
            m_finding.usualAmount = usual;
        }
        if (m_finding.cause == Cause::MoreWork)
            blameLongest(m_frame.draws.longest > (onGpu ? 0 : m_frame.driver.longest) ? m_frame.draws : m_frame.driver);
        return m_finding.cause == Cause::MoreWork;
    }

    /// With no cause among the calls, it says where the time went.
    void describeSymptom(LikeDraws& likeDraws)
    {
        const Draw* draw = m_frame.draws.longest > 0 ? m_profile.drawAt(m_frame.draws.row) : nullptr;
        if (draw && m_gpuExcess >= m_excess / 2) {
            blameLongest(m_frame.draws);
            // An estimate is long only if both replays were slow there, which no stall explains.
            const auto usual = draw->basis != Basis::Estimated && isMostly(draw->duration)
                                   ? likeDraws.usualTimeIfOutlier(*draw)
                                   : std::nullopt;
            m_finding.cause = usual ? Cause::Unexplained : Cause::MoreWork;
            m_finding.symptom = Finding::Symptom::SlowDraw;
            m_finding.work = Finding::Work::GpuTime;
            m_finding.time = usual ? draw->duration : m_frame.draws.time;
            m_finding.usualTime = usual.value_or(m_frame.draws.time - m_gpuExcess);
        } else if (isMostly(growthOf(&FrameFacts::waiting))) {
            m_finding.symptom = Finding::Symptom::LongWait;
            blameLongest(m_frame.waiting);
        } else {
            m_finding.symptom =
                isMostly(m_frame.driver.longest) ? Finding::Symptom::SlowCall : Finding::Symptom::Spread;
            blameLongest(m_frame.driver);
        }
    }

private:
    Nanoseconds growthOf(Share FrameFacts::*share) const
    {
        return (m_frame.*share).time - medianBy(m_usual, [&](const FrameFacts& each) { return (each.*share).time; });
    }

    bool isMostly(Nanoseconds time) const { return time >= m_excess / 2; }

    void blameLongest(const Share& share)
    {
        m_finding.row = share.longest > 0 ? share.row : m_finding.row;
        m_finding.time = share.longest;
    }

    /// An upload that was blocked for most of its time has waited for the GPU to finish with what it overwrites.
    /// A large one may be waiting for its own transfer, and the making of mipmaps for its own drawing.
    bool onlyWaited(Row upload) const
    {
        constexpr std::uint64_t slowestBytesPerMicrosecond = 100;
        const TimeSplit split = m_profile.splitOfCall(upload);
        return split.waiting > split.driver && !m_profile.drawAt(upload) &&
               m_profile.bytesAt(upload).value_or(0) < slowestBytesPerMicrosecond * (split.waiting / 1000);
    }

    const Profile& m_profile;
    const FrameFacts& m_frame;
    const Neighbours& m_usual;
    Finding& m_finding;
    Nanoseconds m_excess;
    Nanoseconds m_gpuExcess;
};

/// Whether most replays of a repeated run had the frame slow.
bool recurs(const Profile& profile, std::size_t index, Nanoseconds excess)
{
    std::vector<Nanoseconds> times;
    times.reserve(profile.repeats.size());
    for (const Repeat& repeat : profile.repeats)
        times.push_back(repeat.time[index]);
    return times.empty() || medianOf(times) > profile.frames[index].time() - excess / 2;
}

std::optional<Finding> examine(const Profile& profile, const std::vector<FrameFacts>& facts,
                               const std::vector<std::size_t>& window, std::size_t place, LikeDraws& likeDraws)
{
    const Frame& frame = profile.frames[window[place]];
    const FrameFacts& own = facts[window[place]];
    const bool compilesInPlay = own.compiles > 0 && !own.isLoading;
    if (own.felt() < leastFeltExcess && !compilesInPlay)
        return std::nullopt;
    const Neighbours usual = neighboursOf(facts, window, place);
    if (usual.size() < 2)
        return std::nullopt;

    const Nanoseconds usualTime = medianBy(usual, steadyTime);
    const Nanoseconds deviation =
        medianBy(usual, [&](const FrameFacts& each) { return std::abs(steadyTime(each) - usualTime); });
    const Nanoseconds excess = own.felt() - usualTime;
    Finding finding{.frame = frame.number,
                    .firstFrame = frame.number,
                    .lastFrame = frame.number,
                    .isLoading = own.isLoading,
                    .row = frame.rows.first,
                    .bound = boundOf(profile, {.driver = own.driver.time, .waiting = own.felt() - own.driver.time}),
                    .frameTime = own.felt(),
                    .usualFrameTime = usualTime,
                    .lostTime = excess};

    // Six median deviations are four standard ones. Uneven frames do not excuse one that takes twice as long.
    const Nanoseconds noise = std::min(6 * deviation, usualTime);
    if (excess >= std::max({leastFeltExcess, std::min(usualTime / 3, alwaysFeltExcess), noise})) {
        Diagnosis diagnosis(profile, own, usual, finding);
        if (diagnosis.blameCalls() || diagnosis.blameWork())
            return finding;
        // Other work on the machine makes frames slow too, so with no cause it takes a frame that is far slower.
        diagnosis.describeSymptom(likeDraws);
        if (excess >= std::min(usualTime, std::max(alwaysFeltExcess, usualTime * 3 / 4)) &&
            recurs(profile, window[place], excess))
            return finding;
    }
    if (!compilesInPlay)
        return std::nullopt;
    finding.cause = Cause::ShaderCompile;
    finding.isSlow = false;
    finding.row = own.compiling.longest > 0 ? own.compiling.row : frame.rows.first;
    finding.time = finding.lostTime = own.compiling.time;
    return finding;
}

/// Makes one finding of two in neighbouring frames.
void join(Finding& earlier, const Finding& later)
{
    const auto weight = [](const Finding& finding) {
        return std::tuple(finding.isSlow, finding.cause != Cause::Unexplained, finding.frameTime);
    };
    Finding joined = weight(later) > weight(earlier) ? later : earlier;
    joined.firstFrame = earlier.firstFrame;
    joined.lastFrame = later.lastFrame;
    joined.frameCount = earlier.frameCount + 1;
    joined.lostTime = earlier.lostTime + later.lostTime;
    earlier = joined;
}

} // namespace

std::vector<Finding> findSlowFrames(const Profile& profile, const ProgressCallback& progress)
{
    const std::vector<FrameFacts> facts = factsOfFrames(profile, progress);
    LikeDraws likeDraws(profile);
    std::vector<Finding> findings;
    for (const auto& [id, window] : framesByWindow(profile)) {
        bool followsFinding = false;
        for (std::size_t place = 0; place < window.size(); ++place) {
            if (progress)
                progress(-1);
            std::optional<Finding> finding = examine(profile, facts, window, place, likeDraws);
            if (finding)
                finding->isFirstDraw = std::ranges::count(facts[window[place]].firstDraws, finding->row) > 0;
            // A run of some frames can have gaps between them.
            const auto numberLessIndex = [&](std::size_t at) { return profile.frames[window[at]].number - window[at]; };
            if (finding && followsFinding && numberLessIndex(place) == numberLessIndex(place - 1) &&
                finding->isLoading == findings.back().isLoading && finding->isSlow == findings.back().isSlow)
                join(findings.back(), *finding);
            else if (finding)
                findings.push_back(*finding);
            followsFinding = finding.has_value();
        }
    }
    std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) {
        return std::tuple(!finding.isLoading, finding.isSlow, finding.lostTime);
    });
    return findings;
}

} // namespace framelane
