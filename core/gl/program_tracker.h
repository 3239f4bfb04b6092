#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Follows shader sources through compiles and links, and tells which shader program a draw runs. Not synchronised: it
/// is used on the thread of its Tracker.
class ProgramTracker {
public:
    /// Applies a call of the role Compile or ProgramState. ObjectTracker must have filled in `facts.objects`.
    static void follow(const Call& call, const CallFacts& facts);

    /// The shader program that a draw or dispatch runs; null for any other call. Programs get their ids in the order in
    /// which this first returns them.
    ProgramInfoPtr programOf(const CallFacts& facts);

private:
    /// The program that supplies each stage of a pipeline, or each assembly stage; null for a stage that has none.
    using Parts = std::vector<std::shared_ptr<ProgramInfo>>;

    /// Describes what a draw runs when no linked program is in use: the stages of `pipeline` or, if that is null, the
    /// enabled assembly programs and fixed-function features.
    ProgramInfoPtr combine(const ContextModel& context, const Object* pipeline);
    ProgramInfoPtr withId(const std::shared_ptr<ProgramInfo>& info);

    /// What combine() has made, by the stages' programs and Switches::featureKey().
    std::map<std::pair<Parts, std::uint64_t>, std::shared_ptr<ProgramInfo>> m_combinations;
    ProgramId m_count = 0;
    std::uint32_t m_fixedFunctionCount = 0;
};

/// The text of a string argument, cut to the argument `length` unless that is negative or missing.
std::string_view textOf(const Value& text, const Value& length);

} // namespace framelane
