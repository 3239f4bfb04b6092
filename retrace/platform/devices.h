#pragma once

#include <string>
#include <vector>

namespace framelane {

struct EglDevice {
    void* handle = nullptr;
    std::string name; ///< Its device file, or "software"
    bool software = false;
};

/// The device files of this machine's GPUs, whether or not EGL lists them.
std::vector<std::string> gpuFiles();

/// Why a replay that nobody chose a device for could end up on a software driver. Empty if there is no GPU.
std::string explainSoftware(const std::vector<EglDevice>& devices, const std::vector<std::string>& files,
                            bool isForced);

} // namespace framelane
