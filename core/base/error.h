#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace framelane {

/// A failure whose text is fit to show to the user as it is.
class Error : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...))
    {
    }
};

/// Unwinds a job whose result is no longer wanted.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace framelane
