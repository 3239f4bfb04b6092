#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace framelane {

/// A set of frames or calls, written as `1,5,9-12`.
struct NumberSet {
    struct Range {
        std::uint64_t first = 0;
        std::uint64_t last = 0;

        bool operator==(const Range&) const = default;
    };

    std::vector<Range> ranges; ///< Sorted, and apart from each other

    /// Throws an Error that quotes the faulty part.
    static NumberSet parse(std::string_view text);
    static NumberSet of(std::uint64_t first, std::uint64_t last) { return {{{first, last}}}; }

    std::string toText() const;

    /// Throws an Error if a part of it lies wholly beyond the `count` frames or calls that there are.
    /// With `hasRest`, the calls after the last whole frame make one more.
    void requireWithin(std::string_view what, std::uint64_t count, bool hasRest = false) const;

    bool empty() const { return ranges.empty(); }
    bool contains(std::uint64_t number) const;
    /// The least member that is not below `number`; the largest number of all if there is none.
    std::uint64_t next(std::uint64_t number) const;
    std::uint64_t first() const { return ranges.front().first; }
    std::uint64_t last() const { return ranges.back().last; }
};

} // namespace framelane
