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

    /// How many elements of an array a draw reads: `vertices`, unless the array advances by instance.
    std::uint64_t elementsRead(const Array& array, const Call& call, const CallFacts& facts,
                               std::uint64_t vertices) const;
    /// One more than the highest vertex that a draw reads; 0 if that is unknown, as for indices in a buffer.
    std::uint64_t verticesRead(const Call& call, const Function& function) const;
    std::uint64_t highestIndex(std::string_view indices, std::int64_t count, GLenum type) const;

    std::vector<Array> m_fresh; ///< The arrays that were set since their context's last draw
    std::map<std::pair<ObjectId, std::uint32_t>, std::uint32_t> m_divisors; ///< By vertex array and index
    std::optional<std::uint32_t> m_restartIndex;
};

} // namespace framelane
