#pragma once

#include "core/base/types.h"
#include "core/run/column.h"

namespace framelane {

/// Of a run of events: the time that they fill, and the first of the longest.
struct Load {
    Nanoseconds busy = 0;
    Nanoseconds longest = unknown;
    std::size_t longestIndex = 0;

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

/// Summaries of a lane over blocks of 16, 256, … events, which answer for any range in O(log events).
/// `durationOf(index)` is the lane's own; an unknown duration counts for nothing.
class Pyramid {
public:
    /// After events in [first, end) were added or changed, of `count` in all.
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
    static constexpr std::size_t fanOut = 16;

    /// The items of level 0 are the events.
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
