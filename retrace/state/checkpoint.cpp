#include "retrace/state/checkpoint.h"

#include "core/base/error.h"
#include "retrace/gpu/objects.h"
#include "retrace/replay/names.h"
#include "retrace/replay/pictures.h"

#include <algorithm>

namespace framelane {
namespace {

/// Set in the name of a display list to get the name of its stand-in. Traced programs take their names from glGenLists,
/// which counts up from 1, so names this high are free.
constexpr GLuint standInListBit = 0x4000'0000;

/// Switches the reporting of GL errors off while it lives. Saving and restoring cause errors on purpose, and a threaded
/// driver's report does not say whether the call was Framelane's or the trace's. Used only on the context's worker.
struct QuietErrors : TemporaryState {
    explicit QuietErrors(const Gl& gl) : TemporaryState(gl) { enable(GL_DEBUG_OUTPUT, false); }
};

auto& mapOf(NameMaps& maps, ObjectKind kind)
{
    return maps[static_cast<std::size_t>(kind)];
}

/// Deletes each object in `now` that `before` does not have under the same recorded name.
void deleteNewObjects(const Gl& gl, const NameMaps& now, const NameMaps& before)
{
    for (std::size_t kind = 0; kind < objectKindCount; ++kind) {
        for (const auto& [recorded, real] : now[kind]) {
            const auto old = before[kind].find(recorded);
            if (old == before[kind].end() || old->second != real)
                deleteObject(gl, static_cast<ObjectKind>(kind), real);
        }
    }
}

/// Unbinds an object from the current context, as deleting the object would.
void unbind(const Gl& gl, ObjectKind kind, GLuint name)
{
    const auto isAt = [&](GLenum binding) { return gl.name(binding) == name; };
    if (kind == ObjectKind::Buffer) {
        for (const BindingPoint& point : bufferBindingPoints()) {
            if (isAt(point.binding))
                gl.BindBuffer(point.target, 0);
        }
        if (isAt(GL_ELEMENT_ARRAY_BUFFER_BINDING))
            gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    } else if (kind == ObjectKind::Framebuffer) {
        if (isAt(GL_READ_FRAMEBUFFER_BINDING))
            gl.BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        if (isAt(GL_DRAW_FRAMEBUFFER_BINDING))
            gl.BindFramebuffer(gl.has(Fn::glBlitFramebuffer) ? GL_DRAW_FRAMEBUFFER : GL_FRAMEBUFFER, 0);
    } else if (kind == ObjectKind::VertexArray && isAt(GL_VERTEX_ARRAY_BINDING)) {
        gl.BindVertexArray(0);
    } else if (kind == ObjectKind::Pipeline && isAt(GL_PROGRAM_PIPELINE_BINDING)) {
        gl.BindProgramPipeline(0);
    } else if (kind == ObjectKind::Texture || kind == ObjectKind::Sampler) {
        const GLuint active = gl.name(GL_ACTIVE_TEXTURE);
        for (GLuint unit = 0, units = gl.commonTextureUnits(); unit < units; ++unit) {
            gl.ActiveTexture(GL_TEXTURE0 + unit);
            if (kind == ObjectKind::Sampler && isAt(GL_SAMPLER_BINDING))
                gl.BindSampler(unit, 0);
            for (const BindingPoint& point : textureBindingPoints()) {
                if (kind == ObjectKind::Texture && isAt(point.binding))
                    gl.BindTexture(point.target, 0);
            }
        }
        gl.ActiveTexture(active);
    }
}

/// The driver's name for an object, or nothing if the replay has not created the object yet.
std::optional<GLuint> realNameOf(ReplayContext& context, const ChangedObject& object)
{
    const auto& names = context.names(object.kind);
    const auto found = names.find(object.name);
    if (object.name == 0)
        return 0;
    if (found == names.end())
        return std::nullopt;
    return static_cast<GLuint>(found->second);
}

} // namespace

Checkpoint::Checkpoint(Replayer& replayer, std::vector<ChangedObject> changed, UploadLog& uploads, NoteLog& notes)
    : m_replayer(replayer), m_changed(std::move(changed)), m_windowSystem(replayer.contextManager().state())
{
    const auto contexts = replayer.contextManager().contexts();
    if (std::ranges::any_of(contexts, &ReplayContext::isBusy))
        throw Error("a loop cannot start between glBegin and glEnd, or inside a display list");
    replayer.drain();
    replayer.perform([&] {
        for (const auto& context : contexts)
            saveContext(context, uploads, notes);
    });
    for (const auto& [id, surface] : m_windowSystem.surfaces) {
        const auto isThisSurface = [id = id](const ChangedObject& object) {
            return object.kind == ObjectKind::None && object.name == id;
        };
        m_surfaces.push_back({surface, *surface, std::ranges::any_of(m_changed, isThisSurface)});
    }
    forEachDrawnSurface([&](const Gl& gl, SurfaceState& state) {
        state.pixels = saveSurface({gl, replayer.memory(), uploads, notes}, state.atStart.spec);
    });
}

void Checkpoint::saveContext(const std::shared_ptr<ReplayContext>& context, UploadLog& uploads, NoteLog& notes)
{
    m_replayer.contextManager().bindContext(context);
    const Gl& gl = context->gl();
    const QuietErrors quiet(gl);
    const bool firstOfGroup = m_sharedNames.try_emplace(context->shared.get(), *context->shared).second;
    Context& saved =
        m_contexts.emplace_back(Context{context, ContextState(gl), context->unsharedNames, context->lastSurface});
    saved.state.makeNeutral();
    // Shared objects are saved with the first context of their share group. They come first, because restoring goes in
    // the same order, and framebuffers and vertex arrays refer to them.
    for (const bool shared : {true, false}) {
        for (const ChangedObject& object : m_changed) {
            const bool belongsHere = shared && object.name != 0
                                         ? firstOfGroup && object.shareGroup == context->spec.shareGroup
                                         : object.context == context->spec.id;
            if (object.kind == ObjectKind::None || isShared(object.kind) != shared || !belongsHere)
                continue;
            if (const auto name = realNameOf(*context, object))
                saved.items.push_back({&object, saveObject({gl, m_replayer.memory(), uploads, notes}, object, *name)});
        }
    }
    std::erase_if(saved.items, [](const Item& item) { return !item.saved; });
    saved.state.restore();
    gl.Finish();
}

void Checkpoint::restore()
{
    ContextManager& contextManager = m_replayer.contextManager();
    m_replayer.perform([&] {
        contextManager.state() = m_windowSystem;
        for (SurfaceState& state : m_surfaces)
            *state.surface = state.atStart;
        std::set<const ShareGroup*> restored;
        for (Context& saved : m_contexts)
            restoreContext(saved, restored.insert(saved.context->shared.get()).second);
    });
    forEachDrawnSurface([](const Gl&, SurfaceState& state) {
        if (state.pixels)
            state.pixels->restore();
    });
    m_replayer.settle();
}

void Checkpoint::restoreContext(Context& saved, bool firstOfGroup)
{
    ReplayContext& context = *saved.context;
    const Gl& gl = context.gl();
    context.lastSurface = saved.lastSurface;
    m_replayer.contextManager().bindContext(saved.context);
    if (std::exchange(context.compilingList, false))
        gl.EndList();
    const QuietErrors quiet(gl);
    saved.state.makeNeutral();
    SharedNames& shared = m_sharedNames[context.shared.get()];
    deleteNewObjects(gl, context.unsharedNames, saved.unsharedNames);
    if (firstOfGroup)
        deleteNewObjects(gl, context.shared->names, shared.names);
    for (const Item& item : saved.items) {
        const GLuint name = item.saved->restore();
        // Restoring may have replaced the object by one with another name.
        if (name != 0 && isShared(item.object->kind))
            mapOf(shared.names, item.object->kind)[item.object->name] = name;
    }
    context.unsharedNames = saved.unsharedNames;
    static_cast<SharedNames&>(*context.shared) = shared;
    saved.state.restore();
    gl.Finish();
}

void Checkpoint::overwriteColours(bool ones)
{
    m_replayer.perform([&] {
        for (const Context& saved : m_contexts) {
            const Gl& gl = saved.context->gl();
            m_replayer.contextManager().bindContext(saved.context);
            const QuietErrors quiet(gl);
            saved.state.makeNeutral();
            for (const Item& item : saved.items) {
                const ChangedObject& object = *item.object;
                for (const ImageIndex& image : object.coloursDrawn) {
                    const GLuint framebuffer = generateObject(gl, ObjectKind::Framebuffer);
                    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
                    attachImage(gl, GL_COLOR_ATTACHMENT0,
                                object.kind == ObjectKind::Texture ? object.type : GL_RENDERBUFFER,
                                realNameOf(*saved.context, object).value_or(0), image);
                    fillColour(gl, ones);
                    deleteObject(gl, ObjectKind::Framebuffer, framebuffer);
                }
            }
            saved.state.restore();
            gl.Finish();
        }
    });
    forEachDrawnSurface([&](const Gl& gl, SurfaceState&) {
        fillColour(gl, ones);
        gl.Finish();
    });
}

void Checkpoint::discard()
{
    m_replayer.perform([&] {
        for (const Context& saved : m_contexts) {
            m_replayer.contextManager().bindContext(saved.context);
            for (const Item& item : saved.items)
                item.saved->discard();
        }
    });
    forEachDrawnSurface([](const Gl&, SurfaceState& state) {
        if (state.pixels)
            state.pixels->discard();
    });
}

void Checkpoint::forEachDrawnSurface(const std::function<void(const Gl&, SurfaceState&)>& action)
{
    m_replayer.perform([&] {
        for (SurfaceState& state : m_surfaces) {
            if (state.drawnTo)
                action(m_replayer.contextManager().bindHelperContext(state.surface), state);
        }
    });
}

NameMaps* Checkpoint::namesAtStart(const ReplayContext& context, ObjectKind kind)
{
    if (isShared(kind)) {
        const auto group = m_sharedNames.find(context.shared.get());
        return group == m_sharedNames.end() ? nullptr : &group->second.names;
    }
    const auto saved = std::ranges::find(m_contexts, &context, [](const Context& each) { return each.context.get(); });
    return saved == m_contexts.end() ? nullptr : &saved->unsharedNames;
}

bool Checkpoint::existedAtStart(ReplayContext& context, ObjectKind kind, std::uint64_t name)
{
    NameMaps* atStart = namesAtStart(context, kind);
    if (!atStart)
        return false;
    const auto old = mapOf(*atStart, kind).find(name);
    return old != mapOf(*atStart, kind).end() && old->second == realName(context, kind, name, false);
}

bool Checkpoint::before(const Step& step)
{
    if (!step.context || step.detail().action != Detail::Action::Execute)
        return true;
    const Function& function = step.function();
    if (function.role == Role::Delete)
        return hideDeleted(step);
    if (function.role == Role::Query && function.indexOf(ObjectKind::Query) >= 0 && !step.context->isBusy())
        standInForQuery(step);
    if (function.canonical == Fn::glNewList) {
        // A display list cannot be read back. So a list that exists is left as it is, and a stand-in takes over its
        // recorded name for the turn.
        const Gl& gl = step.context->gl();
        const auto name = static_cast<GLuint>(step.command().words[0]);
        if (auto& lists = step.context->names(ObjectKind::List); !lists.contains(name))
            lists[name] = gl.IsList(name) ? name | standInListBit : name;
    }
    return function.canonical != Fn::glDeleteLists && function.canonical != Fn::glGenLists;
}

void Checkpoint::standInForQuery(const Step& step)
{
    const auto name = static_cast<GLuint>(step.command().words[step.function().indexOf(ObjectKind::Query)]);
    if (existedAtStart(*step.context, ObjectKind::Query, name))
        step.context->names(ObjectKind::Query)[name] = generateObject(step.context->gl(), ObjectKind::Query);
}

bool Checkpoint::hideDeleted(const Step& step)
{
    ReplayContext& context = *step.context;
    const auto [kind, names] = namesDeletedBy(step.command());
    const auto existed = [&, kind = kind](std::uint64_t name) { return existedAtStart(context, kind, name); };
    if (std::ranges::none_of(names, existed))
        return true;
    // unbind() searches the bindings, which takes far longer than the delete would, so it is avoided where possible.
    const bool mayBeBound = step.detail().changesBindings || kind == ObjectKind::Buffer;
    for (const std::uint64_t name : names) {
        const std::uint64_t real = realName(context, kind, name, false);
        if (!existed(name))
            deleteObject(context.gl(), kind, real);
        else if (mayBeBound)
            unbind(context.gl(), kind, static_cast<GLuint>(real));
        // A deleted shader or shader program keeps its name while it is in use.
        if (kind != ObjectKind::Program)
            context.names(kind).erase(name);
    }
    return false;
}

} // namespace framelane
