#pragma once

#include "core/base/types.h"
#include "core/run/column.h"

namespace framelane {

/// A summary of consecutive events (calls or draws): their total duration, and the longest of them.
struct Load {
    Nanoseconds busy = 0;
    Nanoseconds longest = unknown;
    std::size_t longestIndex = 0; ///< Among equally long events, the first

    void add(const Load& other)
    {
        busy += other.busy;
        if (other.longest > longest || (other.longest == longest && other.longestIndex < longestIndex)) {
            longest = other.longest;
            longestIndex = other.longestIndex;
        }
    }
    bool operator==(const Load&) const = default;
};

/// Summaries of a lane's events over blocks of 16, 256, … events, which give the Load of any range in O(log events).
/// The lane keeps the events, and supplies `durationOf(index)`; an unknown duration is ignored.
///
/// Not synchronised: it follows the rule of Column, in which it stores the summaries.
class Pyramid {
public:
    /// Call this after the events in [first, end) were added or changed. `count` is the number of events in the lane.
    void update(std::size_t first, std::size_t end, std::size_t count, const auto& durationOf)
    {
        for (std::size_t level = 0; count >= fanOut && first < end; ++level) {
            if (level == m_levels.size())
                m_levels.emplace_back();
            count /= fanOut;
            first /= fanOut;
            end = std::min((end + fanOut - 1) / fanOut, count);
            for (std::size_t block = first; block < end; ++block) {
                Load load;
                addItems(load, level, block * fanOut, (block + 1) * fanOut, durationOf);
                if (block == m_levels[level].size())
                    m_levels[level].append(load);
                else
                    m_levels[level].edit(block) = load;
            }
        }
    }

    /// Summarises the events in [first, end).
    Load load(std::size_t first, std::size_t end, const auto& durationOf) const
    {
        Load load;
        for (std::size_t level = 0; first < end; ++level) {
            const std::size_t firstBlock = (first + fanOut - 1) / fanOut;
            const std::size_t endBlock = end / fanOut;
            if (firstBlock >= endBlock) {
                addItems(load, level, first, end, durationOf);
                break;
            }
            addItems(load, level, first, firstBlock * fanOut, durationOf);
            addItems(load, level, endBlock * fanOut, end, durationOf);
            first = firstBlock;
            end = endBlock;
        }
        return load;
    }

private:
    /// Items in a block. A larger number saves memory, and makes a query visit more items at each level.
    static constexpr std::size_t fanOut = 16;

    /// Adds the items in [first, end) of a level to `load`. The items of level 0 are the events, and those of each
    /// higher level are the blocks of the level below.
    void addItems(Load& load, std::size_t level, std::size_t first, std::size_t end, const auto& durationOf) const
    {
        for (std::size_t index = first; index < end; ++index) {
            if (level > 0)
                load.add(m_levels[level - 1][index]);
            else if (const Nanoseconds duration = durationOf(index); duration != unknown)
                load.add({duration, duration, index});
        }
    }

    std::vector<Column<Load>> m_levels;
};

} // namespace framelane
