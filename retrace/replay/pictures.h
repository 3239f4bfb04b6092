#pragma once

#include "core/base/picture.h"
#include "retrace/replay/context_manager.h"
#include "retrace/replay/observer.h"

/// Reads pictures back from surfaces and framebuffers. Call these functions on a worker. They leave the traced
/// program's GL state as it was, but those that take a ContextManager may leave a helper context current.
namespace framelane {

/// The surface that a step swaps or draws to; null if there is none.
std::shared_ptr<Surface> windowOf(ContextManager& contextManager, const Step& step);

/// Waits for the step's context to finish, and reads that surface. Empty if there is none, or within a glBegin block.
Picture pictureOfWindow(ContextManager& contextManager, const Step& step);

/// The internal format of an image into which a surface's colours can be copied unchanged.
inline GLenum colourFormatOf(const SurfaceSpec& window)
{
    return window.format.srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8;
}

/// Reads a surface through a helper context. All drawing to the surface must have finished.
Picture pictureOfSurface(ContextManager& contextManager, const std::shared_ptr<Surface>& surface);

/// Reads the first colour image of the draw framebuffer, or else its depth. `size` is the framebuffer's, and is ignored
/// for the default one. Empty if the image cannot be read at this step.
Picture pictureOfTarget(ContextManager& contextManager, const Step& step, Size size);

/// Reads the framebuffer that is bound for reading. `attachment` is GL_DEPTH_ATTACHMENT, the colour attachment that is
/// the read buffer, or GL_NONE for the default framebuffer.
Picture readPicture(const Gl& gl, Size size, GLenum attachment);

/// Saves the framebuffer and renderbuffer bindings, and restores them when destroyed. Used only on the thread where the
/// context is current.
class FramebufferBindings {
public:
    explicit FramebufferBindings(const Gl& gl);
    ~FramebufferBindings();

    /// The saved draw framebuffer.
    GLuint draw() const { return m_draw; }

private:
    const Gl& m_gl;
    bool m_separate; ///< The context has separate bindings for drawing and for reading
    GLuint m_draw, m_read, m_renderbuffer;
};

/// Changes pieces of GL state, and restores them in reverse order when destroyed. Used only on the thread where the
/// context is current.
class TemporaryState {
public:
    explicit TemporaryState(const Gl& gl) : m_gl(gl) {}
    ~TemporaryState();

    void enable(GLenum capability, bool on);
    void pixelStore(GLenum name, GLint value);
    void pixelTransfer(GLenum name, GLfloat value);
    /// `binding` is the enum by which GL reports the buffer at `target`.
    void bindBuffer(GLenum target, GLenum binding, GLuint buffer);
    /// Adds a step to the restoring.
    void atEnd(std::function<void()> undo) { m_undo.push_back(std::move(undo)); }

private:
    const Gl& m_gl;
    std::vector<std::function<void()>> m_undo;
};

GLint attachmentParameter(const Gl& gl, GLenum target, GLenum attachment, GLenum name);

/// Attaches one image of a texture or a renderbuffer to the bound framebuffer. `type` is GL_RENDERBUFFER or the
/// texture's target.
void attachImage(const Gl& gl, GLenum attachment, GLenum type, GLuint name, ImageIndex image);

/// Clears the draw framebuffer's colour images to 0, or with `ones` to 1. If the first image holds integers, only that
/// image is cleared, to 0 or 127.
void fillColour(const Gl& gl, bool ones);

} // namespace framelane
