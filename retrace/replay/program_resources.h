#pragma once

#include "core/gl/constants.h"
#include "core/gl/program_info.h"

#include <tsl/robin_map.h>

#include <map>
#include <optional>

namespace framelane {

/// What the trace has told of one program's locations and indices, since it was linked.
struct ProgramResources {
    /// An interface in the upper half, and a recorded location or index in the lower.
    using Key = std::uint64_t;

    /// A property of a resource, as the recording driver gave it.
    struct Property {
        GLenum name;
        GLint recorded;
    };

    tsl::robin_map<Key, GLint> real;
    tsl::robin_map<Key, GLint> guessed; ///< Where a resource has no name yet: this driver's, at the same index

    // A program can ask for a resource's name and for its properties in either order.
    std::map<Key, std::string> names;
    std::multimap<Key, Property> unnamed;

    std::optional<ShaderStage> soleShader; ///< Of glCreateShaderProgramv, which keeps none attached
    bool hasValues = false;                ///< That linking it again would lose
};

} // namespace framelane
