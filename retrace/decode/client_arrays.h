#pragma once

#include "core/gl/call_facts.h"

#include <map>

namespace framelane {

/// Checks that a draw stays within the client arrays that the tracer recorded for it. Used only on the thread that runs
/// the Batcher.
class ClientArrayCheck {
public:
    /// Must see, in order, every call that has a context, except those that isUntracked() covers. Returns false for a
    /// draw that would read past the end of an array.
    bool follow(const Call& call, const CallFacts& facts);

private:
    struct Array {
        ContextId context;
        Slot slot;
        std::uint64_t vertices; ///< How many the recorded data holds
    };

    void followRestart(const Call& call, const Function& function, ContextId context);
    /// How many elements of an array a draw reads: `vertices`, unless the array advances by instance.
    std::uint64_t elementsRead(const Array& array, const Call& call, const CallFacts& facts,
                               std::uint64_t vertices) const;
    /// One more than the highest vertex that a draw reads; 0 if that is unknown, as for indices in a buffer.
    static std::uint64_t verticesRead(const Call& call, const Function& function, const PrimitiveRestart& restart);

    std::vector<Array> m_fresh; ///< The arrays that were set since their context's last draw
    std::map<std::pair<ObjectId, std::uint32_t>, std::uint32_t> m_divisors; ///< By vertex array and index
    std::map<ContextId, PrimitiveRestart> m_restarts;
};

} // namespace framelane
