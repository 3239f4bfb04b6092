// Saves textures, renderbuffers and surfaces, whose contents are copied on the GPU.

#include "retrace/gpu/objects.h"
#include "retrace/replay/pictures.h"
#include "retrace/state/call_list.h"
#include "retrace/state/image_copy.h"
#include "retrace/state/saved_object.h"

#include <algorithm>
#include <fmt/core.h>

namespace framelane {
namespace {

/// Gives a level of the bound texture the size and format `wanted`, with undefined contents. GL wants a format and a
/// type even when there is no data, and ES accepts only those that suit the internal format, so pairs are tried until
/// one gives the wanted result.
void specify(const Gl& gl, GLenum target, GLint level, const TextureLevel& wanted)
{
    const GLint format = wanted.width ? wanted.format : GL_RGBA;
    if (target == GL_TEXTURE_2D_MULTISAMPLE) {
        const auto allocate = gl.es ? gl.TexStorage2DMultisample : gl.TexImage2DMultisample;
        allocate(target, wanted.samples, format, wanted.width, wanted.height, wanted.fixedSamples);
        return;
    }
    if (target == GL_TEXTURE_2D_MULTISAMPLE_ARRAY) {
        const auto allocate = gl.es ? gl.TexStorage3DMultisample : gl.TexImage3DMultisample;
        allocate(target, wanted.samples, format, wanted.width, wanted.height, wanted.depth, wanted.fixedSamples);
        return;
    }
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
    if (wanted.compressedSize > 0 && !isVolume) {
        gl.CompressedTexImage2D(target, level, format, wanted.width, wanted.height, 0, wanted.compressedSize, nullptr);
        return;
    }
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
    // The last resort is for compressed formats, which ES does not accept in glTexImage2D.
    if (level == 0 && target == GL_TEXTURE_2D && gl.has(Fn::glTexStorage2D))
        gl.TexStorage2D(target, 1, format, wanted.width, wanted.height);
}

/// A texture's parameters and, if a turn changes its contents, all its images. Used only on a worker, with the context
/// current.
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
        // Immutable storage cannot be undone, so a texture that got it during the turn is replaced.
        if (!m_immutable && isImmutable() && m_name != 0) {
            deleteObject(m_gl, ObjectKind::Texture, std::exchange(m_name, generateObject(m_gl, ObjectKind::Texture)));
            m_gl.BindTexture(m_target, m_name);
        }
        for (const Image& image : m_images) {
            // Where the driver cannot tell whether an image has changed size, the image is specified anew regardless,
            // unless its contents could not be saved: stale contents are better than none.
            const std::optional<TextureLevel> now = askForLevel(m_gl, image.target, image.level);
            const bool isRestorable = image.copy || !image.texels.bytes.empty() || image.specification.width == 0;
            if (now ? now != image.specification : !m_immutable && isRestorable)
                specify(m_gl, image.target, image.level, image.specification);
        }
        for (const Image& image : m_images) {
            if (image.texels.bytes.empty())
                copy(image, Direction::Restore);
            else
                upload(image);
        }
        m_parameters.run();
        return m_name;
    }

    void discard() override
    {
        for (const Image& image : m_images)
            deleteObject(m_gl, ObjectKind::Texture, image.copy);
    }

private:
    enum class Direction { Save, Restore };

    /// One level of the texture, or one face of a level.
    struct Image {
        GLenum target;
        GLint level;
        TextureLevel specification;
        GLuint copy = 0;          ///< A helper texture whose level 0 holds the contents, or 0
        UploadLog::Texels texels; ///< The contents, where the UploadLog has them; then there is no `copy`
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

    /// The target of the helper textures. Each face of a cube map is copied to a 2D texture.
    GLenum copyTarget() const { return m_target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_2D : m_target; }

    /// Saves the size, format and contents of every image. Returns false if some contents could not be copied.
    bool saveImages(UploadLog& uploads, ObjectId id)
    {
        const bool isCube = m_target == GL_TEXTURE_CUBE_MAP;
        for (GLint level = 0; level < mostTextureLevels; ++level) {
            for (GLenum face = 0; face < (isCube ? 6U : 1U); ++face) {
                const GLenum target = isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : m_target;
                const std::optional<TextureLevel> asked = askForLevel(m_gl, target, level);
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
            if (!copy(image, Direction::Save)) {
                deleteObject(m_gl, ObjectKind::Texture, std::exchange(image.copy, 0));
                isWhole = false;
            }
        }
        m_parameters.run();
        return isWhole;
    }

    /// Restricts the bound texture to one level, so that it is complete, as glCopyImageSubData demands.
    void narrowTo(GLenum target, GLint level) const
    {
        m_gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_BASE_LEVEL, level);
        m_gl.TexParameteri(target, GL_TEXTURE_MAX_LEVEL, level);
    }

    /// Copies an image to or from its helper texture, and leaves the saved texture bound. If that fails, the texture
    /// may be incomplete, so it is narrowed to the image's level for a second attempt. Returns whether the image was
    /// copied.
    bool copy(const Image& image, Direction direction) const
    {
        const bool back = direction == Direction::Restore;
        const TextureLevel& size = image.specification;
        const bool rowsAreLayers = m_target == GL_TEXTURE_1D_ARRAY;
        const GLint face =
            m_target == GL_TEXTURE_CUBE_MAP ? static_cast<GLint>(image.target - GL_TEXTURE_CUBE_MAP_POSITIVE_X) : 0;
        const GLint height = rowsAreLayers ? 1 : size.height;
        const GLint depth = rowsAreLayers ? size.height : size.depth;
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

/// A renderbuffer's storage and contents. Used only on a worker, with the context current.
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
    /// The arguments of glRenderbufferStorageMultisample.
    struct Storage {
        GLint samples, format, width, height;

        bool operator==(const Storage&) const = default;
    };

    Storage storageOf(GLuint name) const
    {
        const auto get = [&](GLenum parameter) {
            GLint value = 0;
            m_gl.GetRenderbufferParameteriv(GL_RENDERBUFFER, parameter, &value);
            return value;
        };
        m_gl.BindRenderbuffer(GL_RENDERBUFFER, name);
        return {get(GL_RENDERBUFFER_SAMPLES), get(GL_RENDERBUFFER_INTERNAL_FORMAT), get(GL_RENDERBUFFER_WIDTH),
                get(GL_RENDERBUFFER_HEIGHT)};
    }

    void allocate(GLuint name) const
    {
        m_gl.BindRenderbuffer(GL_RENDERBUFFER, name);
        allocateRenderbuffer(m_gl, m_storage.samples, m_storage.format, m_storage.width, m_storage.height);
    }

    bool copy(GLuint from, GLuint to) const
    {
        // Mesa crashes when asked to copy a renderbuffer that has no storage.
        return m_storage.width == 0 || m_storage.height == 0 ||
               copyImage(m_gl, {from}, {to}, m_storage.width, m_storage.height, 1);
    }

    const Gl& m_gl;
    GLuint m_name, m_copy;
    Storage m_storage;
};

/// A surface's colour, depth and stencil, in a helper framebuffer. Used only on a worker, with a helper context current
/// on the surface.
class SavedSurface : public SavedObject {
public:
    SavedSurface(const Gl& gl, const SurfaceSpec& surface)
        : m_gl(gl), m_surface(surface), m_copy(generateObject(gl, ObjectKind::Framebuffer))
    {
        gl.BindFramebuffer(GL_FRAMEBUFFER, m_copy);
        const GLenum colour = colourFormatOf(surface);
        for (const auto& [point, format] : {std::pair<GLenum, GLenum>{GL_COLOR_ATTACHMENT0, colour},
                                            {GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8}}) {
            const GLuint image = generateObject(gl, ObjectKind::Renderbuffer);
            gl.BindRenderbuffer(GL_RENDERBUFFER, image);
            allocateRenderbuffer(gl, surface.format.samples > 1 ? surface.format.samples : 0, format, surface.width,
                                 surface.height);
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
        m_gl.BlitFramebuffer(0, 0, m_surface.width, m_surface.height, 0, 0, m_surface.width, m_surface.height,
                             GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
        m_gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
        m_gl.Finish();
    }

    const Gl& m_gl;
    SurfaceSpec m_surface;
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

std::unique_ptr<SavedObject> saveSurface(const SaveScope& scope, const SurfaceSpec& surface)
{
    if (scope.gl.has(Fn::glBlitFramebuffer))
        return std::make_unique<SavedSurface>(scope.gl, surface);
    scope.noteNotRestored("the window");
    return nullptr;
}

} // namespace framelane
