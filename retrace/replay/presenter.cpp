#include "retrace/replay/presenter.h"

#include "retrace/replay/pictures.h"

namespace framelane {

void Presenter::present(const Gl& gl, const SurfaceSpec& window)
{
    if (resolves(gl, window))
        resolve(gl, window);

    const bool invalidates = gl.has(Fn::glInvalidateFramebuffer);
    if (!window.isWindow || (!invalidates && !gl.has(Fn::glDiscardFramebufferEXT)))
        return;
    std::optional<FramebufferBindings> bindings;
    if (gl.name(GL_DRAW_FRAMEBUFFER_BINDING) != 0) {
        bindings.emplace(gl);
        gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    }
    constexpr GLenum ancillary[] = {GL_DEPTH, GL_STENCIL};
    const auto discard = invalidates
                             ? gl.InvalidateFramebuffer
                             : reinterpret_cast<decltype(Gl::InvalidateFramebuffer)>(gl[Fn::glDiscardFramebufferEXT]);
    discard(GL_FRAMEBUFFER, std::size(ancillary), ancillary);
}

void Presenter::resolve(const Gl& gl, const SurfaceSpec& window)
{
    const FramebufferBindings bindings(gl);
    if (m_framebuffer == 0) {
        gl.GenFramebuffers(1, &m_framebuffer);
        gl.GenRenderbuffers(1, &m_renderbuffer);
    }
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer);
    if (std::exchange(m_madeFor, window) != window) {
        gl.BindRenderbuffer(GL_RENDERBUFFER, m_renderbuffer);
        gl.RenderbufferStorage(GL_RENDERBUFFER, colourFormatOf(window), window.width, window.height);
        gl.FramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, m_renderbuffer);
    }
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    TemporaryState state(gl);
    state.enable(GL_SCISSOR_TEST, false);
    gl.BlitFramebuffer(0, 0, window.width, window.height, 0, 0, window.width, window.height, GL_COLOR_BUFFER_BIT,
                       GL_NEAREST);
}

} // namespace framelane
