#include "core/gl/object_tracker.h"

#include "core/base/error.h"
#include "core/gl/image_formats.h"

#include <algorithm>

namespace framelane {
namespace {

/// The slot of ContextModel::defaults that serves a binding. All texture units share one default texture for each
/// target, which is filed under index 0. A slot with no index stays so, since GL_TEXTURE_BUFFER is a target of both
/// textures and buffers, and only the index tells the two apart.
Slot defaultSlotOf(Slot slot)
{
    return {slot.target, slot.index == Slot::noIndex ? Slot::noIndex : 0};
}

/// Binds an object, and notes that in `facts`. A null object binds the slot's default object, if it has one.
void rebind(CallFacts& facts, Slot slot, ObjectPtr object)
{
    ContextModel& context = *facts.context;
    if (slots::isInContainer(slot)) {
        facts.objects.selector = slot == slots::elementBuffer ? slots::vertexArray : slots::transformFeedback;
        facts.objects.subject = context.bindings[*facts.objects.selector];
        facts.objects.subject->links.set(slot, std::move(object));
    } else {
        const Link* fallback = object ? nullptr : context.defaults.find(defaultSlotOf(slot));
        context.bindings.set(slot, fallback ? fallback->object : object);
    }
    facts.objects.rebound.push_back(slot);
}

/// `target` is 0 for functions that take none, such as glBindTextureUnit. The texture is then bound to the target that
/// it already has, and a null texture unbinds every target of the unit.
void bindTexture(CallFacts& facts, GLenum target, std::uint32_t unit, const ObjectPtr& texture)
{
    if (texture && !texture->type)
        texture->type = target;
    if (texture && target && texture->type != target)
        return; // GL refuses to bind a texture to a second target.
    if (target || texture) {
        rebind(facts, {target ? target : texture->type, unit}, texture);
        return;
    }
    for (const Link& link : Links(facts.context->bindings)) {
        if (link.slot.index == unit && link.object->kind == ObjectKind::Texture &&
            link.slot.target == link.object->type)
            rebind(facts, link.slot, nullptr);
    }
}

/// Follows a function that binds several objects at once, such as glBindTextures or glBindBuffersRange.
void bindRange(const Call& call, CallFacts& facts)
{
    // Far more bindings than programs use. It bounds the work that a damaged count can cause.
    constexpr std::uint32_t mostUnits = 4096;
    const Function& function = *facts.function;
    const std::uint32_t first = call[function.indexOf(Arg::First)].toUint32();
    const std::uint32_t count = std::min(call[function.indexOf(Arg::Count)].toUint32(), mostUnits);
    for (std::uint32_t i = 0; i < count; ++i) {
        const ObjectPtr object = i < facts.objects.named.size() ? facts.objects.named[i] : nullptr;
        switch (function.canonical) {
        case Fn::glBindTextures: bindTexture(facts, 0, first + i, object); break;
        case Fn::glBindSamplers: rebind(facts, {GL_SAMPLER_BINDING, first + i}, object); break;
        case Fn::glBindImageTextures: rebind(facts, {GL_IMAGE_BINDING_NAME, first + i}, object); break;
        default: rebind(facts, {call[0].toUint32(), first + i}, object);
        }
    }
}

/// The binding that holds a call's subject, if the call does not name the subject.
Slot selectorOf(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    const GLenum target = call[function.indexOf(Arg::Target)].toUint32();
    switch (function.subject) {
    case ObjectKind::Texture:
        return {bindingTargetOf(target), function.has(Arg::Unit)
                                             ? call[function.indexOf(Arg::Unit)].toUint32() - GL_TEXTURE0
                                             : facts.context->switches.activeTexture};
    case ObjectKind::Framebuffer:
        return target == GL_READ_FRAMEBUFFER || function.canonical == Fn::glReadBuffer ? slots::readFramebuffer
                                                                                       : slots::drawFramebuffer;
    case ObjectKind::Program: return slots::program;
    case ObjectKind::VertexArray: return slots::vertexArray;
    case ObjectKind::TransformFeedback: return slots::transformFeedback;
    default: return {target};
    }
}

void followQuery(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    const Slot slot{call[function.indexOf(Arg::Target)].toUint32(), call[function.indexOf(Arg::Index)].toUint32()};
    const ObjectPtr query = facts.objects.named.empty() ? nullptr : facts.objects.named.front();
    facts.objects.subject = query ? query.get() : facts.context->bindings[slot];
    if (query)
        query->type = slot.target;
    if (function.canonical != Fn::glQueryCounter)
        rebind(facts, slot, query);
}

} // namespace

void ObjectTracker::follow(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    resolveNames(call, facts);
    if (function.subject != ObjectKind::None)
        resolveSubject(call, facts);
    Object* subject = facts.objects.subject;
    switch (function.role) {
    case Role::Bind: bind(call, facts); return;
    case Role::Delete: destroy(facts); return;
    case Role::Query: followQuery(call, facts); return;
    case Role::Generate:
        for (const ObjectPtr& object : facts.objects.named) {
            if (object && (function.has(Arg::Target) || function.canonical == Fn::glCreateShader))
                object->type = call[0].toUint32();
        }
        return;
    case Role::Map:
        if (subject && call.result.toUnsigned())
            map(subject->shared_from_this(), call.result.toUnsigned());
        return;
    case Role::Unmap:
    case Role::BufferUpload:
        // Flushing a range leaves a buffer mapped. Giving it new storage, as glBufferData does, unmaps it.
        if (subject && (function.role == Role::Unmap ? !function.has(Arg::Length) : function.has(Arg::Usage)))
            unmap(*subject);
        return;
    default: break;
    }
    if (function.canonical == Fn::glBeginConditionalRender || function.canonical == Fn::glEndConditionalRender)
        rebind(facts, slots::condition, facts.objects.named.empty() ? nullptr : facts.objects.named.front());
    else if (subject)
        followAttachment(call, facts);
    else if (function.role == Role::ObjectState && !facts.objects.named.empty())
        facts.objects.subject = facts.objects.named.front().get();
}

void ObjectTracker::followMemory(const Call& call, CallFacts& facts)
{
    if (facts.function->role == Role::MemoryAllocate)
        map(m_factory.make(ObjectKind::None, 0), call.result.toUnsigned());
    const Value& address = facts.function->role == Role::MemoryAllocate ? call.result : call[0];
    facts.objects.subject = locate(address.toUnsigned()).region;
}

ObjectTracker::Address ObjectTracker::locate(std::uint64_t address) const
{
    const auto above = m_regions.upper_bound(address);
    if (above == m_regions.begin())
        return {};
    return {std::prev(above)->second.get(), address - std::prev(above)->first};
}

void ObjectTracker::resolveNames(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    const auto resolve = [&](const Parameter& parameter, const Value& value) {
        const ObjectKind kind =
            parameter.object == ObjectKind::ByEnum ? kindOfEnum(call[parameter.counter].toUint32()) : parameter.object;
        if (kind == ObjectKind::None || kind == ObjectKind::Handle)
            return;
        for (const Value& name : parameter.extent == Extent::Scalar ? std::span(&value, 1) : value.items())
            facts.objects.named.push_back(objectNamed(*facts.context, kind, name.toUnsigned(), function.role));
    };
    for (std::size_t i = 0; i < function.parameters.size(); ++i)
        resolve(function.parameters[i], call[i]);
    resolve(function.result, call.result);
}

ObjectPtr ObjectTracker::objectNamed(ContextModel& context, ObjectKind kind, std::uint64_t name, Role role)
{
    if (name == 0)
        return nullptr;
    auto& names = context.names(kind);
    if (const auto found = names.find(name); found != names.end() && role != Role::Generate)
        return found->second;
    // This bounds the memory that a damaged trace can take. docs/replay.md states the limit.
    constexpr std::size_t mostObjects = 2'000'000;
    if (names.size() >= mostObjects)
        throw Error("the trace has more than {} objects of one kind at once", mostObjects);
    // In a compatibility context, a program may use names that it never generated.
    return role == Role::Get || role == Role::Delete ? nullptr : names[name] = m_factory.make(kind, name);
}

ObjectPtr ObjectTracker::defaultObject(ContextModel& context, ObjectKind kind, Slot slot)
{
    if (const Link* known = context.defaults.find(defaultSlotOf(slot)))
        return known->object;
    ObjectPtr object = m_factory.make(kind, 0);
    object->type = slot.target;
    context.defaults.set(defaultSlotOf(slot), object);
    return object;
}

void ObjectTracker::resolveSubject(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    ContextModel& context = *facts.context;
    CallFacts::Objects& objects = facts.objects;
    const ObjectKind kind = function.subject;
    const Slot slot = selectorOf(call, facts);
    const bool hasDefault = kind == ObjectKind::Texture || kind == ObjectKind::AssemblyProgram;
    if (kind == ObjectKind::Texture && isProxy(slot.target))
        return;

    if (function.indexOf(kind) >= 0 && !objects.named.empty()) {
        // The subject of a copy between buffers is the destination, which is named last.
        objects.subject = (function.role == Role::BufferUpload ? objects.named.back() : objects.named.front()).get();
        if (!objects.subject && kind != ObjectKind::Buffer)
            objects.subject = hasDefault ? defaultObject(context, kind, slot).get() : context.defaults[slot];
        if (objects.subject && hasDefault && !objects.subject->type)
            objects.subject->type = slot.target;
        return;
    }
    objects.selector = slot;
    objects.subject = slot == slots::elementBuffer ? context.vertexArray().links[slot] : context.bindings[slot];
    if (objects.subject)
        return;
    if (hasDefault) {
        context.bindings.set(slot, defaultObject(context, kind, slot));
        objects.subject = context.bindings[slot];
    } else if (const Object* pipeline = context.bindings[slots::pipeline]; pipeline && kind == ObjectKind::Program) {
        const bool setsSubroutines = function.canonical == Fn::glUniformSubroutinesuiv;
        objects.subject = pipeline->links[setsSubroutines ? Slot{call[0].toUint32()} : slots::activeProgram];
    }
}

void ObjectTracker::bind(const Call& call, CallFacts& facts)
{
    const Function& function = *facts.function;
    if (function.has(Arg::First)) {
        bindRange(call, facts);
        return;
    }
    const ObjectPtr object = facts.objects.named.empty() ? nullptr : facts.objects.named.front();
    const GLenum target = call[function.indexOf(Arg::Target)].toUint32();
    const std::uint32_t index = call[function.indexOf(Arg::Index)].toUint32();
    switch (function.canonical) {
    case Fn::glBindTexture: bindTexture(facts, target, facts.context->switches.activeTexture, object); return;
    case Fn::glBindMultiTextureEXT: bindTexture(facts, target, call[0].toUint32() - GL_TEXTURE0, object); return;
    case Fn::glBindTextureUnit: bindTexture(facts, 0, index, object); return;
    case Fn::glBindSampler: rebind(facts, {GL_SAMPLER_BINDING, index}, object); return;
    case Fn::glBindImageTexture:
    case Fn::glBindImageTextureEXT: rebind(facts, {GL_IMAGE_BINDING_NAME, index}, object); return;
    case Fn::glBindVertexArray: rebind(facts, slots::vertexArray, object); return;
    case Fn::glBindProgramPipeline: rebind(facts, slots::pipeline, object); return;
    case Fn::glUseProgram: rebind(facts, slots::program, object); return;
    case Fn::glBindFramebuffer:
        for (const Slot slot : {slots::drawFramebuffer, slots::readFramebuffer}) {
            if (target == GL_FRAMEBUFFER || target == slot.target)
                rebind(facts, slot, object);
        }
        return;
    default: break;
    }
    if (object && object->kind == ObjectKind::AssemblyProgram)
        object->type = target;
    if (function.has(Arg::Index))
        rebind(facts, {target, index}, object);
    rebind(facts, {target}, object);
}

void ObjectTracker::destroy(CallFacts& facts)
{
    ContextModel& context = *facts.context;
    for (const ObjectPtr& object : facts.objects.named) {
        if (!object)
            continue;
        // GL defers deleting a shader program that is in use, or a shader that is attached, and its name stays valid.
        if (object->kind == ObjectKind::Program && object->linkCount > 0)
            continue;
        context.names(object->kind).erase(object->name);
        unmap(*object);
        const auto isDeleted = [&](const Link& link) { return link.object == object; };
        for (Object* container : {&context.vertexArray(), &context.drawFramebuffer(), &context.readFramebuffer()})
            container->links.removeIf(isDeleted);
        if (std::ranges::none_of(context.bindings, isDeleted))
            continue;
        for (const Link& link : Links(context.bindings)) {
            if (isDeleted(link))
                rebind(facts, link.slot, nullptr);
        }
    }
}

void ObjectTracker::map(const ObjectPtr& region, std::uint64_t address)
{
    unmap(*region);
    region->mappedAddress = address;
    m_regions[address] = region;
}

void ObjectTracker::unmap(Object& buffer)
{
    const auto found = m_regions.find(std::exchange(buffer.mappedAddress, 0));
    if (found != m_regions.end() && found->second.get() == &buffer)
        m_regions.erase(found);
}

} // namespace framelane
