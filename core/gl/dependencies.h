#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace framelane {

/// Records what each call of a trace reads and writes, and from that finds the earlier calls that a call needs. It
/// knows nothing of GL: state is a set of abstract cells, to which Effects gives a meaning. Calls that read and write
/// the same cells share one list of operations, so each costs only four bytes.
///
/// One thread describes the calls. After that, several threads may call neededBy() at once.
class Dependencies {
public:
    /// A group of cells that can be read or wiped at once, such as all the state of one object.
    using Owner = std::uint32_t;
    /// One piece of state.
    using Cell = std::uint32_t;
    /// Identifies a list of operations, which all calls with the same reads and writes share.
    using Step = std::uint32_t;

    /// These two give the same id for the same arguments, and make a new one on first use. keyOf() makes keys.
    Owner owner(std::uint64_t key);
    Cell cell(Owner owner, std::uint64_t key);

    /// These describe the next call. Use them in the order in which that call reads and writes.
    void read(Cell cell) { add(Op::Read, cell); }
    void readAll(Owner owner) { add(Op::ReadAll, owner); }
    void modify(Cell cell) { add(Op::Modify, cell); } ///< Writes, but part of the old value stays
    void overwrite(Cell cell) { add(Op::Overwrite, cell); }
    void wipe(Owner owner) { add(Op::Wipe, owner); } ///< Overwrites all of the owner's cells
    void keep() { add(Op::Keep, 0); }                ///< Makes the call needed, whatever it writes

    /// Marks the start, and then the end, of a part of the next call, such as one draw of a display list. The part's
    /// reads count only if what the part writes is needed. The part is still replayed with the rest of the call, so it
    /// must do no harm when the state that it reads was never set.
    void markPartBoundary() { add(Op::PartBoundary, 0); }

    /// Makes the next call needed whenever the earlier call at `position` is, as a push needs its pop.
    void follows(std::size_t position) { m_companions.emplace_back(position, size()); }

    /// Ends the description of a call. The result can be given to repeat() for a later call that does the same.
    Step commit();
    void repeat(Step step) { m_steps.push_back(step); }

    /// Adds a call that stands for all that may follow: it reads every cell.
    void addUnknownFuture();

    /// Calls `visit(owner, cell)` for each write of the call at a position. The cell is empty unless it is overwritten.
    void forEachWrite(std::size_t position, const std::function<void(Owner, std::optional<Cell>)>& visit) const;

    /// The number of calls so far, which is also the position of the next call.
    std::size_t size() const { return m_steps.size(); }

    /// Says for each position whether the call is `chosen`, or is needed by a chosen call, directly or not. At each of
    /// the positions `forgottenAt`, which must ascend, the values that earlier calls left in the `forgotten` cells are
    /// taken not to matter.
    std::vector<bool> neededBy(const std::vector<bool>& chosen, std::span<const Cell> forgotten = {},
                               std::span<const std::size_t> forgottenAt = {}) const;

private:
    enum class Op : std::uint32_t { Read, ReadAll, Modify, Overwrite, Wipe, Keep, PartBoundary };
    /// An operation is packed into 32 bits: the Op in the top three, and the cell or owner below them. A list of
    /// operations is a u32string, which can be hashed and searched.
    static constexpr unsigned opShift = 29;
    static constexpr std::uint32_t idMask = (1U << opShift) - 1;
    static constexpr char32_t partBoundary = static_cast<std::uint32_t>(Op::PartBoundary) << opShift;
    class Sweep;

    struct CellHash {
        std::size_t operator()(const std::pair<Owner, std::uint64_t>& key) const;
    };

    void add(Op op, std::uint32_t id)
    {
        m_pendingOps += static_cast<char32_t>(static_cast<std::uint32_t>(op) << opShift | id);
    }

    tsl::robin_map<std::pair<Owner, std::uint64_t>, std::uint32_t, CellHash> m_owners, m_cells;
    std::vector<Owner> m_ownerOfCell;
    std::u32string m_pendingOps; ///< Of the call that is being described
    std::vector<std::u32string> m_opsOfStep;
    tsl::robin_map<std::size_t, Step> m_stepOfHash;
    std::vector<Step> m_steps; ///< By position
    /// From follows(): the earlier position, and the later.
    std::vector<std::pair<std::size_t, std::size_t>> m_companions;
};

/// Hashes integers and enumerators into a key. Keys are wide enough that nothing checks for collisions.
template <typename... Parts>
constexpr std::uint64_t keyOf(Parts... parts)
{
    std::uint64_t key = 0x6a09e667f3bcc908;
    ((key = (key ^ static_cast<std::uint64_t>(parts)) * 0x9e3779b97f4a7c15, key ^= key >> 32), ...);
    return key;
}

} // namespace framelane
