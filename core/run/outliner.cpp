#include "core/run/outliner.h"

#include "core/base/text.h"
#include "core/gl/naming.h"
#include "core/gl/program_tracker.h"
#include "core/gl/render_target.h"

#include <fmt/core.h>

#include <algorithm>

namespace framelane {
namespace {

/// The area that a clear, blit or copy writes, worked out from its arguments and state. A draw's is unknown here,
/// because a query counts it.
std::int64_t pixelsOf(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const auto side = [&](int from, int to) {
        return std::abs(std::int64_t{call[to].toInt32()} - call[from].toInt32());
    };
    if (facts.work == GpuWork::Dispatch)
        return 0;
    if (function.role == Role::Clear && function.indexOf(ObjectKind::Framebuffer) < 0) {
        const Size size = facts.context->scissoredSize();
        return sizeOf(facts.context->drawFramebuffer()).width ? std::int64_t{size.width} * size.height : unknown;
    }
    if (function.role != Role::Blit && function.role != Role::Copy)
        return unknown;
    if (function.has(Arg::Width))
        return side(-1, function.indexOf(Arg::Width)) *
               std::max<std::int64_t>(side(-1, function.indexOf(Arg::Height)), 1);

    const int first = indexOfBlitDestination(function);
    return function.role == Role::Blit
               ? std::min<std::int64_t>(side(first, first + 2), INT32_MAX) * side(first + 1, first + 3)
               : unknown;
}

std::string nameOfTarget(const Object& framebuffer)
{
    if (!framebuffer.label.empty())
        return framebuffer.label;
    for (const Link& link : framebuffer.links) {
        if (!link.object->label.empty())
            return link.object->label;
    }
    const Size size = sizeOf(framebuffer);
    if (size.width == 0)
        return framebuffer.name == 0 ? "window" : fmt::format("framebuffer {}", framebuffer.name);
    std::string name = fmt::format("{}{}×{}", framebuffer.name == 0 ? "window " : "", size.width, size.height);
    std::map<GLenum, const Object*> images; // In the order of their attachment points, which puts colours first
    for (const Link& link : framebuffer.links) {
        if (link.object->format)
            images[link.slot.target] = link.object.get();
    }
    const Object* previous = nullptr;
    for (const auto& [point, image] : images) {
        if (image != previous)
            name += (previous ? " + " : " ") + shortNameOfFormat(image->format);
        previous = image;
    }
    return name;
}

} // namespace

void Outliner::noteNames(const CallFacts& facts, const ProgramInfoPtr& program)
{
    if (program && program->id > m_programCount) {
        m_programCount = program->id;
        m_names.programs.push_back(*program);
    }
    if (const ContextSpec& spec = facts.window.context;
        facts.window.kind != WindowOp::Kind::None && spec.id > m_passKeys.size()) {
        m_names.contexts.push_back({spec.id, spec.shareGroup, describe(spec)});
        m_passKeys.push_back(0);
    }
}

FunctionIndex Outliner::indexOf(const FunctionSignature& signature)
{
    m_functions.resize(std::max<std::size_t>(m_functions.size(), signature.ordinal + 1));
    std::optional<FunctionIndex>& index = m_functions[signature.ordinal];
    if (!index) {
        index = m_functionCount++;
        m_names.functions.push_back(signature.name);
    }
    return *index;
}

void Outliner::addRareParts(CallBatch& outline, const Call& call, const CallFacts& facts)
{
    const auto index = static_cast<std::uint32_t>(outline.functions.size());
    indexOf(*call.signature);
    if (std::exchange(m_frame, facts.frame) != facts.frame)
        outline.marks.push_back({index, Mark::Kind::FrameStart, facts.frame});
    if (call.backtrace.empty())
        return;
    const auto [entry, isNew] =
        m_backtraces.try_emplace({call.backtrace.begin(), call.backtrace.end()}, m_backtraces.size() + 1);
    if (isNew) {
        Backtrace& frames = m_names.backtraces.emplace_back();
        for (const StackFrame* frame : call.backtrace)
            frames.push_back(*frame);
    }
    outline.marks.push_back({index, Mark::Kind::Backtrace, entry->second});
}

void Outliner::addDetails(CallBatch& outline, const Call& call, const CallFacts& facts, ProgramId program,
                          std::uint64_t bytes)
{
    const auto index = static_cast<std::uint32_t>(outline.functions.size() - 1);
    const auto mark = [&](Mark::Kind kind, std::uint64_t value = 0) { outline.marks.push_back({index, kind, value}); };

    // A smaller transfer is too quick to explain a slow call, and marking each would bloat the run.
    constexpr std::uint64_t notableBytes = 4096;
    if (bytes >= notableBytes)
        mark(Mark::Kind::Bytes, bytes);
    if (facts.endsFrame) {
        mark(Mark::Kind::FrameEnd, facts.shownSurface());
        m_passesNamed.clear();
    }
    if (const auto fence = followFences(call, facts))
        mark(Mark::Kind::FenceWait, *fence);
    if (!facts.context)
        return;
    if (facts.work != GpuWork::None)
        notePass(outline.draws.emplace_back(index, facts.work, program, facts.vertices, pixelsOf(call, facts)), facts);

    const Object* inUse = facts.context->bindings[slots::program];
    if (const std::uint64_t name = inUse ? inUse->name : 0;
        std::exchange(m_programsInUse[facts.context->spec.id], name) != name)
        mark(Mark::Kind::Program, name);

    const bool swaps = facts.function->role == Role::Swap;
    if (swaps || facts.flushesWork) {
        const SurfaceSpec& surface = facts.window.draw;
        mark(swaps ? Mark::Kind::Swap : Mark::Kind::Flush,
             facts.window.kind == WindowOp::Kind::Swap
                 ? static_cast<std::uint64_t>(surface.width) << 32 | static_cast<std::uint32_t>(surface.height)
                 : 0);
        m_passKeys[facts.context->spec.id - 1] = 0;
    }
    switch (facts.function->canonical) {
    case Fn::glPushDebugGroup: mark(Mark::Kind::PushGroup, labelOf(textOf(call[3], call[2]))); break;
    case Fn::glPushGroupMarkerEXT:
        mark(Mark::Kind::PushGroup, labelOf(textOf(call[1], call[0].toInt32() ? call[0] : missingValue)));
        break;
    case Fn::glPopDebugGroup:
    case Fn::glPopGroupMarkerEXT: mark(Mark::Kind::PopGroup); break;
    default: break;
    }
}

std::optional<CallNumber> Outliner::followFences(const Call& call, const CallFacts& facts)
{
    using enum WindowOp::Kind;
    const WindowOp::Kind op = facts.window.kind;
    const Fn function = facts.function->canonical;
    const bool isOfGl = function == Fn::glFenceSync || function == Fn::glWaitSync || function == Fn::glClientWaitSync ||
                        function == Fn::glDeleteSync;
    const bool isOfEgl = op == CreateFence || op == WaitForFence || op == WaitForFenceOnGpu || op == DestroyFence;
    if (!isOfEgl && (!isOfGl || facts.objects.named.empty() || !facts.objects.named.front()))
        return std::nullopt;
    const std::pair key(isOfEgl, isOfEgl ? facts.window.fence : facts.objects.named.front()->id);
    if (function == Fn::glFenceSync || op == CreateFence)
        m_fences[key] = call.number;
    else if (function == Fn::glDeleteSync || op == DestroyFence)
        m_fences.erase(key);
    else if (const auto fence = m_fences.find(key); fence != m_fences.end())
        return fence->second;
    return std::nullopt;
}

void Outliner::breakFrame()
{
    m_passesNamed.clear();
    m_frame.reset();
    std::ranges::fill(m_passKeys, 0);
}

void Outliner::notePass(DrawNote& draw, const CallFacts& facts)
{
    const RenderTarget target = renderTargetOf(facts);
    if (std::exchange(m_passKeys[facts.context->spec.id - 1], target.key) == target.key)
        return;
    // Passes of one frame that would have the same name are numbered. The limit bounds the labels of a run.
    constexpr int highestNumber = 99;
    const char* otherWork = facts.work == GpuWork::Copy ? "copy" : "compute";
    const std::string name = target.framebuffer ? nameOfTarget(*target.framebuffer) : otherWork;
    const int number = ++m_passesNamed[name];
    draw.opensPass = labelOf(number == 1 || number > highestNumber ? name : fmt::format("{} #{}", name, number));
    if (!target.framebuffer)
        return;
    const Size size = sizeOf(*target.framebuffer);
    draw.targetPixels = std::int64_t{size.width} * size.height;
}

LabelIndex Outliner::labelOf(std::string_view text)
{
    // Long enough for any name that a person reads. It bounds the memory that a trace's labels can take.
    constexpr std::size_t longestLabel = 256;
    const auto [entry, isNew] = m_labels.try_emplace(
        trimmed(text).empty() ? "unnamed" : printableLine(text.substr(0, longestLabel)), m_labels.size());
    if (isNew)
        m_names.labels.push_back(entry->first);
    return entry->second;
}

} // namespace framelane
