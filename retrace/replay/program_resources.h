#pragma once

#include "core/gl/constants.h"
#include "core/gl/program_info.h"

#include <tsl/robin_map.h>

#include <map>
#include <optional>

namespace framelane {

/// What the trace has revealed about one shader program's locations and indices since it was linked, and what they are
/// on this driver.
struct ProgramResources {
    /// A program interface, such as GL_UNIFORM, in the upper 32 bits, and a recorded location or index in the lower.
    using Key = std::uint64_t;

    /// A property of a resource, as the recording driver gave it.
    struct Property {
        GLenum name;
        GLint recorded;
    };

    /// This driver's location or index for each recorded one, found through the resource's name.
    tsl::robin_map<Key, GLint> real;
    /// For resources whose name is not known yet: the location of this driver's resource at the same index.
    tsl::robin_map<Key, GLint> guessed;

    // The traced program can ask for a resource's name and its properties in either order, so properties wait in
    // `unnamed` until the name is known. Both are keyed by the recorded index.
    std::map<Key, std::string> names;
    std::multimap<Key, Property> unnamed;

    /// The source given to glCreateShaderProgramv. That call leaves no shader attached, so relinking needs the source.
    std::optional<ShaderStage> soleShader;
    bool hasValues = false; ///< Uniforms have been set, whose values relinking would lose
};

} // namespace framelane
