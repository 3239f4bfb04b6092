#include "retrace/gpu/driver_environment.h"

#include "core/base/text.h"

#include <strings.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace framelane {
namespace {

constexpr const char* mesaCacheOff = "MESA_SHADER_CACHE_DISABLE";
constexpr const char* nvidiaCacheOn = "__GL_SHADER_DISK_CACHE";

} // namespace

void takeExecutableName(std::string_view recorded)
{
    constexpr std::size_t longestFileName = 255; // Linux's limit
    const std::string name(lastPathPart(recorded).substr(0, longestFileName));
    if (name.empty())
        return;
    // Older Mesa asks the C library for the name. Newer Mesa first reads MESA_PROCESS_NAME, which is left as it is if
    // the user has set it.
    program_invocation_name = program_invocation_short_name = strdup(name.c_str());
    setenv("MESA_PROCESS_NAME", name.c_str(), 0);
}

void disableShaderCache()
{
    setenv(mesaCacheOff, "true", 1);
    setenv(nvidiaCacheOn, "0", 1);
}

ShaderCache shaderCacheOf(std::string_view version)
{
    if (version.contains("Mesa"))
        return isSwitchedOn(mesaCacheOff) ? ShaderCache::Disabled : ShaderCache::Enabled;
    if (!version.contains("NVIDIA"))
        return ShaderCache::Unknown;
    return std::getenv(nvidiaCacheOn) && !isSwitchedOn(nvidiaCacheOn) ? ShaderCache::Disabled : ShaderCache::Enabled;
}

bool isSwitchedOn(const char* variable)
{
    const char* value = std::getenv(variable);
    return value && std::ranges::any_of(std::array{"1", "y", "yes", "true"},
                                        [&](const char* word) { return strcasecmp(value, word) == 0; });
}

} // namespace framelane
