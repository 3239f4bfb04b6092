#pragma once

#include "core/gl/call_facts.h"
#include "core/gl/dependencies.h"

#include <set>

namespace framelane {

/// An object that some calls change, as it was when they began.
struct ChangedObject {
    ObjectKind kind = ObjectKind::None; ///< None is a window, whose name is its SurfaceId
    ObjectId id = 0;
    std::uint64_t name = 0;
    GLenum type = 0;
    ContextId context = 0; ///< The first that changes it
    ContextId shareGroup = 0;
    bool state = false;
    bool contents = false;
    bool rebuilt = false;  ///< A program is linked again, or a shader changed
    ProgramInfoPtr linked; ///< Null if it had not been
    std::vector<ImageIndex> coloursDrawn;
};

/// The one model of what GL calls read and write. It serves looping, skipping and extracting. A function that gl.xml
/// lacks is always kept; one that has no role is taken to set a piece of state that draws read.
class Effects {
public:
    explicit Effects(Dependencies& dependencies) : m_graph(dependencies) {}

    /// For each call that a display list runs, before the glCallList itself.
    void addFromList(const Call& call, const CallFacts& facts);

    /// Returns whether the call only renders, so that leaving it out disturbs nothing but what it writes.
    bool add(const Call& call, const CallFacts& facts)
    {
        // Whole meshes are a few calls over and over, which do the same each time.
        const Cached& cached = m_cache[static_cast<std::size_t>(facts.function->id)];
        if (cached.situation != m_situation || call.thread != m_thread) [[unlikely]]
            return addInFull(call, facts);
        m_graph.repeat(cached.step);
        return true;
    }

    /// While it is on, the objects that calls change are listed. `existing` is the id of the newest object so far.
    void watchChanges(bool on, ObjectId existing);
    std::vector<ChangedObject> changedObjects() const;

    /// The colour images that were drawn to while watching.
    std::vector<Dependencies::Cell> coloursDrawn() const { return {m_coloursDrawn.begin(), m_coloursDrawn.end()}; }

private:
    using Cell = Dependencies::Cell;
    using Owner = Dependencies::Owner;
    struct Cached {
        std::uint64_t situation = 0;
        Dependencies::Step step = 0;
    };

    /// A context's cells are in three groups, of which a draw reads the first, and an upload the second.
    enum class Part { DrawState, PixelState, Brackets, ObjectState, Contents, Global };
    enum class Key {
        Exists,
        Definition,
        Storage,
        Image,
        Mipmaps,
        Result,
        Binding,
        Selector,
        Matrix,
        Bracket,
        Name,
        Thread,
        Released,
        Flush,
        Fence,
        Raster
    };

    bool addInFull(const Call& call, const CallFacts& facts);
    void describe(const Call& call, const CallFacts& facts);

    // effects.cpp: windows and plain state
    void describeWindowCall(const Call& call, const CallFacts& facts);
    void describeCompiling(const CallFacts& facts);
    void describeMatrix(const Call& call, const CallFacts& facts);
    void describeState(const Call& call, const CallFacts& facts);
    void describeSetting(const Call& call, const CallFacts& facts);
    void describeAttributeStack(const CallFacts& facts);
    void open(std::uint64_t bracket);
    void close(std::uint64_t bracket);

    // effects_objects.cpp
    void describeObjects(const Call& call, const CallFacts& facts);
    void describeSubject(const Call& call, const CallFacts& facts, Object& subject);
    void describeHandle(const Function& function, const Object& texture);
    void describeUpload(const Call& call, const CallFacts& facts, Object& subject);
    void describeMapping(const Call& call, const CallFacts& facts, Object& buffer);
    void describeQuery(const Call& call, const CallFacts& facts);

    // effects_rendering.cpp
    void describeRendering(const Call& call, const CallFacts& facts);
    void describeDraw(const CallFacts& facts);
    void describeClear(const Call& call, const CallFacts& facts);
    void describeTransfer(const Call& call, const CallFacts& facts);
    void readWhole(const Object& object, int depth = 0);
    void readImages(const Object& framebuffer, GLbitfield buffers);
    void drawTo(const Link& link, bool overwrites);
    void readUnpackState();

    Owner contextPart(Part part) { return m_graph.owner(keyOf(part, m_context->spec.id)); }
    Cell contextCell(std::uint64_t key) { return m_graph.cell(contextPart(Part::DrawState), key); }
    Cell bracketCell(std::uint64_t key) { return m_graph.cell(contextPart(Part::Brackets), key); }
    Cell globalCell(std::uint64_t key) { return m_graph.cell(m_graph.owner(keyOf(Part::Global)), key); }
    Cell bindingCell(Slot slot) { return contextCell(keyOf(Key::Binding, slot.target, slot.index)); }
    Cell selectorCell(Fn setter) { return contextCell(keyOf(Key::Selector, setter)); }
    Cell matrixCell(std::uint64_t stack);
    Owner stateOf(const Object& object) { return m_graph.owner(keyOf(Part::ObjectState, object.id)); }
    Owner contentsOf(const Object& object) { return m_graph.owner(keyOf(Part::Contents, storageOf(object).id)); }
    Cell stateCell(const Object& object, Key key) { return m_graph.cell(stateOf(object), keyOf(key)); }
    Cell contentsCell(const Object& object, Key key) { return m_graph.cell(contentsOf(object), keyOf(key)); }
    Cell imageCell(const Link& link);
    static const Object& storageOf(const Object& object);

    /// Of the function and of the arguments that say which piece of state it sets, or of all its numbers.
    static std::uint64_t keyOfCall(const Call& call, const Function& function, bool allNumbers = false);

    /// Null unless changes are being watched, and the object is older than the watching.
    ChangedObject* changed(const Object& object);
    void changeState(const Object& object, std::uint64_t key);
    void changeContents(const Object& object);

    Dependencies& m_graph;
    const ContextModel* m_context = nullptr;
    ThreadId m_thread = 0;
    std::uint64_t m_situation = 1; ///< Changes whenever a vertex or an attribute may come to do something else
    std::uint64_t m_situationKey = 0;
    std::vector<Cached> m_cache = std::vector<Cached>(functionCount);

    std::map<Cell, std::size_t> m_openedAt;
    std::map<std::uint64_t, std::uint32_t> m_depths; ///< Of matrix stacks and of debug groups
    int m_imbalance = 0;                             ///< Brackets that the present call's lists have left open
    ObjectId m_newestObject = 0;
    std::set<std::uint64_t> m_seen;                    ///< Look-ups, and objects that have been bound
    std::map<std::uint64_t, std::uint64_t> m_lastKeys; ///< How each image was specified, and each buffer mapped
    std::map<ContextId, ThreadId> m_lastThreads;
    std::map<ThreadId, ContextId> m_currentContexts;
    std::map<ContextId, std::set<ContextId>> m_drawingContexts; ///< By share group
    std::set<SurfaceId> m_grown;
    std::map<ObjectId, ProgramInfoPtr> m_links;
    std::set<ObjectId> m_reachedByHandle;
    std::map<ObjectId, std::shared_ptr<const Object>> m_writtenByHandle;
    std::set<ContextId> m_keptBlocks; ///< The contexts whose open glBegin is kept

    bool m_watching = false;
    std::optional<ObjectId> m_existing;
    std::map<ObjectId, ChangedObject> m_changed;
    std::set<Cell> m_coloursDrawn;
};

} // namespace framelane
