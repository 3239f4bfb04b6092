#include "core/run/samples.h"

#include "core/gl/functions.h"

namespace framelane {

bool ReplayNote::spoilsPicture() const
{
    if (kind != Kind::GlError)
        return kind == Kind::NotReplayed || kind == Kind::Shader;
    // The function is empty where a threaded driver did not say which call failed, so it may have been a draw.
    const Role role = functionNamed(function).role;
    return function.empty() || isRendering(role) || text.starts_with("GL_OUT_OF_MEMORY");
}

} // namespace framelane
