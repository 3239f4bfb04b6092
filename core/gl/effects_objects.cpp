// How calls that do not render read and write objects.

#include "core/gl/effects.h"
#include "core/gl/object_tracker.h"

namespace framelane {
namespace {

/// A key made from all the arguments of a look-up, both its inputs and its outputs.
std::uint64_t keyOfLookUp(const Call& call, const Function& function)
{
    std::uint64_t key = keyOf(function.canonical);
    for (const Value& argument : call.arguments) {
        for (const Value& value : argument.kind == ValueKind::Array ? argument.items() : std::span(&argument, 1))
            key = keyOf(key, value.hasBytes() ? std::hash<std::string_view>()(value.bytes()) : value.toUnsigned());
    }
    return key;
}

} // namespace

const Object& Effects::storageOf(const Object& object)
{
    const Object* storage = object.kind == ObjectKind::Texture ? object.links[slots::storage] : nullptr;
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): objects live in the tracker, and are never temporaries
    return storage ? *storage : object;
}

void Effects::watchChanges(bool on, ObjectId existing)
{
    m_watching = on;
    if (on && !m_newestBeforeWatching)
        m_newestBeforeWatching = existing;
}

void Effects::forgetWatched()
{
    m_watching = false;
    m_newestBeforeWatching.reset();
    m_changed.clear();
    m_coloursDrawn.clear();
    m_uses.clear();
}

std::vector<ChangedObject> Effects::changedObjects() const
{
    std::vector<ChangedObject> objects;
    objects.reserve(m_changed.size());
    for (const auto& [id, object] : m_changed)
        objects.push_back(object);
    return objects;
}

ChangedObject* Effects::changed(const Object& object)
{
    // A default object (name 0) is as old as its context, though the Tracker may make it only when it is first used.
    const bool isDefault = object.name == 0 && object.kind != ObjectKind::None;
    if (!m_watching || (object.id > m_newestBeforeWatching && !isDefault))
        return nullptr;
    const auto [entry, isNew] = m_changed.try_emplace(object.id);
    if (const auto link = m_linkedPrograms.find(object.id); isNew)
        entry->second = {.kind = object.kind,
                         .id = object.id,
                         .name = object.name,
                         .context = m_context->spec.id,
                         .shareGroup = m_context->spec.shareGroup,
                         .linked = link == m_linkedPrograms.end() ? nullptr : link->second};
    entry->second.type = object.type;
    return &entry->second;
}

void Effects::changeState(const Object& object, std::uint64_t key)
{
    m_graph.overwrite(m_graph.cell(stateOf(object), key));
    if (ChangedObject* change = changed(object))
        change->state = true;
}

void Effects::noteUse(const Object& object, std::vector<CallNumber> ObjectUse::* list)
{
    const bool hasContents = object.kind == ObjectKind::Texture || object.kind == ObjectKind::Buffer ||
                             object.kind == ObjectKind::Renderbuffer;
    if (!m_watching || !collectsUses || !hasContents || !m_context)
        return;
    ObjectUse& use =
        m_uses.try_emplace(object.id, ObjectUse{object.kind, object.id, object.name, m_context->spec.shareGroup})
            .first->second;
    use.label = object.label;
    if (list)
        m_pendingUses.emplace_back(&use, list);
}

void Effects::commitUses(const Call& call, const CallFacts& facts)
{
    // Other calls depend on an object without looking at its contents, as glPushAttrib does.
    const Role role = facts.function->role;
    const bool mayRead = facts.work != GpuWork::None || role == Role::Readback || role == Role::TextureUpload ||
                         role == Role::BufferUpload;
    for (const auto& [use, list] : std::exchange(m_pendingUses, {})) {
        std::vector<CallNumber>& calls = use->*list;
        const bool counts = mayRead || (list == &ObjectUse::writers && !isRendering(role));
        if (counts && (calls.empty() || calls.back() != call.number))
            calls.push_back(call.number);
    }
}

std::vector<ObjectUse> Effects::objectUses() const
{
    std::vector<ObjectUse> uses;
    uses.reserve(m_uses.size());
    for (const auto& [id, use] : m_uses)
        uses.push_back(use);
    return uses;
}

void Effects::changeContents(const Object& object)
{
    noteUse(object, &ObjectUse::writers);
    if (m_reachedByHandle.contains(storageOf(object).id))
        m_graph.keep();
    if (ChangedObject* change = changed(storageOf(object)))
        change->contents = true;
}

void Effects::describeObjects(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const CallFacts::Objects& objects = facts.objects;
    for (const ObjectPtr& object : objects.named) {
        if (!object)
            continue;
        const ContextId scope = isShared(object->kind) ? m_context->spec.shareGroup : m_context->spec.id;
        const auto nameCell = [&] { return globalCell(keyOf(Key::Name, scope, object->kind, object->name)); };
        const bool isNew = object->id > m_newestObject;
        m_newestObject = std::max(m_newestObject, object->id);
        m_graph.read(stateCell(*object, Key::Exists));
        if (object->kind == ObjectKind::Program || object->kind == ObjectKind::List)
            m_graph.read(stateCell(*object, Key::Definition));
        // A call that makes an object just by using its name needs the deletion of the name's previous object.
        if (isNew && function.role != Role::Generate)
            m_graph.read(nameCell());
        // glGen* only reserves a name; the first bind creates the object.
        if (isNew || (function.role == Role::Bind && m_seen.insert(keyOf(object->id)).second))
            m_graph.modify(stateCell(*object, Key::Exists));
        if (function.role != Role::Delete)
            continue;
        m_graph.overwrite(nameCell());
        // A deletion takes the object out of the vertex array or framebuffers that are bound, and out of no others.
        if (object->kind == ObjectKind::Buffer)
            m_graph.read(bindingCell(slots::vertexArray));
        if (object->kind == ObjectKind::Texture || object->kind == ObjectKind::Renderbuffer) {
            m_graph.read(bindingCell(slots::drawFramebuffer));
            m_graph.read(bindingCell(slots::readFramebuffer));
        }
    }
    if (objects.selector) {
        m_graph.read(bindingCell(*objects.selector));
        if (*objects.selector == slots::elementBuffer) {
            m_graph.read(bindingCell(slots::vertexArray));
            m_graph.read(m_graph.cell(stateOf(m_context->vertexArray()),
                                      keyOf(Key::Binding, GL_ELEMENT_ARRAY_BUFFER, Slot::noIndex)));
        } else if (const Object* pipeline = m_context->bindings[slots::pipeline];
                   pipeline && *objects.selector == slots::program) {
            m_graph.read(bindingCell(slots::pipeline));
            m_graph.readAll(stateOf(*pipeline));
        }
    }
    if (function.canonical == Fn::glBindTexture || (objects.selector && function.subject == ObjectKind::Texture))
        m_graph.read(selectorCell(Fn::glActiveTexture));
    if (function.canonical == Fn::glFenceSync)
        m_graph.overwrite(globalCell(keyOf(Key::Flush, m_context->spec.id)));

    if (function.role == Role::Query || function.role == Role::QueryResult) {
        describeQuery(call, facts);
        return;
    }
    for (const Slot slot : objects.rebound) {
        if (slots::isInContainer(slot))
            changeState(*objects.subject, keyOf(Key::Binding, slot.target, slot.index));
        else
            m_graph.overwrite(bindingCell(slot));
    }
    if (function.canonical == Fn::glCreateShaderProgramv && !objects.named.empty() && objects.named.back())
        m_linkedPrograms[objects.named.back()->id] = objects.named.back()->program->linked;
    if (objects.subject)
        describeSubject(call, facts, *objects.subject);
}

void Effects::describeSubject(const Call& call, const CallFacts& facts, Object& subject)
{
    const Function& function = *facts.function;
    if (subject.program)
        m_graph.read(stateCell(subject, Key::Definition));
    switch (function.role) {
    case Role::TextureUpload:
    case Role::BufferUpload: describeUpload(call, facts, subject); return;
    case Role::Map:
    case Role::Unmap:
    case Role::MemoryWrite: describeMapping(call, facts, subject); return;
    case Role::MemoryAllocate: m_graph.keep(); return;
    case Role::LookUp:
        if (function.result.object == ObjectKind::Handle) {
            describeHandle(function, subject);
            return;
        }
        if (subject.program) {
            // Replay learns how to translate a location from its look-up. Programs often repeat a look-up in every
            // frame, but only the first after each link is needed.
            const CallNumber linkCall = subject.program->linked ? subject.program->linked->linkCall : 0;
            if (m_seen.insert(keyOf(keyOfLookUp(call, function), subject.id, call.result.toUnsigned(), linkCall))
                    .second)
                m_graph.modify(stateCell(subject, Key::Definition));
        }
        return;
    case Role::Compile:
    case Role::ProgramState:
        if (function.has(Arg::Index) && subject.kind == ObjectKind::AssemblyProgram) {
            changeState(subject, keyOfCall(call, function));
            return;
        }
        for (const Link& shader : subject.links)
            m_graph.read(stateCell(*shader.object, Key::Definition));
        m_graph.modify(stateCell(subject, Key::Definition));
        if (ChangedObject* change = changed(subject)) {
            change->state = true;
            change->rebuilt |= function.role == Role::Compile || function.canonical == Fn::glShaderSource;
        }
        if (subject.program && subject.program->linked)
            m_linkedPrograms[subject.id] = subject.program->linked;
        return;
    case Role::ArrayPointer: {
        const Slot slot = arraySlotOf(call, facts);
        m_graph.read(bindingCell(slots::arrayBuffer));
        m_graph.read(selectorCell(Fn::glClientActiveTexture));
        changeState(subject, keyOf(slot.target, slot.index, call[function.indexOf(Arg::Format)].toUint32(),
                                   function.has(Arg::Format) ? m_context->clientActiveTexture : 0));
        return;
    }
    case Role::VertexArrayState:
        m_graph.read(selectorCell(Fn::glClientActiveTexture));
        changeState(subject, keyOf(keyOfCall(call, function), m_context->clientActiveTexture));
        return;
    case Role::FramebufferState:
        changeState(subject, function.has(Arg::Attachment) ? keyOf(call[function.indexOf(Arg::Attachment)].toUint32())
                                                           : keyOfCall(call, function));
        return;
    case Role::TextureState:
        if (function.canonical == Fn::glTextureView)
            m_graph.read(contentsCell(subject, Key::Storage));
        [[fallthrough]];
    case Role::Uniform:
    case Role::ObjectState: changeState(subject, keyOfCall(call, function)); return;
    default: return;
    }
}

void Effects::describeHandle(const Function& function, const Object& texture)
{
    // Any later draw may use the texture through its handle, without binding it. So every call that has gone into the
    // texture is kept, and changeContents() keeps every later change to its texels.
    m_graph.keep();
    readWhole(texture);
    m_reachedByHandle.insert(storageOf(texture).id);
    if (function.is(Trait::ReturnsImageHandle))
        m_writtenByHandle[texture.id] = texture.shared_from_this();
}

void Effects::describeUpload(const Call& call, const CallFacts& facts, Object& subject)
{
    const Function& function = *facts.function;
    const std::uint64_t key = keyOf(keyOfCall(call, function, true), subject.id);
    const Cell storage = contentsCell(subject, Key::Storage);
    changeContents(subject);
    // glBufferData and glBufferStorage, in all their forms, replace the whole buffer.
    if (subject.kind == ObjectKind::Buffer && !function.has(Arg::Offset) && !function.has(Arg::Type) &&
        function.indexOf(Extent::Counted) >= 0) {
        m_graph.overwrite(storage);
        m_graph.wipe(contentsOf(subject));
        return;
    }
    if (subject.kind == ObjectKind::Texture && function.role == Role::TextureUpload) {
        readUnpackState();
        m_graph.readAll(stateOf(subject)); // With GL_GENERATE_MIPMAP set, an upload writes other levels too.
    } else if (function.has(Arg::Source)) {
        const Slot slot{call[function.indexOf(Arg::Source)].toUint32()};
        m_graph.read(bindingCell(slot));
        if (const Object* source =
                slot == slots::elementBuffer ? m_context->vertexArray().links[slot] : m_context->bindings[slot])
            readWhole(*source);
    } else if (facts.objects.named.size() > 1 && facts.objects.named.front() && subject.kind == ObjectKind::Buffer) {
        readWhole(*facts.objects.named.front());
    }
    m_graph.read(storage);
    // If an image is specified again with the same size and format, as the frames of a video are, only its contents
    // change. Its storage does not, so the call is not needed for the storage's sake.
    const bool specifies =
        subject.kind != ObjectKind::Buffer && !function.has(Arg::XOffset) && function.has(Arg::Width);
    const std::uint64_t image = keyOf(subject.id, call[function.indexOf(Arg::Target)].toUint32(),
                                      call[function.indexOf(Arg::Level)].toUint32());
    if (specifies && std::exchange(m_imageSpecifications[image], key) != key)
        m_graph.modify(storage);
    m_graph.overwrite(m_graph.cell(contentsOf(subject), key));
}

void Effects::describeMapping(const Call& call, const CallFacts& facts, Object& buffer)
{
    const Function& function = *facts.function;
    const Cell mapping = globalCell(keyOf(Key::Bracket, buffer.id));
    std::uint64_t& mappedOffset = m_mappedOffsets[buffer.id];
    if (buffer.kind != ObjectKind::Buffer) {
        m_graph.keep();
        return;
    }
    changeContents(buffer);
    if (function.role == Role::Map) {
        m_graph.read(contentsCell(buffer, Key::Storage));
        m_graph.overwrite(mapping);
        m_openedAt[mapping] = m_graph.size();
        mappedOffset = call[function.indexOf(Arg::Offset)].toUnsigned();
        if (function.has(Arg::Length) &&
            (call[function.indexOf(Arg::Access)].toUint32() & GL_MAP_INVALIDATE_BUFFER_BIT))
            m_graph.wipe(contentsOf(buffer));
        return;
    }
    m_graph.read(mapping);
    if (function.role == Role::MemoryWrite)
        m_graph.overwrite(
            m_graph.cell(contentsOf(buffer),
                         keyOf(mappedOffset + call[0].toUnsigned() - buffer.mappedAddress, call[2].toUnsigned())));
    else if (const auto opener = m_openedAt.find(mapping); opener != m_openedAt.end())
        m_graph.follows(opener->second);
}

void Effects::describeQuery(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const auto& named = facts.objects.named;
    if (!facts.objects.rebound.empty()) {
        const Slot slot = facts.objects.rebound.front();
        if (named.empty())
            close(keyOf(slot.target, slot.index));
        else
            open(keyOf(slot.target, slot.index));
    }
    if (named.empty() || !named.front())
        return;
    const Object& query = *named.front();
    if (function.role == Role::Query) {
        m_graph.overwrite(stateCell(query, Key::Result));
        m_graph.overwrite(contentsCell(query, Key::Result));
        return;
    }
    // A result that is returned to the traced program is already in the trace, so the call needs only that the query
    // has been issued. A result that is written to a buffer also needs the draws that the query counted.
    m_graph.read(stateCell(query, Key::Result));
    m_graph.read(bindingCell({GL_QUERY_BUFFER}));
    if (const Object* buffer = named.size() > 1 ? named.back().get() : m_context->bindings[{GL_QUERY_BUFFER}]) {
        readWhole(query);
        m_graph.read(contentsCell(*buffer, Key::Storage));
        m_graph.overwrite(m_graph.cell(contentsOf(*buffer),
                                       keyOf(function.canonical, call[function.parameters.size() - 1].toUnsigned())));
        changeContents(*buffer);
    }
}

} // namespace framelane
