#include "core/base/number_set.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace framelane {

NumberSet NumberSet::parse(std::string_view text)
{
    std::vector<Range> parts;
    for (const std::string_view part : split(text, ',')) {
        const std::size_t dash = part.find('-');
        const auto first = parseNumber<std::uint64_t>(trimmed(part.substr(0, dash)));
        const auto last = dash == part.npos ? first : parseNumber<std::uint64_t>(trimmed(part.substr(dash + 1)));
        if (!first || !last || *first > *last)
            throw Error("\"{}\" is not a number or a rising range; write a set like 1,5,9-12", part);
        parts.push_back({*first, *last});
    }
    std::ranges::sort(parts, {}, &Range::first);

    NumberSet set;
    for (const Range& part : parts) {
        if (!set.empty() && (part.first == 0 || part.first - 1 <= set.last()))
            set.ranges.back().last = std::max(set.last(), part.last);
        else
            set.ranges.push_back(part);
    }
    return set;
}

void NumberSet::requireWithin(std::string_view what, std::uint64_t count, bool hasRest) const
{
    for (const Range& range : ranges) {
        if (range.first >= count + (hasRest ? 1 : 0))
            throw noSuch(what, range.first, count);
    }
}

std::string NumberSet::toText() const
{
    std::string text;
    for (const Range& range : ranges)
        text += fmt::format("{}{}", text.empty() ? "" : ",", range.first) +
                (range.last > range.first ? fmt::format("-{}", range.last) : "");
    return text;
}

bool NumberSet::contains(std::uint64_t number) const
{
    return !empty() && number <= last() && next(number) == number;
}

std::uint64_t NumberSet::next(std::uint64_t number) const
{
    const auto range = std::ranges::lower_bound(ranges, number, {}, &Range::last);
    return range == ranges.end() ? ~std::uint64_t{0} : std::max(range->first, number);
}

} // namespace framelane
