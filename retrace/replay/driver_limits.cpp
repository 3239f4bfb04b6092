#include "retrace/replay/driver_limits.h"
#include "core/gl/image_formats.h"

#include <algorithm>
#include <fmt/core.h>

/// Expands to two arguments: a limit's enum, and its name as a string.
#define FRAMELANE_LIMIT(name) name, #name

namespace framelane {

/// The call that apply() is checking, with all that the checks need.
struct DriverLimits::CheckedCall {
    const Gl& gl;
    const Command& command;
    const Function& function;
    const Word* words;
    NoteLog& notes;

    std::int32_t operator[](Arg argument) const { return integerArgument(function, words, argument); }
};

void DriverLimits::apply(const Gl& gl, const Command& command, Word* words, NoteLog& notes)
{
    const Function& function = functionOf(command.function);
    const CheckedCall call{gl, command, function, words, notes};
    constexpr std::int32_t colourAttachmentEnums = 32; // GL defines GL_COLOR_ATTACHMENT0 to GL_COLOR_ATTACHMENT31.
    const std::size_t last = function.parameters.size() - 1;
    switch (function.role) {
    case Role::TextureUpload:
        if (isProxy(call[Arg::Target]))
            return; // Programs exceed the limits on purpose with a proxy, to find them out.
        if (function.has(Arg::Samples))
            fitSamples(call, words[function.indexOf(Arg::Samples)]);
        checkImageSize(call);
        return;
    case Role::FramebufferState:
        if (function.has(Arg::Samples))
            fitSamples(call, words[function.indexOf(Arg::Samples)]);
        else if (function.is(Trait::SetsFramebufferParameter) &&
                 static_cast<GLenum>(words[1]) == GL_FRAMEBUFFER_DEFAULT_SAMPLES)
            fitSamples(call, words[last]);
        if (const std::int32_t index = call[Arg::Attachment] - GL_COLOR_ATTACHMENT0;
            index > 0 && index < colourAttachmentEnums)
            checkAtMost(call, index + 1, FRAMELANE_LIMIT(GL_MAX_COLOR_ATTACHMENTS));
        return;
    case Role::TextureState:
        if (function.has(Arg::Offset) && function.indexOf(ObjectKind::Buffer) >= 0)
            checkAligned(call, call[Arg::Offset], FRAMELANE_LIMIT(GL_TEXTURE_BUFFER_OFFSET_ALIGNMENT));
        return;
    case Role::ArrayPointer:
        if (function.has(Arg::Index) && call[Arg::Index] > 0)
            checkAtMost(call, std::int64_t{call[Arg::Index]} + 1, FRAMELANE_LIMIT(GL_MAX_VERTEX_ATTRIBS));
        return;
    case Role::Bind: checkIndexedBinding(call); return;
    default: return;
    }
}

void DriverLimits::fitSamples(const CheckedCall& call, Word& samples)
{
    const auto wanted = static_cast<GLint>(samples);
    if (wanted <= 1)
        return;
    GLint most = valueOf(call.gl, GL_MAX_SAMPLES);
    if (call.function.has(Arg::InternalFormat) && call.gl.has(Fn::glGetInternalformativ)) {
        // GL lists a format's sample counts in descending order, so the first is the highest. Integer formats often
        // allow fewer than GL_MAX_SAMPLES.
        GLint ofFormat = 0;
        call.gl.GetInternalformativ(call.function.subject == ObjectKind::Renderbuffer ? GL_RENDERBUFFER
                                                                                      : GL_TEXTURE_2D_MULTISAMPLE,
                                    call[Arg::InternalFormat], GL_SAMPLES, 1, &ofFormat);
        most = ofFormat > 0 ? std::min(most, ofFormat) : most;
    }
    if (wanted <= most)
        return;
    // A renderbuffer can go without multisampling, and a multisampled texture cannot.
    samples = std::max(most, call.function.subject == ObjectKind::Texture ? 1 : 0);
    call.notes.add(
        ReplayNote::Kind::Substitute, &call.command,
        fmt::format("the driver has no image of {} samples, so one of {} stands in", wanted, std::max(most, 1)));
}

void DriverLimits::checkImageSize(const CheckedCall& call)
{
    if (call.function.has(Arg::XOffset) || !call.function.has(Arg::Width))
        return;
    const auto target = static_cast<GLenum>(call[Arg::Target]);
    const std::int32_t side = std::max(call[Arg::Width], target == GL_TEXTURE_1D_ARRAY ? 0 : call[Arg::Height]);
    if (call.function.subject == ObjectKind::Renderbuffer)
        checkAtMost(call, side, FRAMELANE_LIMIT(GL_MAX_RENDERBUFFER_SIZE));
    else if (target == GL_TEXTURE_3D)
        checkAtMost(call, std::max(side, call[Arg::Depth]), FRAMELANE_LIMIT(GL_MAX_3D_TEXTURE_SIZE));
    else if (bindingTargetOf(target) == GL_TEXTURE_CUBE_MAP)
        checkAtMost(call, side, FRAMELANE_LIMIT(GL_MAX_CUBE_MAP_TEXTURE_SIZE));
    else
        checkAtMost(call, side, FRAMELANE_LIMIT(GL_MAX_TEXTURE_SIZE));
    if (target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_CUBE_MAP_ARRAY)
        checkAtMost(call, call[Arg::Depth], FRAMELANE_LIMIT(GL_MAX_ARRAY_TEXTURE_LAYERS));
}

void DriverLimits::checkIndexedBinding(const CheckedCall& call)
{
    const Function& function = call.function;
    const std::int64_t end = function.has(Arg::First) ? std::int64_t{call[Arg::First]} + call[Arg::Count]
                                                      : std::int64_t{call[Arg::Index]} + 1;
    if (!function.has(Arg::First) && !function.has(Arg::Index))
        return;
    if (function.canonical == Fn::glBindImageTexture || function.canonical == Fn::glBindImageTextures) {
        checkAtMost(call, end, FRAMELANE_LIMIT(GL_MAX_IMAGE_UNITS));
        return;
    }
    if (function.indexOf(ObjectKind::Buffer) < 0) {
        checkAtMost(call, end, FRAMELANE_LIMIT(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS));
        return;
    }

    std::span<const Word> offsets;
    if (function.has(Arg::Offset))
        offsets = {&call.words[function.indexOf(Arg::Offset)], 1};
    else if (function.canonical == Fn::glBindBuffersRange && call.words[3] && call.words[4])
        offsets = {fromWord<const Word*>(call.words[4]), call.command.detail->lengths[4]};
    if (call[Arg::Target] == GL_UNIFORM_BUFFER) {
        checkAtMost(call, end, FRAMELANE_LIMIT(GL_MAX_UNIFORM_BUFFER_BINDINGS));
        for (const Word offset : offsets)
            checkAligned(call, offset, FRAMELANE_LIMIT(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT));
    } else if (call[Arg::Target] == GL_SHADER_STORAGE_BUFFER) {
        checkAtMost(call, end, FRAMELANE_LIMIT(GL_MAX_SHADER_STORAGE_BUFFER_BINDINGS));
        for (const Word offset : offsets)
            checkAligned(call, offset, FRAMELANE_LIMIT(GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT));
    }
}

void DriverLimits::checkAtMost(const CheckedCall& call, std::int64_t value, GLenum limit, std::string_view name)
{
    if (const GLint most = valueOf(call.gl, limit); most > 0 && value > most)
        call.notes.add(ReplayNote::Kind::NotReplayed, &call.command,
                       fmt::format("it exceeds this driver's {}, {}", name, most));
}

void DriverLimits::checkAligned(const CheckedCall& call, Word offset, GLenum limit, std::string_view name)
{
    if (const GLint step = valueOf(call.gl, limit); step > 0 && offset % step != 0)
        call.notes.add(ReplayNote::Kind::NotReplayed, &call.command,
                       fmt::format("its offset is not a multiple of this driver's {}, {}", name, step));
}

GLint DriverLimits::valueOf(const Gl& gl, GLenum limit)
{
    const auto [entry, isNew] = m_values.try_emplace(limit);
    if (isNew)
        entry->second = gl.integer(limit);
    return entry->second;
}

} // namespace framelane
