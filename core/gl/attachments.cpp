#include "core/gl/object_tracker.h"
#include "core/gl/stages.h"

#include <algorithm>

namespace framelane {
namespace {

/// The object that a call names besides its subject.
ObjectPtr otherObject(const CallFacts& facts)
{
    const auto& named = facts.objects.named;
    return named.size() > (facts.objects.selector ? 0U : 1U) ? named.back() : nullptr;
}

void attachImage(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    ImageIndex image{call[function.indexOf(Arg::Level)].toUint32()};
    const GLenum imageTarget = call[function.indexOf(Arg::ImageTarget)].toUint32();
    if (function.has(Arg::Layer))
        image.layer = call[function.indexOf(Arg::Layer)].toUint32();
    else if (bindingTargetOf(imageTarget) != imageTarget)
        image.layer = imageTarget - GL_TEXTURE_CUBE_MAP_POSITIVE_X;

    if (otherObject(facts))
        facts.objects.subject->isMultiview = function.has(Arg::Views);

    Links& links = facts.objects.subject->links;
    const GLenum point = call[function.indexOf(Arg::Attachment)].toUint32();
    if (point == GL_DEPTH_STENCIL_ATTACHMENT) {
        links.set({GL_DEPTH_ATTACHMENT}, otherObject(facts), image);
        links.set({GL_STENCIL_ATTACHMENT}, otherObject(facts), image);
    } else {
        links.set({point}, otherObject(facts), image);
    }
}

void noteSize(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    Object& image = *facts.objects.subject;
    const std::uint32_t level = call[function.indexOf(Arg::Level)].toUint32();
    if (level > 0 && (image.width > 0 || level > 15))
        return;
    const bool isLine = !function.has(Arg::Height) || image.type == GL_TEXTURE_1D_ARRAY;
    const auto side = [&](Arg argument) { return std::clamp(call[function.indexOf(argument)].toInt32(), 0, 0xffff); };
    image.width = side(Arg::Width) << level;
    image.height = isLine ? 1 : side(Arg::Height) << level;
}

void noteDrawBuffers(const Value& buffers, Object& framebuffer)
{
    auto& list = framebuffer.drawBuffers.emplace();
    for (const Value& buffer : buffers.isInteger() ? std::span(&buffers, 1) : buffers.items()) {
        const bool isBack = buffer.toUint32() == GL_BACK || buffer.toUint32() == GL_BACK_LEFT;
        list.push_back(isBack ? GL_COLOR_ATTACHMENT0 : buffer.toUint32());
    }
}

void attachVertexBuffers(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    Links& links = facts.objects.subject->links;
    if (function.has(Arg::First)) {
        std::uint32_t binding = call[function.indexOf(Arg::First)].toUint32();
        for (std::size_t i = facts.objects.selector ? 0 : 1; i < facts.objects.named.size(); ++i)
            links.set({GL_VERTEX_BINDING_BUFFER, binding++}, facts.objects.named[i]);
    } else {
        links.set(function.canonical == Fn::glVertexArrayElementBuffer ? slots::elementBuffer
                                                                       : arraySlotOf(call, facts),
                  otherObject(facts));
    }
}

void useStages(const Call& call, const CallFacts& facts)
{
    for (const auto& [stage, bit] : glslStages) {
        if (call[1].toUint32() & bit)
            facts.objects.subject->links.set({stage}, otherObject(facts));
    }
}

} // namespace

Slot arraySlotOf(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    if (function.has(Arg::Index))
        return {GL_VERTEX_BINDING_BUFFER, call[function.indexOf(Arg::Index)].toUint32()};
    if (function.has(Arg::Unit))
        return {GL_TEXTURE_COORD_ARRAY, call[function.indexOf(Arg::Unit)].toUint32() - GL_TEXTURE0};
    if (function.is(Trait::SetsTexCoordArray))
        return {GL_TEXTURE_COORD_ARRAY, facts.context->clientActiveTexture};
    return {GL_VERTEX_ARRAY, static_cast<std::uint32_t>(function.canonical)};
}

void followAttachment(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    Object& subject = *facts.objects.subject;
    if (function.role == Role::ArrayPointer) {
        const Link* buffer = facts.context->bindings.find(slots::arrayBuffer);
        return subject.links.set(arraySlotOf(call, facts), buffer ? buffer->object : nullptr);
    }
    if (subject.kind == ObjectKind::Framebuffer && function.is(Trait::SetsDrawBuffers))
        return noteDrawBuffers(call[function.parameters.size() - 1], subject);
    const bool holdsImages = subject.kind == ObjectKind::Texture || subject.kind == ObjectKind::Renderbuffer;
    if (holdsImages && function.has(Arg::Width) && !function.has(Arg::XOffset))
        return noteSize(call, facts);
    if (function.has(Arg::Attachment) && subject.name != 0)
        return attachImage(call, facts);
    if (function.subject == ObjectKind::VertexArray && function.indexOf(ObjectKind::Buffer) >= 0)
        return attachVertexBuffers(call, facts);
    if (function.subject == ObjectKind::Texture && function.indexOf(ObjectKind::Buffer) >= 0)
        return subject.links.set(slots::storage, otherObject(facts));
    if (function.subject == ObjectKind::TransformFeedback)
        return subject.links.set({GL_TRANSFORM_FEEDBACK_BUFFER, call[1].toUint32()}, otherObject(facts));

    const ObjectPtr other = otherObject(facts);
    switch (function.canonical) {
    case Fn::glUseProgramStages: return useStages(call, facts);
    case Fn::glActiveShaderProgram: return subject.links.set(slots::activeProgram, other);
    case Fn::glTextureView: {
        const Link* base = other ? other->links.find(slots::storage) : nullptr;
        const ObjectPtr& storage = base ? base->object : other;
        return subject.links.set(slots::storage, storage.get() == &subject ? nullptr : storage);
    }
    case Fn::glAttachShader:
    case Fn::glDetachShader:
        if (other && other->type && !subject.type)
            subject.links.set({GL_ATTACHED_SHADERS, other->id},
                              function.canonical == Fn::glAttachShader ? other : nullptr);
        return;
    default: return;
    }
}

} // namespace framelane
