#pragma once

#include "core/gl/context_model.h"
#include "core/gl/pixel_formats.h"

namespace framelane {

/// Follows GLX, EGL, WGL and CGL: which contexts and surfaces exist, and what is current on each thread.
class WindowSystem {
public:
    explicit WindowSystem(ObjectFactory& objects) : m_objects(objects) {}

    /// For a call of the role WindowSystem. Returns what replay must do for it.
    WindowOp follow(const Call& call, const Function& function);

    /// The same for the role Swap.
    WindowOp swap(const Call& call, const Function& function);

    /// Traces do not record the size of a window, so it grows to cover what is drawn to it.
    static WindowOp cover(ContextModel& context, std::int64_t width, std::int64_t height);

    const std::shared_ptr<ContextModel>& current(ThreadId thread) { return m_threads[thread].context; }
    std::size_t threadCount() const { return m_threads.size(); }
    ContextId contextCount() const { return m_contextCount; }

private:
    using ContextPtr = std::shared_ptr<ContextModel>;
    using SurfacePtr = std::shared_ptr<SurfaceModel>;
    struct Thread {
        ContextPtr context;
        bool eglBindsDesktopGl = false;
    };

    // Each of these returns nothing for a function that is not its own.
    std::optional<WindowOp> followGlx(Fn function, const Call& call);
    std::optional<WindowOp> followEgl(Fn function, const Call& call);
    std::optional<WindowOp> followWgl(Fn function, const Call& call);
    std::optional<WindowOp> followCgl(Fn function, const Call& call);

    /// `fenceIndex` is the place of the fence among the call's arguments.
    WindowOp useEglFence(Fn function, const Call& call, std::size_t fenceIndex);

    WindowOp createContext(const Value& handle, const Value& share, ContextSpec spec, PixelFormat format);
    WindowOp destroyContext(const Value& handle);
    WindowOp shareLists(const Call& call);
    WindowOp makeCurrent(const Call& call, const Value& handle, const Value& draw, const Value& read,
                         const ContextSpec& ifUnknown = {});
    WindowOp createSurface(const Value& handle, PixelFormat format, std::optional<std::int32_t> width = {},
                           std::optional<std::int32_t> height = {});
    WindowOp destroySurface(const Value& handle);
    ContextPtr contextOf(const Value& handle) const;
    SurfacePtr surfaceOf(const Value& handle);

    ObjectFactory& m_objects;
    PixelFormats m_formats;
    std::unordered_map<std::uint64_t, ContextPtr> m_contexts;
    std::unordered_map<std::uint64_t, SurfacePtr> m_surfaces;
    std::unordered_map<ThreadId, Thread> m_threads;
    ContextId m_contextCount = 0;
    SurfaceId m_surfaceCount = 0;
    std::unordered_map<std::uint64_t, std::uint32_t> m_fences;
    std::uint32_t m_fenceCount = 0;
};

} // namespace framelane
