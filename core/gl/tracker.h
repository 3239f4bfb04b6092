#pragma once

#include "core/gl/object_tracker.h"
#include "core/gl/program_tracker.h"
#include "core/gl/window_system.h"
#include "core/trace/decoder.h"

namespace framelane {

/// Tells what each call of a trace means, with no driver. Calls must come in the order of replay.
class Tracker {
public:
    enum class Depth {
        Outline, ///< Contexts, frames and draws only
        Full,
    };
    using Observer = std::function<void(const Call&, const CallFacts&)>;

    /// The trace is only read here if a flush comes before any swap, to learn whether frames end at flushes.
    Tracker(InputFile trace, Depth depth);

    /// The calls whose values follow() looks at.
    Decoder::Filter filter() const;

    const CallFacts& follow(const Call& call)
    {
        const Function* untracked = untrackedFunction(*call.signature, call.thread);
        return untracked ? followUntracked(*untracked) : followInFull(call);
    }

    /// Null unless a call of it, if it came next, would need no more than followUntracked().
    const Function* untrackedFunction(const FunctionSignature& signature, ThreadId thread) const
    {
        const Function* function = signature.ordinal < m_functions.size() ? m_functions[signature.ordinal] : nullptr;
        if (!function || !isUntracked(function->role) || thread != m_thread || !m_context)
            return nullptr;
        return m_context->compiling && function->role == Role::Matrix ? nullptr : function;
    }

    const CallFacts& followUntracked(const Function& function)
    {
        m_untrackedFacts.compiledOnly = m_context->compiling && m_context->compilesOnly;
        if (m_context->compiling) [[unlikely]]
            addMeshToList(*m_context->compiling->list, function);
        m_context->blockVertices += function.role == Role::Vertex && !m_untrackedFacts.compiledOnly;
        m_untrackedFacts.function = &function;
        return m_untrackedFacts;
    }

    /// Follows the untracked calls that come next and are numbered below `end`, for a reader that needs nothing of
    /// them. Returns how many there were.
    std::uint64_t followUntrackedCalls(Decoder& decoder, CallNumber end = noCall);

    /// `observer` sees each call that a display list runs, as it is followed.
    void observeLists(Observer observer) { m_listObserver = std::move(observer); }

    ProgramInfoPtr programOf(const CallFacts& facts) { return m_programs.programOf(facts); }
    ObjectTracker::Address locate(std::uint64_t address) const { return m_objects.locate(address); }
    /// Of the latest call.
    ThreadId thread() const { return m_thread; }
    ContextId contextCount() const { return m_windows.contextCount(); }
    ObjectId objectCount() const { return m_factory.count(); }
    std::size_t threadCount() const { return m_windows.threadCount(); }

private:
    /// Lists that call each other can stand for any amount of work.
    static constexpr std::uint64_t listStepsPerCall = 10'000'000;

    const Function& prepare(const Call& call);
    void enter(ThreadId thread);
    const CallFacts& followInFull(const Call& call);
    void followInContext(const Call& call, CallFacts& facts, int listDepth);
    void followState(const Call& call, CallFacts& facts);
    static void addMeshToList(ListDetails& list, const Function& function);
    static void addToList(ListDetails& list, const Call& call, const Function& function);
    void defineList(const Call& call, CallFacts& facts);
    void callLists(const Call& call, CallFacts& facts, int listDepth);
    bool framesEndAtFlushes();

    InputFile m_trace;
    Depth m_depth;
    std::vector<const Function*> m_functions; ///< By ordinal
    ObjectFactory m_factory;
    WindowSystem m_windows{m_factory};
    ObjectTracker m_objects{m_factory};
    ProgramTracker m_programs;
    Observer m_listObserver;

    ThreadId m_thread = 0;
    ContextModel* m_context = nullptr;
    std::shared_ptr<ContextModel> m_released; ///< Outlives the call that releases it
    std::optional<bool> m_swaps;
    std::uint64_t m_listBudget = 0;
    CallFacts m_facts;
    CallFacts m_untrackedFacts;
};

/// The names in a glCallLists, before the list base is added.
std::vector<std::uint32_t> listNamesOf(const Call& call);

} // namespace framelane
