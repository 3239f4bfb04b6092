#include "tests/apps/demo_gl.h"

#include <stdexcept>
#include <vector>

namespace demo {

void Target::bind() const
{
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
}

EGLContext createContext(EGLDisplay display, EGLConfig config, EGLContext share)
{
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    return eglCreateContext(display, config, share, attributes);
}

GLuint buildProgram(const char* label, const std::string& vertex, const std::string& fragment)
{
    const GLuint program = glCreateProgram();
    for (const auto& [stage, body] : {std::pair{GL_VERTEX_SHADER, vertex}, {GL_FRAGMENT_SHADER, fragment}}) {
        const std::string source = "#version 330 core\n" + body;
        const char* text = source.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        throw std::runtime_error(std::string(label) + " does not link");
    glObjectLabel(GL_PROGRAM, program, -1, label);
    return program;
}

GLuint createTexture(const char* label, GLenum format, int width, int height, GLenum wrap, int levels)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, levels, format, width, height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, static_cast<GLint>(wrap));
    glObjectLabel(GL_TEXTURE, texture, -1, label);
    return texture;
}

Target createTarget(const char* label, GLenum format, int width, int height, bool withDepth)
{
    Target target{0, createTexture(label, format, width, height, GL_CLAMP_TO_EDGE), width, height};
    glGenFramebuffers(1, &target.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    const bool isDepth = format == GL_DEPTH_COMPONENT24;
    glFramebufferTexture(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, target.texture, 0);
    if (isDepth)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    if (withDepth)
        glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                             createTexture("depth", GL_DEPTH_COMPONENT24, width, height, GL_CLAMP_TO_EDGE), 0);
    glObjectLabel(GL_FRAMEBUFFER, target.framebuffer, -1, label);
    return target;
}

Mesh createSurface(int across, int along, const std::function<glm::vec3(float, float)>& point)
{
    std::vector<glm::vec3> vertices;
    std::vector<GLushort> indices;
    for (int i = 0; i <= across; ++i) {
        for (int k = 0; k <= along; ++k) {
            const glm::vec2 at = glm::vec2(i, k) / glm::vec2(across, along);
            const float step = 1e-3F;
            const glm::vec3 normal = glm::cross(point(at.x, at.y + step) - point(at.x, at.y - step),
                                                point(at.x + step, at.y) - point(at.x - step, at.y));
            vertices.insert(vertices.end(), {point(at.x, at.y), glm::normalize(normal + glm::vec3(0, 1e-12F, 0))});
            for (const int corner : {0, 1, along + 1, along + 1, 1, along + 2}) {
                if (i < across && k < along)
                    indices.push_back(i * (along + 1) + k + corner);
            }
        }
    }
    Mesh mesh{0, static_cast<GLsizei>(indices.size())};
    GLuint buffers[2] = {};
    glGenVertexArrays(1, &mesh.vertexArray);
    glBindVertexArray(mesh.vertexArray);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices) * GLsizeiptr{sizeof(glm::vec3)}, vertices.data(),
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * GLsizeiptr{sizeof(GLushort)}, indices.data(),
                 GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 2 * sizeof(glm::vec3), nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, 2 * sizeof(glm::vec3), reinterpret_cast<void*>(sizeof(glm::vec3)));
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    return mesh;
}

} // namespace demo
