#pragma once

#include <string>
#include <vector>

namespace framelane {

/// A device as EGL lists it.
struct EglDevice {
    void* handle = nullptr; ///< An EGLDeviceEXT
    std::string name;       ///< Its device file, or else "software" or "GPU"
    bool software = false;
};

/// The device files of this machine's GPUs, whether or not EGL lists them.
std::vector<std::string> gpuFiles();

/// The reason to give the user if the default device proves to be a software driver. Empty if the machine has no GPU.
/// `files` come from gpuFiles(), and `isForced` tells whether LIBGL_ALWAYS_SOFTWARE is set.
std::string explainSoftware(const std::vector<EglDevice>& devices, const std::vector<std::string>& files,
                            bool isForced);

} // namespace framelane
