#pragma once

#include "core/gl/call_facts.h"
#include "core/gl/dependencies.h"

namespace framelane {

/// Finds redundant calls: those that set state or upload data to what it already is. In doubt, a call is not taken for
/// redundant. Not synchronised: one thread at a time.
class RepeatFinder {
public:
    explicit RepeatFinder(const Dependencies& dependencies) : m_dependencies(dependencies) {}

    /// Takes every call from some point on, straight after it has been described to the Dependencies. Returns whether
    /// it sets state to what it is, or uploads the bytes that the object got last.
    bool isRepeat(const Call& call, const CallFacts& facts);

    /// Takes a call that a display list executes.
    void noteListEntry(const CallFacts& facts);

private:
    bool repeatsState(const Call& call, const CallFacts& facts);
    bool repeatsUpload(const Call& call, const CallFacts& facts);

    /// Notes a key's value, and returns whether it had that value before.
    bool remember(std::uint64_t key, std::uint64_t value);

    const Dependencies& m_dependencies;
    tsl::robin_map<std::uint64_t, std::uint64_t> m_values;        ///< Hashes of the calls that last set state
    tsl::robin_map<Dependencies::Owner, std::uint64_t> m_uploads; ///< The same for contents; 0 if no upload wrote last
};

} // namespace framelane
