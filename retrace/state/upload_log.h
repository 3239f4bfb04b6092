#pragma once

#include "retrace/replay/memory.h"
#include "retrace/replay/observer.h"

namespace framelane {

/// How one level of a texture, or of one of its faces, is specified.
struct Level {
    GLint width = 0, height = 0, depth = 0, format = 0, samples = 0, fixedSamples = 0, redBits = 0, depthBits = 0;

    /// Known only from an upload. On OpenGL ES they decide what an unsized format really is.
    GLenum layout = 0, type = 0;
    GLsizei compressedSize = 0;

    bool operator==(const Level&) const = default;
};

/// Keeps what a driver for OpenGL ES 2.0 or 3.0 cannot be asked for: the sizes and formats of textures, and the
/// contents of buffers. OpenGL ES cannot copy images of luminance or alpha at all, so it keeps their texels too.
class UploadLog : public Observer {
public:
    explicit UploadLog(Memory& memory) : m_memory(memory) {}

    bool before(const Step& step) override;

    /// Empty for one that was never specified.
    Level levelOf(ObjectId texture, GLenum target, GLint level);
    std::string contentsOf(ObjectId buffer);

    /// Rows with no gaps between them, and their format. Empty where they are not known.
    struct Texels {
        GLenum layout = 0;
        std::size_t bytesInRow = 0;
        std::string bytes;
    };
    Texels texelsOf(ObjectId texture, GLenum target, GLint level);

private:
    using Levels = std::map<std::pair<GLenum, GLint>, Level>;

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
