#pragma once

#include "core/gl/object_tracker.h"
#include "core/gl/program_tracker.h"
#include "core/gl/window_system.h"
#include "core/trace/decoder.h"

namespace framelane {

/// Follows the calls of a trace through a model of GL, and tells what each means, with no driver. Calls must come in
/// the order of replay. Not synchronised: one thread at a time. During replay that is the thread that decodes, so the
/// facts and objects that it hands out are ahead of the driver, and must not reach the threads that replay.
class Tracker {
public:
    enum class Depth {
        Outline, ///< Follows only contexts, frames, display lists and which calls give the GPU work
        Full,    ///< Also follows objects, shader programs and settings
    };
    using Observer = std::function<void(const Call&, const CallFacts&)>;

    /// The caller decodes the calls. The Tracker itself reads `trace` only if a flush comes before any swap, to learn
    /// whether the trace has no swaps, so that its frames end at flushes. With a null `trace`, they end only at swaps.
    Tracker(InputFile trace, Depth depth);

    /// A filter for a Decoder that keeps the arguments of only the functions for which the Tracker or Effects reads
    /// them.
    Decoder::Filter filter() const;

    /// Applies the next call to the model. The result is valid until the next call is followed.
    const CallFacts& follow(const Call& call)
    {
        const Function* untracked = untrackedFunction(*call.signature, call.thread);
        return untracked ? followUntracked(*untracked) : followInFull(call);
    }

    /// The function of `signature`, if a call of it that came next on `thread` could take the fast path of
    /// followUntracked(), which needs no arguments. Otherwise null, and the call must go to follow().
    const Function* untrackedFunction(const FunctionSignature& signature, ThreadId thread) const
    {
        const Function* function = signature.ordinal < m_functions.size() ? m_functions[signature.ordinal] : nullptr;
        if (!function || !isUntracked(function->role) || thread != m_thread || !m_context)
            return nullptr;
        return m_context->compiling && !isMesh(*function) ? nullptr : function;
    }

    /// As follow(), for a call whose function untrackedFunction() has just returned.
    const CallFacts& followUntracked(const Function& function)
    {
        m_untrackedFacts.compiledOnly = m_context->compiling && m_context->compilesOnly;
        if (m_context->compiling) [[unlikely]]
            addMeshToList(*m_context->compiling->list, function);
        m_context->blockVertices += function.role == Role::Vertex && !m_untrackedFacts.compiledOnly;
        m_untrackedFacts.function = &function;
        return m_untrackedFacts;
    }

    /// Reads and follows the untracked calls that come next and are numbered below `end`, for a caller that needs no
    /// facts about them. Returns how many there were.
    std::uint64_t followUntrackedCalls(Decoder& decoder, CallNumber end = noCall);

    /// `observer` is told of each call that a display list executes, before follow() returns for the glCallList.
    void observeLists(Observer observer) { m_listObserver = std::move(observer); }

    /// See ProgramTracker::programOf() and ObjectTracker::locate().
    ProgramInfoPtr programOf(const CallFacts& facts) { return m_programs.programOf(facts); }
    ObjectTracker::Address locate(std::uint64_t address) const { return m_objects.locate(address); }
    /// The recorded thread of the latest call.
    ThreadId thread() const { return m_thread; }
    /// These count all that have been seen so far, including any that are gone.
    ContextId contextCount() const { return m_windows.contextCount(); }
    ObjectId objectCount() const { return m_factory.count(); }
    std::size_t threadCount() const { return m_windows.threadCount(); }

private:
    /// How many entries of display lists are followed for one call of the trace; further entries are ignored. Lists
    /// that call each other can multiply to any amount of work, so this keeps a damaged trace from hanging the Tracker.
    static constexpr std::uint64_t listStepsPerCall = 10'000'000;

    /// Looks up a call's function, and switches to its thread. Throws an Error for a call of Direct3D.
    const Function& prepare(const Call& call);
    void switchToThread(ThreadId thread);
    const CallFacts& followInFull(const Call& call);
    void followInContext(const Call& call, CallFacts& facts, int listDepth);
    void followState(const Call& call, CallFacts& facts);
    /// Whether a function gives a vertex, or an attribute that its name alone identifies.
    static bool isMesh(const Function& function);
    /// Compiles a call of a function that isMesh(), without its arguments.
    static void addMeshToList(ListDetails& list, const Function& function);
    static void addToList(ListDetails& list, const Call& call, const Function& function);
    void defineList(const Call& call, CallFacts& facts);
    void callLists(const Call& call, CallFacts& facts, int listDepth);
    bool framesEndAtFlushes();

    InputFile m_trace;
    Depth m_depth;
    std::vector<const Function*> m_functions; ///< By FunctionSignature::ordinal; null until first called
    ObjectFactory m_factory;
    WindowSystem m_windows{m_factory};
    ObjectTracker m_objects{m_factory};
    ProgramTracker m_programs;
    Observer m_listObserver;

    ThreadId m_thread = 0;
    ContextModel* m_context = nullptr;
    std::shared_ptr<ContextModel> m_released; ///< Keeps alive a context that was just released, for m_facts
    std::optional<bool> m_traceHasSwaps;      ///< Empty until that is known
    std::uint64_t m_listBudget = 0;           ///< What is left of listStepsPerCall
    CallFacts m_facts;
    CallFacts m_untrackedFacts; ///< What followUntracked() returns; its `frame` also counts frames for m_facts
};

/// The names of the display lists that a glCallLists calls, before the list base is added.
std::vector<std::uint32_t> listNamesOf(const Call& call);

} // namespace framelane
