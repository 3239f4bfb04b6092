#pragma once

#include "retrace/replay/notes.h"
#include "retrace/replay/replay_context.h"
#include "retrace/replay/worker.h"

namespace framelane {

/// The contexts and surfaces of a replay, and which are current where. Each recorded thread has the binding that the
/// trace asks for; a worker takes it over, from another worker if need be, when it runs that thread's calls.
/// Except for the accessors, call it on a worker.
class ContextManager {
public:
    struct Binding {
        std::shared_ptr<ReplayContext> context;
        std::shared_ptr<Surface> draw, read;
    };

    /// All that window operations change. A copy keeps its contexts and surfaces alive.
    struct WindowSystemState {
        std::map<ContextId, std::shared_ptr<ReplayContext>> contexts;
        std::map<SurfaceId, std::shared_ptr<Surface>> surfaces;
        std::map<ThreadId, Binding> threads;
        std::map<std::uint32_t, DisplayHandle> fences;
    };

    /// `samples` replaces the recorded multisampling unless it is 0. `leaving` is told before a context stops being
    /// current, while it still is.
    ContextManager(Display& display, NoteLog& notes, std::int32_t samples, std::function<void(ReplayContext&)> leaving);

    /// Null if the thread has no context.
    ReplayContext* bindThread(ThreadId thread);
    void apply(ThreadId thread, const WindowOp& op);

    /// Makes a context current here, with the surface that it had last.
    void bindContext(const std::shared_ptr<ReplayContext>& context);

    /// Makes a context of our own, in its default state, current on a surface.
    const Gl& bindHelperContext(const std::shared_ptr<Surface>& surface);
    void release() { bind({}); }

    /// The contexts that an operation would be the end of.
    std::vector<std::shared_ptr<ReplayContext>> endedBy(ThreadId thread, const WindowOp& op);

    /// Those that were destroyed while current included.
    std::vector<std::shared_ptr<ReplayContext>> contexts();
    std::shared_ptr<Surface> surface(SurfaceId id);
    Worker* holderOf(const ReplayContext& context);
    WindowSystemState& state() { return m_state; }

private:
    struct Current {
        std::shared_ptr<ReplayContext> context;
        DisplayHandle draw, read;

        bool operator==(const Current&) const = default;
    };

    void synchronize(ThreadId thread, const WindowOp& op);
    void clearNewSurface(const Binding& binding);
    void bind(const Binding& binding);
    void takeFromOthers(const Current& wanted);
    void prepare(ReplayContext& context);
    std::shared_ptr<ReplayContext> contextFor(const ContextSpec& spec, PixelFormat format);
    DisplayHandle createNearest(ContextSpec spec, const DisplayHandle& share, PixelFormat format);
    std::shared_ptr<Surface> surfaceFor(SurfaceSpec spec);

    Display& m_display;
    NoteLog& m_notes;
    std::int32_t m_samples;
    std::function<void(ReplayContext&)> m_leaving;

    std::atomic<bool> m_hasPrepared = false;
    std::mutex m_mutex;
    WindowSystemState m_state;
    std::map<ContextId, std::weak_ptr<ShareGroup>> m_shareGroups;
    std::map<Worker*, Current> m_current;
    std::map<std::pair<Worker*, std::int32_t>, std::shared_ptr<ReplayContext>> m_helperContexts; ///< By samples too
};

} // namespace framelane
