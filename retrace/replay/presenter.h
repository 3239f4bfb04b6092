#pragma once

#include "core/gl/window_op.h"
#include "retrace/gpu/gl.h"

namespace framelane {

/// Does the GPU work of a real swap, which swapping a pbuffer leaves out: it resolves multisampling, and discards depth
/// and stencil so that a tiler need not store them. One serves one context, on whichever thread that is current.
class Presenter {
public:
    /// `window` is the one that the context draws to. The program's state is left as it was.
    void present(const Gl& gl, const SurfaceSpec& window);

    static bool resolves(const Gl& gl, const SurfaceSpec& window)
    {
        return window.isWindow && window.format.samples > 1 && gl.has(Fn::glBlitFramebuffer);
    }

private:
    void resolve(const Gl& gl, const SurfaceSpec& window);

    /// Stand for the screen's single-sampled image. They go with the context.
    GLuint m_framebuffer = 0;
    GLuint m_renderbuffer = 0;
    SurfaceSpec m_madeFor;
};

} // namespace framelane
