#pragma once

#include "core/gl/call_facts.h"
#include "core/run/samples.h"

#include <unordered_map>

namespace framelane {

/// Builds the outline of a CallBatch, which is everything that a profile shows of calls except their times: functions,
/// frames, passes, debug groups, shader programs and backtraces. Not synchronised: one thread at a time, which during a
/// replay is the decode thread.
class Outliner {
public:
    /// Records the contexts and shader programs that a call is the first to use. Call this before addDetails(), and
    /// also for calls that are not measured, so that ids are the same whichever frames are profiled. Only simple calls
    /// that the Tracker does not track may be left out.
    void noteNames(const CallFacts& facts, const ProgramInfoPtr& program);

    /// Appends a measured call to the outline.
    void add(CallBatch& outline, const Call& call, const CallFacts& facts)
    {
        if (!knows(*call.signature) || facts.frame != m_frame || !call.backtrace.empty()) [[unlikely]]
            addRareParts(outline, call, facts);
        addFunction(outline, *call.signature);
        outline.addSegment({call.number, 1, call.thread, facts.context ? facts.context->spec.id : 0});
    }

    /// Whether add() has seen a call of this function.
    bool knows(const FunctionSignature& signature) const
    {
        return signature.ordinal < m_functions.size() && m_functions[signature.ordinal];
    }

    /// A quicker form of add(), for a call that has no backtrace, starts no frame, and whose function the outliner
    /// knows(). The caller must also cover the call with CallBatch::addSegment().
    void addFunction(CallBatch& outline, const FunctionSignature& signature)
    {
        outline.functions.push_back(*m_functions[signature.ordinal]);
    }

    /// Adds the draw and the marks of the call that add() has just appended. `bytes` is the size of its upload or
    /// readback. A call that can have neither a draw nor a mark does not need this.
    void addDetails(CallBatch& outline, const Call& call, const CallFacts& facts, ProgramId program,
                    std::uint64_t bytes);

    /// A function's index in the run. A function that is new gets the next index.
    FunctionIndex indexOf(const FunctionSignature& signature);

    /// Completes a batch: attaches the functions, labels, contexts, shader programs and backtraces that are new in it.
    void finish(CallBatch& outline) { outline.names = std::exchange(m_names, {}); }

    /// Makes the next call start a frame, and the next draw a pass. A loop needs this, since it may begin in mid-frame.
    void breakFrame();

private:
    void addRareParts(CallBatch& outline, const Call& call, const CallFacts& facts);
    void notePass(DrawNote& draw, const CallFacts& facts);
    /// If the call waits for a fence, returns the number of the call that made it.
    std::optional<CallNumber> followFences(const Call& call, const CallFacts& facts);
    LabelIndex labelOf(std::string_view text);

    NewNames m_names;
    std::vector<std::optional<FunctionIndex>> m_functions; ///< By FunctionSignature::ordinal
    FunctionIndex m_functionCount = 0;
    ProgramId m_programCount = 0;
    std::map<ContextId, std::uint64_t> m_programsInUse; ///< GL names
    std::optional<FrameNumber> m_frame;
    std::map<std::string, int> m_passesNamed; ///< How many of this frame's passes have had each name
    std::map<std::pair<bool, std::uint32_t>, CallNumber> m_fences; ///< By whether it is EGL's, and its id
    std::unordered_map<std::string, LabelIndex> m_labels;
    std::map<std::vector<const StackFrame*>, BacktraceId> m_backtraces;

    /// The RenderTarget::key of each context's open pass, or 0. The index is the ContextId less 1.
    std::vector<std::uint64_t> m_passKeys;
};

} // namespace framelane
