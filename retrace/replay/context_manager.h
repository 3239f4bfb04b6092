#pragma once

#include "retrace/replay/notes.h"
#include "retrace/replay/replay_context.h"
#include "retrace/replay/worker.h"

namespace framelane {

/// Owns the contexts and surfaces of a replay, and tracks which are current on which worker. Each recorded thread has
/// the binding that the trace asks for. A worker makes that binding current when it replays the thread's calls, taking
/// it from another worker if need be. Functions that change what is current must be called on a worker, and several
/// workers may do so at once. Any thread may call the lookups.
class ContextManager {
public:
    /// What one recorded thread has current.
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

    /// `samples` replaces the recorded multisampling unless it is 0. `leaving` is called just before one of the trace's
    /// contexts stops being current.
    ContextManager(Display& display, NoteLog& notes, std::int32_t samples, std::function<void(ReplayContext&)> leaving);

    /// Makes a recorded thread's binding current on this worker, and returns its context. If the thread has none,
    /// returns null and changes nothing.
    ReplayContext* bindThread(ThreadId thread);
    /// Carries out a recorded thread's window operation. Swaps are left to the Replayer.
    void apply(ThreadId thread, const WindowOp& op);

    /// Makes a context current on this worker, with the surface that it last drew to.
    void bindContext(const std::shared_ptr<ReplayContext>& context);

    /// Makes a helper context, which has default state, current on a surface.
    const Gl& bindHelperContext(const std::shared_ptr<Surface>& surface);
    /// Makes a helper context of the same kind as `context` current on its surface. With `shares` the helper shares its
    /// objects, and is kept for the next time. Otherwise it is new, and ends when it stops being current.
    const Gl& bindHelperLike(ReplayContext& context, bool shares);
    /// Leaves this worker with no current context.
    void release() { bind({}); }

    /// The contexts that applying an operation would destroy or replace.
    std::vector<std::shared_ptr<ReplayContext>> endedBy(ThreadId thread, const WindowOp& op);

    /// The trace's contexts that have ever been current and still exist. That includes any that the trace destroyed
    /// while a thread still has it current.
    std::vector<std::shared_ptr<ReplayContext>> contexts();
    /// Null if there is no such surface.
    std::shared_ptr<Surface> surface(SurfaceId id);
    /// The worker on which a context is current, or null.
    Worker* holderOf(const ReplayContext& context);
    /// For saving and restoring the state. It takes no lock, so use it only while no batch is being replayed.
    WindowSystemState& state() { return m_state; }

private:
    /// What one worker has current in the driver.
    struct Current {
        std::shared_ptr<ReplayContext> context;
        DisplayHandle draw, read;

        bool operator==(const Current&) const = default;
    };

    void synchronize(ThreadId thread, const WindowOp& op);
    void clearNewSurface(const Binding& binding);
    void bind(const Binding& binding);
    void takeFromOthers(const Current& wanted);
    /// Sets a context up, the first time that it is current.
    void prepare(ReplayContext& context);
    /// Finds the context, or creates it if it is new or its spec has changed. m_mutex must be held, as for
    /// surfaceFor().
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
    /// By worker, and by the number of samples of the surfaces that they serve.
    std::map<std::pair<Worker*, std::int32_t>, std::shared_ptr<ReplayContext>> m_helperContexts;
};

} // namespace framelane
