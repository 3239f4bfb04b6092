#pragma once

#include "core/gl/window_op.h"
#include "retrace/gpu/gl.h"

#include <memory>
#include <vector>

namespace framelane {

/// A context, an off-screen surface or a fence of a Display. It is destroyed with its last holder, which must not
/// outlive the display.
using DisplayHandle = std::shared_ptr<void>;

/// All that the engine needs of a window system: contexts, surfaces and fences on one device, with nothing on screen.
/// EglDisplay is the implementation. Any thread may call it; "current" means current on the calling thread.
class Display {
public:
    Display() = default;
    Display(const Display&) = delete;
    virtual ~Display() = default;

    /// The device's index in deviceNames(). Meaningless if that list is empty.
    virtual std::size_t deviceIndex() const = 0;

    /// The reason to give the user if the driver proves to be a software one. Empty if the machine has no GPU, or if
    /// the user chose the device.
    virtual std::string whyNotOnGpu() const = 0;

    /// Null if the driver has no such context.
    virtual DisplayHandle createContext(const ContextSpec& spec, const DisplayHandle& share, PixelFormat format) = 0;

    /// A context for Framelane's work rather than the trace's: any that has shaders, of the preferred API if possible.
    DisplayHandle createHelperContext(bool prefersEs, PixelFormat format = {});

    /// The smallest number of samples that the driver's surfaces have and that is at least `wanted`; failing that, the
    /// largest.
    virtual std::int32_t samplesFor(std::int32_t wanted) const = 0;

    /// An off-screen surface that stands for a window or a pbuffer. It is a plain one if the driver has none
    /// that is sRGB. Throws an Error if the driver refuses.
    virtual DisplayHandle createPbuffer(const SurfaceSpec& spec) = 0;

    /// Throws an Error if the driver refuses.
    virtual void makeCurrent(const DisplayHandle& context, const DisplayHandle& draw, const DisplayHandle& read) = 0;

    /// Leaves the calling thread with no current context.
    virtual void release() = 0;

    /// The functions of the current context. Contexts of one version and profile get the same object. `core` tells
    /// whether the profile is core, since not every driver names the profile in its version string.
    virtual std::shared_ptr<const Gl> functions(bool core) = 0;

    /// Flushes the current context, and returns a fence after its commands; null if the driver has no fences. Use it
    /// instead of glFlush, which takes a pbuffer for a front buffer to present, and can then wait until all is drawn.
    virtual DisplayHandle flush(const Gl& gl) = 0;

    virtual bool isSignalled(const DisplayHandle& fence) = 0;
    virtual void wait(const DisplayHandle& fence) = 0;

    /// Holds the current context's later commands back until the fence is signalled.
    virtual void waitOnGpu(const DisplayHandle& fence) = 0;
};

/// Each device's file, or "software". Empty if the driver cannot list its devices; it may still have a default one.
std::vector<std::string> deviceNames();

/// Loads the driver. `device` is an index into deviceNames(), part of a device's name or of its renderer's, or empty
/// for the default. Throws an Error if no such device works. A device can have only one Display at a time.
std::unique_ptr<Display> openDisplay(const std::string& device);

/// Keeps a helper context current on a small surface for as long as it lives. Used only on the thread that made it.
class TemporaryContext {
public:
    TemporaryContext(Display& display, bool prefersEs);
    ~TemporaryContext() { m_display.release(); }

    const Gl& gl() const { return *m_gl; }

private:
    Display& m_display;
    DisplayHandle m_surface;
    DisplayHandle m_context;
    std::shared_ptr<const Gl> m_gl;
};

} // namespace framelane
