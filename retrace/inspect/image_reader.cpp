#include "retrace/inspect/image_reader.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "retrace/inspect/image_painter.h"
#include "retrace/replay/pictures.h"

#include <cmath>
#include <cstring>

namespace framelane {
namespace {

/// The most that is read at once, in bytes. It holds a colour image of the largest size that drivers have.
constexpr std::uint64_t largestReading = 1 << 30;

/// How GL is asked for values, and what it then writes.
struct Transfer {
    GLenum format, type;
    std::string channels;
    Image::Type written;

    /// Room for `rows` rows of the area. Unlike in other Images, GL's first row comes first.
    Image room(GLsizei width, std::uint64_t rows) const
    {
        if (width * rows * channels.size() * (written == Image::Type::Byte ? 1 : 4) > largestReading)
            throw Error("the image takes over {}; choose a smaller level", formatBytes(largestReading));
        return Image::ofZeros(width, rows, channels, written);
    }
};

Transfer transferOf(std::string_view channels, Image::Type type)
{
    if (channels == "D")
        return {GL_DEPTH_COMPONENT, GL_FLOAT, "D", type};
    if (channels == "S")
        return {GL_STENCIL_INDEX, GL_UNSIGNED_BYTE, "S", type};
    switch (type) {
    case Image::Type::Float: return {GL_RGBA, GL_FLOAT, "RGBA", type};
    case Image::Type::Signed: return {GL_RGBA_INTEGER, GL_INT, "RGBA", type};
    case Image::Type::Unsigned: return {GL_RGBA_INTEGER, GL_UNSIGNED_INT, "RGBA", type};
    case Image::Type::Byte: break;
    }
    return {GL_RGBA, GL_UNSIGNED_BYTE, "RGBA", type};
}

/// Takes the source's channels from an area of what GL wrote, and turns it the right way up. Where the types differ, a
/// byte's 255 stands for a float's 1.
Image extracted(const Image& written, Area area, const ImageSource& source)
{
    Image image = Image::ofZeros(area.width, area.height, source.channels, source.type);
    const std::size_t rowBytes = image.width * image.channels.size() * image.bytesOfValue();
    for (std::size_t y = 0; y < image.height; ++y) {
        const std::size_t from = (area.y + area.height - 1 - y) * written.width + area.x;
        if (written.type == image.type && written.channels == image.channels) {
            std::memcpy(&image.texels[y * rowBytes], &written.texels[from * (rowBytes / image.width)], rowBytes);
            continue;
        }
        for (std::size_t channel = 0; channel < image.channels.size(); ++channel) {
            const std::size_t found = written.channels.find(image.channels[channel]);
            for (std::size_t x = 0; x < image.width; ++x) {
                double value = written.at(from + x, found == std::string::npos ? 0 : found);
                if (written.type == Image::Type::Unsigned && image.type == Image::Type::Float)
                    value /= UINT32_MAX;
                else if (written.type != image.type)
                    value =
                        image.type == Image::Type::Byte ? std::round(std::clamp(value, 0.0, 1.0) * 255) : value / 255;
                image.set(y * image.width + x, channel, value);
            }
        }
    }
    return image;
}

/// Reads the bound framebuffer. Empty if the driver refuses the transfer.
Image readPixels(const Gl& gl, const Transfer& transfer, Area area, const ImageSource& source)
{
    Image written = transfer.room(area.width, area.height);
    gl.clearErrors();
    gl.ReadPixels(area.x, area.y, area.width, area.height, transfer.format, transfer.type, written.texels.data());
    return gl.GetError() == GL_NO_ERROR ? extracted(written, {0, 0, area.width, area.height}, source) : Image();
}

/// For desktop GL, which also decompresses. It can only read all layers at once.
Image readTexture(const Gl& gl, const ImageSource& source, Area area)
{
    const bool isCube = source.target == GL_TEXTURE_CUBE_MAP;
    const Transfer transfer = transferOf(source.channels, source.type);
    const Area whole = source.whole();
    Image written = transfer.room(whole.width, std::uint64_t{isCube ? 1 : source.layers()} * whole.height);
    gl.BindTexture(source.target, source.name);
    gl.clearErrors();
    gl.GetTexImage(isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + source.layer : source.target,
                   static_cast<GLint>(source.level), transfer.format, transfer.type, written.texels.data());
    const bool isRead = gl.GetError() == GL_NO_ERROR;
    gl.BindTexture(source.target, 0);
    area.y += isCube ? 0 : static_cast<GLint>(source.layer) * whole.height;
    return isRead ? extracted(written, area, source) : Image();
}

/// For OpenGL ES, and an image that it does not read back as it is.
Image readByPainting(const Gl& gl, HelperObjects& objects, const ImageSource& source, Area area)
{
    const Transfer bytes = transferOf("RGBA", Image::Type::Byte);
    if (source.channels == "S") {
        paintStencil(gl, objects, source, area);
        return readPixels(gl, bytes, area, source);
    }
    paintTexels(gl, objects, source, area);
    const Image::Type written = source.type == Image::Type::Byte ? Image::Type::Float : source.type;
    return readPixels(gl, gl.version < 30 ? bytes : Transfer{GL_RGBA_INTEGER, GL_UNSIGNED_INT, "RGBA", written}, area,
                      source);
}

/// A copy with one sample for each pixel. It is a texture if OpenGL ES will have to sample it. Empty if the driver
/// cannot make one.
std::optional<ImageSource> plainCopyOf(const Gl& gl, HelperObjects& objects, const ImageSource& source, Area area)
{
    TextureLevel storage = source.storage();
    storage.samples = 0;
    storage.depth = 1;
    ImageSource copy{GL_TEXTURE_2D, 0, {storage}, 0, 0, source.channels, source.type};
    if (gl.es && gl.version >= 30 && source.channels != "S") {
        gl.BindTexture(GL_TEXTURE_2D, copy.name = objects.make(ObjectKind::Texture));
        gl.TexStorage2D(GL_TEXTURE_2D, 1, storage.format, storage.width, storage.height);
    } else {
        copy = allocateImage(gl, objects.make(ObjectKind::Renderbuffer), storage, source.channels, source.type);
    }
    return blitImage(gl, source, copy, area) ? std::optional(copy) : std::nullopt;
}

} // namespace

GLenum ImageSource::attachmentPoint() const
{
    if (channels == "D")
        return GL_DEPTH_ATTACHMENT;
    return channels == "S" ? GL_STENCIL_ATTACHMENT : GL_COLOR_ATTACHMENT0;
}

bool bindAlone(const Gl& gl, HelperObjects& objects, const ImageSource& source)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, source.target == GL_NONE ? 0 : objects.make(ObjectKind::Framebuffer));
    if (source.target == GL_NONE)
        return true;
    if (source.target == GL_TEXTURE_1D || source.target == GL_TEXTURE_1D_ARRAY)
        return false;
    attachImage(gl, source.attachmentPoint(), source.target, source.name, {source.level, source.layer});
    // Before OpenGL 4.1, a framebuffer is incomplete if its draw or read buffer names an attachment that is empty.
    if (!gl.es && source.attachmentPoint() != GL_COLOR_ATTACHMENT0) {
        gl.DrawBuffer(GL_NONE);
        gl.ReadBuffer(GL_NONE);
    }
    return gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

ImageSource allocateImage(const Gl& gl, GLuint name, const TextureLevel& storage, std::string channels,
                          Image::Type type)
{
    gl.BindRenderbuffer(GL_RENDERBUFFER, name);
    allocateRenderbuffer(gl, storage.samples, storage.format, storage.width, storage.height);
    return {GL_RENDERBUFFER, name, {storage}, 0, 0, std::move(channels), type, true};
}

bool blitImage(const Gl& gl, const ImageSource& from, const ImageSource& to, Area area)
{
    HelperObjects objects(gl);
    if (!gl.has(Fn::glBlitFramebuffer) || !bindAlone(gl, objects, from))
        return false;
    const GLuint read = gl.name(GL_READ_FRAMEBUFFER_BINDING);
    if (!bindAlone(gl, objects, to))
        return false;
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, read);
    GLbitfield buffer = GL_COLOR_BUFFER_BIT;
    if (from.attachmentPoint() != GL_COLOR_ATTACHMENT0)
        buffer = from.channels == "D" ? GL_DEPTH_BUFFER_BIT : GL_STENCIL_BUFFER_BIT;
    const GLint right = area.x + area.width;
    const GLint top = area.y + area.height;
    gl.clearErrors();
    gl.BlitFramebuffer(area.x, area.y, right, top, area.x, area.y, right, top, buffer, GL_NEAREST);
    return gl.GetError() == GL_NO_ERROR;
}

Image readImage(const Gl& gl, const ImageSource& source, Area area)
{
    if (source.target == GL_TEXTURE_BUFFER)
        throw Error("its texels are the bytes of a buffer");
    if (area.width <= 0 || area.height <= 0)
        throw Error("it has no image");
    HelperObjects objects(gl);
    gl.PixelStorei(GL_PACK_ALIGNMENT, 1);
    if (!gl.es && gl.has(Fn::glClampColor))
        gl.ClampColor(GL_CLAMP_READ_COLOR, GL_FALSE);

    const bool isColour = source.attachmentPoint() == GL_COLOR_ATTACHMENT0;
    const bool isTexture = source.target != GL_NONE && source.target != GL_RENDERBUFFER;
    const bool needsPainting = gl.es && !isColour;
    if (needsPainting && gl.version < 30) {
        // OpenGL ES 2 cannot copy these for painting, but may have an extension that reads them.
        const bool isDepth = source.channels == "D";
        const Transfer transfer = isDepth ? Transfer{GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, "D", Image::Type::Unsigned}
                                          : transferOf("S", Image::Type::Byte);
        const bool mayRead =
            gl.has(isDepth ? "GL_NV_read_depth" : "GL_NV_read_stencil") && bindAlone(gl, objects, source);
        if (Image image = mayRead ? readPixels(gl, transfer, area, source) : Image(); !image.empty())
            return image;
    }
    // Depth is painted from a texture, and stencil in a framebuffer object.
    const bool needsCopy = source.storage().samples > 0 ||
                           (needsPainting && (source.channels == "D" ? !isTexture : source.target == GL_NONE));
    // zink can wait for ever to map an image that another context has kept bound, so a copy is preferred anyway.
    const bool triesCopy =
        needsCopy || (!source.isHelper && gl.has(Fn::glBlitFramebuffer) && bindAlone(gl, objects, source));
    const std::optional<ImageSource> copy = triesCopy ? plainCopyOf(gl, objects, source, area) : std::nullopt;
    if (needsCopy && !copy)
        throw Error("this driver cannot copy the image in order to read it");
    const ImageSource& plain = copy ? *copy : source;
    Image image;
    if (!needsPainting && bindAlone(gl, objects, plain))
        image = readPixels(gl, transferOf(plain.channels, plain.type), area, plain);
    if (image.empty() && gl.es && gl.version >= 20)
        image = readByPainting(gl, objects, plain, area);
    else if (image.empty() && isTexture && !gl.es)
        image = readTexture(gl, plain, area);
    if (image.empty())
        throw Error("this driver cannot read the image back");
    return image;
}

} // namespace framelane
