#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Follows shader sources into links, and tells what a draw runs.
class ProgramTracker {
public:
    /// For calls of the roles Compile and ProgramState, once their objects are known.
    static void follow(const Call& call, const CallFacts& facts);

    /// Null for work that runs no program, such as a clear. Ids are given in order of first use.
    ProgramInfoPtr programOf(const CallFacts& facts);

private:
    using Parts = std::vector<std::shared_ptr<ProgramInfo>>;

    ProgramInfoPtr combine(const ContextModel& context, const Object* pipeline);
    ProgramInfoPtr use(const std::shared_ptr<ProgramInfo>& info);

    std::map<std::pair<Parts, std::uint64_t>, std::shared_ptr<ProgramInfo>> m_combinations;
    ProgramId m_count = 0;
    std::uint32_t m_fixedFunctionCount = 0;
};

/// The text of a string argument, of which `length`, where it is not negative, counts.
std::string_view textOf(const Value& text, const Value& length);

} // namespace framelane
