#pragma once

#include "core/gl/window_op.h"
#include "retrace/egl/devices.h"
#include "retrace/egl/gl.h"

#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace framelane {

/// An EGL context, pbuffer or fence, which is destroyed with its last holder.
using EglHandle = std::shared_ptr<void>;

std::vector<EglDevice> listDevices();

/// Looks a function up in the library of an API, and then asks EGL. EGL 1.4 need give only those of extensions.
Proc findInLibrary(bool es, std::int32_t major, const char* name);

/// One device, through EGL and with no window system.
class Display {
public:
    /// `device` is an index into listDevices(), part of a device's name or of its renderer's, or empty.
    explicit Display(const std::string& device);
    Display(const Display&) = delete;
    ~Display();

    /// Into listDevices(), if the driver lists any.
    std::size_t deviceIndex() const { return m_deviceIndex; }

    /// The reason to give if the driver proves to be a software one. Empty if there is no GPU, or the user chose.
    const std::string& whyNotOnGpu() const { return m_whyNotOnGpu; }

    /// Null if the driver has no such context.
    EglHandle createContext(const ContextSpec& spec, const EglHandle& share = {}, PixelFormat format = {});

    /// For our own work: any context with shaders, of the API preferred if there is one.
    EglHandle createOwnContext(bool prefersEs, PixelFormat format = {});

    /// The nearest that the driver has to a number of samples.
    std::int32_t samplesFor(std::int32_t wanted) const;
    EglHandle createPbuffer(const SurfaceSpec& spec);

    /// On the calling thread. Throws if the driver refuses.
    void makeCurrent(const EglHandle& context, const EglHandle& draw, const EglHandle& read);

    void release();

    /// Of the current context. Contexts of one kind share them; not every driver names the profile in its version.
    std::shared_ptr<const Gl> functions(bool core = false);

    /// Flushes the current context, and returns a fence after its commands; null if the driver has none. Unlike
    /// glFlush it never presents: a pbuffer is a front buffer, for which a flush can wait until all is drawn.
    EglHandle flush(const Gl& gl);

    /// On any thread.
    bool isSignalled(const EglHandle& fence);
    void wait(const EglHandle& fence);

    /// Holds the current context's later commands back.
    void waitOnGpu(const EglHandle& fence);

private:
    bool open(const std::vector<EglDevice>& devices, std::size_t index);
    bool initialize(void* display);
    std::string renderer();
    bool has(std::string_view extension) const;
    void* configFor(PixelFormat format) const;

    void* m_display = nullptr;
    std::size_t m_deviceIndex = 0;
    std::string m_extensions;
    std::string m_whyNotOnGpu;
    bool m_givesCoreFunctions = false;
    std::map<std::int32_t, void*> m_configs; ///< By samples
    std::mutex m_mutex;
    std::map<std::pair<std::string, bool>, std::shared_ptr<const Gl>> m_functions;
};

} // namespace framelane
