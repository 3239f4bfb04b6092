#pragma once

#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <GL/glext.h>
#include <glm/glm.hpp>

#include <functional>
#include <string>

/// The few GL helpers that the demo needs.
namespace demo {

/// Indexed triangles, with a position and a normal for each vertex.
struct Mesh {
    GLuint vertexArray = 0;
    GLsizei indices = 0; ///< How many
};

/// A framebuffer to draw to, and its texture. Framebuffer 0 is the demo's surface.
struct Target {
    GLuint framebuffer = 0;
    GLuint texture = 0;
    int width = 0;
    int height = 0;

    void bind() const;
};

/// Keeps a debug group open in the current context for as long as it lives.
struct Group {
    explicit Group(const char* name) { glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, -1, name); }
    ~Group() { glPopDebugGroup(); }
};

EGLContext createContext(EGLDisplay display, EGLConfig config, EGLContext share);
GLuint buildProgram(const char* label, const std::string& vertex, const std::string& fragment);
GLuint createTexture(const char* label, GLenum format, int width, int height, GLenum wrap, int levels = 1);
Target createTarget(const char* label, GLenum format, int width, int height, bool withDepth = false);

/// Builds a grid of `across` by `along` quads. `point` gives the position for two parameters that run from 0 to 1.
Mesh createSurface(int across, int along, const std::function<glm::vec3(float, float)>& point);

} // namespace demo
