#include "retrace/decode/sharing.h"

namespace framelane {

void Sharing::follow(ThreadId thread, const WindowOp& op)
{
    m_joined = false;
    if (op.kind != WindowOp::Kind::MakeCurrent && op.kind != WindowOp::Kind::Swap)
        return;
    const std::uint32_t root = rootOf(nodeOf(Kind::Thread, thread));
    for (const auto& [kind, id] : {std::pair{Kind::ShareGroup, op.context.shareGroup},
                                   {Kind::Surface, op.draw.id},
                                   {Kind::Surface, op.read.id}}) {
        if (id == 0)
            continue;
        const std::uint32_t other = rootOf(nodeOf(kind, id));
        m_joined |= other != root;
        m_parents[other] = root;
    }
}

std::uint32_t Sharing::nodeOf(Kind kind, std::uint32_t id)
{
    const auto [entry, isNew] = m_nodes.try_emplace({kind, id}, m_parents.size());
    if (isNew)
        m_parents.push_back(entry->second);
    return entry->second;
}

std::uint32_t Sharing::rootOf(std::uint32_t node)
{
    while (m_parents[node] != node)
        node = m_parents[node] = m_parents[m_parents[node]];
    return node;
}

} // namespace framelane
