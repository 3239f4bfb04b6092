#pragma once

#include "retrace/gpu/gl.h"

namespace framelane {

// The size and the access flags of a mapping by glMapBuffer, which unlike glMapBufferRange takes neither as an
// argument.

/// The size of the buffer that `function`, a glMapBuffer or one of its variants with a name, has mapped.
std::uint64_t sizeOfMappedBuffer(const Gl& gl, const Function& function, GLuint targetOrName);

/// The GL_MAP_*_BIT flags for GL_READ_ONLY, GL_WRITE_ONLY or GL_READ_WRITE.
constexpr GLbitfield accessBitsOf(GLenum access)
{
    return (access == GL_WRITE_ONLY ? 0 : GL_MAP_READ_BIT) | (access == GL_READ_ONLY ? 0 : GL_MAP_WRITE_BIT);
}

} // namespace framelane
