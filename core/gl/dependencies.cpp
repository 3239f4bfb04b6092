#include "core/gl/dependencies.h"

#include <algorithm>

namespace framelane {

/// The state of one walk from the last call to the first. A cell is live at a position if some needed call reads it
/// after that position, before any overwrites it. A call is needed if it writes a live cell. Each sweep is local to one
/// call of neededBy(), and so to its thread.
class Dependencies::Sweep {
public:
    explicit Sweep(const Dependencies& all)
        : m_all(all), m_cells(all.m_ownerOfCell.size()), m_owners(all.m_owners.size())
    {
    }

    bool isNeeded(std::u32string_view ops) const
    {
        return std::ranges::any_of(ops, [this](std::uint32_t packed) {
            const std::uint32_t id = packed & idMask;
            switch (static_cast<Op>(packed >> opShift)) {
            case Op::Modify:
            case Op::Overwrite: {
                const Stamps& owner = m_owners[m_all.m_ownerOfCell[id]];
                return std::max(m_cells[id].read, owner.read) > std::max(m_cells[id].killed, owner.killed);
            }
            case Op::Wipe: return m_owners[id].read > m_owners[id].killed;
            case Op::Keep: return true;
            default: return false;
            }
        });
    }

    /// As apply(), but leaves out the parts (see markPartBoundary()) that write nothing live.
    void applyNeededParts(std::u32string_view ops)
    {
        for (bool isPart = false; !ops.empty(); isPart = !isPart) {
            const std::size_t start = ops.rfind(partBoundary) + 1;
            if (!isPart || isNeeded(ops.substr(start)))
                apply(ops.substr(start));
            ops = ops.substr(0, start > 0 ? start - 1 : 0);
        }
    }

    /// Steps back over a needed call: what it overwrites dies, and what it reads becomes live.
    void apply(std::u32string_view ops)
    {
        for (auto packed = ops.rbegin(); packed != ops.rend(); ++packed) {
            const std::uint32_t id = *packed & idMask;
            switch (static_cast<Op>(*packed >> opShift)) {
            case Op::Read: m_cells[id].read = ++m_clock; break;
            case Op::ReadAll: m_owners[id].read = ++m_clock; break;
            case Op::Overwrite: kill(id); break;
            case Op::Wipe: m_owners[id].killed = ++m_clock; break;
            default: break;
            }
        }
    }

    void kill(Cell cell) { m_cells[cell].killed = ++m_clock; }

private:
    /// When the sweep last met a read, and an overwrite or wipe. The higher stamp is the earlier in the trace.
    struct Stamps {
        std::uint64_t read = 0;
        std::uint64_t killed = 0;
    };

    const Dependencies& m_all;
    std::vector<Stamps> m_cells, m_owners;
    std::uint64_t m_clock = 0;
};

std::size_t Dependencies::CellHash::operator()(const std::pair<Owner, std::uint64_t>& key) const
{
    return keyOf(key.first, key.second);
}

Dependencies::Owner Dependencies::owner(std::uint64_t key)
{
    return m_owners.try_emplace({0, key}, m_owners.size()).first->second;
}

Dependencies::Cell Dependencies::cell(Owner owner, std::uint64_t key)
{
    const auto [entry, isNew] = m_cells.try_emplace({owner, key}, m_cells.size());
    if (isNew)
        m_ownerOfCell.push_back(owner);
    return entry->second;
}

Dependencies::Step Dependencies::commit()
{
    const auto [entry, isNew] = m_stepOfHash.try_emplace(std::hash<std::u32string>()(m_pendingOps), m_opsOfStep.size());
    const bool known = !isNew && m_opsOfStep[entry->second] == m_pendingOps;
    m_steps.push_back(known ? entry->second : m_opsOfStep.size());
    if (!known)
        m_opsOfStep.push_back(m_pendingOps);
    m_pendingOps.clear();
    return m_steps.back();
}

void Dependencies::addUnknownFuture()
{
    for (Owner each = 0; each < m_owners.size(); ++each)
        readAll(each);
    keep();
    commit();
}

void Dependencies::forEachWrite(std::size_t position,
                                const std::function<void(Owner, std::optional<Cell>)>& visit) const
{
    for (const std::uint32_t packed : m_opsOfStep[m_steps[position]]) {
        const std::uint32_t id = packed & idMask;
        switch (static_cast<Op>(packed >> opShift)) {
        case Op::Overwrite: visit(m_ownerOfCell[id], id); break;
        case Op::Modify: visit(m_ownerOfCell[id], std::nullopt); break;
        case Op::Wipe: visit(id, std::nullopt); break;
        default: break;
        }
    }
}

std::vector<bool> Dependencies::neededBy(const std::vector<bool>& chosen, std::span<const Cell> forgotten,
                                         std::span<const std::size_t> forgottenAt) const
{
    std::vector<bool> needed = chosen;
    // A call that follows() a needed call lies after it, where the sweep has already been. Finding what that companion
    // needs in turn takes another sweep.
    for (bool grew = true; grew;) {
        Sweep sweep(*this);
        // Only a needed call makes cells live, and each starts a new epoch. A step that was found unneeded therefore
        // stays so for the rest of the epoch, and is not checked again.
        std::vector<std::size_t> foundDeadAt(m_opsOfStep.size());
        std::size_t epoch = 1;
        auto nextForgetting = forgottenAt.rbegin();
        for (std::size_t position = size(); position-- > 0;) {
            for (; nextForgetting != forgottenAt.rend() && *nextForgetting > position; ++nextForgetting)
                std::ranges::for_each(forgotten, [&](Cell cell) { sweep.kill(cell); });
            const Step step = m_steps[position];
            if (!needed[position] && (foundDeadAt[step] == epoch || !sweep.isNeeded(m_opsOfStep[step]))) {
                foundDeadAt[step] = epoch;
                continue;
            }
            needed[position] = true;
            ++epoch;
            if (chosen[position])
                sweep.apply(m_opsOfStep[step]);
            else
                sweep.applyNeededParts(m_opsOfStep[step]);
        }
        grew = false;
        for (const auto& [first, second] : m_companions) {
            if (needed[first] && !needed[second])
                grew = needed[second] = true;
        }
    }
    return needed;
}

} // namespace framelane
