#include "retrace/gpu/driver_threads.h"

#include "core/base/text.h"

#include <fmt/ranges.h>

#include <filesystem>
#include <fstream>

namespace framelane {
namespace {

/// The id of a thread's CPU clock, in the kernel's encoding. The C library offers this only for a pthread_t.
clockid_t cpuClockOf(unsigned thread)
{
    constexpr unsigned perThreadSchedulerClock = 6;
    return static_cast<clockid_t>(~thread << 3 | perThreadSchedulerClock);
}

} // namespace

std::vector<DriverThread> findDriverThreads()
{
    // Mesa names a queue's thread "<process>:<queue><index of the thread>".
    constexpr std::pair<std::string_view, std::string_view> kindsBySuffix[] = {
        {":gl0", "glthread"}, {":gdrv0", "Gallium's threaded context"}};
    std::vector<DriverThread> threads;
    std::error_code ignored;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task", ignored)) {
        std::string name;
        std::getline(std::ifstream(task.path() / "comm"), name);
        for (const auto& [suffix, kind] : kindsBySuffix) {
            if (name.ends_with(suffix))
                threads.push_back(
                    {kind, cpuClockOf(parseNumber<unsigned>(task.path().filename().native()).value_or(0))});
        }
    }
    return threads;
}

std::string describeThreading(const Gl& gl)
{
    std::set<std::string_view, std::greater<>> kinds;
    for (const DriverThread& thread : findDriverThreads())
        kinds.insert(thread.kind);
    const char* nvidiaSetting = std::getenv("__GL_THREADED_OPTIMIZATIONS");
    if (nvidiaSetting && std::string_view(nvidiaSetting) == "1" && gl.versionText.contains("NVIDIA"))
        kinds.insert("NVIDIA's threaded optimizations");
    return fmt::format("{}", fmt::join(kinds, " and "));
}

} // namespace framelane
