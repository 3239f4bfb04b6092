#include "core/gl/object_tracker.h"
#include "core/gl/stages.h"

#include <algorithm>

namespace framelane {
namespace {

/// noteSize() shifts a side left by its mipmap level. These limits keep the result within 32 bits, whatever the trace
/// says.
constexpr std::int32_t largestNotedSide = 0xffff;
constexpr std::uint32_t highestNotedLevel = 15;

/// The object that a call names besides its subject, or null.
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

/// Records the size of a renderbuffer, or of a texture's level 0. While the latter is unknown, it is estimated from any
/// other level that is specified.
void noteSize(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    Object& image = *facts.objects.subject;
    const std::uint32_t level = call[function.indexOf(Arg::Level)].toUint32();
    if (level > 0 && (image.width > 0 || level > highestNotedLevel))
        return;
    const bool isLine = !function.has(Arg::Height) || image.type == GL_TEXTURE_1D_ARRAY;
    const auto side = [&](Arg argument) {
        return std::clamp(call[function.indexOf(argument)].toInt32(), 0, largestNotedSide);
    };
    image.format = call[function.indexOf(Arg::InternalFormat)].toUint32();
    image.width = side(Arg::Width) << level;
    image.height = isLine ? 1 : side(Arg::Height) << level;
}

/// `buffers` is one enum or an array of them. A surface's back buffer is recorded as GL_COLOR_ATTACHMENT0, which is
/// where the model attaches a surface's colour.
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

/// Follows the functions that attach a shader to a program or a program to a pipeline, and glTextureView.
void attachShaderOrView(const Call& call, const CallFacts& facts)
{
    const Function& function = *facts.function;
    Object& subject = *facts.objects.subject;
    const ObjectPtr other = otherObject(facts);
    switch (function.canonical) {
    case Fn::glUseProgramStages: useStages(call, facts); break;
    case Fn::glActiveShaderProgram: subject.links.set(slots::activeProgram, other); break;
    case Fn::glTextureView: {
        // A view of a view is linked straight to the texture that holds the texels.
        const Link* base = other ? other->links.find(slots::storage) : nullptr;
        const ObjectPtr& storage = base ? base->object : other;
        subject.links.set(slots::storage, storage.get() == &subject ? nullptr : storage);
        break;
    }
    case Fn::glAttachShader:
    case Fn::glDetachShader:
        // Shaders and shader programs are one kind of object, and only shaders have a type.
        if (other && other->type && !subject.type)
            subject.links.set({GL_ATTACHED_SHADERS, other->id},
                              function.canonical == Fn::glAttachShader ? other : nullptr);
        break;
    default: break;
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
    const bool holdsImages = subject.kind == ObjectKind::Texture || subject.kind == ObjectKind::Renderbuffer;
    if (function.role == Role::ArrayPointer) {
        const Link* buffer = facts.context->bindings.find(slots::arrayBuffer);
        subject.links.set(arraySlotOf(call, facts), buffer ? buffer->object : nullptr);
    } else if (subject.kind == ObjectKind::Framebuffer && function.is(Trait::SetsDrawBuffers)) {
        noteDrawBuffers(call[function.parameters.size() - 1], subject);
    } else if (holdsImages && function.has(Arg::Width) && !function.has(Arg::XOffset)) {
        noteSize(call, facts);
    } else if (function.has(Arg::Attachment) && subject.name != 0) {
        attachImage(call, facts);
    } else if (function.subject == ObjectKind::VertexArray && function.indexOf(ObjectKind::Buffer) >= 0) {
        attachVertexBuffers(call, facts);
    } else if (function.subject == ObjectKind::Texture && function.indexOf(ObjectKind::Buffer) >= 0) {
        subject.links.set(slots::storage, otherObject(facts));
    } else if (function.subject == ObjectKind::TransformFeedback) {
        subject.links.set({GL_TRANSFORM_FEEDBACK_BUFFER, call[1].toUint32()}, otherObject(facts));
    } else {
        attachShaderOrView(call, facts);
    }
}

} // namespace framelane
