#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Finds which threads have, so far, shared no objects and no windows.
class Sharing {
public:
    /// For a call with a window operation.
    void follow(ThreadId thread, const WindowOp& op);

    /// Never 0.
    std::uint32_t groupOf(ThreadId thread) { return rootOf(nodeOf(Kind::Thread, thread)) + 1; }

    /// Whether the last follow() joined groups.
    bool joined() const { return m_joined; }

private:
    enum class Kind { Thread, ShareGroup, Surface };

    std::uint32_t nodeOf(Kind kind, std::uint32_t id);
    std::uint32_t rootOf(std::uint32_t node);

    std::map<std::pair<Kind, std::uint32_t>, std::uint32_t> m_nodes;
    std::vector<std::uint32_t> m_parents;
    bool m_joined = false;
};

} // namespace framelane
