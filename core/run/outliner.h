#pragma once

#include "core/gl/call_facts.h"
#include "core/run/samples.h"

#include <unordered_map>

namespace framelane {

/// Writes down what a profile shows of each call besides its times: frames, passes, groups, programs, backtraces.
class Outliner {
public:
    /// Every call that is not plain comes here first, measured or not, so that names are the same for any range.
    void noteNames(const CallFacts& facts, const ProgramInfoPtr& program);

    void add(CallBatch& outline, const Call& call, const CallFacts& facts)
    {
        if (!knows(*call.signature) || facts.frame != m_frame || !call.backtrace.empty()) [[unlikely]]
            addRareParts(outline, call, facts);
        addFunction(outline, *call.signature);
        outline.addRun({call.number, 1, call.thread, facts.context ? facts.context->spec.id : 0});
    }

    bool knows(const FunctionSignature& signature) const
    {
        return signature.ordinal < m_functions.size() && m_functions[signature.ordinal];
    }

    /// With CallBatch::addRun() it stands for add(), for calls of functions that it knows(), with no backtrace, that
    /// start no frame.
    void addFunction(CallBatch& outline, const FunctionSignature& signature)
    {
        outline.functions.push_back(*m_functions[signature.ordinal]);
    }

    /// After add(), for a call that is not plain.
    void addDetails(CallBatch& outline, const Call& call, const CallFacts& facts, ProgramId program,
                    std::uint64_t bytes);

    /// Hands over the names that the batch is the first to need.
    void finish(CallBatch& outline) { outline.names = std::exchange(m_names, {}); }

    /// The next call starts a frame, as a loop's first does wherever it lies.
    void breakFrame();

private:
    void addRareParts(CallBatch& outline, const Call& call, const CallFacts& facts);
    void notePass(DrawNote& draw, const CallFacts& facts);
    LabelIndex labelOf(std::string_view text);

    NewNames m_names;
    std::vector<std::optional<FunctionIndex>> m_functions; ///< By ordinal
    FunctionIndex m_functionCount = 0;
    ProgramId m_programCount = 0;
    std::map<ContextId, std::uint64_t> m_programsInUse;
    std::optional<FrameNumber> m_frame;
    std::unordered_map<std::string, LabelIndex> m_labels;
    std::map<std::vector<const StackFrame*>, BacktraceId> m_backtraces;
    std::vector<std::uint64_t> m_passKeys; ///< By context id less 1; 0 where no pass is open
};

} // namespace framelane
