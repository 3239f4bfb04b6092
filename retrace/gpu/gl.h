#pragma once

#include "core/gl/constants.h"
#include "core/gl/functions.h"
#include "generated/entry_points.h"

#include <functional>
#include <set>
#include <string>

namespace framelane {

/// The address of a GL function of any signature.
using Proc = void (*)();

/// The version, extensions and functions of one kind of context. Drivers hand out a stub for any function's name, so
/// this class goes by the version and the extensions to tell what really exists, and replaces a missing function with
/// an alias that does. Any thread may use it, since it does not change after construction.
class Gl {
public:
    /// `lookUp` finds a function by its name. A context of the kind to describe must be current.
    explicit Gl(const std::function<Proc(const char*)>& lookUp);

    std::string renderer;
    std::string versionText;
    int version = 0; ///< 45 for 4.5
    bool es = false;
    bool hasFixedFunction = false;

    /// The driver's function, or null if the context lacks it.
    Proc operator[](Fn function) const { return m_procs[static_cast<std::size_t>(function)]; }
    bool has(Fn function) const { return (*this)[function] != nullptr; }
    bool has(std::string_view extension) const { return m_extensions.contains(extension); }
    /// Compares with the version that applies to the context's API. Both are written like `version`.
    bool atLeast(int desktopVersion, int esVersion) const { return version >= (es ? esVersion : desktopVersion); }

    /// The first value that glGetIntegerv gives; 0 if the context has no such state.
    GLint integer(GLenum name) const;
    /// integer() as an unsigned value, such as the name of the object at a binding.
    GLuint name(GLenum binding) const { return static_cast<GLuint>(integer(binding)); }
    GLuint textureUnits() const
    {
        return std::max(name(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS), name(GL_MAX_TEXTURE_UNITS));
    }
    /// How many texture units to search within a loop's timed turn, where searching all would take too long.
    GLuint commonTextureUnits() const
    {
        // Drivers have hundreds more, which programs hardly use.
        constexpr GLuint mostUnitsSearched = 32;
        return std::min(textureUnits(), mostUnitsSearched);
    }
    /// How many texture units have fixed-function state, such as texture coordinates and a matrix.
    GLuint coordinateUnits() const { return std::max(name(GL_MAX_TEXTURE_UNITS), name(GL_MAX_TEXTURE_COORDS)); }

    void setEnabled(GLenum capability, bool on) const
    {
        if (on)
            Enable(capability);
        else
            Disable(capability);
    }
    void clearErrors() const;

    /// Typed functions for Framelane's calls, such as `gl.Finish()`. A function that the context lacks does nothing,
    /// and takeMissedFunctions() then lists it.
#define FRAMELANE_DECLARE(name, result, parameters)                                                                    \
    result(*name) parameters = nullptr; // NOLINT(bugprone-macro-parentheses)
    FRAMELANE_ENTRY_POINTS(FRAMELANE_DECLARE)
#undef FRAMELANE_DECLARE

private:
    void identify(const std::function<Proc(const char*)>& lookUp);
    /// Whether the context has a version or an extension, named as in gl.xml.
    bool provides(std::string_view provider) const;

    std::array<Proc, functionCount> m_procs = {};
    std::set<std::string, std::less<>> m_extensions;
};

/// The name by which glGetFramebufferAttachmentParameteriv knows the colours of the current surface.
GLenum defaultColourBuffer(const Gl& gl);

/// A parameter of one of that surface's buffers; 0 if it has no such buffer. No framebuffer may be bound for drawing.
GLint ofDefaultBuffer(const Gl& gl, GLenum buffer, GLenum name);

/// The functions that Framelane called, on any thread, in a context that lacks them. Clears the list.
std::set<Fn> takeMissedFunctions();

} // namespace framelane
