#include "core/gl/window_op.h"

#include <fmt/core.h>

namespace framelane {

std::string describe(const ContextSpec& spec)
{
    if (!spec.es && spec.major <= 1)
        return "OpenGL";
    return fmt::format("OpenGL{} {}.{}{}", spec.es ? " ES" : "", spec.major, spec.minor, spec.core ? " core" : "");
}

} // namespace framelane
