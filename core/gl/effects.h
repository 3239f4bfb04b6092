#pragma once

#include "core/gl/call_facts.h"
#include "core/gl/dependencies.h"

#include <set>

namespace framelane {

/// An object that existed before the watched calls (see Effects::watchChanges()), and that they change. A loop saves
/// such objects, and restores them before each turn.
struct ChangedObject {
    ObjectKind kind = ObjectKind::None; ///< None for a surface, whose `name` is its SurfaceId
    ObjectId id = 0;
    std::uint64_t name = 0;
    GLenum type = 0;       ///< As Object::type
    ContextId context = 0; ///< The first context to change the object
    ContextId shareGroup = 0;
    bool state = false;    ///< Its parameters, attachments, uniforms or other state change
    bool contents = false; ///< Its texels, pixels or bytes change
    bool rebuilt = false;  ///< It is a shader or shader program that is given new source, compiled or linked
    ProgramInfoPtr linked; ///< A shader program as it was linked before the change; null if it was not
    std::vector<ImageIndex> coloursDrawn; ///< Its images that are drawn to as colour attachments
};

/// The watched calls that read and write the contents of a texture, a buffer or a renderbuffer.
struct ObjectUse {
    ObjectKind kind = ObjectKind::None;
    ObjectId id = 0;
    std::uint64_t name = 0;
    ContextId shareGroup = 0;
    std::string label;
    std::vector<CallNumber> readers; ///< A draw counts for all that is bound, whether its shaders use that or not
    std::vector<CallNumber> writers;
};

/// Describes to a Dependencies what each GL call reads and writes. This one model serves to reset a looped frame, to
/// skip work on the way to a frame, and to extract frames. A call of a function that gl.xml lacks is always kept. A
/// function that functions.toml gives no role is taken to change a setting that draws read.
///
/// Not synchronised: one thread at a time.
class Effects {
public:
    explicit Effects(Dependencies& dependencies) : m_graph(dependencies) {}

    /// Describes a call that a display list executes. It becomes part of the glCallList, which must be add()ed next.
    void addFromList(const Call& call, const CallFacts& facts);

    /// Makes the next call read all of an object. This is for data that the traced program itself reads, as from a
    /// mapped buffer. add() leaves such reads out, because a replay does not need them.
    void addRead(const Object& object) { readWhole(object); }

    /// Describes the next call of the trace. Returns whether the call only renders, so that leaving it out of a replay
    /// disturbs nothing but what it writes.
    bool add(const Call& call, const CallFacts& facts)
    {
        // An immediate-mode mesh repeats a few vertex and attribute functions, with the same effects each time.
        const Cached& cached = m_cache[static_cast<std::size_t>(facts.function->id)];
        if (cached.situation != m_situation || call.thread != m_thread) [[unlikely]]
            return addInFull(call, facts);
        m_graph.repeat(cached.step);
        return true;
    }

    /// Starts or stops collecting changedObjects() from the calls that are added. `existing` is the id of the newest
    /// object so far. Objects that are made after watching first starts are not collected.
    void watchChanges(bool on, ObjectId existing);
    std::vector<ChangedObject> changedObjects() const;

    /// Stops watching, and drops all that was collected, so that other calls can be watched afresh.
    void forgetWatched();

    /// Whether to collect objectUses() while watching.
    bool collectsUses = false;
    std::vector<ObjectUse> objectUses() const;

    /// The cells of the colour images that were drawn to while watching.
    std::vector<Dependencies::Cell> coloursDrawn() const { return {m_coloursDrawn.begin(), m_coloursDrawn.end()}; }

private:
    using Cell = Dependencies::Cell;
    using Owner = Dependencies::Owner;
    /// The step of a function's latest call, which is valid while m_situation stays the same.
    struct Cached {
        std::uint64_t situation = 0;
        Dependencies::Step step = 0;
    };

    /// The kinds of owner into which cells are grouped.
    enum class OwnerKind {
        DrawState,   ///< A context's settings and bindings, all of which a draw reads
        PixelState,  ///< A context's settings for pixel transfers, all of which an upload or a readback reads
        Brackets,    ///< A context's open brackets; see open()
        ObjectState, ///< All of an object but its contents
        Contents,    ///< An object's texels, pixels or bytes, or a query's count
        Global,      ///< What belongs to no one context or object
    };

    /// What a cell stands for. With further numbers, such as a target or an id, it makes the cell's key.
    enum class Key {
        Exists,     ///< The object has been created
        Definition, ///< A display list's calls, or a shader's or shader program's source, link and known locations
        Storage,    ///< The size and format of an object's contents
        Image,      ///< One level and layer that is drawn to
        Mipmaps,    ///< The levels that glGenerateMipmap writes
        Result,     ///< What queries, shaders, transform feedback and readbacks write to an object
        Binding,    ///< The object that is bound to a Slot
        Selector,   ///< A setting that directs later calls, such as the active texture unit or the matrix mode
        Matrix,     ///< One level of a matrix stack
        Bracket,    ///< A buffer is mapped
        Name,       ///< An object's name has been freed for reuse
        Thread,     ///< The context that is current on a thread
        Released,   ///< A thread has released a context
        Flush,      ///< A context has flushed its work
        Fence,      ///< An EGL fence has been created
        Raster,     ///< The raster position
    };

    bool addInFull(const Call& call, const CallFacts& facts);
    void describe(const Call& call, const CallFacts& facts);

    // effects.cpp: the window system, settings and brackets
    void describeWindowCall(const Call& call, const CallFacts& facts);
    void describeCompiling(const CallFacts& facts);
    void describeMatrix(const Call& call, const CallFacts& facts);
    void describeState(const Call& call, const CallFacts& facts);
    void describeSetting(const Call& call, const CallFacts& facts);
    void describeAttributeStack(const CallFacts& facts);

    /// A bracket is a pair of calls that must be kept or left out together, such as a push and its pop, or the begin
    /// and end of a query. `bracket` is a key that both calls can compute.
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
    /// Reads the state and contents of an object, and of the objects that are attached to it.
    void readWhole(const Object& object, int depth = 0);
    /// Reads what a framebuffer needs in order to be complete, and the contents of the attachments in `buffers`, a mask
    /// such as glClear takes.
    void readImages(const Object& framebuffer, GLbitfield buffers);
    /// Writes an attached image. `overwrites` says that none of its old pixels stay.
    void drawTo(const Link& link, bool overwrites);
    void readUnpackState();

    Owner contextOwner(OwnerKind kind) { return m_graph.owner(keyOf(kind, m_context->spec.id)); }
    Cell contextCell(std::uint64_t key) { return m_graph.cell(contextOwner(OwnerKind::DrawState), key); }
    Cell bracketCell(std::uint64_t key) { return m_graph.cell(contextOwner(OwnerKind::Brackets), key); }
    Cell globalCell(std::uint64_t key) { return m_graph.cell(m_graph.owner(keyOf(OwnerKind::Global)), key); }
    Cell bindingCell(Slot slot) { return contextCell(keyOf(Key::Binding, slot.target, slot.index)); }
    Cell selectorCell(Fn setter) { return contextCell(keyOf(Key::Selector, setter)); }
    Cell matrixCell(std::uint64_t stack);
    Owner stateOf(const Object& object) { return m_graph.owner(keyOf(OwnerKind::ObjectState, object.id)); }
    Owner contentsOf(const Object& object) { return m_graph.owner(keyOf(OwnerKind::Contents, storageOf(object).id)); }
    Cell stateCell(const Object& object, Key key) { return m_graph.cell(stateOf(object), keyOf(key)); }
    Cell contentsCell(const Object& object, Key key) { return m_graph.cell(contentsOf(object), keyOf(key)); }
    Cell imageCell(const Link& link);
    /// The object that holds the texels of a texture view or buffer texture. For any other object, the object itself.
    static const Object& storageOf(const Object& object);

    /// A key for the piece of state that a call sets, made from its function and the arguments that select that piece.
    /// With `allNumbers`, every argument that is not a pointer counts.
    static std::uint64_t keyOfCall(const Call& call, const Function& function, bool allNumbers = false);

    /// The object's entry in m_changed, made on first use. Null if not watching, or if the object is too new to
    /// collect.
    ChangedObject* changed(const Object& object);
    void changeState(const Object& object, std::uint64_t key);
    void changeContents(const Object& object);
    /// Notes that the present call belongs in one of the object's lists of calls, or with null in neither.
    void noteUse(const Object& object, std::vector<CallNumber> ObjectUse::* list);
    void commitUses(const Call& call, const CallFacts& facts);

    Dependencies& m_graph;
    const ContextModel* m_context = nullptr;
    ThreadId m_thread = 0;
    /// Goes up whenever m_situationKey changes, which invalidates m_cache.
    std::uint64_t m_situation = 1;
    /// A hash of all that decides which cells a vertex or attribute call touches: the thread, the context, the display
    /// list that is being compiled, and the depths of the attribute stacks.
    std::uint64_t m_situationKey = 0;
    std::vector<Cached> m_cache = std::vector<Cached>(functionCount); ///< By Fn

    std::map<Cell, std::size_t> m_openedAt;          ///< The position of the call that opened each bracket or mapping
    std::map<std::uint64_t, std::uint32_t> m_depths; ///< The depth of each matrix stack and stack of debug groups
    int m_imbalance = 0;            ///< Brackets that the present call has opened, less those that it has closed
    ObjectId m_newestObject = 0;    ///< The highest id that a call has named
    std::set<std::uint64_t> m_seen; ///< Keys of the look-ups made, and of the objects bound, so far
    /// For each image, the key of the call that last specified it.
    std::map<std::uint64_t, std::uint64_t> m_imageSpecifications;
    std::map<ObjectId, std::uint64_t> m_mappedOffsets; ///< Of each buffer's latest mapping
    std::map<ContextId, ThreadId> m_lastThreads;       ///< Where each context was last made current
    std::map<ThreadId, ContextId> m_currentContexts;
    /// For each share group, its contexts that have rendered.
    std::map<ContextId, std::set<ContextId>> m_drawingContexts;
    std::set<SurfaceId> m_grownSurfaces;                 ///< Surfaces that have grown since their last swap
    std::map<ObjectId, ProgramInfoPtr> m_linkedPrograms; ///< The latest link of each shader program
    std::set<ObjectId> m_reachedByHandle;                ///< The storage of textures that have a bindless handle
    std::map<ObjectId, std::shared_ptr<const Object>> m_writtenByHandle; ///< Textures that have an image handle
    std::set<ContextId> m_contextsInKeptBlock; ///< Contexts whose latest glBegin is kept, and awaits its glEnd

    bool m_watching = false;
    std::optional<ObjectId> m_newestBeforeWatching;
    std::map<ObjectId, ChangedObject> m_changed;
    std::set<Cell> m_coloursDrawn;
    std::map<ObjectId, ObjectUse> m_uses;
    std::vector<std::pair<ObjectUse*, std::vector<CallNumber> ObjectUse::*>> m_pendingUses;
};

} // namespace framelane
