#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace framelane {

/// What each call of a trace reads and writes, as abstract cells of state, and so which calls others need.
/// It knows nothing of GL. Calls that do the same share one list, so a call costs four bytes.
class Dependencies {
public:
    /// Cells are grouped by owner, so that all of an object's can be read or wiped at once.
    using Owner = std::uint32_t;
    using Cell = std::uint32_t;
    using Step = std::uint32_t;

    Owner owner(std::uint64_t key);
    Cell cell(Owner owner, std::uint64_t key);

    /// These describe the next call, in the order in which it does them.
    void read(Cell cell) { add(Op::Read, cell); }
    void readAll(Owner owner) { add(Op::ReadAll, owner); }
    void modify(Cell cell) { add(Op::Modify, cell); } ///< Part of the old value stays
    void overwrite(Cell cell) { add(Op::Overwrite, cell); }
    void wipe(Owner owner) { add(Op::Wipe, owner); }
    void keep() { add(Op::Keep, 0); }

    /// Goes before and after a part of the call, such as one draw of a display list, whose reads count only if what
    /// it writes is needed. The part must do no harm when it runs without them.
    void boundPart() { add(Op::Bound, 0); }

    /// The next call is needed whenever an earlier one is, as a pop is by its push.
    void follows(std::size_t position) { m_companions.emplace_back(position, size()); }

    /// Ends the description. The step can be repeated for a call that does the same.
    Step commit();
    void repeat(Step step) { m_steps.push_back(step); }

    std::size_t size() const { return m_steps.size(); }

    /// The `chosen` calls, and all that they need. The `forgotten` cells are taken to hold nothing that matters
    /// before each of the positions `forgottenAt`, which are in order.
    std::vector<bool> neededBy(const std::vector<bool>& chosen, std::span<const Cell> forgotten = {},
                               std::span<const std::size_t> forgottenAt = {}) const;

private:
    enum class Op : std::uint32_t { Read, ReadAll, Modify, Overwrite, Wipe, Keep, Bound };
    static constexpr unsigned opShift = 29;
    static constexpr char32_t partBound = static_cast<std::uint32_t>(Op::Bound) << opShift;
    class Sweep;

    struct CellHash {
        std::size_t operator()(const std::pair<Owner, std::uint64_t>& key) const;
    };

    void add(Op op, std::uint32_t id)
    {
        m_open += static_cast<char32_t>(static_cast<std::uint32_t>(op) << opShift | id);
    }

    tsl::robin_map<std::pair<Owner, std::uint64_t>, std::uint32_t, CellHash> m_owners, m_cells;
    std::vector<Owner> m_ownerOfCell;
    std::u32string m_open;
    std::vector<std::u32string> m_lists;
    tsl::robin_map<std::size_t, Step> m_stepOfHash;
    std::vector<Step> m_steps;
    std::vector<std::pair<std::size_t, std::size_t>> m_companions;
};

/// Combines the parts of a key.
template <typename... Parts>
constexpr std::uint64_t keyOf(Parts... parts)
{
    std::uint64_t key = 0x6a09e667f3bcc908;
    ((key = (key ^ static_cast<std::uint64_t>(parts)) * 0x9e3779b97f4a7c15, key ^= key >> 32), ...);
    return key;
}

} // namespace framelane
