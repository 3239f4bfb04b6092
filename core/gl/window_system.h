#pragma once

#include "core/gl/context_model.h"
#include "core/gl/pixel_formats.h"
#include "core/gl/window_system_enums.h"

namespace framelane {

/// Follows the calls of GLX, EGL, WGL and CGL: which contexts and surfaces exist, and which are current on each
/// recorded thread. Not synchronised: it is used on the thread of its Tracker.
class WindowSystem {
public:
    explicit WindowSystem(ObjectFactory& objects) : m_objects(objects) {}

    /// Applies a call of the role WindowSystem, and returns what replay must do for it.
    WindowOp follow(const Call& call, const Function& function);

    /// Returns what replay must do for a call of the role Swap.
    WindowOp swap(const Call& call, const Function& function);

    /// Updates the size of a context's draw surface, and returns a Resize if it has changed. A size that the tracer
    /// reported is used as it is. Without one, the surface grows to at least the given size, that of what is drawn.
    static WindowOp cover(ContextModel& context, std::int64_t width, std::int64_t height);

    const std::shared_ptr<ContextModel>& current(ThreadId thread) { return m_threads[thread].context; }
    std::size_t threadCount() const { return m_threads.size(); }
    ContextId contextCount() const { return m_contextCount; }

private:
    using ContextPtr = std::shared_ptr<ContextModel>;
    using SurfacePtr = std::shared_ptr<SurfaceModel>;
    struct Thread {
        ContextPtr context;
        bool eglBindsDesktopGl = false; ///< eglBindAPI has chosen OpenGL, rather than OpenGL ES
    };

    // Each of these returns nullopt for a function that it does not handle, such as one of another window system.
    std::optional<WindowOp> followGlx(Fn function, const Call& call);
    std::optional<WindowOp> followEgl(Fn function, const Call& call);
    std::optional<WindowOp> followWgl(Fn function, const Call& call);
    std::optional<WindowOp> followCgl(Fn function, const Call& call);

    /// Follows a call that waits for, asks about or destroys an EGL fence, which is its argument `fenceIndex`.
    WindowOp useEglFence(Fn function, const Call& call, std::size_t fenceIndex);

    WindowOp createContext(const Value& handle, const Value& share, ContextSpec spec, PixelFormat format);
    WindowOp destroyContext(const Value& handle);
    WindowOp shareLists(const Call& call);
    /// If the trace never created the context `handle`, one is made from `ifUnknown`.
    WindowOp makeCurrent(const Call& call, const Value& handle, const Value& draw, const Value& read,
                         const ContextSpec& ifUnknown = {});
    /// A surface with both a width and a height is a pbuffer. Returns the destruction of any surface that had `handle`
    /// before; replay learns of the new surface when it is made current.
    WindowOp createSurface(const Value& handle, PixelFormat format, std::optional<std::int32_t> width = {},
                           std::optional<std::int32_t> height = {});
    /// Takes in a fake call that reports one attribute of a surface. A new size takes effect at the next cover().
    void learnOfSurface(const Call& call, const SurfaceAttributes& attributes);
    WindowOp destroySurface(const Value& handle);
    ContextPtr contextOf(const Value& handle) const;
    /// Null for handle 0. An unknown handle makes a new surface, since no traced call creates a native window.
    SurfacePtr surfaceOf(const Value& handle);

    ObjectFactory& m_objects;
    PixelFormats m_formats;
    std::unordered_map<std::uint64_t, ContextPtr> m_contexts; ///< By recorded handle
    std::unordered_map<std::uint64_t, SurfacePtr> m_surfaces; ///< By recorded handle
    std::unordered_map<ThreadId, Thread> m_threads;
    ContextId m_contextCount = 0;
    SurfaceId m_surfaceCount = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> m_fences; ///< The WindowOp::fence of each recorded handle
    std::uint32_t m_fenceCount = 0;
};

} // namespace framelane
