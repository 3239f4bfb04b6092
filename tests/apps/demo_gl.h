#pragma once

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/glext.h>
#include <glm/glm.hpp>

#include <functional>
#include <string>

/// The little that the demo needs of a GL toolkit.
namespace demo {

struct Mesh {
    GLuint vertexArray = 0;
    GLsizei indices = 0;
};

struct Target {
    GLuint framebuffer = 0;
    GLuint texture = 0;
    int width = 0;
    int height = 0;

    void bind() const;
};

/// A debug group, for as long as it lives.
struct Group {
    explicit Group(const char* name) { glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name); }
    ~Group() { glPopDebugGroup(); }
};

EGLContext createContext(EGLDisplay display, EGLConfig config, EGLContext share);
GLuint buildProgram(const char* label, const std::string& vertex, const std::string& fragment);
GLuint createTexture(const char* label, GLenum format, int width, int height, GLenum wrap, int levels = 1);
Target createTarget(const char* label, GLenum format, int width, int height, bool withDepth = false);

/// A grid of quads over a surface whose two parameters run from 0 to 1.
Mesh createSurface(int across, int along, const std::function<glm::vec3(float, float)>& point);

} // namespace demo
