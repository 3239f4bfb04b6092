#include "retrace/platform/devices.h"

#include "core/base/file.h"
#include "core/base/text.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

namespace framelane {

std::vector<std::string> gpuFiles()
{
    std::vector<std::string> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator("/dev/dri", missing)) {
        if (entry.path().filename().string().starts_with("renderD"))
            files.push_back(entry.path());
    }
    if (std::filesystem::exists("/dev/nvidiactl", missing))
        files.emplace_back("/dev/nvidiactl");
    return files;
}

std::string explainSoftware(const std::vector<EglDevice>& devices, const std::vector<std::string>& files, bool isForced)
{
    const auto listed = std::ranges::find(devices, false, &EglDevice::software);
    if (listed == devices.end() && files.empty())
        return {};
    if (isForced)
        return "LIBGL_ALWAYS_SOFTWARE is set";
    for (const std::string& file : files) {
        if (access(file.c_str(), R_OK | W_OK) != 0)
            return fmt::format("cannot open {}: {}", file, systemError());
    }
    return listed == devices.end()
               ? fmt::format("no EGL driver is installed for {}", files.front())
               : fmt::format("the EGL driver of {} did not start; `framelane-cli doctor` tests it", listed->name);
}

} // namespace framelane
