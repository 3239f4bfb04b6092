#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// One end of a copy: a renderbuffer, or one level of a texture, starting at a layer or a cube face.
struct ImagePlace {
    GLuint name = 0;
    GLenum target = GL_RENDERBUFFER;
    GLint level = 0;
    GLint layer = 0;
};

/// Copies between two images of the same format, on the GPU, by whichever means the context has. Returns false if none
/// works for these images. It may change any binding.
bool copyImage(const Gl& gl, const ImagePlace& from, const ImagePlace& to, GLint width, GLint height, GLint layers);

} // namespace framelane
