#pragma once

#include "core/gl/window_op.h"
#include "retrace/gpu/gl.h"

namespace framelane {

/// Does the GPU work of a real swap, which swapping a pbuffer leaves out: it resolves multisampling, and discards depth
/// and stencil so that a tiler need not store them. One object serves one context, on the thread where that is current.
class Presenter {
public:
    /// `window` is the surface that the context draws to. The traced program's state is left as it was.
    void present(const Gl& gl, const SurfaceSpec& window);

    /// Whether present() would resolve multisampling.
    static bool resolves(const Gl& gl, const SurfaceSpec& window)
    {
        return window.isWindow && window.format.samples > 1 && gl.has(Fn::glBlitFramebuffer);
    }

private:
    void resolve(const Gl& gl, const SurfaceSpec& window);

    // The target of the resolve, which stands for the screen's single-sampled image. These objects are freed with the
    // context.
    GLuint m_framebuffer = 0;
    GLuint m_renderbuffer = 0;
    SurfaceSpec m_madeFor; ///< The surface that the renderbuffer's size and format match
};

} // namespace framelane
