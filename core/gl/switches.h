#pragma once

#include "core/gl/constants.h"

#include <cstdint>
#include <string>
#include <vector>

namespace framelane {

/// The few pieces of plain state that decide what a draw touches, and which fixed functions it uses.
class Switches {
public:
    /// These stand for masks, as if they were capabilities.
    static constexpr GLenum writesAllColors = GL_COLOR_WRITEMASK;
    static constexpr GLenum writesDepth = GL_DEPTH_WRITEMASK;
    static constexpr GLenum writesAllStencilBits = GL_STENCIL_WRITEMASK;

    Switches();

    /// Ignores a capability that is not one of the few.
    void set(GLenum capability, bool on);
    bool operator[](GLenum capability) const;

    /// As glPopAttrib does.
    void restore(const Switches& saved, GLbitfield groups);

    /// Equal for set-ups with equal features().
    std::uint64_t featureKey() const;
    std::vector<std::string> features() const;

    std::uint32_t activeTexture = 0;
    GLenum matrixMode = GL_MODELVIEW;
    std::uint32_t listBase = 0;
    struct Box {
        std::int32_t x = 0, y = 0, width = 0, height = 0;
    };
    Box scissor, viewport;

private:
    std::uint32_t m_flags = 0;
    std::uint64_t m_textureTargets = 0; ///< A bit for each target of each of the first units
};

} // namespace framelane
