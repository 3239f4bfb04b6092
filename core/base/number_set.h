#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace framelane {

/// A set of frame or call numbers, written as `1,5,9-12`. Several threads may read one at once.
struct NumberSet {
    /// Both ends are included.
    struct Range {
        std::uint64_t first = 0;
        std::uint64_t last = 0;

        bool operator==(const Range&) const = default;
    };

    std::vector<Range> ranges; ///< Sorted, and not overlapping

    bool operator==(const NumberSet&) const = default;

    /// For text that is not a set, throws an Error that quotes the faulty part.
    static NumberSet parse(std::string_view text);
    static NumberSet of(std::uint64_t first, std::uint64_t last) { return {{{first, last}}}; }

    std::string toText() const;

    /// Throws an Error if any range lies wholly beyond the trace's `count` frames or calls. `what` is "frame" or
    /// "call". `hasRest` says that calls follow the last complete frame, and allows them as one more frame.
    void requireWithin(std::string_view what, std::uint64_t count, bool hasRest = false) const;

    bool empty() const { return ranges.empty(); }
    bool contains(std::uint64_t number) const;
    /// The least member that is not below `number`, or the largest 64-bit number if there is no such member.
    std::uint64_t next(std::uint64_t number) const;
    /// first() and last() need a set that is not empty.
    std::uint64_t first() const { return ranges.front().first; }
    std::uint64_t last() const { return ranges.back().last; }
};

} // namespace framelane
