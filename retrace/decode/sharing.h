#pragma once

#include "core/gl/call_facts.h"

namespace framelane {

/// Sorts the recorded threads into groups that have, so far, shared no objects and no surfaces with each other, and so
/// can replay in parallel. Used only on the thread that runs the Batcher.
class Sharing {
public:
    /// Must see, in order, every call that has a window operation.
    void follow(ThreadId thread, const WindowOp& op);

    /// The number of a thread's group, which is never 0.
    std::uint32_t groupOf(ThreadId thread) { return rootOf(nodeOf(Kind::Thread, thread)) + 1; }

    /// Whether the last follow() joined groups.
    bool joined() const { return m_joined; }

private:
    enum class Kind { Thread, ShareGroup, Surface };

    std::uint32_t nodeOf(Kind kind, std::uint32_t id);
    std::uint32_t rootOf(std::uint32_t node);

    // A union-find structure, in which each thread is joined with the share groups and surfaces that it has used.
    std::map<std::pair<Kind, std::uint32_t>, std::uint32_t> m_nodes;
    std::vector<std::uint32_t> m_parents;
    bool m_joined = false;
};

} // namespace framelane
