#include "core/base/text.h"

#include "core/base/error.h"

#include <fmt/core.h>

#include <span>
#include <utf8.h>

namespace framelane {
namespace {

/// Formats `amount` to three significant digits. Each of `units` is `step` times the one before it. The thresholds are
/// where rounding would produce a fourth digit.
std::string withUnit(double amount, double step, std::span<const char* const> units)
{
    std::size_t unit = 0;
    for (; amount >= 999.5 && unit + 1 < units.size(); ++unit)
        amount /= step;
    const int decimals = unit == 0 || amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2;
    return fmt::format("{:.{}f} {}", amount, decimals, units[unit]);
}

} // namespace

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != text.npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    return first == text.npos ? std::string_view() : text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string formatDuration(Nanoseconds duration)
{
    static constexpr const char* units[] = {"ns", "µs", "ms", "s"};
    return duration < 0 ? "unknown" : withUnit(static_cast<double>(duration), 1000, units);
}

std::string formatRoundDuration(Nanoseconds duration)
{
    Nanoseconds step = 1;
    while (duration / step >= 100)
        step *= 10;
    std::string text = formatDuration((duration + step - 1) / step * step);
    const std::size_t unit = text.find(' ');
    if (!text.contains("."))
        return text;
    const std::size_t lastDigit = text.find_last_not_of('0', unit - 1);
    return text.substr(0, text[lastDigit] == '.' ? lastDigit : lastDigit + 1) + text.substr(unit);
}

std::string formatBytes(std::uint64_t bytes)
{
    static constexpr const char* units[] = {"bytes", "KiB", "MiB", "GiB"};
    return withUnit(static_cast<double>(bytes), 1024, units);
}

std::string printable(std::string_view text)
{
    std::string result;
    std::size_t invalid = 0; // The index of the next byte that is not valid UTF-8.
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i == 0 || i > invalid)
            invalid = i + validUtf8Length(text.substr(i));
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool endsLine = byte == '\n' || text.substr(i).starts_with("\r\n");
        // U+0080 to U+009F, which UTF-8 encodes as 0xc2 and a byte below 0xa0, are control characters too.
        if (i < invalid && byte == 0xc2 && static_cast<unsigned char>(text[i + 1]) < 0xa0)
            result += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[++i]));
        else if (i == invalid || (byte < ' ' && byte != '\t' && !endsLine) || byte == 0x7f)
            result += fmt::format("\\x{:02x}", byte);
        else
            result += text[i];
    }
    return result;
}

std::string printableLine(std::string_view text)
{
    std::string line;
    for (const char c : printable(text)) {
        switch (c) {
        case '\n': line += "\\n"; break;
        case '\r': line += "\\r"; break;
        case '\t': line += "\\t"; break;
        default: line += c;
        }
    }
    return line;
}

std::size_t validUtf8Length(std::string_view text)
{
    return utf8::find_invalid(text.begin(), text.end()) - text.begin();
}

void refuseUtf16(std::string_view start, std::string_view name)
{
    if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff"))
        throw Error("{} is text in UTF-16; save it as UTF-8 (in PowerShell: Out-File -Encoding utf8)", name);
}

} // namespace framelane
