#pragma once

#include "core/gl/constants.h"

#include <cstdint>
#include <string>
#include <vector>

namespace framelane {

/// The few settings of a context that the Tracker follows: those that decide what a draw or clear touches, and which
/// fixed-function features it uses. Not synchronised: it is used on the thread of its Tracker.
class Switches {
public:
    /// Write masks, which set() and operator[] take as if they were capabilities. Each is on if it masks nothing out.
    static constexpr GLenum writesAllColors = GL_COLOR_WRITEMASK;
    static constexpr GLenum writesDepth = GL_DEPTH_WRITEMASK;
    static constexpr GLenum writesAllStencilBits = GL_STENCIL_WRITEMASK;

    Switches();

    /// As glEnable or glDisable. A capability that is not followed (see switches.cpp) is ignored.
    void set(GLenum capability, bool on);
    /// Whether a capability is on. Always false for texture targets, and for capabilities that are not followed.
    bool operator[](GLenum capability) const;

    /// Takes from `saved` the settings that belong to the attribute `groups`, as glPopAttrib does.
    void restore(const Switches& saved, GLbitfield groups);

    bool usesAssemblyPrograms() const;

    /// A number that is equal for two Switches exactly if their features() are, and is cheaper to compute.
    std::uint64_t featureKey() const;
    /// The names of the fixed-function features that are on, such as "fog" or "2D texture on unit 0".
    std::vector<std::string> features() const;

    std::uint32_t activeTexture = 0; ///< Counts from 0, not from GL_TEXTURE0
    GLenum matrixMode = GL_MODELVIEW;
    std::uint32_t listBase = 0;
    struct Box {
        std::int32_t x = 0, y = 0, width = 0, height = 0;
    };
    Box scissor, viewport;

private:
    std::uint32_t m_flags = 0; ///< A bit for each row of `flags` in switches.cpp
    /// A bit for each target of each fixed-function texture unit, set if that target is enabled.
    std::uint64_t m_textureTargets = 0;
};

} // namespace framelane
