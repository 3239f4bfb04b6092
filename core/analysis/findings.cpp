#include "core/analysis/findings.h"

#include "core/analysis/statistics.h"
#include "core/run/call_kind.h"

#include <algorithm>
#include <bit>
#include <set>

namespace framelane {
namespace {

using Cause = Finding::Cause;

constexpr std::size_t neighboursOnEachSide = 12;
constexpr Nanoseconds millisecond = 1'000'000;

/// Where one frame's time went.
struct Breakdown {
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

    std::array<Share, 4> causes; ///< From ShaderCompile to SyncWait
    Share cpu, gpu;
    std::array<std::int64_t, 4> work = {}; ///< By Finding::Work
};

class Analyst {
public:
    explicit Analyst(const Profile& profile) : m_profile(profile), m_firstUse(profile.programs.size() + 1, ~Row{0})
    {
        for (const std::string& function : profile.functions)
            m_kinds.push_back(kindOfCall(function));
        profile.forEachDraw(profile.allRows(), [&](const GpuLane&, const Draw& draw) {
            if (profile.program(draw.program))
                m_firstUse[draw.program] = std::min(m_firstUse[draw.program], draw.row);
        });
    }

    /// `peers` are the frames of one context.
    std::optional<Finding> examine(std::span<const Frame* const> peers, std::size_t index)
    {
        const Frame& frame = *peers[index];
        const auto before = peers.first(index).last(std::min(index, neighboursOnEachSide));
        const auto after = peers.subspan(index + 1).first(std::min(peers.size() - index - 1, neighboursOnEachSide));
        // Where a scene changes, the frames on one side are all slower, and that is no hitch.
        const auto timeOf = [](const Frame* each) { return each->time(); };
        constexpr std::size_t fewest = 3;
        const bool usesAfter =
            before.size() < fewest || (after.size() >= fewest && medianBy(after, timeOf) > medianBy(before, timeOf));
        const auto usual = usesAfter ? after : before;
        if (usual.size() < 2)
            return std::nullopt;
        const Nanoseconds usualTime = medianBy(usual, timeOf);
        const Nanoseconds noise =
            medianBy(usual, [&](const Frame* each) { return std::abs(each->time() - usualTime); });
        const Nanoseconds excess = frame.time() - usualTime;
        if (excess < std::max({usualTime / 2, 8 * noise, 2 * millisecond}))
            return std::nullopt;

        Finding finding{.frame = frame.number,
                        .bound = boundOf(m_profile, frame),
                        .frameTime = frame.time(),
                        .usualFrameTime = usualTime};
        if (blameCalls(finding, frame, usual) || blameWork(finding, frame, usual))
            return finding;
        // With no cause to show, only a frame that a user would have seen stutter is worth a word.
        const bool heldUp =
            index > 0 && peers[index - 1]->gpu() > usualTime + excess / 2 && finding.bound == Bound::Cpu;
        if (excess < std::max(2 * usualTime, 8 * millisecond) || heldUp)
            return std::nullopt;
        blameLongest(finding, frame);
        return finding;
    }

private:
    using Likeness = std::tuple<ProgramId, GpuWork, int, int>;

    static Likeness likenessOf(const Draw& draw)
    {
        const auto magnitude = [](std::int64_t count) {
            return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(count + 1)));
        };
        return {draw.program, draw.work, magnitude(draw.pixels), magnitude(draw.vertices) / 2};
    }

    static Nanoseconds medianBy(std::span<const Frame* const> frames, const auto& measure)
    {
        std::vector<Nanoseconds> values(frames.size());
        std::ranges::transform(frames, values.begin(), measure);
        return medianOf(std::move(values));
    }

    /// Sorted. Few runs need them, and none needs them all.
    const std::vector<Nanoseconds>& durationsLike(const Draw& model)
    {
        if (m_likes.empty()) {
            m_profile.forEachDraw(m_profile.allRows(), [&](const GpuLane&, const Draw& draw) {
                if (draw.isTimed())
                    m_likes[likenessOf(draw)].push_back(draw.duration);
            });
        }
        std::vector<Nanoseconds>& durations = m_likes[likenessOf(model)];
        if (m_sorted.insert(likenessOf(model)).second)
            std::ranges::sort(durations);
        return durations;
    }

    const Breakdown& breakdownOf(const Frame& frame)
    {
        const auto [entry, isNew] = m_breakdowns.try_emplace(frame.number);
        Breakdown& parts = entry->second;
        if (!isNew)
            return parts;
        parts.work = {frame.draws, 0, 0, frame.rows.end - frame.rows.first};
        m_profile.forEachCall(frame.rows, [&](const CallRecord& call, const Draw* draw) {
            parts.cpu.add(call.row, call.duration);
            if (const auto cause = causeOf(call, draw))
                parts.causes[static_cast<std::size_t>(*cause)].add(call.row, call.duration);
            if (!draw)
                return;
            parts.gpu.add(call.row, std::max<Nanoseconds>(draw->duration, 0));
            parts.work[1] += draw->work == GpuWork::Clear ? 0 : std::max<std::int64_t>(draw->pixels, 0);
            parts.work[2] += std::max<std::int64_t>(draw->vertices, 0);
        });
        return parts;
    }

    std::optional<Cause> causeOf(const CallRecord& call, const Draw* draw) const
    {
        // Drivers put off much of compiling until a program's first draw.
        if (draw && m_profile.program(draw->program) && m_firstUse[draw->program] == draw->row)
            return Cause::ShaderCompile;
        switch (m_kinds[call.function]) {
        case CallKind::Compile: return Cause::ShaderCompile;
        case CallKind::Upload: return Cause::Upload;
        case CallKind::Readback: return Cause::Readback;
        case CallKind::Wait: return Cause::SyncWait;
        default: return std::nullopt;
        }
    }

    bool blameCalls(Finding& finding, const Frame& frame, std::span<const Frame* const> usual)
    {
        const Breakdown& parts = breakdownOf(frame);
        const Nanoseconds excess = finding.frameTime - finding.usualFrameTime;
        const Nanoseconds gpuExcess =
            parts.gpu.time - medianBy(usual, [&](auto* each) { return breakdownOf(*each).gpu.time; });
        Nanoseconds best = 0;
        for (std::size_t cause = 0; cause < parts.causes.size(); ++cause) {
            const Breakdown::Share& share = parts.causes[cause];
            const Nanoseconds usualShare =
                medianBy(usual, [&](auto* each) { return breakdownOf(*each).causes[cause].time; });
            const Nanoseconds more = share.time - usualShare;
            // A wait that every frame has grows with the GPU's work, and is then only the symptom.
            const bool isSymptom = static_cast<Cause>(cause) >= Cause::Readback && gpuExcess > excess / 2;
            if (more <= std::max(best, excess * 2 / 5) || isSymptom)
                continue;
            best = more;
            finding.cause = static_cast<Cause>(cause);
            finding.row = share.row;
            finding.time = share.time;
        }
        // A small upload that takes long has waited for the GPU to finish with what it overwrites.
        constexpr std::uint64_t slowestBytesPerMillisecond = 20'000;
        const Breakdown::Share& uploads = parts.causes[static_cast<std::size_t>(Cause::Upload)];
        const auto bytes = finding.cause == Cause::Upload ? m_profile.bytesAt(uploads.row) : std::nullopt;
        if (bytes && uploads.longest > 2 * millisecond &&
            *bytes < slowestBytesPerMillisecond * (uploads.longest / millisecond))
            finding.cause = Cause::SyncWait;
        return best > 0;
    }

    bool blameWork(Finding& finding, const Frame& frame, std::span<const Frame* const> usual)
    {
        const Breakdown& parts = breakdownOf(frame);
        const double slowdown =
            static_cast<double>(finding.frameTime) / static_cast<double>(finding.usualFrameTime + 1);
        double best = std::max(1.3, 1 + (slowdown - 1) / 4);
        for (std::size_t work = 0; work < parts.work.size(); ++work) {
            const std::int64_t usualAmount = medianBy(usual, [&](auto* each) { return breakdownOf(*each).work[work]; });
            const double growth = static_cast<double>(parts.work[work] + 1) / static_cast<double>(usualAmount + 1);
            if (growth <= best)
                continue;
            best = growth;
            finding.cause = Cause::MoreWork;
            finding.work = static_cast<Finding::Work>(work);
            finding.amount = parts.work[work];
            finding.usualAmount = usualAmount;
        }
        if (finding.cause == Cause::MoreWork)
            blameLongest(finding, frame);
        return finding.cause == Cause::MoreWork;
    }

    void blameLongest(Finding& finding, const Frame& frame)
    {
        const Breakdown& parts = breakdownOf(frame);
        const Breakdown::Share& share = finding.bound == Bound::Gpu ? parts.gpu : parts.cpu;
        finding.row = share.longest > 0 ? share.row : frame.rows.first;
        finding.time = share.longest;

        const Draw* draw = m_profile.drawAt(parts.gpu.longest > 0 ? parts.gpu.row : finding.row);
        if (finding.cause != Cause::Unexplained || !draw || !draw->isTimed())
            return;
        const std::vector<Nanoseconds>& like = durationsLike(*draw);
        constexpr std::size_t fewestAlike = 10;
        if (like.size() >= fewestAlike && draw->duration > 4 * quantile(like, 0.9) &&
            draw->duration > (finding.frameTime - finding.usualFrameTime) / 3) {
            finding.isStall = true;
            finding.row = draw->row;
            finding.time = draw->duration;
            finding.usualTime = quantile(like, 0.5);
        }
    }

    const Profile& m_profile;
    std::vector<CallKind> m_kinds;
    std::vector<Row> m_firstUse;
    std::map<Likeness, std::vector<Nanoseconds>> m_likes;
    std::set<Likeness> m_sorted;
    std::map<FrameNumber, Breakdown> m_breakdowns;
};

} // namespace

std::vector<Finding> findSlowFrames(const Profile& profile, const ProgressCallback& progress)
{
    std::map<ContextId, std::vector<const Frame*>> framesByContext;
    for (const Frame& frame : profile.frames) {
        if (frame.complete)
            framesByContext[frame.context].push_back(&frame);
    }
    Analyst analyst(profile);
    std::vector<Finding> findings;
    for (const auto& [context, frames] : framesByContext) {
        for (std::size_t index = 0; index < frames.size(); ++index) {
            if (progress)
                progress(-1);
            if (const auto finding = analyst.examine(frames, index))
                findings.push_back(*finding);
        }
    }
    std::ranges::sort(findings, {}, &Finding::frame);
    return findings;
}

} // namespace framelane
