#pragma once

#include "core/gl/constants.h"
#include "core/gl/functions.h"
#include "generated/entry_points.h"

#include <functional>
#include <set>
#include <string>

namespace framelane {

using Proc = void (*)();

/// The functions that one kind of context really has. Drivers hand out a stub for any name, so this goes by the
/// version and the extensions, and where a name is missing takes an alias that is not.
class Gl {
public:
    /// The context must be current.
    explicit Gl(const std::function<Proc(const char*)>& lookUp);

    std::string renderer;
    std::string versionText;
    int version = 0; ///< 45 for 4.5
    bool es = false;
    bool hasFixedFunction = false;

    /// Null if the context lacks it.
    Proc operator[](Fn function) const { return m_procs[static_cast<std::size_t>(function)]; }
    bool has(Fn function) const { return (*this)[function] != nullptr; }
    bool has(std::string_view extension) const { return m_extensions.contains(extension); }
    bool atLeast(int desktopVersion, int esVersion) const { return version >= (es ? esVersion : desktopVersion); }

    /// 0 if the context has no such state.
    GLint integer(GLenum name) const;
    GLuint name(GLenum binding) const { return static_cast<GLuint>(integer(binding)); }
    GLuint textureUnits() const
    {
        return std::max(name(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS), name(GL_MAX_TEXTURE_UNITS));
    }
    /// For searches within a timed turn. Drivers have hundreds more, which programs hardly use.
    GLuint commonTextureUnits() const { return std::min(textureUnits(), 32U); }
    GLuint coordinateUnits() const { return std::max(name(GL_MAX_TEXTURE_UNITS), name(GL_MAX_TEXTURE_COORDS)); }

    void setEnabled(GLenum capability, bool on) const { (on ? Enable : Disable)(capability); }
    void clearErrors() const;

    /// For our own calls. One that the context lacks does nothing, and takeMissedFunctions() lists it.
#define FRAMELANE_DECLARE(name, result, parameters)                                                                    \
    result(*name) parameters = nullptr; // NOLINT(bugprone-macro-parentheses)
    FRAMELANE_ENTRY_POINTS(FRAMELANE_DECLARE)
#undef FRAMELANE_DECLARE

private:
    void identify(const std::function<Proc(const char*)>& lookUp);
    bool provides(std::string_view provider) const;

    std::array<Proc, functionCount> m_procs = {};
    std::set<std::string, std::less<>> m_extensions;
};

/// The functions that our own code has called in vain since the last time, on any thread.
std::set<Fn> takeMissedFunctions();

} // namespace framelane
