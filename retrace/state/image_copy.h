#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

/// A level of a texture from one layer or face on, or a renderbuffer.
struct ImagePlace {
    GLuint name = 0;
    GLenum target = GL_RENDERBUFFER;
    GLint level = 0;
    GLint layer = 0;
};

/// Copies between images of one format, on the GPU, by whichever means the context has. False if it has none for
/// these. It may change any binding.
bool copyImage(const Gl& gl, const ImagePlace& from, const ImagePlace& to, GLint width, GLint height, GLint layers);

} // namespace framelane
