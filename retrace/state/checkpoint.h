#pragma once

#include "retrace/replay/replayer.h"
#include "retrace/state/context_state.h"
#include "retrace/state/saved_object.h"

namespace framelane {

/// A copy of the state in which a loop's turn begins, which restore() puts back after each turn. The checkpoint must
/// also observe each turn, so that it can keep the turn from destroying what cannot be rebuilt: an older object that
/// the turn deletes is only hidden, and an older query or display list that it reuses gets a stand-in.
///
/// The workers call before(), several at once in a parallel replay. The rest is for the engine's main thread, between
/// turns, and does its GL work on a worker.
class Checkpoint : public Observer {
public:
    /// Saves the state. The replay must have stopped just before the first call of the loop, and `changed` lists the
    /// objects that a turn changes. Throws an Error between glBegin and glEnd, or while a display list is being
    /// compiled.
    Checkpoint(Replayer& replayer, std::vector<ChangedObject> changed, UploadLog& uploads, NoteLog& notes);

    /// Puts the saved state back, deletes the objects that the turn created, and waits until the GPU has finished.
    void restore();

    /// Fills the colour images that a turn draws to with ones or with zeros, to test whether the turn's picture depends
    /// on what they held before.
    void overwriteColours(bool ones);

    /// Deletes the GL objects that hold the copies, which the destructor does not. Call it if the replay is to go on.
    void discard();

    bool before(const Step& step) override;

private:
    /// One object that a turn changes, and its copy.
    struct Item {
        const ChangedObject* object;
        std::unique_ptr<SavedObject> saved;
    };

    /// What is saved of one context.
    struct Context {
        std::shared_ptr<ReplayContext> context;
        ContextState state;
        NameMaps unsharedNames;
        std::weak_ptr<Surface> lastSurface;
        std::vector<Item> items;
    };

    /// What is saved of one surface.
    struct SurfaceState {
        std::shared_ptr<Surface> surface;
        Surface atStart;                     ///< The value of `*surface` at the checkpoint
        bool drawnTo = false;                ///< A turn draws to the surface, so its pixels need a copy
        std::unique_ptr<SavedObject> pixels; ///< Null if they need no copy, or the driver cannot make one
    };

    void saveContext(const std::shared_ptr<ReplayContext>& context, UploadLog& uploads, NoteLog& notes);
    void restoreContext(Context& saved, bool firstOfGroup);

    /// Calls `action` on a worker for each surface that a turn draws to, with a helper context current on that surface.
    void forEachDrawnSurface(const std::function<void(const Gl&, SurfaceState&)>& action);

    /// The maps that held names of this kind at the checkpoint. Null if the context or its share group is newer.
    NameMaps* namesAtStart(const ReplayContext& context, ObjectKind kind);

    /// Whether the recorded `name` still stands for the object that it stood for at the checkpoint.
    bool existedAtStart(ReplayContext& context, ObjectKind kind, std::uint64_t name);

    /// Handles a call that deletes objects. Those from before the checkpoint lose their names and bindings, but stay
    /// alive. Returns true if the call deletes none of them, and so can go to the driver.
    bool hideDeleted(const Step& step);

    /// GL cannot set a query's result. So when a turn reuses a query from before the checkpoint, that query keeps its
    /// result, and a new one takes over its recorded name for the rest of the turn.
    void standInForQuery(const Step& step);

    Replayer& m_replayer;
    std::vector<ChangedObject> m_changed;
    ContextManager::WindowSystemState m_windowSystem;
    std::map<ShareGroup*, SharedNames> m_sharedNames;
    std::vector<Context> m_contexts;
    std::vector<SurfaceState> m_surfaces;
};

} // namespace framelane
