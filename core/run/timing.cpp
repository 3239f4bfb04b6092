#include "core/run/timing.h"

#include <utility>

namespace framelane {
namespace {

constexpr std::pair<TimingMethod, std::string_view> timingMethodNames[] = {{TimingMethod::Auto, "auto"},
                                                                           {TimingMethod::Queries, "queries"},
                                                                           {TimingMethod::Tiled, "tiled"},
                                                                           {TimingMethod::Isolated, "isolated"}};

} // namespace

std::string_view nameOf(TimingMethod method)
{
    for (const auto& [each, name] : timingMethodNames) {
        if (each == method)
            return name;
    }
    return "auto"; // Only a damaged file holds any other value.
}

std::optional<TimingMethod> timingMethodNamed(std::string_view name)
{
    for (const auto& [method, each] : timingMethodNames) {
        if (each == name)
            return method;
    }
    return std::nullopt;
}

} // namespace framelane
