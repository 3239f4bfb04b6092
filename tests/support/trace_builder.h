#pragma once

#include "core/gl/constants.h"
#include "core/trace/composer.h"

namespace framelane::testing {

using namespace composing;

/// A path with this name in a new, empty folder, which is deleted when the process ends.
Path scratchFile(std::string_view name);

/// Adds the steps that tests need again and again. Functions that return a CallNumber give the number
/// of the last call that they added. Used only on the test's main thread.
class TraceBuilder : public TraceComposer {
public:
    /// Creates a GLX context, makes it current on a new square window, and returns its handle. `version` is 33 for
    /// OpenGL 3.3, or 0 for a legacy context. `share` is the handle of a context to share objects with.
    std::uint64_t openWindow(int side = 64, int version = 0, std::uint64_t share = 0);
    void makeCurrent(std::uint64_t context);

    /// Swaps the GLX window that is current on `thread`.
    CallNumber swap();

    /// Creates an OpenGL ES context of this major version through EGL, and makes it current on a window of 64x64
    /// pixels. End its frames with swapEgl().
    void openEglWindow(int version);
    CallNumber swapEgl() { return call("eglSwapBuffers", {pointer(1), pointer(4)}, 1); }

    /// Links a shader program from `fragment` and a vertex shader with which drawScreen() covers the viewport. Returns
    /// the program's name, and leaves it in use. The fragment shader's name is that of the program plus 2.
    GLuint useProgram(const std::string& fragment, int version = 330);
    GLuint compile(GLenum stage, const std::string& source);
    CallNumber drawScreen() { return call("glDrawArrays", {GL_TRIANGLES, 0, 3}); }
    CallNumber clear(float red, float green, float blue);

    /// Calls a function such as glGenBuffers for one object, and returns the object's name.
    GLuint generate(const std::string& function);

    /// Creates a square texture of one colour (0xAABBGGRR), leaves it bound, and returns its name. With `asTarget`, the
    /// texture is also attached to a new framebuffer, which has the same name and is left unbound.
    GLuint makeTexture(int side, std::uint32_t colour, bool asTarget = false);

    /// Writes the trace to a scratch file. The calls from `repeatedFrom` to the end are written `times` times over.
    Path save(std::string_view name = "test.trace", CallNumber repeatedFrom = 0, std::uint32_t times = 1) const;

private:
    std::map<ThreadId, std::uint64_t> m_current;
    GLuint m_lastName = 0;
};

/// Fragment shaders that many tests use.
namespace fragments {
inline const std::string tinted = "uniform vec4 tint; out vec4 colour; void main() { colour = tint; }";
inline const std::string textured =
    "uniform sampler2D image; out vec4 colour; void main() { colour = texture(image, vec2(0.5)); }";
inline const std::string red = "out vec4 colour; void main() { colour = vec4(1, 0, 0, 1); }";
inline const std::string costly = "uniform int n; out vec4 colour; void main() { float x = gl_FragCoord.x;"
                                  " for (int i = 0; i < n; ++i) x = sin(x) + 1.0; colour = vec4(x); }";
} // namespace fragments

/// Writes a trace whose frames each have a clear, and one blended draw of the whole window for each of `costs`. A cost
/// is the number of times that the fragment shader loops.
Path plantedCosts(const std::vector<int>& costs, int frames, int side);

} // namespace framelane::testing
