#pragma once

#include "retrace/replay/memory.h"
#include "retrace/replay/observer.h"

namespace framelane {

/// The size and format of one level of a texture, or of one face of that level. A width of 0 means that it has no
/// image.
struct TextureLevel {
    GLint width = 0, height = 0, depth = 0;
    GLint format = 0; ///< The internal format
    GLint samples = 0, fixedSamples = 0;
    GLint redBits = 0, depthBits = 0; ///< They tell apart the formats that one unsized internal format can stand for

    /// The `format` and `type` arguments of the upload, which the driver cannot be asked for. On OpenGL ES they decide
    /// what an unsized internal format really is.
    GLenum layout = 0, type = 0;
    GLsizei compressedSize = 0; ///< In bytes; also known only from an upload

    bool operator==(const TextureLevel&) const = default;
};

/// The mipmap levels of a texture that is 32,768 texels wide.
constexpr GLint mostTextureLevels = 16;

/// The size and format of one level of the bound texture. Nothing if the driver cannot be asked, as before ES 3.1.
std::optional<TextureLevel> askForLevel(const Gl& gl, GLenum target, GLint level);

/// Gives the bound renderbuffer new storage.
void allocateRenderbuffer(const Gl& gl, GLsizei samples, GLenum format, GLsizei width, GLsizei height);

/// Watches the trace's uploads on the way to a loop, and keeps what a checkpoint cannot get from an OpenGL ES driver:
/// the sizes and formats of textures before ES 3.1, the contents of buffers before ES 3.0, and on any version the
/// texels of luminance and alpha images, which ES cannot copy. Any thread may call it.
class UploadLog : public Observer {
public:
    explicit UploadLog(Memory& memory) : m_memory(memory) {}
    /// `other` must not be observing a replay.
    UploadLog(const UploadLog& other);

    bool before(const Step& step) override;

    /// The size and format of a level. Its width is 0 if the log has not seen the level specified.
    TextureLevel levelOf(ObjectId texture, GLenum target, GLint level);

    /// The bytes of a buffer. Empty if the log has not kept them.
    std::string contentsOf(ObjectId buffer);

    /// The texels of a luminance or alpha image, with no padding between rows. `bytes` is empty if they are not known.
    struct Texels {
        GLenum layout = 0; ///< GL_LUMINANCE, GL_ALPHA or GL_LUMINANCE_ALPHA
        std::size_t bytesInRow = 0;
        std::string bytes;
    };
    Texels texelsOf(ObjectId texture, GLenum target, GLint level);

private:
    using Levels = std::map<std::pair<GLenum, GLint>, TextureLevel>; ///< By target or cube face, and level

    void noteImage(const Step& step);
    void noteTexels(const Step& step);
    void noteBuffer(const Step& step);

    Memory& m_memory;
    std::mutex m_mutex;
    std::map<ObjectId, Levels> m_textures;
    std::map<std::tuple<ObjectId, GLenum, GLint>, Texels> m_texels;
    std::map<ObjectId, std::string> m_buffers;
};

} // namespace framelane
