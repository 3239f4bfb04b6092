#pragma once

#include "core/trace/call.h"

#include <memory>
#include <unordered_map>

namespace framelane {

/// A trace's definitions of one kind, by id. Copies of a table share the definitions, which never change. Several
/// threads may read a table at once, as long as none adds to it.
template <typename T>
class DefinitionTable {
public:
    const T* find(std::uint64_t id) const
    {
        if (id < m_bySmallId.size()) [[likely]]
            return m_bySmallId[id];
        const auto found = m_byLargeId.find(id);
        return found == m_byLargeId.end() ? nullptr : found->second;
    }

    const T* add(std::shared_ptr<const T> definition)
    {
        const T* added = m_all.emplace_back(std::move(definition)).get();
        if (added->id < smallIds) {
            m_bySmallId.resize(std::max(m_bySmallId.size(), added->id + 1));
            m_bySmallId[added->id] = added;
        } else {
            m_byLargeId[added->id] = added;
        }
        return added;
    }

    std::size_t size() const { return m_all.size(); }

    /// A table of only the definitions that the stream spells out before `streamOffset`.
    DefinitionTable before(std::uint64_t streamOffset) const
    {
        DefinitionTable table;
        for (std::size_t i = 0; i < m_all.size() && m_all[i]->streamOffset < streamOffset; ++i)
            table.add(m_all[i]);
        return table;
    }

private:
    /// Ids below this index a vector, for speed. Larger ones go into a map, so that a huge id cannot use up memory.
    static constexpr std::uint64_t smallIds = 1 << 16;

    std::vector<std::shared_ptr<const T>> m_all;
    std::vector<const T*> m_bySmallId;
    std::unordered_map<std::uint64_t, const T*> m_byLargeId;
};

/// A trace's header, and everything that its stream has defined so far. A decoder needs these to read on.
struct Definitions {
    unsigned version = 0; ///< Of the trace format
    std::vector<std::pair<std::string, std::string>> properties;
    DefinitionTable<FunctionSignature> functions;
    DefinitionTable<NamedValues> enums;
    DefinitionTable<NamedValues> bitmasks;
    DefinitionTable<StructSignature> structs;
    DefinitionTable<StackFrame> stackFrames;

    /// The definitions as they were when a decoder reached `offset` in the stream. The stream spells out the later ones
    /// on first use, so a decoder that starts there must not know them yet.
    Definitions before(std::uint64_t offset) const
    {
        return {version,
                properties,
                functions.before(offset),
                enums.before(offset),
                bitmasks.before(offset),
                structs.before(offset),
                stackFrames.before(offset)};
    }
};

} // namespace framelane
