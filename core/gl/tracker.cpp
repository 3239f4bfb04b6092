#include "core/gl/tracker.h"

#include "core/base/error.h"
#include "core/gl/render_target.h"
#include "core/gl/settings.h"

#include <algorithm>

namespace framelane {
namespace {

/// The number of vertices of a draw, over all its instances or sub-draws; `unknown` if the arguments do not tell.
std::int64_t verticesOf(const Call& call, const Function& function)
{
    // The count of a mesh shader's draw is of tasks, not of vertices.
    if (!function.has(Arg::Count) || function.canonical == Fn::glDrawMeshTasksNV)
        return unknown;
    const auto amount = [](const Value& value) { return std::int64_t{std::max(value.toInt32(), 0)}; };
    const Value& count = call[function.indexOf(Arg::Count)];
    if (count.isInteger())
        return amount(count) * (function.has(Arg::Instances) ? amount(call[function.indexOf(Arg::Instances)]) : 1);
    if (count.kind != ValueKind::Array)
        return unknown;
    std::int64_t total = 0;
    for (const Value& part : count.items())
        total += amount(part);
    return total;
}

/// Grows the context's surface, if need be, to hold the viewport.
WindowOp coverViewport(ContextModel& context)
{
    const Switches::Box& box = context.switches.viewport;
    return WindowSystem::cover(context, std::int64_t{box.x} + box.width, std::int64_t{box.y} + box.height);
}

/// Grows the context's surface, if a call draws to it, to hold the viewport or a blit's destination.
WindowOp coverWork(const Call& call, const CallFacts& facts)
{
    ContextModel& context = *facts.context;
    const Function& function = *facts.function;
    if (framebufferDrawnTo(facts).name != 0) {
        context.viewportServedFramebuffer = true;
        return {};
    }
    if (context.drawSurface && context.drawSurface->reportedSize)
        return coverViewport(context);
    if (function.role == Role::Blit && function.canonical != Fn::glCopyPixels) {
        const int box = indexOfBlitDestination(function);
        return WindowSystem::cover(context, std::max(call[box].toInt32(), call[box + 2].toInt32()),
                                   std::max(call[box + 1].toInt32(), call[box + 3].toInt32()));
    }
    // A clear ignores the viewport, so programs often clear the surface while the viewport is still that of a
    // framebuffer object. Such a viewport says nothing about the surface's size.
    const bool mayBeLeftOver = function.role == Role::Clear && context.viewportServedFramebuffer;
    return mayBeLeftOver || context.switches[GL_RASTERIZER_DISCARD] ? WindowOp() : coverViewport(context);
}

} // namespace

Tracker::Tracker(InputFile trace, Depth depth) : m_trace(std::move(trace)), m_depth(depth) {}

Decoder::Filter Tracker::filter() const
{
    return [depth = m_depth](const FunctionSignature& signature) {
        const Function& function = functionNamed(signature.name);
        const Role role = function.role;
        if (depth == Depth::Full)
            return !isUntracked(role) || function.is(Trait::NamesMatrix) ||
                   (role == Role::Attribute && std::ranges::any_of(function.parameters, &Parameter::selects));
        return role == Role::WindowSystem || role == Role::List || role == Role::CallList ||
               function.canonical == Fn::glListBase;
    };
}

std::uint64_t Tracker::followUntrackedCalls(Decoder& decoder, CallNumber end)
{
    const Function* function = nullptr;
    std::uint64_t count = 0;
    decoder.readSimpleCalls(
        [&](const FunctionSignature& signature, ThreadId thread, CallNumber number) {
            function = untrackedFunction(signature, thread);
            return function && number < end;
        },
        [](std::size_t, const Value&) { return true; },
        [&](CallNumber) {
            followUntracked(*function);
            ++count;
        });
    return count;
}

const Function& Tracker::prepare(const Call& call)
{
    const std::uint32_t ordinal = call.signature->ordinal;
    if (ordinal >= m_functions.size() || !m_functions[ordinal]) [[unlikely]] {
        m_functions.resize(std::max<std::size_t>(m_functions.size(), ordinal + 1));
        m_functions[ordinal] = &functionNamed(call.name());
        if (m_functions[ordinal]->role == Role::Direct3D)
            throw Error("{} is a Direct3D trace; Framelane profiles OpenGL and OpenGL ES", m_trace.path().string());
    }
    if (call.thread != m_thread)
        switchToThread(call.thread);
    return *m_functions[ordinal];
}

void Tracker::switchToThread(ThreadId thread)
{
    m_thread = thread;
    m_untrackedFacts.context = m_context = m_windows.current(thread).get();
}

const CallFacts& Tracker::followInFull(const Call& call)
{
    const Function& function = prepare(call);
    CallFacts& facts = m_facts;
    facts.function = &function;
    facts.context = m_context;
    facts.frame = m_untrackedFacts.frame;
    facts.work = GpuWork::None;
    facts.opensBlock = facts.compiledOnly = facts.endsFrame = facts.flushesWork = false;
    facts.objects.named.clear();
    facts.objects.subject = nullptr;
    facts.objects.selector.reset();
    facts.objects.rebound.clear();
    facts.vertices = unknown;
    facts.window.kind = WindowOp::Kind::None;

    if (function.role == Role::WindowSystem) {
        m_released = m_windows.current(call.thread);
        facts.window = m_windows.follow(call, function);
        switchToThread(call.thread);
        facts.context = m_context ? m_context : m_released.get();
    } else if (function.role == Role::Swap) {
        facts.window = m_windows.swap(call, function);
        facts.endsFrame = true;
        m_traceHasSwaps = true;
    } else if (function.role == Role::MemoryWrite || function.role == Role::MemoryAllocate) {
        m_objects.followMemory(call, facts);
    } else if (m_context) {
        if (m_context->compiling && !function.immediate) {
            addToList(*m_context->compiling->list, call, function);
            facts.compiledOnly = m_context->compilesOnly;
        }
        m_listBudget = listStepsPerCall;
        if (!facts.compiledOnly)
            followInContext(call, facts, 0);
        m_context->workedSinceFlush |= facts.work != GpuWork::None;
        if (function.role == Role::Flush || function.canonical == Fn::glFinish) {
            facts.flushesWork = std::exchange(m_context->workedSinceFlush, false);
            facts.endsFrame = facts.flushesWork && framesEndAtFlushes();
        }
    }
    m_untrackedFacts.frame += facts.endsFrame;
    return facts;
}

void Tracker::followInContext(const Call& call, CallFacts& facts, int listDepth)
{
    ContextModel& context = *facts.context;
    const Function& function = *facts.function;
    switch (function.role) {
    case Role::Vertex: ++context.blockVertices; return;
    case Role::Attribute:
    case Role::Matrix: return;
    case Role::List: defineList(call, facts); return;
    case Role::CallList: callLists(call, facts, listDepth); return;
    case Role::Begin:
        facts.opensBlock = !std::exchange(context.inBlock, true);
        context.blockVertices = 0;
        if (facts.opensBlock && m_depth == Depth::Full)
            facts.window = coverWork(call, facts);
        return;
    case Role::End:
        facts.work = std::exchange(context.inBlock, false) ? GpuWork::Draw : GpuWork::None;
        // Generic attribute 0 makes vertices too, but those are not counted, so a count of 0 means unknown.
        facts.vertices = context.blockVertices > 0 ? static_cast<std::int64_t>(context.blockVertices) : unknown;
        return;
    default: break;
    }
    if (context.inBlock)
        return; // GL refuses any other call between glBegin and glEnd.
    facts.work = workOf(function.role);
    if (m_depth == Depth::Full)
        followState(call, facts);
    else if (function.canonical == Fn::glListBase)
        followSetting(call, facts);
}

void Tracker::followState(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    m_objects.follow(call, facts);
    switch (function.role) {
    case Role::Draw: facts.vertices = verticesOf(call, function); [[fallthrough]];
    case Role::Clear:
    case Role::Blit: facts.window = coverWork(call, facts); break;
    case Role::Compile:
    case Role::ProgramState: ProgramTracker::follow(call, facts); break;
    case Role::State:
        followSetting(call, facts);
        // The tracer makes up a glViewport to record the size of a surface that has become current.
        if (call.fake && function.canonical == Fn::glViewport)
            facts.window = coverViewport(*facts.context);
        break;
    case Role::ObjectState:
        if (facts.objects.subject && function.canonical == Fn::glObjectLabel)
            facts.objects.subject->label = textOf(call[3], call[2]);
        else if (facts.objects.subject && function.canonical == Fn::glLabelObjectEXT)
            facts.objects.subject->label = textOf(call[3], call[2].toInt32() == 0 ? missingValue : call[2]);
        break;
    default: break;
    }
}

bool Tracker::framesEndAtFlushes()
{
    if (m_trace.isNull())
        return false;
    if (!m_traceHasSwaps) {
        Decoder decoder(m_trace, [this](const FunctionSignature& signature) {
            if (functionNamed(signature.name).role == Role::Swap)
                m_traceHasSwaps = true;
            return false;
        });
        // The filter sees a function at its first call. That call defines the function's signature, so it is not a
        // simple call, and is never skipped.
        while (!m_traceHasSwaps && decoder.next())
            decoder.skipSimpleCalls();
        m_traceHasSwaps = m_traceHasSwaps.value_or(false);
    }
    return !*m_traceHasSwaps;
}

} // namespace framelane
