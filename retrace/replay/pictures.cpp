#include "retrace/replay/pictures.h"

#include "retrace/gpu/objects.h"

#include <algorithm>
#include <cmath>

namespace framelane {
namespace {

/// Makes glReadPixels write unchanged values to client memory, with no gaps between rows.
void packTightly(const Gl& gl, TemporaryState& state)
{
    state.pixelStore(GL_PACK_ALIGNMENT, 4);
    if (gl.atLeast(10, 30)) {
        for (const GLenum name : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS})
            state.pixelStore(name, 0);
        state.bindBuffer(GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING, 0);
    }
    if (gl.es)
        return;
    state.pixelStore(GL_PACK_SWAP_BYTES, GL_FALSE);
    if (!gl.hasFixedFunction)
        return;
    constexpr std::pair<GLenum, GLenum> scalesAndBiases[] = {{GL_RED_SCALE, GL_RED_BIAS},
                                                             {GL_GREEN_SCALE, GL_GREEN_BIAS},
                                                             {GL_BLUE_SCALE, GL_BLUE_BIAS},
                                                             {GL_DEPTH_SCALE, GL_DEPTH_BIAS}};
    for (const auto& [scale, bias] : scalesAndBiases) {
        state.pixelTransfer(scale, 1);
        state.pixelTransfer(bias, 0);
    }
    state.pixelTransfer(GL_MAP_COLOR, 0);
}

template <typename Component>
Picture readAs(const Gl& gl, Size size, GLenum format, GLenum type, const auto& toByte)
{
    const std::size_t components = format == GL_DEPTH_COMPONENT ? 1 : 4;
    const auto width = static_cast<std::size_t>(size.width);
    Picture picture{static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height),
                    std::string(width * size.height * 3, '\0')};
    char* out = picture.pixels.data();
    // The image is read in strips, from the top down, since the largest image of floats would take 4 GiB at once.
    constexpr std::int32_t rowsInStrip = 1024;
    std::vector<Component> pixels(width * std::min(size.height, rowsInStrip) * components);
    for (std::int32_t top = size.height; top > 0; top -= rowsInStrip) {
        const std::int32_t rows = std::min(top, rowsInStrip);
        gl.ReadPixels(0, top - rows, size.width, rows, format, type, pixels.data());
        for (std::size_t y = rows; y-- > 0;) {
            const Component* row = pixels.data() + y * width * components;
            for (const Component* in = row; in < row + width * components; in += components) {
                for (std::size_t channel = 0; channel < 3; ++channel)
                    *out++ = static_cast<char>(toByte(in[channel % components]));
            }
        }
    }
    return picture;
}

/// The internal format of a multisampled attachment of the read framebuffer. Changes the renderbuffer binding.
GLint formatOfAttachment(const Gl& gl, GLenum attachment)
{
    const auto parameter = [&](GLenum name) { return attachmentParameter(gl, GL_READ_FRAMEBUFFER, attachment, name); };
    const auto image = static_cast<GLuint>(parameter(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME));
    GLint format = GL_RGBA8;
    if (parameter(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_RENDERBUFFER) {
        gl.BindRenderbuffer(GL_RENDERBUFFER, image);
        gl.GetRenderbufferParameteriv(GL_RENDERBUFFER, GL_RENDERBUFFER_INTERNAL_FORMAT, &format);
    } else {
        const GLuint bound = gl.name(GL_TEXTURE_BINDING_2D_MULTISAMPLE);
        gl.BindTexture(GL_TEXTURE_2D_MULTISAMPLE, image);
        gl.GetTexLevelParameteriv(GL_TEXTURE_2D_MULTISAMPLE, 0, GL_TEXTURE_INTERNAL_FORMAT, &format);
        gl.BindTexture(GL_TEXTURE_2D_MULTISAMPLE, bound);
    }
    return format;
}

/// Resolves the multisampled read framebuffer into a temporary image of `format`, and reads that. Changes the
/// framebuffer and renderbuffer bindings.
Picture resolved(const Gl& gl, Size size, GLenum attachment, GLint format)
{
    TemporaryState state(gl);
    const GLuint framebuffer = generateObject(gl, ObjectKind::Framebuffer);
    const GLuint renderbuffer = generateObject(gl, ObjectKind::Renderbuffer);
    gl.BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    gl.RenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    const bool isDepth = attachment == GL_DEPTH_ATTACHMENT;
    gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, isDepth ? attachment : GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                               renderbuffer);
    state.enable(GL_SCISSOR_TEST, false);
    gl.BlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height,
                       isDepth ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    Picture picture = readPicture(gl, size, isDepth ? attachment : GL_COLOR_ATTACHMENT0);
    deleteObject(gl, ObjectKind::Framebuffer, framebuffer);
    deleteObject(gl, ObjectKind::Renderbuffer, renderbuffer);
    return picture;
}

} // namespace

std::shared_ptr<Surface> windowOf(ContextManager& contextManager, const Step& step)
{
    const WindowOp* op = step.detail().window;
    const std::shared_ptr<Surface> swapped =
        op && op->kind == WindowOp::Kind::Swap ? contextManager.surface(op->draw.id) : nullptr;
    return swapped || !step.context ? swapped : step.context->lastSurface.lock();
}

Picture pictureOfWindow(ContextManager& contextManager, const Step& step)
{
    const std::shared_ptr<Surface> window = windowOf(contextManager, step);
    if (!window || (step.context && step.context->inBlock))
        return {};
    if (step.context)
        step.context->gl().Finish();
    return pictureOfSurface(contextManager, window);
}

Picture pictureOfSurface(ContextManager& contextManager, const std::shared_ptr<Surface>& surface)
{
    const Gl& gl = contextManager.bindHelperContext(surface);
    const SurfaceSpec& spec = surface->spec;
    // Some drivers read only the first sample of a pbuffer, where the screen showed the mean of all.
    if (spec.format.samples > 1 && gl.has(Fn::glBlitFramebuffer))
        return resolved(gl, {spec.width, spec.height}, GL_NONE, colourFormatOf(spec));
    return readPicture(gl, {spec.width, spec.height}, GL_NONE);
}

Picture pictureOfTarget(ContextManager& contextManager, const Step& step, Size size)
{
    if (!step.context || step.context->inBlock)
        return {};
    const Gl& gl = step.context->gl();
    if (!gl.has(Fn::glBindFramebuffer) || gl.name(GL_DRAW_FRAMEBUFFER_BINDING) == 0)
        return pictureOfWindow(contextManager, step);
    if (size.width <= 0 || std::max(size.width, size.height) > SurfaceSpec::maxSide || step.context->compilingList)
        return {};
    if (!gl.has(Fn::glReadBuffer))
        return readPicture(gl, size, GL_COLOR_ATTACHMENT0);

    const FramebufferBindings bindings(gl);
    TemporaryState state(gl);
    GLenum attachment = gl.name(GL_DRAW_BUFFER0);
    const bool multisampled = gl.integer(GL_SAMPLE_BUFFERS);
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, bindings.draw());
    if (attachment == GL_NONE ||
        !attachmentParameter(gl, GL_READ_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE)) {
        attachment = GL_DEPTH_ATTACHMENT;
    } else {
        state.atEnd([&, buffer = gl.name(GL_READ_BUFFER)] {
            gl.BindFramebuffer(GL_READ_FRAMEBUFFER, bindings.draw());
            gl.ReadBuffer(buffer);
        });
        gl.ReadBuffer(attachment);
    }
    return multisampled ? resolved(gl, size, attachment, formatOfAttachment(gl, attachment))
                        : readPicture(gl, size, attachment);
}

Picture readPicture(const Gl& gl, Size size, GLenum attachment)
{
    TemporaryState state(gl);
    packTightly(gl, state);
    const auto fromUnit = [](float value) {
        return value > 0 ? static_cast<int>(std::lround(std::min(value, 1.0F) * 255)) : 0;
    };
    if (attachment == GL_DEPTH_ATTACHMENT)
        return gl.es ? Picture() : readAs<float>(gl, size, GL_DEPTH_COMPONENT, GL_FLOAT, fromUnit);
    const bool typed = attachment != GL_NONE && gl.atLeast(30, 30);
    switch (typed ? attachmentParameter(gl, GL_READ_FRAMEBUFFER, attachment, GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE)
                  : 0) {
    case GL_FLOAT: return readAs<float>(gl, size, GL_RGBA, GL_FLOAT, fromUnit);
    case GL_INT:
        return readAs<GLint>(gl, size, GL_RGBA_INTEGER, GL_INT, [](GLint value) { return std::clamp(value, 0, 255); });
    case GL_UNSIGNED_INT:
        return readAs<GLuint>(gl, size, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                              [](GLuint value) { return std::min(value, 255U); });
    default: return readAs<GLubyte>(gl, size, GL_RGBA, GL_UNSIGNED_BYTE, std::identity());
    }
}

FramebufferBindings::FramebufferBindings(const Gl& gl)
    : m_gl(gl),
      m_separate(gl.has(Fn::glBlitFramebuffer)),
      m_draw(gl.name(GL_DRAW_FRAMEBUFFER_BINDING)),
      m_read(m_separate ? gl.name(GL_READ_FRAMEBUFFER_BINDING) : m_draw),
      m_renderbuffer(gl.name(GL_RENDERBUFFER_BINDING))
{
}

FramebufferBindings::~FramebufferBindings()
{
    m_gl.BindFramebuffer(GL_FRAMEBUFFER, m_draw);
    if (m_separate)
        m_gl.BindFramebuffer(GL_READ_FRAMEBUFFER, m_read);
    m_gl.BindRenderbuffer(GL_RENDERBUFFER, m_renderbuffer);
}

TemporaryState::~TemporaryState()
{
    for (; !m_undo.empty(); m_undo.pop_back())
        m_undo.back()();
}

void TemporaryState::enable(GLenum capability, bool on)
{
    if (m_gl.IsEnabled(capability) == on)
        return;
    m_gl.setEnabled(capability, on);
    atEnd([=, this] { m_gl.setEnabled(capability, !on); });
}

void TemporaryState::pixelStore(GLenum name, GLint value)
{
    atEnd([name, this, old = m_gl.integer(name)] { m_gl.PixelStorei(name, old); });
    m_gl.PixelStorei(name, value);
}

void TemporaryState::pixelTransfer(GLenum name, GLfloat value)
{
    GLfloat old = value;
    m_gl.GetFloatv(name, &old);
    if (old == value)
        return;
    m_gl.PixelTransferf(name, value);
    atEnd([=, this] { m_gl.PixelTransferf(name, old); });
}

void TemporaryState::bindBuffer(GLenum target, GLenum binding, GLuint buffer)
{
    atEnd([target, this, old = m_gl.name(binding)] { m_gl.BindBuffer(target, old); });
    m_gl.BindBuffer(target, buffer);
}

GLint attachmentParameter(const Gl& gl, GLenum target, GLenum attachment, GLenum name)
{
    GLint value = 0;
    gl.GetFramebufferAttachmentParameteriv(target, attachment, name, &value);
    return value;
}

void attachImage(const Gl& gl, GLenum attachment, GLenum type, GLuint name, ImageIndex image)
{
    const auto level = static_cast<GLint>(image.level);
    if (type == GL_RENDERBUFFER)
        gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, type, name);
    else if (type == GL_TEXTURE_2D || type == GL_TEXTURE_RECTANGLE || type == GL_TEXTURE_2D_MULTISAMPLE)
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, type, name, level);
    else if (image.layer == ImageIndex::allLayers)
        gl.FramebufferTexture(GL_FRAMEBUFFER, attachment, name, level);
    else if (type == GL_TEXTURE_CUBE_MAP)
        gl.FramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_CUBE_MAP_POSITIVE_X + image.layer, name, level);
    else
        gl.FramebufferTextureLayer(GL_FRAMEBUFFER, attachment, name, level, static_cast<GLint>(image.layer));
}

void fillColour(const Gl& gl, bool ones)
{
    const bool isWindow = gl.name(GL_DRAW_FRAMEBUFFER_BINDING) == 0;
    const GLint type = isWindow ? 0
                                : attachmentParameter(gl, GL_FRAMEBUFFER, gl.name(GL_DRAW_BUFFER0),
                                                      GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE);
    constexpr GLuint integerWhite = 127; // The largest value that every integer format can hold
    const GLuint integer = ones ? integerWhite : 0;
    const GLuint integers[] = {integer, integer, integer, integer};
    const GLfloat real = ones ? 1 : 0;
    if (type == GL_UNSIGNED_INT) {
        gl.ClearBufferuiv(GL_COLOR, 0, integers);
        return;
    }
    if (type == GL_INT) {
        gl.ClearBufferiv(GL_COLOR, 0, reinterpret_cast<const GLint*>(integers));
        return;
    }
    GLfloat old[4] = {};
    gl.GetFloatv(GL_COLOR_CLEAR_VALUE, old);
    gl.ClearColor(real, real, real, real);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    gl.ClearColor(old[0], old[1], old[2], old[3]);
}

} // namespace framelane
