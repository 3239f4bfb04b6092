// Textures, renderbuffers and windows, whose contents are copied on the GPU.

#include "retrace/loop/saved_object.h"
#include "retrace/loop/script.h"
#include "retrace/replay/names.h"
#include "retrace/replay/pictures.h"

#include <algorithm>

namespace framelane {
namespace {

/// How one level of a texture, or of one of its faces, is specified.
struct Level {
    GLint width = 0, height = 0, depth = 0, format = 0, samples = 0, fixedSamples = 0, redBits = 0, depthBits = 0;

    static Level of(const Gl& gl, GLenum target, GLint level)
    {
        const auto get = [&](GLenum name) {
            GLint value = 0;
            gl.GetTexLevelParameteriv(target, level, name, &value);
            return value;
        };
        if (get(GL_TEXTURE_WIDTH) == 0)
            return {};
        return {get(GL_TEXTURE_WIDTH),           get(GL_TEXTURE_HEIGHT),    get(GL_TEXTURE_DEPTH),
                get(GL_TEXTURE_INTERNAL_FORMAT), get(GL_TEXTURE_SAMPLES),   get(GL_TEXTURE_FIXED_SAMPLE_LOCATIONS),
                get(GL_TEXTURE_RED_SIZE),        get(GL_TEXTURE_DEPTH_SIZE)};
    }
    bool operator==(const Level&) const = default;
};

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
    for (const GLenum layout :
         {GL_RGBA, GL_RGB, GL_RG, GL_RED, GL_DEPTH_COMPONENT, GL_DEPTH_STENCIL, GL_RGBA_INTEGER, GL_RGB_INTEGER,
          GL_RG_INTEGER, GL_RED_INTEGER, GL_ALPHA, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_BGRA, GL_STENCIL_INDEX}) {
        for (const GLenum type :
             {GL_UNSIGNED_BYTE, GL_FLOAT, GL_UNSIGNED_INT, GL_UNSIGNED_SHORT, GL_UNSIGNED_INT_24_8, GL_HALF_FLOAT,
              GL_INT, GL_BYTE, GL_SHORT, GL_UNSIGNED_SHORT_5_6_5, GL_UNSIGNED_SHORT_4_4_4_4, GL_UNSIGNED_SHORT_5_5_5_1,
              GL_UNSIGNED_INT_2_10_10_10_REV, GL_FLOAT_32_UNSIGNED_INT_24_8_REV}) {
            if (target == GL_TEXTURE_1D)
                gl.TexImage1D(target, level, format, wanted.width, 0, layout, type, nullptr);
            else if (isVolume)
                gl.TexImage3D(target, level, format, wanted.width, wanted.height, wanted.depth, 0, layout, type,
                              nullptr);
            else
                gl.TexImage2D(target, level, format, wanted.width, wanted.height, 0, layout, type, nullptr);
            if (Level::of(gl, target, level) == wanted)
                return;
        }
    }
    if (level == 0 && target == GL_TEXTURE_2D)
        gl.TexStorage2D(target, 1, format, wanted.width, wanted.height); // ES has no other way to a compressed format.
}

class SavedTexture : public SavedObject {
public:
    SavedTexture(const Gl& gl, const ChangedObject& object, GLuint name)
        : m_gl(gl), m_target(object.type), m_name(name), m_parameters(gl)
    {
        gl.BindTexture(m_target, name);
        m_immutable = isImmutable();
        const Script::Getter getter{Fn::glGetTexParameterfv, {m_target}};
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
        else if (object.contents)
            saveImages();
    }

    GLuint restore() override
    {
        m_gl.BindTexture(m_target, m_name);
        if (!m_immutable && isImmutable() && m_name != 0) {
            deleteObject(m_gl, ObjectKind::Texture, std::exchange(m_name, generateObject(m_gl, ObjectKind::Texture)));
            m_gl.BindTexture(m_target, m_name);
        }
        for (const Image& image : m_images) {
            if (Level::of(m_gl, image.target, image.level) != image.specification)
                specify(m_gl, image.target, image.level, image.specification);
        }
        for (const Image& image : m_images)
            copy(image, true);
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
    };

    bool isImmutable() const
    {
        GLint immutable = 0;
        m_gl.GetTexParameteriv(m_target, GL_TEXTURE_IMMUTABLE_FORMAT, &immutable);
        return immutable;
    }

    GLenum copyTarget() const { return m_target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_2D : m_target; }

    void saveImages()
    {
        constexpr GLint levels = 15;
        const bool isCube = m_target == GL_TEXTURE_CUBE_MAP;
        for (GLint level = 0; level < levels; ++level) {
            for (GLenum face = 0; face < (isCube ? 6U : 1U); ++face) {
                const GLenum target = isCube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : m_target;
                m_images.push_back({target, level, Level::of(m_gl, target, level)});
            }
        }
        for (Image& image : m_images) {
            if (image.specification.width == 0)
                continue;
            m_gl.BindTexture(copyTarget(), image.copy = generateObject(m_gl, ObjectKind::Texture));
            narrowTo(copyTarget(), 0);
            specify(m_gl, copyTarget(), 0, image.specification);
            m_gl.BindTexture(m_target, m_name);
            copy(image, false);
        }
        m_parameters.run();
    }

    /// Makes a texture complete, as copying demands, with that one level.
    void narrowTo(GLenum target, GLint level) const
    {
        m_gl.TexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        m_gl.TexParameteri(target, GL_TEXTURE_BASE_LEVEL, level);
        m_gl.TexParameteri(target, GL_TEXTURE_MAX_LEVEL, level);
    }

    void copy(const Image& image, bool back) const
    {
        const Level& size = image.specification;
        const bool linesAreLayers = m_target == GL_TEXTURE_1D_ARRAY;
        const GLint face =
            m_target == GL_TEXTURE_CUBE_MAP ? static_cast<GLint>(image.target - GL_TEXTURE_CUBE_MAP_POSITIVE_X) : 0;
        const GLint height = linesAreLayers ? 1 : size.height;
        const GLint depth = linesAreLayers ? size.height : size.depth;
        for (int attempt = 0; image.copy && attempt < 2; ++attempt) {
            m_gl.clearErrors();
            if (back)
                m_gl.CopyImageSubData(image.copy, copyTarget(), 0, 0, 0, 0, m_name, m_target, image.level, 0, 0, face,
                                      size.width, height, depth);
            else
                m_gl.CopyImageSubData(m_name, m_target, image.level, 0, 0, face, image.copy, copyTarget(), 0, 0, 0, 0,
                                      size.width, height, depth);
            if (m_gl.GetError() == GL_NO_ERROR)
                return;
            narrowTo(m_target, image.level);
        }
    }

    const Gl& m_gl;
    GLenum m_target;
    GLuint m_name;
    bool m_immutable = false;
    Script m_parameters;
    std::vector<Image> m_images;
};

class SavedRenderbuffer : public SavedObject {
public:
    SavedRenderbuffer(const Gl& gl, GLuint name)
        : m_gl(gl), m_name(name), m_copy(generateObject(gl, ObjectKind::Renderbuffer)), m_storage(storageOf(name))
    {
        allocate(m_copy);
        copy(name, m_copy);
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
        m_gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, m_storage[0], m_storage[1], m_storage[2], m_storage[3]);
    }

    void copy(GLuint from, GLuint to) const
    {
        m_gl.CopyImageSubData(from, GL_RENDERBUFFER, 0, 0, 0, 0, to, GL_RENDERBUFFER, 0, 0, 0, 0, m_storage[2],
                              m_storage[3], 1);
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
        const GLenum colour = window.format.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
        for (const auto& [point, format] : {std::pair<GLenum, GLenum>{GL_COLOR_ATTACHMENT0, colour},
                                            {GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8}}) {
            const GLuint image = generateObject(gl, ObjectKind::Renderbuffer);
            gl.BindRenderbuffer(GL_RENDERBUFFER, image);
            gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, window.format.samples > 1 ? window.format.samples : 0,
                                              format, window.width, window.height);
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

std::unique_ptr<SavedObject> saveTexture(const Gl& gl, const ChangedObject& object, GLuint name)
{
    return object.type ? std::make_unique<SavedTexture>(gl, object, name) : nullptr;
}

std::unique_ptr<SavedObject> saveRenderbuffer(const Gl& gl, GLuint name)
{
    return std::make_unique<SavedRenderbuffer>(gl, name);
}

std::unique_ptr<SavedObject> saveWindow(const Gl& gl, const SurfaceSpec& window)
{
    return std::make_unique<SavedWindow>(gl, window);
}

} // namespace framelane
