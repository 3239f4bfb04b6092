// Textures, renderbuffers and windows, whose contents are copied on the GPU.

#include "retrace/gpu/objects.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/call_list.h"
#include "retrace/state/image_copy.h"
#include "retrace/state/saved_object.h"

#include <algorithm>
#include <fmt/core.h>

namespace framelane {
namespace {

/// Of the bound texture. Nothing if the driver cannot tell.
std::optional<Level> askForLevel(const Gl& gl, GLenum target, GLint level)
{
    const auto get = [&](GLenum name) {
        GLint value = 0;
        gl.GetTexLevelParameteriv(target, level, name, &value);
        return value;
    };
    if (!gl.has(Fn::glGetTexLevelParameteriv))
        return std::nullopt;
    if (get(GL_TEXTURE_WIDTH) == 0)
        return Level();
    return Level{get(GL_TEXTURE_WIDTH),           get(GL_TEXTURE_HEIGHT),    get(GL_TEXTURE_DEPTH),
                 get(GL_TEXTURE_INTERNAL_FORMAT), get(GL_TEXTURE_SAMPLES),   get(GL_TEXTURE_FIXED_SAMPLE_LOCATIONS),
                 get(GL_TEXTURE_RED_SIZE),        get(GL_TEXTURE_DEPTH_SIZE)};
}

/// GL wants a format and a type even for no data, and ES only takes those that suit the internal format.
void specify(const Gl& gl, GLenum target, GLint level, const Level& wanted)
{
    const GLint format = wanted.width ? wanted.format : GL_RGBA;
    if (target == GL_TEXTURE_2D_MULTISAMPLE)
        return (gl.es ? gl.TexStorage2DMultisample : gl.TexImage2DMultisample)(
            target, wanted.samples, format, wanted.width, wanted.height, wanted.fixedSamples);
    if (target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY)
        return (gl.es ? gl.TexStorage3DMultisample : gl.TexImage3DMultisample)(
            target, wanted.samples, format, wanted.width, wanted.height, wanted.depth, wanted.fixedSamples);
    const bool isVolume =
        target == GL_TEXTURE_3D || target == GL_TEXTURE_2D_ARRAY || target == GL_TEXTURE_CUBE_MAP_ARRAY;
    const auto specifyAs = [&](GLenum layout, GLenum type) {
        gl.clearErrors();
        if (target == GL_TEXTURE_1D)
            gl.TexImage1D(target, level, format, wanted.width, 0, layout, type, nullptr);
        else if (isVolume)
            gl.TexImage3D(target, level, format, wanted.width, wanted.height, wanted.depth, 0, layout, type, nullptr);
        else
            gl.TexImage2D(target, level, format, wanted.width, wanted.height, 0, layout, type, nullptr);
        return gl.GetError() == GL_NO_ERROR && askForLevel(gl, target, level).value_or(wanted) == wanted;
    };
    if (wanted.compressedSize > 0 && !isVolume)
        return gl.CompressedTexImage2D(target, level, format, wanted.width, wanted.height, 0, wanted.compressedSize,
                                       nullptr);
    if (wanted.layout != 0 && specifyAs(wanted.layout, wanted.type))
        return;
    for (const GLenum layout :
         {GL_RGBA, GL_RGB, GL_RG, GL_RED, GL_DEPTH_COMPONENT, GL_DEPTH_STENCIL, GL_RGBA_INTEGER, GL_RGB_INTEGER,
          GL_RG_INTEGER, GL_RED_INTEGER, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_BGRA, GL_STENCIL_INDEX}) {
        for (const GLenum type :
             {GL_UNSIGNED_BYTE, GL_FLOAT, GL_UNSIGNED_INT, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT_24_8, GL_HALF_FLOAT,
              GL_INT, GL_BYTE, GL_SHORT, GL_UNSIGNED_SHORT_5_6_5, GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_5_5_5_1,
              GL_UNSIGNED_INT_2_10_10_10_REV, GL_FLOAT_32_UNSIGNED_INT_24_8_REV}) {
            if (specifyAs(layout, type))
                return;
        }
    }
    if (level == 0 && target == GL_TEXTURE_2D && gl.has(Fn::glTexStorage2D))
        gl.TexStorage2D(target, 1, format, wanted.width, wanted.height); // ES has no other way to a compressed format.
}

/// The bound one.
void allocateRenderbuffer(const Gl& gl, GLsizei samples, GLenum format, GLsizei width, GLsizei height)
{
    if (samples > 0)
        gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    else
        gl.RenderbufferStorage(GL_RENDERBUFFER, format, width, height);
}

class SavedTexture : public SavedObject {
public:
    SavedTexture(const SaveScope& scope, const ChangedObject& object, GLuint name)
        : m_gl(scope.gl), m_target(object.type), m_name(name), m_parameters(m_gl)
    {
        m_gl.BindTexture(m_target, name);
        m_immutable = isImmutable();
        const CallList::Getter getter{Fn::glGetTexParameterfv, {m_target}};
        m_parameters.saveEach(Fn::glTexParameterfv, {m_target}, samplingParameters(), getter);
        m_parameters.saveEach(Fn::glTexParameterfv, {m_target},
                              {GL_TEXTURE_BASE_LEVEL, GL_TEXTURE_MAX_LEVEL, GL_TEXTURE_SWIZZLE_R, GL_TEXTURE_SWIZZLE_G,
                               GL_TEXTURE_SWIZZLE_B, GL_TEXTURE_SWIZZLE_A, GL_DEPTH_STENCIL_TEXTURE_MODE,
                               GL_DEPTH_TEXTURE_MODE, GL_GENERATE_MIPMAP},
                              getter);
        if (m_target == GL_TEXTURE_BUFFER)
            m_parameters.save(Fn::glTexBuffer, {m_target},
                              {GL_TEXTURE_INTERNAL_FORMAT, GL_TEXTURE_BUFFER_DATA_STORE_BINDING},
                              {Fn::glGetTexLevelParameteriv, {m_target, 0}});
        else if (object.contents && !saveImages(scope.uploads, object.id))
            scope.noteNotRestored(fmt::format("texture {}", object.name));
    }

    GLuint restore() override
    {
        m_gl.BindTexture(m_target, m_name);
        if (!m_immutable && isImmutable() && m_name != 0) {
            deleteObject(m_gl, ObjectKind::Texture, std::exchange(m_name, generateObject(m_gl, ObjectKind::Texture)));
            m_gl.BindTexture(m_target, m_name);
        }
        for (const Image& image : m_images) {
            // An image that could not be copied is better left as it is than specified anew, with nothing in it.
            const std::optional<Level> now = askForLevel(m_gl, image.target, image.level);
            if (now ? now != image.specification
                    : !m_immutable && (image.copy || !image.texels.bytes.empty() || image.specification.width == 0))
                specify(m_gl, image.target, image.level, image.specification);
        }
        for (const Image& image : m_images)
            image.texels.bytes.empty() ? void(copy(image, true)) : upload(image);
        m_parameters.run();
        return m_name;
    }

    void discard() override
    {
        for (const Image& image : m_images)
            deleteObject(m_gl, ObjectKind::Texture, image.copy);
    }

private:
    struct Image {
        GLenum target;
        GLint level;
        Level specification;
        GLuint copy = 0;
        UploadLog::Texels texels; ///< In place of a copy
    };

    void upload(const Image& image) const
    {
        m_gl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
        for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS})
            m_gl.PixelStorei(name, 0);
        m_gl.TexSubImage2D(image.target, image.level, 0, 0, image.specification.width, image.specification.height,
                           image.texels.layout, GL_UNSIGNED_BYTE, image.texels.bytes.data());
    }

    bool isImmutable() const
    {
        GLint immutable = 0;
        m_gl.GetTexParameteriv(m_target, GL_TEXTURE_IMMUTABLE_FORMAT, &immutable);
        return immutable;
    }

    GLenum copyTarget() const { return m_target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_2D : m_target; }

    /// False if one could not be copied.
    bool saveImages(UploadLog& uploads, ObjectId id)

    {
        constexpr GLint levels = 15;
        const bool isCube = m_target == GL_TEXTURE_CUBE_MAP;
        for (GLint level = 0; level < levels; ++level) {
            for (GLenum face = 0; face < (isCube ? 6U : 1U); ++face) {
                const GLenum target = isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : m_target;
                const std::optional<Level> asked = askForLevel(m_gl, target, level);
                m_images.push_back({target, level, asked ? *asked : uploads.levelOf(id, target, level)});
            }
        }
        bool isWhole = true;
        for (Image& image : m_images) {
            image.texels = uploads.texelsOf(id, image.target, image.level);
            if (image.specification.width == 0 || !image.texels.bytes.empty())
                continue;
            m_gl.BindTexture(copyTarget(), image.copy = generateObject(m_gl, ObjectKind::Texture));
            narrowTo(copyTarget(), 0);
            specify(m_gl, copyTarget(), 0, image.specification);
            m_gl.BindTexture(m_target, m_name);
            if (!copy(image, false)) {
                deleteObject(m_gl, ObjectKind::Texture, std::exchange(image.copy, 0));
                isWhole = false;
            }
        }
        m_parameters.run();
        return isWhole;
    }

    /// Makes a texture complete, as copying demands, with that one level.
    void narrowTo(GLenum target, GLint level) const
    {
        m_gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_BASE_LEVEL, level);
        m_gl.TexParameteri(target, GL_TEXTURE_MAX_LEVEL, level);
    }

    /// Leaves the texture bound.
    bool copy(const Image& image, bool back) const
    {
        const Level& size = image.specification;
        const bool linesAreLayers = m_target == GL_TEXTURE_1D_ARRAY;
        const GLint face =
            m_target == GL_TEXTURE_CUBE_MAP ? static_cast<GLint>(image.target - GL_TEXTURE_CUBE_MAP_POSITIVE_X) : 0;
        const GLint height = linesAreLayers ? 1 : size.height;
        const GLint depth = linesAreLayers ? size.height : size.depth;
        const ImagePlace original{m_name, m_target, image.level, face};
        const ImagePlace saved{image.copy, copyTarget()};
        for (int attempt = 0; image.copy && attempt < 2; ++attempt) {
            const bool isCopied =
                copyImage(m_gl, back ? saved : original, back ? original : saved, size.width, height, depth);
            m_gl.BindTexture(m_target, m_name);
            if (isCopied)
                return true;
            narrowTo(m_target, image.level);
        }
        return false;
    }

    const Gl& m_gl;
    GLenum m_target;
    GLuint m_name;
    bool m_immutable = false;
    CallList m_parameters;
    std::vector<Image> m_images;
};

class SavedRenderbuffer : public SavedObject {
public:
    SavedRenderbuffer(const SaveScope& scope, const ChangedObject& object, GLuint name)
        : m_gl(scope.gl),
          m_name(name),
          m_copy(generateObject(m_gl, ObjectKind::Renderbuffer)),
          m_storage(storageOf(name))
    {
        allocate(m_copy);
        if (!copy(name, m_copy))
            scope.noteNotRestored(fmt::format("renderbuffer {}", object.name));
    }

    GLuint restore() override
    {
        if (storageOf(m_name) != m_storage)
            allocate(m_name);
        copy(m_copy, m_name);
        return m_name;
    }

    void discard() override { deleteObject(m_gl, ObjectKind::Renderbuffer, m_copy); }

private:
    using Storage = std::array<GLint, 4>; ///< As glRenderbufferStorageMultisample takes it

    Storage storageOf(GLuint name) const
    {
        Storage storage = {GL_RENDERBUFFER_SAMPLES, GL_RENDERBUFFER_INTERNAL_FORMAT, GL_RENDERBUFFER_WIDTH,
                           GL_RENDERBUFFER_HEIGHT};
        m_gl.BindRenderbuffer(GL_RENDERBUFFER, name);
        for (GLint& value : storage)
            m_gl.GetRenderbufferParameteriv(GL_RENDERBUFFER, std::exchange(value, 0), &value);
        return storage;
    }

    void allocate(GLuint name) const
    {
        m_gl.BindRenderbuffer(GL_RENDERBUFFER, name);
        allocateRenderbuffer(m_gl, m_storage[0], m_storage[1], m_storage[2], m_storage[3]);
    }

    bool copy(GLuint from, GLuint to) const
    {
        // Mesa crashes on a copy of one that has no storage.
        return m_storage[2] == 0 || m_storage[3] == 0 || copyImage(m_gl, {from}, {to}, m_storage[2], m_storage[3], 1);
    }

    const Gl& m_gl;
    GLuint m_name, m_copy;
    Storage m_storage;
};

class SavedWindow : public SavedObject {
public:
    SavedWindow(const Gl& gl, const SurfaceSpec& window)
        : m_gl(gl), m_window(window), m_copy(generateObject(gl, ObjectKind::Framebuffer))
    {
        gl.BindFramebuffer(GL_FRAMEBUFFER, m_copy);
        const GLenum colour = colourFormatOf(window);
        for (const auto& [point, format] : {std::pair<GLenum, GLenum>{GL_COLOR_ATTACHMENT0, colour},
                                            {GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8}}) {
            const GLuint image = generateObject(gl, ObjectKind::Renderbuffer);
            gl.BindRenderbuffer(GL_RENDERBUFFER, image);
            allocateRenderbuffer(gl, window.format.samples > 1 ? window.format.samples : 0, format, window.width,
                                 window.height);
            gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, image);
            m_images.push_back(image);
        }
        copy(0, m_copy);
    }

    GLuint restore() override
    {
        copy(m_copy, 0);
        return 0;
    }

    void discard() override
    {
        deleteObject(m_gl, ObjectKind::Framebuffer, m_copy);
        m_gl.DeleteRenderbuffers(static_cast<GLsizei>(m_images.size()), m_images.data());
    }

private:
    void copy(GLuint from, GLuint to) const
    {
        m_gl.BindFramebuffer(GL_READ_FRAMEBUFFER, from);
        m_gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
        m_gl.BlitFramebuffer(0, 0, m_window.width, m_window.height, 0, 0, m_window.width, m_window.height,
                             GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
        m_gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
        m_gl.Finish();
    }

    const Gl& m_gl;
    SurfaceSpec m_window;
    GLuint m_copy;
    std::vector<GLuint> m_images;
};

} // namespace

std::unique_ptr<SavedObject> saveTexture(const SaveScope& scope, const ChangedObject& object, GLuint name)
{
    return object.type ? std::make_unique<SavedTexture>(scope, object, name) : nullptr;
}

std::unique_ptr<SavedObject> saveRenderbuffer(const SaveScope& scope, const ChangedObject& object, GLuint name)
{
    return std::make_unique<SavedRenderbuffer>(scope, object, name);
}

std::unique_ptr<SavedObject> saveWindow(const SaveScope& scope, const SurfaceSpec& window)
{
    if (scope.gl.has(Fn::glBlitFramebuffer))
        return std::make_unique<SavedWindow>(scope.gl, window);
    scope.noteNotRestored("the window");
    return nullptr;
}

} // namespace framelane
