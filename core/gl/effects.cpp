#include "core/gl/effects.h"

#include "core/gl/pixel_formats.h"

#include <algorithm>

namespace framelane {
namespace {

/// Whether replay may skip calls of a role when nothing needs what they write.
bool onlyRenders(Role role)
{
    return isRendering(role) || role == Role::Readback || role == Role::Matrix;
}

/// Whether glEnable and glDisable set a capability for the active texture unit only.
bool isPerUnit(GLenum capability)
{
    constexpr GLenum capabilities[] = {
        GL_TEXTURE_1D,    GL_TEXTURE_2D,    GL_TEXTURE_3D,    GL_TEXTURE_CUBE_MAP,  GL_TEXTURE_GEN_S,
        GL_TEXTURE_GEN_T, GL_TEXTURE_GEN_R, GL_TEXTURE_GEN_Q, GL_TEXTURE_RECTANGLE, GL_TEXTURE_EXTERNAL_OES};
    return std::ranges::contains(capabilities, capability);
}

} // namespace

void Effects::addFromList(const Call& call, const CallFacts& facts)
{
    m_context = facts.context;
    const Role role = facts.function->role;
    if (role != Role::Begin && role != Role::End && role != Role::Draw) {
        describe(call, facts);
        return;
    }

    // A display list may be needed only for the state that it leaves. Its draws may then draw anything, as long as they
    // draw it into images that nothing needs. So the choice of images is always read, while the draw's other reads are
    // in a part, and count only if those images are needed.
    m_graph.read(bindingCell(slots::drawFramebuffer));
    m_graph.readAll(stateOf(m_context->drawFramebuffer()));
    m_graph.markPartBoundary();
    // The vertex calls between glBegin and glEnd are only counted in a list (see ListDetails), and never come here.
    // glBegin therefore reads the draw state on their behalf.
    if (role == Role::Begin)
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
    describe(call, facts);
    m_graph.markPartBoundary();
}

bool Effects::addInFull(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    m_context = facts.context;
    m_thread = call.thread;
    const bool compiling = m_context && (m_context->compiling || function.canonical == Fn::glEndList);
    if (function.role == Role::WindowSystem || facts.endsFrame)
        describeWindowCall(call, facts);
    if (m_context && function.role != Role::WindowSystem) {
        m_graph.read(globalCell(keyOf(Key::Thread, call.thread)));
        if (compiling)
            describeCompiling(facts);
        if (!facts.compiledOnly)
            describe(call, facts);
    } else if (function.role == Role::MemoryWrite || function.role == Role::MemoryAllocate) {
        m_graph.keep();
    }
    // A glCallList must not be skipped if its lists leave a bracket open, or close one that was opened outside them.
    const bool balanced = std::exchange(m_imbalance, 0) == 0 || function.role != Role::CallList;
    const Dependencies::Step step = m_graph.commit();
    if (!m_pendingUses.empty())
        commitUses(call, facts);

    const std::uint64_t situation =
        !m_context ? 0
                   : keyOf(call.thread, m_context->spec.id, m_context->compiling ? m_context->compiling->id : 0,
                           m_context->attributeStack.size(), m_context->clientAttributeStack.size());
    m_situation += std::exchange(m_situationKey, situation) != situation;
    const bool repeatable = (function.role == Role::Vertex || function.role == Role::Attribute) && m_context &&
                            std::ranges::none_of(function.parameters, &Parameter::selects);
    if (repeatable)
        m_cache[static_cast<std::size_t>(function.id)] = {m_situation, step};
    // Of the calls that are compiled into a display list, only vertices and attributes may be skipped. That happens
    // only if nothing needs the list, which is then still defined, but without its mesh.
    return onlyRenders(function.role) &&
           (!compiling || function.role == Role::Vertex || function.role == Role::Attribute) && balanced &&
           facts.window.kind == WindowOp::Kind::None;
}

void Effects::describe(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    // A call between glPushAttrib and glPopAttrib may be undone by the pop, so it is never kept without that pair.
    if (!m_context->attributeStack.empty())
        m_graph.read(bracketCell(keyOf(Fn::glPushAttrib, m_context->attributeStack.size())));
    if (!m_context->clientAttributeStack.empty())
        m_graph.read(bracketCell(keyOf(Fn::glPushClientAttrib, m_context->clientAttributeStack.size())));
    // A surface's size comes from the calls that make it grow, so those are kept. If the call is a glBegin, the call
    // that ends its block is kept too.
    if (facts.window.kind == WindowOp::Kind::Resize) {
        m_graph.read(bindingCell(slots::drawFramebuffer));
        m_graph.keep();
        m_grownSurfaces.insert(facts.window.draw.id);
        if (facts.opensBlock)
            m_contextsInKeptBlock.insert(m_context->spec.id);
    }
    if (facts.work != GpuWork::None && m_contextsInKeptBlock.erase(m_context->spec.id))
        m_graph.keep();

    const auto block = [this] { return bracketCell(keyOf(Fn::glVertex2f)); };
    switch (function.role) {
    case Role::Matrix: describeMatrix(call, facts); return;
    case Role::Begin: m_graph.overwrite(block()); return;
    case Role::Vertex:
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
        m_graph.modify(block());
        return;
    case Role::Attribute:
        if (m_context->inBlock && function.has(Arg::Index)) {
            m_graph.readAll(contextOwner(OwnerKind::DrawState)); // Generic attribute 0 makes a vertex.
            m_graph.modify(block());
        }
        m_graph.overwrite(contextCell(keyOfCall(call, function)));
        return;
    case Role::End: m_graph.read(block()); break;
    case Role::Unknown:
    case Role::External:
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
        m_graph.keep();
        break;
    case Role::Flush:
    case Role::Wait:
        // This picks glFlush and glFinish from among the calls that wait.
        if (function.parameters.empty())
            m_graph.overwrite(globalCell(keyOf(Key::Flush, m_context->spec.id)));
        break;
    default: break;
    }
    describeObjects(call, facts);
    if (function.role == Role::State || function.role == Role::Marker)
        describeState(call, facts);
    else if ((isRendering(function.role) && function.role != Role::Begin) || function.role == Role::Readback)
        describeRendering(call, facts);
}

void Effects::describeWindowCall(const Call& call, const CallFacts& facts)
{
    const WindowOp& op = facts.window;
    if (facts.endsFrame) {
        if (m_context && m_context->drawSurface)
            readImages(*m_context->defaults[slots::drawFramebuffer], GL_COLOR_BUFFER_BIT);
        // When a surface grows, apitrace still draws that frame at the old size. Keeping the frame's swap gives the
        // later frames of an extract the right size.
        if (op.kind == WindowOp::Kind::Swap && m_grownSurfaces.erase(op.draw.id))
            m_graph.keep();
        return;
    }
    if (op.synchronizes()) {
        const Cell fence = globalCell(keyOf(Key::Fence, op.fence));
        m_graph.read(globalCell(keyOf(Key::Thread, call.thread)));
        if (op.kind == WindowOp::Kind::CreateFence)
            m_graph.overwrite(fence);
        else
            m_graph.read(fence);
        if (m_context && (op.kind == WindowOp::Kind::CreateFence || op.kind == WindowOp::Kind::Finish))
            m_graph.overwrite(globalCell(keyOf(Key::Flush, m_context->spec.id)));
        return;
    }
    if (op.kind != WindowOp::Kind::MakeCurrent || !facts.function->is(Trait::MakesCurrent)) {
        // apitrace fails if a context or surface is destroyed while it is current. The call that released it must
        // therefore be kept, on whichever thread that was.
        if (op.kind == WindowOp::Kind::DestroySurface || op.kind == WindowOp::Kind::DestroyContext) {
            for (const auto& [thread, context] : m_currentContexts)
                m_graph.read(globalCell(keyOf(Key::Thread, thread)));
        }
        // A function that makes a context current gets here only if the call failed.
        const bool changesNothing = facts.function->is(Trait::OnlyAsks) || facts.function->is(Trait::MakesCurrent);
        if (!changesNothing || call.fake || revealsMultisampling(call))
            m_graph.keep();
        if (op.kind != WindowOp::Kind::MakeCurrent)
            return;
    }
    // A context can be made current on another thread only after its previous thread has released it.
    const ContextId next = op.context.id;
    if (const ContextId left = std::exchange(m_currentContexts[call.thread], next))
        m_graph.overwrite(globalCell(keyOf(Key::Released, left)));
    if (next && std::exchange(m_lastThreads.try_emplace(next, call.thread).first->second, call.thread) != call.thread)
        m_graph.read(globalCell(keyOf(Key::Released, next)));
    m_graph.overwrite(globalCell(keyOf(Key::Thread, call.thread)));
}

void Effects::describeCompiling(const CallFacts& facts)
{
    const Object* list = m_context->compiling ? m_context->compiling.get() : facts.objects.subject;
    if (!list || (facts.function->immediate && facts.function->role != Role::List))
        return;
    const Role role = facts.function->role;
    if (role == Role::Draw || role == Role::TextureUpload || role == Role::State)
        readUnpackState();
    if (role == Role::Draw || facts.function->canonical == Fn::glArrayElement) {
        m_graph.read(bindingCell(slots::vertexArray));
        readWhole(m_context->vertexArray());
    }
    m_graph.modify(stateCell(*list, Key::Definition));
}

Effects::Cell Effects::matrixCell(std::uint64_t stack)
{
    return contextCell(keyOf(Key::Matrix, stack, m_depths[keyOf(m_context->spec.id, stack)]));
}

void Effects::describeMatrix(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const bool namesMode = function.is(Trait::NamesMatrix);
    std::uint64_t stack = namesMode ? call[0].toUint32() : m_context->switches.matrixMode;
    if (!namesMode)
        m_graph.read(selectorCell(Fn::glMatrixMode));
    if (stack == GL_TEXTURE) {
        stack = GL_TEXTURE0 + m_context->switches.activeTexture;
        m_graph.read(selectorCell(Fn::glActiveTexture));
    }
    std::uint32_t& depth = m_depths[keyOf(m_context->spec.id, stack)];
    if (depth > 0)
        m_graph.read(bracketCell(keyOf(Key::Matrix, stack, depth)));

    if (function.is(Trait::PushesMatrix)) {
        m_graph.read(matrixCell(stack));
        open(keyOf(Key::Matrix, stack, ++depth));
        m_graph.overwrite(matrixCell(stack));
    } else if (function.is(Trait::LoadsMatrix)) {
        m_graph.overwrite(matrixCell(stack));
    } else if (!function.is(Trait::PopsMatrix)) {
        m_graph.modify(matrixCell(stack));
    } else if (depth > 0) {
        m_graph.overwrite(matrixCell(stack));
        close(keyOf(Key::Matrix, stack, depth--));
    }
}

void Effects::describeState(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    switch (function.canonical) {
    case Fn::glActiveTexture:
    case Fn::glClientActiveTexture:
    case Fn::glMatrixMode:
    case Fn::glListBase: m_graph.overwrite(selectorCell(function.canonical)); break;
    case Fn::glPushAttrib:
    case Fn::glPopAttrib:
    case Fn::glPushClientAttrib:
    case Fn::glPushClientAttribDefaultEXT:
    case Fn::glPopClientAttrib: describeAttributeStack(facts); break;
    case Fn::glPushDebugGroup:
    case Fn::glPushGroupMarkerEXT: open(keyOf(Role::Marker, ++m_depths[keyOf(m_context->spec.id)])); break;
    case Fn::glPopDebugGroup:
    case Fn::glPopGroupMarkerEXT:
        if (std::uint32_t& depth = m_depths[keyOf(m_context->spec.id)]; depth > 0)
            close(keyOf(Role::Marker, depth--));
        break;
    case Fn::glBeginTransformFeedback:
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
        for (const Slot slot : {slots::program, slots::pipeline, slots::transformFeedback}) {
            if (const Object* bound = m_context->bindings[slot])
                readWhole(*bound);
        }
        open(keyOf(function.canonical));
        break;
    case Fn::glEndTransformFeedback: close(keyOf(Fn::glBeginTransformFeedback)); break;
    case Fn::glPauseTransformFeedback:
    case Fn::glResumeTransformFeedback: m_graph.modify(bracketCell(keyOf(Fn::glBeginTransformFeedback))); break;
    case Fn::glLockArraysEXT:
    case Fn::glUnlockArraysEXT:
        m_graph.overwrite(selectorCell(Fn::glLockArraysEXT));
        if (function.canonical == Fn::glLockArraysEXT)
            open(keyOf(Fn::glLockArraysEXT));
        else
            close(keyOf(Fn::glLockArraysEXT));
        break;
    case Fn::glBeginConditionalRender:
        for (const ObjectPtr& query : facts.objects.named) {
            if (query)
                readWhole(*query);
        }
        open(keyOf(function.canonical));
        break;
    case Fn::glEndConditionalRender: close(keyOf(Fn::glBeginConditionalRender)); break;
    default:
        if (function.role == Role::State)
            describeSetting(call, facts);
        break;
    }
}

void Effects::describeSetting(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;

    const bool setsCapability = function.canonical == Fn::glEnable || function.canonical == Fn::glDisable;
    std::uint64_t key = setsCapability ? keyOf(Fn::glEnable, call[0].toUint32()) : keyOfCall(call, function);
    if (setsCapability ? isPerUnit(call[0].toUint32()) : function.is(Trait::SetsUnitState)) {
        m_graph.read(selectorCell(Fn::glActiveTexture));
        key = keyOf(key, m_context->switches.activeTexture);
    }
    if (setsCapability) {
        m_graph.overwrite(contextCell(key));
        return;
    }

    if (function.is(Trait::SetsRasterPosition)) {
        // The overwrite comes before the read of all draw state, so that the previous raster position is not needed.
        m_graph.overwrite(contextCell(keyOf(Key::Raster)));
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
        return;
    }
    if (function.is(Trait::IsProcedureStep))
        m_graph.keep();
    if (function.is(Trait::UsesModelview))
        m_graph.read(matrixCell(GL_MODELVIEW));
    if (function.indexOf(Extent::Image) >= 0)
        readUnpackState();
    const bool isPixelState = function.is(Trait::SetsPixelState);
    m_graph.overwrite(m_graph.cell(contextOwner(isPixelState ? OwnerKind::PixelState : OwnerKind::DrawState), key));
}

void Effects::describeAttributeStack(const CallFacts& facts)
{
    if (m_context->inBlock)
        return; // GL refuses the call, and the Tracker has left the stack as it was.
    const Fn function = facts.function->canonical;
    const bool client = function != Fn::glPushAttrib && function != Fn::glPopAttrib;
    const Fn stack = client ? Fn::glPushClientAttrib : Fn::glPushAttrib;
    const std::size_t depth = client ? m_context->clientAttributeStack.size() : m_context->attributeStack.size();
    if (function == Fn::glPopAttrib || function == Fn::glPopClientAttrib) {
        close(keyOf(stack, depth + 1)); // The Tracker has already popped the stack.
        return;
    }
    m_graph.readAll(contextOwner(OwnerKind::PixelState));
    if (client) {
        m_graph.readAll(stateOf(m_context->vertexArray()));
        m_graph.read(selectorCell(Fn::glClientActiveTexture));
        for (const Slot slot :
             {slots::vertexArray, slots::arrayBuffer, {GL_PIXEL_PACK_BUFFER}, {GL_PIXEL_UNPACK_BUFFER}})
            m_graph.read(bindingCell(slot));
    } else {
        m_graph.readAll(contextOwner(OwnerKind::DrawState));
        for (const Link& link : m_context->attributeStack.back().bindings)
            m_graph.readAll(stateOf(*link.object));
    }
    open(keyOf(stack, depth));
}

void Effects::open(std::uint64_t bracket)
{
    m_graph.overwrite(bracketCell(bracket));
    m_openedAt[bracketCell(bracket)] = m_graph.size();
    ++m_imbalance;
}

void Effects::close(std::uint64_t bracket)
{
    m_graph.read(bracketCell(bracket));
    if (const auto opener = m_openedAt.extract(bracketCell(bracket)))
        m_graph.follows(opener.mapped());
    --m_imbalance;
}

std::uint64_t Effects::keyOfCall(const Call& call, const Function& function, bool allNumbers)
{
    std::uint64_t key = keyOf(function.canonical);
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        if (function.parameters[i].selects || (allNumbers && function.parameters[i].extent == Extent::Scalar))
            key = keyOf(key, call[i].toUnsigned());
    }
    return key;
}

} // namespace framelane
