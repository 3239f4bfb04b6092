#include "core/gl/waste.h"

#include "core/gl/render_target.h"
#include "core/gl/repeats.h"
#include "core/gl/usage.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

/// The search for redundant calls starts this many frames before the surveyed ones, and the search for reads of their
/// results ends as many after them. That covers objects that take turns in double and triple buffering.
constexpr FrameNumber framesAround = 3;

/// Compiling counts as waste only from this frame on, since every program compiles while it starts.
constexpr FrameNumber firstFrameOfPlay = 3;

/// With this few vertices a draw costs more to issue than to run.
constexpr std::int64_t mostVerticesOfSmallDraw = 100;
/// Joining fewer draws is not worth a change of the program.
constexpr std::size_t fewestDrawsInRun = 16;

/// A smaller texture fits into the GPU's caches however it is sampled.
constexpr std::int64_t fewestTexelsForMipmaps = std::int64_t{256} * 256;

/// Gathers a WasteSurvey from the calls that Usage reads. Lives within surveyWaste().
class Surveyor {
public:
    Surveyor(Usage& usage, NumberSet::Range frames) : m_usage(usage), m_frames(frames), m_repeats(usage.dependencies())
    {
        usage.onListEntry = [this](const Call&, const CallFacts& facts) { m_repeats.noteListEntry(facts); };
    }

    void take(const Call& call, const CallFacts& facts);
    WasteSurvey finish(const std::vector<bool>& needed);

private:
    /// A call that is waste unless something needs it.
    struct Suspect {
        std::size_t position;
        CallNumber call;
        Waste::Kind kind;
        std::uint64_t bytes;
        bool isRepeat;
    };

    void add(Waste::Kind kind, CallNumber call, std::uint64_t bytes = 0)
    {
        m_waste[kind].calls.push_back(call);
        m_waste[kind].bytes += bytes;
    }
    void followTextures(const Call& call, const CallFacts& facts);
    void takeWork(const Call& call, const CallFacts& facts);
    void takePass(const Call& call, const CallFacts& facts);
    void takeTextures(const Call& call, const ContextModel& context);
    bool stalls(const Call& call, const CallFacts& facts) const;
    void endRun();

    Usage& m_usage;
    NumberSet::Range m_frames;
    RepeatFinder m_repeats;
    WasteSurvey m_survey;
    std::map<Waste::Kind, Waste> m_waste;
    std::vector<Suspect> m_suspects;
    std::vector<CallNumber> m_run; ///< The latest small draws
    bool m_hasQueuedWork = false;  ///< Since the last call that waited for it

    std::map<ContextId, std::uint64_t> m_passKeys;
    std::set<std::uint64_t> m_targetsDrawn;
    std::set<ObjectId> m_invalidated, m_queriesOfFrame;
    std::set<ObjectId> m_lackingMipmaps, m_renderedTextures;
    std::map<ObjectId, WasteSurvey::TextureWithoutMipmaps> m_withoutMipmaps;
};

void Surveyor::take(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const Role role = function.role;
    if (isUntracked(role) || !facts.context || facts.frame > m_frames.last)
        return;
    followTextures(call, facts);
    const bool isRepeat = facts.frame + framesAround >= m_frames.first && m_repeats.isRepeat(call, facts);
    if (facts.frame < m_frames.first || facts.compiledOnly || call.fake)
        return;

    const bool isUpload = role == Role::TextureUpload || role == Role::BufferUpload;
    if (facts.work != GpuWork::None)
        takeWork(call, facts);
    else if (isUpload && bytesGivenBy(call) > 0)
        m_suspects.push_back(
            {m_usage.position(), call.number, Waste::Kind::UnreadUpload, bytesGivenBy(call), isRepeat});
    else if (isRepeat)
        add(Waste::Kind::RedundantState, call.number);
    else if (role == Role::Compile && m_frames.first >= firstFrameOfPlay)
        add(Waste::Kind::Compile, call.number);
    else if (role == Role::Query && !facts.objects.named.empty() && facts.objects.named.front())
        m_queriesOfFrame.insert(facts.objects.named.front()->id);
    else if (function.canonical == Fn::glInvalidateFramebuffer || function.canonical == Fn::glDiscardFramebufferEXT ||
             function.canonical == Fn::glInvalidateNamedFramebufferData)
        m_invalidated.insert(framebufferOf(facts, slots::drawFramebuffer, 0).id);

    if (m_hasQueuedWork && stalls(call, facts)) {
        add(Waste::Kind::Stall, call.number);
        m_hasQueuedWork = false;
    }
    const bool separatesDraws = facts.work == GpuWork::None && !isRepeat && role != Role::Uniform &&
                                role != Role::Begin && role != Role::Get && role != Role::LookUp &&
                                role != Role::Marker;
    if (separatesDraws)
        endRun();
}

void Surveyor::followTextures(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const Object* subject = facts.objects.subject;
    if (function.role == Role::FramebufferState && subject) {
        for (const Link& link : subject->links)
            m_renderedTextures.insert(link.object->id);
    } else if (function.role == Role::Copy && subject) {
        m_renderedTextures.insert(subject->id);
    } else if (function.role == Role::TextureState && subject &&
               call[function.indexOf(Arg::Name)].toUint32() == GL_TEXTURE_MIN_FILTER) {
        const Value& given = call[function.parameters.size() - 1];
        const GLenum filter = (given.items().empty() ? given : given[0]).toUint32();
        if (filter == GL_NEAREST || filter == GL_LINEAR)
            m_lackingMipmaps.insert(subject->id);
        else
            m_lackingMipmaps.erase(subject->id);
    }
}

void Surveyor::takeWork(const Call& call, const CallFacts& facts)
{
    m_hasQueuedWork = true;
    // A display list may set state as well as draw, so its call cannot be left out.
    const bool isOnlyWork = facts.function->role != Role::CallList;
    if (isOnlyWork)
        m_suspects.push_back({m_usage.position(), call.number, Waste::Kind::UnusedTarget, 0, false});
    takePass(call, facts);
    const bool isSmall =
        facts.work == GpuWork::Draw && facts.vertices >= 0 && facts.vertices <= mostVerticesOfSmallDraw;
    if (isSmall)
        m_run.push_back(call.number);
    else
        endRun();
    if (facts.work != GpuWork::Draw)
        return;
    if (isOnlyWork && !hasSideEffects(*facts.context) && facts.function->indexOf(Extent::Image) < 0)
        m_survey.drawsWithoutSideEffects.insert(call.number);
    takeTextures(call, *facts.context);
}

void Surveyor::takePass(const Call& call, const CallFacts& facts)
{
    const RenderTarget target = renderTargetOf(facts);
    if (!target.framebuffer || std::exchange(m_passKeys[facts.context->spec.id], target.key) == target.key)
        return;
    const bool isFirst = m_targetsDrawn.insert(target.key).second;
    const bool wasInvalidated = m_invalidated.erase(target.framebuffer->id) > 0;
    if (facts.work != GpuWork::Clear && !wasInvalidated)
        add(isFirst ? Waste::Kind::UnclearedTarget : Waste::Kind::ReenteredTarget, call.number);
}

void Surveyor::takeTextures(const Call& call, const ContextModel& context)
{
    for (const Link& link : context.bindings) {
        const Object& texture = *link.object;
        const std::int64_t texels = std::int64_t{texture.width} * texture.height;
        if (link.slot.target != GL_TEXTURE_2D || texels < fewestTexelsForMipmaps ||
            !m_lackingMipmaps.contains(texture.id) || m_renderedTextures.contains(texture.id))
            continue;
        WasteSurvey::TextureWithoutMipmaps& entry = m_withoutMipmaps[texture.id];
        if (entry.name.empty())
            entry = {fmt::format("{} ({}x{})", texture.label.empty() ? std::to_string(texture.name) : texture.label,
                                 texture.width, texture.height),
                     texels};
        entry.unitAt[call.number] = link.slot.index;
    }
}

bool Surveyor::stalls(const Call& call, const CallFacts& facts) const
{
    const Function& function = *facts.function;
    const Links& bindings = facts.context->bindings;
    if (function.role == Role::Readback)
        return function.indexOf(Extent::ReadbackImage) < 0 || !bindings[{GL_PIXEL_PACK_BUFFER}];
    if (function.role == Role::QueryResult)
        return call[function.indexOf(Arg::Name)].toUint32() == GL_QUERY_RESULT && !bindings[{GL_QUERY_BUFFER}] &&
               !facts.objects.named.empty() && facts.objects.named.front() &&
               m_queriesOfFrame.contains(facts.objects.named.front()->id);
    return function.canonical == Fn::glFinish && !facts.endsFrame;
}

void Surveyor::endRun()
{
    for (const CallNumber call : m_run.size() >= fewestDrawsInRun ? m_run : std::vector<CallNumber>())
        add(Waste::Kind::SmallDraws, call);
    m_run.clear();
}

WasteSurvey Surveyor::finish(const std::vector<bool>& needed)
{
    endRun();
    for (const Suspect& suspect : m_suspects) {
        if (!needed[suspect.position] || suspect.isRepeat)
            add(needed[suspect.position] ? Waste::Kind::RepeatedUpload : suspect.kind, suspect.call, suspect.bytes);
        if (!needed[suspect.position])
            m_survey.drawsWithoutSideEffects.erase(suspect.call);
    }
    for (auto& [kind, waste] : m_waste) {
        std::ranges::sort(waste.calls);
        m_survey.waste.emplace_back(std::move(waste)).kind = kind;
    }
    for (auto& [id, texture] : m_withoutMipmaps)
        m_survey.withoutMipmaps.push_back(std::move(texture));
    std::ranges::stable_sort(m_survey.withoutMipmaps, std::greater(), &WasteSurvey::TextureWithoutMipmaps::texels);
    return std::move(m_survey);
}

} // namespace

std::string_view nameOf(Waste::Kind kind)
{
    switch (kind) {
    case Waste::Kind::RedundantState: return "redundant-state";
    case Waste::Kind::InvisibleDraw: return "invisible-draw";
    case Waste::Kind::UnreadUpload: return "unread-upload";
    case Waste::Kind::RepeatedUpload: return "repeated-upload";
    case Waste::Kind::UnusedTarget: return "unused-target";
    case Waste::Kind::NoMipmaps: return "no-mipmaps";
    case Waste::Kind::SmallDraws: return "small-draws";
    case Waste::Kind::Stall: return "stall";
    case Waste::Kind::Compile: return "compile";
    case Waste::Kind::ReenteredTarget: return "reentered-target";
    case Waste::Kind::UnclearedTarget: return "uncleared-target";
    }
    return "unknown";
}

bool isRemovable(Waste::Kind kind)
{
    return kind == Waste::Kind::RedundantState || kind == Waste::Kind::InvisibleDraw ||
           kind == Waste::Kind::UnreadUpload || kind == Waste::Kind::RepeatedUpload ||
           kind == Waste::Kind::UnusedTarget || kind == Waste::Kind::Stall;
}

WasteSurvey surveyWaste(const InputFile& trace, NumberSet::Range frames, const ProgressCallback& progress)
{
    Usage usage(trace);
    Surveyor surveyor(usage, frames);
    usage.read(frames.last + framesAround, std::bind_front(&Surveyor::take, &surveyor), progress);
    // Where the trace ends, the program may have gone on, so what was not yet replaced may still be read.
    return surveyor.finish(usage.needed(true));
}

} // namespace framelane
