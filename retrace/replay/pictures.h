#pragma once

#include "core/base/picture.h"
#include "retrace/replay/context_manager.h"
#include "retrace/replay/observer.h"

/// Reading pictures back. The program's state is left as it was; its context may no longer be current.
namespace framelane {

/// The window that a step swaps or draws to. Null, or empty, if there is none.
std::shared_ptr<Surface> windowOf(ContextManager& contextManager, const Step& step);
Picture pictureOfWindow(ContextManager& contextManager, const Step& step);

/// The format of an image into which a window's colours are copied unchanged.
inline GLenum colourFormatOf(const SurfaceSpec& window)
{
    return window.format.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
}

/// The work on it must have finished.
Picture pictureOfSurface(ContextManager& contextManager, const std::shared_ptr<Surface>& surface);

/// The first colour image of the draw framebuffer, or else its depth.
Picture pictureOfTarget(ContextManager& contextManager, const Step& step, Size size);

/// Of whatever is bound for reading. `attachment` is GL_NONE for a window.
Picture readPicture(const Gl& gl, Size size, GLenum attachment);

/// Puts the bindings of framebuffers and of the renderbuffer back when it goes.
class FramebufferBindings {
public:
    explicit FramebufferBindings(const Gl& gl);
    ~FramebufferBindings();

    GLuint draw() const { return m_draw; }

private:
    const Gl& m_gl;
    bool m_separate;
    GLuint m_draw, m_read, m_renderbuffer;
};

/// Gives pieces of state other values for as long as it lives.
class TemporaryState {
public:
    explicit TemporaryState(const Gl& gl) : m_gl(gl) {}
    ~TemporaryState();

    void enable(GLenum capability, bool on);
    void pixelStore(GLenum name, GLint value);
    void pixelTransfer(GLenum name, GLfloat value);
    void bindBuffer(GLenum target, GLenum binding, GLuint buffer);
    void atEnd(std::function<void()> undo) { m_undo.push_back(std::move(undo)); }

private:
    const Gl& m_gl;
    std::vector<std::function<void()>> m_undo;
};

GLint attachmentParameter(const Gl& gl, GLenum target, GLenum attachment, GLenum name);

/// Attaches one image of a texture or a renderbuffer to the bound framebuffer.
void attachImage(const Gl& gl, GLenum attachment, GLenum type, GLuint name, ImageIndex image);

/// Fills the draw framebuffer's colour images with 0s or with 1s; of integer images, only the first.
void fillColour(const Gl& gl, bool ones);

} // namespace framelane
