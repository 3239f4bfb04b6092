#include "core/session/channel.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/session/encoding.h"

#include <cstring>
#include <sys/socket.h>
#include <unistd.h>

namespace framelane {
namespace {

constexpr std::string_view announcement = "Framelane protocol ";

} // namespace

void Channel::announce(std::uint32_t version)
{
    writeAll(m_output.number(), fmt::format("{}{}\n", announcement, version));
}

std::optional<std::uint32_t> Channel::awaitAnnouncement(std::size_t mostSkipped)
{
    constexpr std::size_t longestLine = 32; // Enough for the announcement with any 32-bit version.
    std::string line;
    for (std::size_t count = 0; count < mostSkipped + longestLine; ++count) {
        char next = 0;
        if (!read(&next, 1))
            return std::nullopt;
        if (next != '\n') {
            line += next;
            continue;
        }
        const std::size_t at = line.rfind(announcement);
        if (const auto version =
                at == line.npos ? std::nullopt : parseNumber<std::uint32_t>(line.substr(at + announcement.size())))
            return version;
        line.clear();
    }
    throw Error("the other end does not speak Framelane's protocol");
}

bool Channel::send(const Message& message)
{
    std::uint32_t length = 0;
    std::string bytes(sizeof length, '\0');
    encode(message, bytes);
    if (bytes.size() > largestMessage)
        throw Error("a message of {} bytes is too large to send", bytes.size());
    length = bytes.size() - sizeof length;
    std::memcpy(bytes.data(), &length, sizeof length);

    const std::lock_guard lock(m_sending);
    return writeAll(m_output.number(), bytes);
}

std::optional<Message> Channel::receive(std::uint32_t limit)
{
    std::uint32_t length = 0;
    if (!read(&length, sizeof length))
        return std::nullopt;
    if (length > limit)
        throw Error("the other end does not speak Framelane's protocol");
    // The length may be false, so the buffer doubles as the bytes arrive. Its first size trades the memory that a false
    // length wastes against reallocations for a real message.
    constexpr std::size_t firstPartSize = 1 << 20;
    for (std::size_t done = 0; done < length;) {
        const std::size_t part = std::min(length - done, std::max(done, firstPartSize));
        m_received.reserve(done + part);
        if (!read(m_received.data() + done, part))
            return std::nullopt;
        done += part;
    }
    try {
        return decode({m_received.chars(), length});
    } catch (const Error& error) {
        throw Error("the other end sent a faulty message: {}", error.what());
    }
}

void Channel::limitSilence(std::chrono::seconds longest)
{
    const timeval time{.tv_sec = longest.count(), .tv_usec = 0};
    setsockopt(m_input.number(), SOL_SOCKET, SO_RCVTIMEO, &time, sizeof time);
    setsockopt(m_output.number(), SOL_SOCKET, SO_SNDTIMEO, &time, sizeof time);
}

void Channel::shutDown()
{
    shutdown(m_input.number(), SHUT_RDWR);
}

bool Channel::read(void* into, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t got = ::read(m_input.number(), static_cast<char*>(into) + done, size - done);
        m_hasStalled = got < 0 && errno == EAGAIN;
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(got, 0);
    }
    return true;
}

} // namespace framelane
