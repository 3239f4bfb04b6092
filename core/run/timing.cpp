#include "core/run/timing.h"

#include <algorithm>

namespace framelane {
namespace {

constexpr std::string_view names[] = {"auto", "queries", "tiled", "isolated"};

} // namespace

std::string_view nameOf(TimingMethod method)
{
    return names[static_cast<std::size_t>(method) % std::size(names)];
}

std::optional<TimingMethod> timingMethodNamed(std::string_view name)
{
    const auto* found = std::ranges::find(names, name);
    return found == std::end(names) ? std::nullopt : std::optional(static_cast<TimingMethod>(found - names));
}

} // namespace framelane
