#include "core/gl/dependencies.h"

#include <algorithm>

namespace framelane {

/// One pass from the last call to the first. A cell is live if it was read later than it was overwritten.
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

    void applyNeededParts(std::u32string_view ops)
    {
        for (bool isPart = false; !ops.empty(); isPart = !isPart) {
            const std::size_t start = ops.rfind(partBound) + 1;
            if (!isPart || isNeeded(ops.substr(start)))
                apply(ops.substr(start));
            ops = ops.substr(0, start > 0 ? start - 1 : 0);
        }
    }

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
    static constexpr std::uint32_t idMask = (1U << opShift) - 1;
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
    const auto [entry, isNew] = m_stepOfHash.try_emplace(std::hash<std::u32string>()(m_open), m_lists.size());
    const bool known = !isNew && m_lists[entry->second] == m_open;
    m_steps.push_back(known ? entry->second : m_lists.size());
    if (!known)
        m_lists.push_back(m_open);
    m_open.clear();
    return m_steps.back();
}

std::vector<bool> Dependencies::neededBy(const std::vector<bool>& chosen, std::span<const Cell> forgotten,
                                         std::span<const std::size_t> forgottenAt) const
{
    std::vector<bool> needed = chosen;
    // A companion lies after its call, where the sweep has been already; what it needs in turn takes another.
    for (bool grew = true; grew;) {
        Sweep sweep(*this);
        std::vector<std::size_t> foundDeadAt(m_lists.size()); // Nothing changes between two needed calls.
        std::size_t epoch = 1;
        auto nextForgetting = forgottenAt.rbegin();
        for (std::size_t position = size(); position-- > 0;) {
            for (; nextForgetting != forgottenAt.rend() && *nextForgetting > position; ++nextForgetting)
                std::ranges::for_each(forgotten, [&](Cell cell) { sweep.kill(cell); });
            const Step step = m_steps[position];
            if (!needed[position] && (foundDeadAt[step] == epoch || !sweep.isNeeded(m_lists[step]))) {
                foundDeadAt[step] = epoch;
                continue;
            }
            needed[position] = true;
            ++epoch;
            chosen[position] ? sweep.apply(m_lists[step]) : sweep.applyNeededParts(m_lists[step]);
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
