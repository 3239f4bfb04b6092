#pragma once

#include "retrace/replay/replayer.h"
#include "retrace/state/context_state.h"
#include "retrace/state/saved_object.h"

namespace framelane {

/// The state in which a loop's turn begins. While it observes the replay, what a turn deletes survives out of
/// sight, so that restore() can bring it back.
class Checkpoint : public Observer {
public:
    /// The replay stands at the first call, and `changed` is what the turn will change.
    Checkpoint(Replayer& replayer, std::vector<ChangedObject> changed, UploadLog& uploads, NoteLog& notes);

    void restore();

    /// Fills the colour images that the turn draws to, to see whether its picture depends on what they held.
    void overwriteColours(bool ones);

    /// Frees the copies, for a replay that goes on.
    void discard();

    bool before(const Step& step) override;

private:
    struct Item {
        const ChangedObject* object;
        std::unique_ptr<SavedObject> saved;
    };
    struct Context {
        std::shared_ptr<ReplayContext> context;
        ContextState state;
        NameMaps unsharedNames;
        std::weak_ptr<Surface> lastSurface;
        std::vector<Item> items;
    };
    struct Window {
        std::shared_ptr<Surface> surface;
        Surface was;
        bool drawnTo = false;
        std::unique_ptr<SavedObject> saved;
    };

    void saveContext(const std::shared_ptr<ReplayContext>& context, UploadLog& uploads, NoteLog& notes);
    void restoreContext(Context& saved, bool firstOfGroup);
    void forEachWindow(const std::function<void(const Gl&, Window&)>& action);
    NameMaps* namesAtStart(const ReplayContext& context, ObjectKind kind);
    bool existedAtStart(ReplayContext& context, ObjectKind kind, std::uint64_t name);
    bool hideDeleted(const Step& step);
    void standInForQuery(const Step& step);

    Replayer& m_replayer;
    std::vector<ChangedObject> m_changed;
    ContextManager::WindowSystemState m_state;
    std::map<ShareGroup*, SharedNames> m_sharedNames;
    std::vector<Context> m_contexts;
    std::vector<Window> m_windows;
};

} // namespace framelane
