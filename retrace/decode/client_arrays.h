#pragma once

#include "core/gl/call_facts.h"

#include <map>

namespace framelane {

/// Checks that a draw stays within the client arrays that the tracer recorded for it.
class ClientArrayCheck {
public:
    /// Takes every call that is not plain. False for a draw that would read past an array.
    bool follow(const Call& call, const CallFacts& facts);

private:
    struct Array {
        ContextId context;
        Slot slot;
        std::uint64_t vertices;
    };

    std::uint64_t elementsRead(const Array& array, const Call& call, const CallFacts& facts,
                               std::uint64_t vertices) const;
    std::uint64_t verticesRead(const Call& call, const Function& function) const;
    std::uint64_t highestIndex(std::string_view indices, std::int64_t count, GLenum type) const;

    std::vector<Array> m_fresh;                                             ///< Set since their context's last draw
    std::map<std::pair<ObjectId, std::uint32_t>, std::uint32_t> m_divisors; ///< By vertex array and index
    std::optional<std::uint32_t> m_restartIndex;
};

} // namespace framelane
