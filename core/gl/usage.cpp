#include "core/gl/usage.h"

#include <algorithm>

namespace framelane {
namespace {

bool isInQuery(const ContextModel& context)
{
    return std::ranges::any_of(context.bindings, [](const Link& link) {
        return link.object->kind == ObjectKind::Query && link.slot != slots::condition &&
               link.slot.target != GL_TIME_ELAPSED;
    });
}

/// Whether the user or the program sees what a call reads.
bool isObserved(const Call& call, const CallFacts& facts)
{
    const Role role = facts.function->role;
    return facts.endsFrame || role == Role::Readback || readsBuffer(call, *facts.function) ||
           (facts.work != GpuWork::None && facts.context && isInQuery(*facts.context));
}

} // namespace

Usage::Usage(const InputFile& trace) : m_tracker(trace, Tracker::Depth::Full), m_decoder(trace, m_tracker.filter())
{
    m_tracker.observeLists([this](const Call& call, const CallFacts& facts) {
        m_effects.addFromList(call, facts);
        if (onListEntry)
            onListEntry(call, facts);
    });
}

void Usage::read(FrameNumber lastFrame, const Visitor& visit, const ProgressCallback& progress)
{
    while (const Call* call = m_decoder.next()) {
        const CallFacts& facts = m_tracker.follow(*call);
        if (facts.objects.subject && readsBuffer(*call, *facts.function))
            m_effects.addRead(*facts.objects.subject);
        m_effects.add(*call, facts);
        m_isObserved.push_back(isObserved(*call, facts));
        visit(*call, facts);
        if (facts.endsFrame && facts.frame >= lastFrame)
            return;
        if (progress && m_isObserved.size() % callsPerProgressReport == 0)
            progress(m_decoder.fractionRead());
    }
}

std::vector<bool> Usage::needed(bool expectsMore)
{
    if (expectsMore) {
        m_dependencies.addUnknownFuture();
        m_isObserved.push_back(true);
    }
    return m_dependencies.neededBy(m_isObserved);
}

bool readsBuffer(const Call& call, const Function& function)
{
    if (function.role != Role::Map)
        return false;
    const GLenum access = call[function.indexOf(Arg::Access)].toUint32();
    return function.has(Arg::Length) ? (access & GL_MAP_READ_BIT) != 0 : access != GL_WRITE_ONLY;
}

std::uint64_t bytesGivenBy(const Call& call)
{
    std::uint64_t bytes = 0;
    for (const Value& argument : call.arguments)
        bytes += argument.replayed().kind == ValueKind::Blob ? argument.replayed().size : 0;
    return bytes;
}

bool hasSideEffects(const ContextModel& context)
{
    return context.feedbackActive || context.switches[GL_STENCIL_TEST] || isInQuery(context) ||
           std::ranges::any_of(context.bindings, [](const Link& link) { return slots::isWrittenByShaders(link.slot); });
}

} // namespace framelane
