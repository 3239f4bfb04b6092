#pragma once

#include "core/base/arena.h"
#include "core/base/file.h"
#include "core/gl/constants.h"
#include "core/trace/call.h"

#include <deque>
#include <map>

namespace framelane::testing {

/// An argument that owns what it holds.
struct Given {
    ValueKind kind = ValueKind::Missing;
    std::uint64_t bits = 0;
    double real = 0;
    std::string bytes;
    std::vector<Given> items;

    Given() = default;
    Given(std::nullptr_t) : kind(ValueKind::Null) {}
    Given(const char* text) : kind(ValueKind::String), bytes(text) {}
    Given(std::string text) : kind(ValueKind::String), bytes(std::move(text)) {}
    template <std::floating_point T>
    Given(T value) : kind(sizeof(T) == 4 ? ValueKind::Float : ValueKind::Double), real(value)
    {
    }
    template <std::integral T>
    Given(T value)
        : kind(std::cmp_less(value, 0) ? ValueKind::Negative : ValueKind::Unsigned),
          bits(static_cast<std::uint64_t>(value))
    {
    }

    /// Points into this object and the arena.
    Value view(Arena& arena) const;
};

Given array(std::vector<Given> items);
Given pointer(std::uint64_t address);

template <typename T>
Given blob(const std::vector<T>& values)
{
    Given given(std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)));
    given.kind = ValueKind::Blob;
    return given;
}

/// A path in a folder that goes with the process.
Path scratchFile(std::string_view name);

/// Writes down calls as apitrace would have recorded them.
class TraceBuilder {
public:
    using Arguments = std::vector<Given>;

    ThreadId thread = 0;
    std::string executable; ///< For the header

    CallNumber call(const std::string& name, Arguments arguments = {}, Given result = {});
    CallNumber fake(const std::string& name, Arguments arguments = {}, Given result = {});
    CallNumber nextCall() const { return m_calls.size(); }

    /// A GLX context, current on a window of its own. Returns its handle. Version 0 is the legacy kind.
    std::uint64_t openWindow(int side = 64, int version = 0, std::uint64_t share = 0);
    void makeCurrent(std::uint64_t context);

    /// The same through EGL, for OpenGL ES. swap() does not go with it.
    void openEglWindow(int version);
    CallNumber swapEgl() { return call("eglSwapBuffers", {pointer(1), pointer(4)}, 1); }
    CallNumber swap();

    /// A vertex shader that covers the viewport goes with it. Returns its name, and leaves it in use.
    GLuint useProgram(const std::string& fragment, int version = 330);
    GLuint compile(GLenum stage, const std::string& source);
    CallNumber drawScreen() { return call("glDrawArrays", {GL_TRIANGLES, 0, 3}); }
    CallNumber clear(float red, float green, float blue);
    GLuint generate(const std::string& function);

    /// Of one colour, left bound, and with a framebuffer of the same name if `asTarget`.
    GLuint makeTexture(int side, std::uint32_t colour, bool asTarget = false);

    /// The calls from `repeatedFrom` on are written so many `times`.
    Path save(std::string_view name = "test.trace", CallNumber repeatedFrom = 0, std::uint32_t times = 1) const;

private:
    struct Recorded {
        const FunctionSignature* signature;
        Arguments arguments;
        Given result;
        ThreadId thread;
        bool fake;
    };

    std::map<std::string, FunctionSignature> m_signatures;
    std::deque<Recorded> m_calls;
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

/// In each frame, one blended draw for each of `costs`, which are a shader's loop counts.
Path plantedCosts(const std::vector<int>& costs, int frames, int side);

} // namespace framelane::testing
