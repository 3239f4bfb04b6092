#pragma once

#include "core/base/types.h"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace framelane {

/// Splits at every separator. Empty parts are kept, so the result always has at least one part.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trimmed(std::string_view text);

/// The last part of a path from a trace, which may have been recorded on Windows.
inline std::string_view lastPathPart(std::string_view path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

/// Drops the UTF-8 byte order mark with which editors on Windows start a file.
inline std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
}

/// Returns nothing unless the whole of `text` is one number that fits the type.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Three significant digits and a unit, as in "1.92 ms". A negative duration gives "unknown".
std::string formatDuration(Nanoseconds duration);

/// Formats a bound or a margin: rounded up to two significant digits, with no trailing zeros after the decimal point,
/// as in "1 µs".
std::string formatRoundDuration(Nanoseconds duration);

std::string formatBytes(std::uint64_t bytes);

/// Escapes the control characters with which text from a trace could drive a terminal, and bytes that are not UTF-8.
/// Line breaks and tabs are kept.
std::string printable(std::string_view text);

/// Like printable(), but also escapes line breaks and tabs, so that a name or a label stays on one line.
std::string printableLine(std::string_view text);

/// The length in bytes of the longest prefix of `text` that is valid UTF-8.
std::size_t validUtf8Length(std::string_view text);

/// Throws an Error if `start`, the first bytes of the file called `name`, has a UTF-16 byte order mark.
void refuseUtf16(std::string_view start, std::string_view name);

} // namespace framelane
