#include "core/analysis/findings.h"

#include "core/analysis/frame_facts.h"
#include "core/analysis/outlier_detector.h"
#include "core/analysis/statistics.h"

#include <algorithm>

namespace framelane {
namespace {

using Cause = Finding::Cause;

/// A frame that is late by less than one refresh of a 144 Hz display can go unnoticed.
constexpr Nanoseconds leastFeltExcess = 7'000'000;

/// A frame that is late by two refreshes of a 60 Hz display is noticed, however slow the frames around it are.
constexpr Nanoseconds alwaysFeltExcess = 33'000'000;

/// A frame is compared with so many frames before it and after it: a second at 60 Hz. A slow stretch of under half as
/// many frames is then a hitch, and a longer one counts as another scene.
constexpr std::size_t neighboursOnEachSide = 60;

/// A side with fewer neighbours than this is not used alone: one or two slow frames would move its median.
constexpr std::size_t fewestOnASide = 5;

/// A frame must be late by a third of the usual time, kept between leastFeltExcess and alwaysFeltExcess: the slower the
/// frames around it, the less a given delay shows.
constexpr Nanoseconds feltExcessDivisor = 3;

/// A frame must be late by so many median absolute deviations of its neighbours, which is four standard deviations.
constexpr Nanoseconds deviationsOfNoise = 6;

/// Other work on the machine slows frames too, so a frame with no known cause must be far slower: late by the whole
/// usual time, or, where frames are long, by so many quarters of it and by at least alwaysFeltExcess.
constexpr Nanoseconds unexplainedExcessQuarters = 3;

/// Calls are blamed if they explain so many fifths of a frame's excess. Asking for more would miss a cause whose side
/// effects slow other calls, and asking for less would blame calls that hardly matter.
constexpr Nanoseconds leastExplainedFifths = 2;

/// A count of work must have grown by this factor to be blamed, since counts vary a little from frame to frame anyway.
constexpr double leastWorkGrowth = 1.3;

/// The count's relative growth must also be this share of the frame's, so that a little more work is not blamed for a
/// far slower frame.
constexpr double leastShareOfSlowdown = 0.25;

/// The slowest transfer that is believed. A wait that is longer than an upload's bytes explain was for something else.
constexpr std::uint64_t slowestBytesPerMicrosecond = 100;

using Neighbours = std::vector<const FrameFacts*>;

Nanoseconds medianBy(const Neighbours& frames, const auto& measure)
{
    std::vector<Nanoseconds> values(frames.size());
    std::ranges::transform(frames, values.begin(), [&](const FrameFacts* each) { return measure(*each); });
    return medianOf(std::move(values));
}

/// A frame's time without compiling, which never counts as usual, however many nearby frames compile too.
Nanoseconds steadyTime(const FrameFacts& frame)
{
    return frame.felt() - frame.compiling.time;
}

/// The frames that the frame at `surfaceFrames[place]` is compared with. Where there are enough, loading frames are
/// compared only with loading frames and others with others, and only the slower side is used, so that a change of
/// scene is no hitch.
Neighbours neighboursOf(std::span<const FrameFacts> facts, const std::vector<std::size_t>& surfaceFrames,
                        std::size_t place)
{
    Neighbours before, after, all;
    const std::size_t end = std::min(place + 1 + neighboursOnEachSide, surfaceFrames.size());
    for (std::size_t other = place - std::min(place, neighboursOnEachSide); other < end; ++other) {
        const FrameFacts& frame = facts[surfaceFrames[other]];
        if (other != place)
            all.push_back(&frame);
        if (other != place && frame.isLoading == facts[surfaceFrames[place]].isLoading)
            (other < place ? before : after).push_back(&frame);
    }
    if (before.size() < fewestOnASide || after.size() < fewestOnASide) {
        before.insert(before.end(), after.begin(), after.end());
        return before.size() < fewestOnASide ? all : before;
    }
    return medianBy(after, steadyTime) > medianBy(before, steadyTime) ? after : before;
}

/// Finds the cause of one slow frame, and writes it into a Finding. Lives within one call of examine(), on its thread.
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

    /// Blames calls that compile, upload, read back or wait. Returns false if they explain too little of the excess.
    bool blameCalls()
    {
        constexpr std::pair<Cause, CallTotal FrameFacts::*> kinds[] = {{Cause::ShaderCompile, &FrameFacts::compiling},
                                                                       {Cause::Upload, &FrameFacts::uploading},
                                                                       {Cause::Readback, &FrameFacts::readingBack},
                                                                       {Cause::SyncWait, &FrameFacts::syncing}};
        Nanoseconds explained = 0;
        Nanoseconds best = 0;
        Finding blamed = m_finding;
        for (const auto& [cause, share] : kinds) {
            const Nanoseconds more = excessDueTo(cause, share);
            explained += std::max<Nanoseconds>(more, 0);
            if (more <= best)
                continue;
            best = more;
            blamed.cause = cause;
            blamed.row = (m_frame.*share).row;
            blamed.time = (m_frame.*share).time;
        }
        const Nanoseconds longerGap = growthOfLongestGap();
        if (longerGap > best && explained + longerGap >= m_excess * leastExplainedFifths / 5) {
            blameApplication();
            return true;
        }
        explained += best > 0 ? longerGap : 0;
        if (explained < m_excess * leastExplainedFifths / 5 || explained < m_gpuExcess)
            return false;
        m_finding = blamed;
        if (m_finding.cause == Cause::Upload && onlyWaited(m_finding.row))
            m_finding.cause = Cause::SyncWait;
        return true;
    }

    /// Blames compiles for glBegin…glEnd blocks. One slow call could be other work on the machine, so it takes several.
    bool blameBlocks()
    {
        const CallTotal& calls = m_frame.afterBlocks;
        if (calls.time == calls.longest || !isMostOfExcess(growthOf(&FrameFacts::afterBlocks)))
            return false;
        m_finding.cause = Cause::ShaderCompile;
        m_finding.symptom = Finding::Symptom::AfterBlock;
        m_finding.row = calls.row;
        m_finding.time = calls.time;
        return true;
    }

    /// Blames a rise in draws, pixels, vertices or calls. Returns false if none rose in proportion to the slowdown.
    bool blameWork()
    {
        using Work = Finding::Work;
        const bool onGpu = m_gpuExcess >= m_excess / 2;
        const std::pair<Work, std::int64_t FrameFacts::*> counts[] = {
            {Work::Draws, &FrameFacts::drawCount},
            {Work::Vertices, &FrameFacts::vertices},
            {onGpu ? Work::Pixels : Work::Calls, onGpu ? &FrameFacts::pixels : &FrameFacts::callCount}};
        if (!onGpu && isMostOfExcess(m_frame.driver.longest))
            return false;

        const double slowdown = static_cast<double>(m_excess) / static_cast<double>(m_finding.usualFrameTime + 1);
        double best = std::max(leastWorkGrowth, 1 + leastShareOfSlowdown * slowdown);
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

    /// Blames the program's own code if most of the excess lies between its calls, even in many short gaps.
    bool blameGaps()
    {
        if (!isMostOfExcess(growthOf(&FrameFacts::application)))
            return false;
        blameApplication();
        return true;
    }

    /// For a frame on which neither calls nor work could be blamed: records where the time went.
    void describeSymptom(OutlierDetector& outliers)
    {
        const Draw* draw = m_frame.draws.longest > 0 ? m_profile.drawAt(m_frame.draws.row) : nullptr;
        if (draw && m_gpuExcess >= m_excess / 2) {
            blameLongest(m_frame.draws);
            // An estimated draw is never a stall: it is long only if both replays were slow there.
            const auto usual = draw->basis != Basis::Estimated && isMostOfExcess(draw->duration)
                                   ? outliers.usualTimeIfOutlier(*draw)
                                   : std::nullopt;
            m_finding.cause = usual ? Cause::Unexplained : Cause::MoreWork;
            m_finding.symptom = Finding::Symptom::SlowDraw;
            m_finding.work = Finding::Work::GpuTime;
            m_finding.time = usual ? draw->duration : m_frame.draws.time;
            m_finding.usualTime = usual.value_or(m_frame.draws.time - m_gpuExcess);
        } else if (isMostOfExcess(growthOf(&FrameFacts::display))) {
            m_finding.symptom = Finding::Symptom::Display;
            blameLongest(m_frame.display);
        } else if (isMostOfExcess(growthOf(&FrameFacts::waiting))) {
            m_finding.symptom =
                !draw && m_frame.drawCount > 0 ? Finding::Symptom::UntimedWait : Finding::Symptom::LongWait;
            blameLongest(m_frame.waiting);
        } else {
            m_finding.symptom =
                isMostOfExcess(m_frame.driver.longest) ? Finding::Symptom::SlowCall : Finding::Symptom::Spread;
            blameLongest(m_frame.driver);
            if (isMostOfExcess(m_frame.afterBlocks.longest))
                m_finding.symptom = Finding::Symptom::AfterBlock;
        }
    }

private:
    /// How much of the frame's excess one kind of call explains.
    Nanoseconds excessDueTo(Cause cause, CallTotal FrameFacts::* share) const
    {
        if (cause == Cause::ShaderCompile)
            return (m_frame.*share).time;
        // Readbacks and waits last longer whenever the GPU has more to do, so they are blamed only for the rest.
        if (cause == Cause::Readback || cause == Cause::SyncWait)
            return growthOf(share) - std::max<Nanoseconds>(m_gpuExcess, 0);
        return growthOf(share);
    }

    /// How much longer some calls took in this frame than they usually do.
    Nanoseconds growthOf(CallTotal FrameFacts::* share) const
    {
        return (m_frame.*share).time - medianBy(m_usual, [&](const FrameFacts& each) { return (each.*share).time; });
    }

    /// How much of the program's extra time lies in its longest gap between two calls.
    Nanoseconds growthOfLongestGap() const
    {
        return std::clamp<Nanoseconds>(growthOf(&FrameFacts::application), 0, m_frame.application.longest);
    }

    void blameApplication()
    {
        blameLongest(m_frame.application);
        const Nanoseconds growth = growthOf(&FrameFacts::application);
        m_finding.cause = Cause::Application;
        m_finding.gap = m_frame.application.longest >= growth / 2 ? m_frame.application.longest : 0;
        m_finding.time = m_frame.application.time;
        m_finding.usualTime = m_frame.application.time - growth;
    }

    bool isMostOfExcess(Nanoseconds time) const { return time >= m_excess / 2; }

    void blameLongest(const CallTotal& share)
    {
        m_finding.row = share.longest > 0 ? share.row : m_finding.row;
        m_finding.time = share.longest;
    }

    /// Whether an upload was slow only because it waited for the GPU to finish with the data that it overwrites. It
    /// must have been blocked for most of its time. That does not prove it for a large upload, which may wait for its
    /// transfer, nor for a call with GPU work, such as the generation of mipmaps.
    bool onlyWaited(Row upload) const
    {
        const TimeSplit split = m_profile.splitOfCall(upload);
        return split.waiting > split.driver && !m_profile.drawAt(upload) &&
               m_profile.bytesAt(upload).value_or(0) < slowestBytesPerMicrosecond * (split.waiting / 1000);
    }

    const Profile& m_profile;
    const FrameFacts& m_frame;
    const Neighbours& m_usual;
    Finding& m_finding;
    Nanoseconds m_excess;    ///< How much longer than usual the frame took
    Nanoseconds m_gpuExcess; ///< How much longer than usual its draws took on the GPU
};

/// Whether the frame was slow in most replays. True for a run with only one replay.
bool recurs(const Profile& profile, std::size_t index, Nanoseconds excess)
{
    std::vector<Nanoseconds> times;
    times.reserve(profile.repeats.size());
    for (const Repeat& repeat : profile.repeats)
        times.push_back(repeat.time[index]);
    return times.empty() || medianOf(times) > profile.frames[index].time() - excess / 2;
}

/// Returns a finding if the frame at `surfaceFrames[place]` is slow, or compiles shaders after loading. `surfaceFrames`
/// holds the indices of one surface's frames.
std::optional<Finding> examine(const Profile& profile, std::span<const FrameFacts> facts,
                               const std::vector<std::size_t>& surfaceFrames, std::size_t place,
                               OutlierDetector& outliers)
{
    const Frame& frame = profile.frames[surfaceFrames[place]];
    const FrameFacts& ofFrame = facts[surfaceFrames[place]];
    const bool compilesAfterLoading = ofFrame.compiles > 0 && !ofFrame.isLoading;
    if (ofFrame.felt() < leastFeltExcess && !compilesAfterLoading)
        return std::nullopt;
    const Neighbours usual = neighboursOf(facts, surfaceFrames, place);
    if (usual.size() < 2)
        return std::nullopt;

    const Nanoseconds usualTime = medianBy(usual, steadyTime);
    const Nanoseconds deviation =
        medianBy(usual, [&](const FrameFacts& each) { return std::abs(steadyTime(each) - usualTime); });
    const Nanoseconds excess = ofFrame.felt() - usualTime;
    Finding finding{.frame = frame.number,
                    .firstFrame = frame.number,
                    .lastFrame = frame.number,
                    .isLoading = ofFrame.isLoading,
                    .row = frame.rows.first,
                    .bound = boundOf(profile, profile.timing.isRecorded
                                                  ? frame.split
                                                  : TimeSplit{.driver = ofFrame.driver.time,
                                                              .waiting = ofFrame.felt() - ofFrame.driver.time}),
                    .frameTime = ofFrame.felt(),
                    .usualFrameTime = usualTime,
                    .lostTime = excess};

    // However uneven its neighbours are, a frame that takes twice the usual time is not noise.
    const Nanoseconds noise = std::min(deviationsOfNoise * deviation, usualTime);
    if (excess >= std::max({leastFeltExcess, std::min(usualTime / feltExcessDivisor, alwaysFeltExcess), noise})) {
        Diagnosis diagnosis(profile, ofFrame, usual, finding);
        if (diagnosis.blameCalls() || diagnosis.blameBlocks() || diagnosis.blameWork() || diagnosis.blameGaps())
            return finding;
        diagnosis.describeSymptom(outliers);
        if (excess >= std::min(usualTime, std::max(alwaysFeltExcess, usualTime * unexplainedExcessQuarters / 4)) &&
            recurs(profile, surfaceFrames[place], excess))
            return finding;
    }
    if (!compilesAfterLoading)
        return std::nullopt;
    finding.cause = Cause::ShaderCompile;
    finding.symptom = Finding::Symptom::Spread;
    finding.isSlow = false;
    finding.row = ofFrame.compiling.longest > 0 ? ofFrame.compiling.row : frame.rows.first;
    finding.time = finding.lostTime = ofFrame.compiling.time;
    return finding;
}

/// Merges the finding of the next frame into an earlier finding. The more telling of the two gives the cause.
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

std::vector<Finding> findSlowFrames(const Profile& profile, std::span<const FrameFacts> facts,
                                    const ProgressCallback& progress)
{
    OutlierDetector outliers(profile);
    std::vector<Finding> findings;
    for (const auto& [id, surfaceFrames] : framesByWindow(profile)) {
        bool followsFinding = false;
        for (std::size_t place = 0; place < surfaceFrames.size(); ++place) {
            if (progress)
                progress(-1);
            std::optional<Finding> finding = examine(profile, facts, surfaceFrames, place, outliers);
            if (finding)
                finding->isFirstDraw = std::ranges::contains(facts[surfaceFrames[place]].firstDraws, finding->row);
            // A run of selected frames can skip frames. This value changes wherever it does, and findings are not
            // joined across such a place.
            const auto numberLessIndex = [&](std::size_t at) {
                return profile.frames[surfaceFrames[at]].number - surfaceFrames[at];
            };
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
