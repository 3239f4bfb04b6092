#include "retrace/state/image_copy.h"

#include "core/base/scope_exit.h"
#include "retrace/gpu/objects.h"
#include "retrace/replay/pictures.h"

namespace framelane {
namespace {

/// Attaches an image to an empty framebuffer, which is left bound for reading and drawing. Returns false if the image
/// does not suit the attachment `point`.
bool attachAlone(const Gl& gl, GLuint framebuffer, GLenum point, const ImagePlace& image)
{
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attachImage(gl, point, image.target, image.name,
                {static_cast<std::uint32_t>(image.level), static_cast<std::uint32_t>(image.layer)});
    // Before OpenGL 4.1, a framebuffer is incomplete if its draw or read buffer names a colour attachment that is
    // empty.
    if (!gl.es && point != GL_COLOR_ATTACHMENT0) {
        gl.DrawBuffer(GL_NONE);
        gl.ReadBuffer(GL_NONE);
    }
    return gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

/// Copies the colour, the depth or the stencil of one layer, by a blit or else by glCopyTexSubImage2D. Returns false if
/// neither works.
bool copyThroughFramebuffers(const Gl& gl, GLenum point, GLbitfield buffers, const ImagePlace& from,
                             const ImagePlace& to, Size size)
{
    const GLuint source = generateObject(gl, ObjectKind::Framebuffer);
    const GLuint target = generateObject(gl, ObjectKind::Framebuffer);
    const ScopeExit release([&] {
        deleteObject(gl, ObjectKind::Framebuffer, source);
        deleteObject(gl, ObjectKind::Framebuffer, target);
    });
    if (!attachAlone(gl, source, point, from))
        return false;
    if (gl.has(Fn::glBlitFramebuffer) && attachAlone(gl, target, point, to)) {
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source);
        gl.clearErrors();
        gl.BlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, buffers, GL_NEAREST);
        return gl.GetError() == GL_NO_ERROR;
    }
    if (point != GL_COLOR_ATTACHMENT0 || (to.target != GL_TEXTURE_2D && to.target != GL_TEXTURE_CUBE_MAP))
        return false;
    gl.BindFramebuffer(GL_FRAMEBUFFER, source);
    gl.BindTexture(to.target, to.name);
    gl.clearErrors();
    gl.CopyTexSubImage2D(to.target == GL_TEXTURE_2D ? to.target : GL_TEXTURE_CUBE_MAP_POSITIVE_X + to.layer, to.level,
                         0, 0, 0, 0, size.width, size.height);
    return gl.GetError() == GL_NO_ERROR;
}

} // namespace

bool copyImage(const Gl& gl, const ImagePlace& from, const ImagePlace& to, GLint width, GLint height, GLint layers)
{
    if (gl.has(Fn::glCopyImageSubData)) {
        gl.clearErrors();
        gl.CopyImageSubData(from.name, from.target, from.level, 0, 0, from.layer, to.name, to.target, to.level, 0, 0,
                            to.layer, width, height, layers);
        if (gl.GetError() == GL_NO_ERROR)
            return true;
    }
    bool isCopied = gl.has(Fn::glBindFramebuffer) && from.target != GL_TEXTURE_1D;
    for (GLint layer = 0; layer < layers && isCopied; ++layer) {
        // The format is not known here, so each kind of attachment is tried. A depth-stencil image needs two of them.
        isCopied = false;
        for (const auto& [point, buffers] : {std::pair<GLenum, GLbitfield>{GL_COLOR_ATTACHMENT0, GL_COLOR_BUFFER_BIT},
                                             {GL_DEPTH_ATTACHMENT, GL_DEPTH_BUFFER_BIT},
                                             {GL_STENCIL_ATTACHMENT, GL_STENCIL_BUFFER_BIT}})
            isCopied |=
                copyThroughFramebuffers(gl, point, buffers, {from.name, from.target, from.level, from.layer + layer},
                                        {to.name, to.target, to.level, to.layer + layer}, {width, height});
    }
    return isCopied;
}

} // namespace framelane
