#include "retrace/state/upload_log.h"

#include <algorithm>

namespace framelane {
namespace {

TextureLevel halved(TextureLevel level, GLenum target)
{
    level.width = std::max(level.width / 2, 1);
    level.height = std::max(level.height / 2, 1);
    level.depth = target == GL_TEXTURE_3D ? std::max(level.depth / 2, 1) : level.depth;
    return level;
}

/// Derives the mipmaps of each face from its level 0, until the face has `count` levels or its smallest is one texel.
void addMipmaps(std::map<std::pair<GLenum, GLint>, TextureLevel>& levels, GLint count)
{
    for (const auto& [place, first] : std::map(levels)) {
        TextureLevel level = first;
        for (GLint number = 1; place.second == 0 && number < count && halved(level, place.first) != level; ++number)
            levels[{place.first, number}] = level = halved(level, place.first);
    }
}

/// 0 for a format whose texels the log does not keep.
std::size_t bytesOfLoggedTexel(GLenum layout)
{
    switch (layout) {
    case GL_LUMINANCE_ALPHA: return 2;
    case GL_LUMINANCE:
    case GL_ALPHA: return 1;
    default: return 0;
    }
}

} // namespace

std::optional<TextureLevel> askForLevel(const Gl& gl, GLenum target, GLint level)
{
    const auto get = [&](GLenum name) {
        GLint value = 0;
        gl.GetTexLevelParameteriv(target, level, name, &value);
        return value;
    };
    if (!gl.has(Fn::glGetTexLevelParameteriv))
        return std::nullopt;
    if (get(GL_TEXTURE_WIDTH) == 0)
        return TextureLevel();
    return TextureLevel{get(GL_TEXTURE_WIDTH),    get(GL_TEXTURE_HEIGHT),
                        get(GL_TEXTURE_DEPTH),    get(GL_TEXTURE_INTERNAL_FORMAT),
                        get(GL_TEXTURE_SAMPLES),  get(GL_TEXTURE_FIXED_SAMPLE_LOCATIONS),
                        get(GL_TEXTURE_RED_SIZE), get(GL_TEXTURE_DEPTH_SIZE)};
}

void allocateRenderbuffer(const Gl& gl, GLsizei samples, GLenum format, GLsizei width, GLsizei height)
{
    if (samples > 0)
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    else
        gl.RenderbufferStorage(GL_RENDERBUFFER, format, width, height);
}

UploadLog::UploadLog(const UploadLog& other)
    : m_memory(other.m_memory), m_textures(other.m_textures), m_texels(other.m_texels), m_buffers(other.m_buffers)
{
}

bool UploadLog::before(const Step& step)
{
    if (!step.context || step.detail().action != Detail::Action::Execute || step.detail().subject == 0)
        return true;
    const Gl& gl = step.context->gl();
    const ObjectKind kind = step.function().subject;
    if (kind == ObjectKind::Texture && gl.es && step.function().has(Arg::Width))
        noteTexels(step);
    if (kind == ObjectKind::Texture && !gl.has(Fn::glGetTexLevelParameteriv))
        noteImage(step);
    else if (kind == ObjectKind::Buffer && !gl.has(Fn::glCopyBufferSubData))
        noteBuffer(step);
    return true;
}

void UploadLog::noteImage(const Step& step)
{
    const Function& function = step.function();
    const auto argument = [&](Arg which) { return integerArgument(step.function(), step.command().words, which); };
    const std::lock_guard lock(m_mutex);
    Levels& levels = m_textures[step.detail().subject];
    if (function.canonical == Fn::glGenerateMipmap) {
        addMipmaps(levels, std::numeric_limits<GLint>::max());
        return;
    }
    if (!function.has(Arg::InternalFormat) || !function.has(Arg::Width))
        return;
    const TextureLevel level{.width = argument(Arg::Width),
                             .height = argument(Arg::Height),
                             .depth = std::max(argument(Arg::Depth), 1),
                             .format = argument(Arg::InternalFormat),
                             .layout = static_cast<GLenum>(argument(Arg::Format)),
                             .type = static_cast<GLenum>(argument(Arg::Type)),
                             .compressedSize = argument(Arg::ImageSize)};
    const auto target = static_cast<GLenum>(argument(Arg::Target));
    for (GLenum face = 0; face < (target == GL_TEXTURE_CUBE_MAP ? 6U : 1U); ++face)
        levels[{target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, argument(Arg::Level)}] =
            level;
    // glTexStorage takes the number of levels where glTexImage takes the index of one.
    if (!function.has(Arg::Level))
        addMipmaps(levels, static_cast<GLint>(step.command().words[1]));
}

void UploadLog::noteTexels(const Step& step)
{
    const auto argument = [&](Arg which) { return integerArgument(step.function(), step.command().words, which); };
    const Fn canonical = step.function().canonical;
    const GLenum layout = argument(Arg::Format);
    const std::size_t texelBytes = bytesOfLoggedTexel(layout);
    const std::tuple<ObjectId, GLenum, GLint> place(step.detail().subject, argument(Arg::Target), argument(Arg::Level));
    const std::lock_guard lock(m_mutex);
    // Only 2D uploads of bytes from client memory can be followed. After any other, the texels are unknown.
    if ((canonical != Fn::glTexImage2D && canonical != Fn::glTexSubImage2D) || texelBytes == 0 ||
        argument(Arg::Type) != GL_UNSIGNED_BYTE || step.detail().numeric.parameter >= 0 ||
        (step.context->gl().atLeast(21, 30) && step.context->gl().name(GL_PIXEL_UNPACK_BUFFER_BINDING))) {
        m_texels.erase(place);
        return;
    }
    const Gl& gl = step.context->gl();
    const std::size_t width = std::clamp(argument(Arg::Width), 0, SurfaceSpec::maxSide) * texelBytes;
    const std::size_t height = std::clamp(argument(Arg::Height), 0, SurfaceSpec::maxSide);
    Texels& texels = m_texels[place];
    if (canonical == Fn::glTexImage2D)
        texels = {layout, width, std::string(width * height, '\0')};

    const Word* words = step.command().words;
    const auto* data = fromWord<const char*>(words[8]);
    const std::size_t left = canonical == Fn::glTexImage2D ? 0 : static_cast<GLuint>(words[2]) * texelBytes;
    const std::size_t top = canonical == Fn::glTexImage2D ? 0 : static_cast<GLuint>(words[3]);
    if (!data || left + width > texels.bytesInRow || (top + height) * texels.bytesInRow > texels.bytes.size())
        return;
    const auto unpacking = [&](GLenum name) {
        return gl.atLeast(10, 30) || gl.has("GL_EXT_unpack_subimage") ? gl.name(name) : 0;
    };
    const std::size_t alignment = std::max(gl.name(GL_UNPACK_ALIGNMENT), 1U);
    const std::size_t row = unpacking(GL_UNPACK_ROW_LENGTH) ? unpacking(GL_UNPACK_ROW_LENGTH) * texelBytes : width;
    const std::size_t stride = (row + alignment - 1) / alignment * alignment;
    data += unpacking(GL_UNPACK_SKIP_ROWS) * stride + unpacking(GL_UNPACK_SKIP_PIXELS) * texelBytes;
    for (std::size_t y = 0; y < height; ++y)
        std::copy_n(data + y * stride, width, texels.bytes.data() + (top + y) * texels.bytesInRow + left);
}

void UploadLog::noteBuffer(const Step& step)
{
    const Function& function = step.function();
    const Word* words = step.command().words;
    const std::lock_guard lock(m_mutex);
    std::string& contents = m_buffers[step.detail().subject];
    const auto write = [&](std::uint64_t offset, const void* data, std::uint64_t size) {
        if (data && offset <= contents.size() && size <= contents.size() - offset)
            contents.replace(offset, size, static_cast<const char*>(data), size);
    };
    if (function.canonical == Fn::glBufferData) {
        contents.assign(words[1] <= std::numeric_limits<GLint>::max() ? words[1] : 0, '\0');
        write(0, fromWord<const void*>(words[2]), words[1]);
    } else if (function.canonical == Fn::glBufferSubData) {
        write(words[1], fromWord<const void*>(words[3]), words[2]);
    } else if (const auto mapping =
                   function.role == Role::Unmap ? m_memory.find(step.detail().subject) : std::nullopt) {
        write(mapping->offsetInBuffer, mapping->data, mapping->size);
    }
}

TextureLevel UploadLog::levelOf(ObjectId texture, GLenum target, GLint level)
{
    const std::lock_guard lock(m_mutex);
    const Levels& levels = m_textures[texture];
    const auto found = levels.find({target, level});
    return found == levels.end() ? TextureLevel() : found->second;
}

UploadLog::Texels UploadLog::texelsOf(ObjectId texture, GLenum target, GLint level)
{
    const std::lock_guard lock(m_mutex);
    return m_texels[{texture, target, level}];
}

std::string UploadLog::contentsOf(ObjectId buffer)
{
    const std::lock_guard lock(m_mutex);
    return m_buffers[buffer];
}

} // namespace framelane
