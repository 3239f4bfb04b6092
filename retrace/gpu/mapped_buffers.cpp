#include "retrace/gpu/mapped_buffers.h"

namespace framelane {

std::uint64_t sizeOfMappedBuffer(const Gl& gl, const Function& function, GLuint targetOrName)
{
    Fn query = Fn::glGetBufferParameteriv;
    if (function.id == Fn::glMapNamedBufferEXT)
        query = Fn::glGetNamedBufferParameterivEXT;
    else if (function.id == Fn::glMapNamedBuffer)
        query = Fn::glGetNamedBufferParameteriv;
    GLint size = 0;
    if (const auto get = reinterpret_cast<decltype(Gl::GetBufferParameteriv)>(gl[query]))
        get(targetOrName, GL_BUFFER_SIZE, &size);
    return std::max(size, 0);
}

} // namespace framelane
