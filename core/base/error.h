#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <utility>

namespace framelane {

/// A failure whose text is fit to show to the user as it is. Like the other exceptions here, it is immutable and may be
/// passed between threads.
class Error : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit Error(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...))
    {
    }
};

/// Thrown when a shader does not compile or link. The text ends with the driver's log.
class ShaderError : public Error {
public:
    using Error::Error;
};

/// Thrown to unwind a job whose result is no longer wanted.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// Thrown when the process that reads standard output has closed it, as `head` does once it has enough lines.
class OutputClosed : public std::runtime_error {
public:
    OutputClosed() : std::runtime_error("the reader of the output has gone") {}
};

/// The Error for a frame or call `number` beyond the `count` that the trace has. `what` is "frame" or "call".
inline Error noSuch(std::string_view what, std::uint64_t number, std::uint64_t count)
{
    return Error("there is no {} {}: the trace has {}, counted from 0", what, number, count);
}

} // namespace framelane
