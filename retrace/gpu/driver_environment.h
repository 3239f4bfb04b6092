#pragma once

#include "core/run/samples.h"

// The process's name and environment variables, as far as drivers read them. Change them before a driver is loaded, and
// while no other thread reads the environment.

namespace framelane {

/// Gives this process the traced program's name, since drivers choose their workarounds, and whether to use a thread,
/// by the name of the executable. `recorded` is a Linux or Windows path; an empty one changes nothing.
void takeExecutableName(std::string_view recorded);

/// Switches off the caches of compiled shaders that Mesa and NVIDIA's driver keep on disk.
void disableShaderCache();

/// Whether the shader cache is on, for the driver whose GL_VERSION string is `version`.
ShaderCache shaderCacheOf(std::string_view version);

/// Whether an environment variable has a value that Mesa reads as true.
bool isSwitchedOn(const char* variable);

} // namespace framelane
