#pragma once

#include "core/run/samples.h"

// What drivers read from their process. Set it before a driver is loaded, while no other thread reads the environment.

namespace framelane {

/// Drivers choose workarounds, and whether to use a thread, by the name of the executable. `recorded` is a path of
/// Linux or of Windows, or empty.
void takeExecutableName(std::string_view recorded);

/// Switches off the caches of compiled shaders that Mesa and NVIDIA's driver keep on disk.
void disableShaderCache();

/// Of the driver with that GL_VERSION.
ShaderCache shaderCacheOf(std::string_view version);

/// Whether Mesa takes a variable to be true.
bool isSwitchedOn(const char* variable);

} // namespace framelane
