#pragma once

#include "retrace/platform/devices.h"
#include "retrace/platform/display.h"

#include <map>
#include <mutex>

namespace framelane {

/// Looks a GL function up in the shared library of its API, and failing that asks EGL. This is for EGL 1.4, whose
/// eglGetProcAddress need only know the functions of extensions.
Proc findInLibrary(bool es, std::int32_t major, const char* name);

/// A Display on EGL's device or surfaceless platform, so it needs neither X11 nor Wayland. Any thread may call it.
class EglDisplay final : public Display {
public:
    /// openDisplay() describes `device` and the errors.
    explicit EglDisplay(const std::string& device);
    ~EglDisplay() override;

    std::size_t deviceIndex() const override { return m_deviceIndex; }
    std::string whyNotOnGpu() const override { return m_whyNotOnGpu; }
    DisplayHandle createContext(const ContextSpec& spec, const DisplayHandle& share, PixelFormat format) override;
    std::int32_t samplesFor(std::int32_t wanted) const override;
    DisplayHandle createPbuffer(const SurfaceSpec& spec) override;
    void makeCurrent(const DisplayHandle& context, const DisplayHandle& draw, const DisplayHandle& read) override;
    void release() override;
    std::shared_ptr<const Gl> functions(bool core) override;
    DisplayHandle flush(const Gl& gl) override;
    bool isSignalled(const DisplayHandle& fence) override;
    void wait(const DisplayHandle& fence) override;
    void waitOnGpu(const DisplayHandle& fence) override;

private:
    bool open(const std::vector<EglDevice>& devices, std::size_t index);
    bool initialize(void* display);
    bool has(std::string_view extension) const;
    void listConfigs();
    void* configFor(PixelFormat format) const;

    void* m_display = nullptr;
    std::size_t m_deviceIndex = 0;
    std::string m_extensions;
    std::string m_whyNotOnGpu;
    bool m_givesCoreFunctions = false; ///< eglGetProcAddress also knows functions that are not extensions
    /// By their number of samples. The first of each has alpha, depth and stencil.
    std::map<std::int32_t, std::vector<std::pair<PixelFormat, void*>>> m_configs;
    std::mutex m_mutex; ///< Guards m_functions
    /// By GL_VERSION, and whether the profile is core.
    std::map<std::pair<std::string, bool>, std::shared_ptr<const Gl>> m_functions;
};

} // namespace framelane
