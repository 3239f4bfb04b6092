#include "core/session/channel.h"

#include "core/base/archive.h"

#include <sys/socket.h>
#include <unistd.h>

namespace framelane {
namespace {

template <std::size_t... Index>
Message messageOfType(std::size_t type, std::index_sequence<Index...>)
{
    std::optional<Message> message;
    ((type == Index ? void(message.emplace(std::in_place_index<Index>)) : void()), ...);
    if (!message)
        throw Error("its type is unknown");
    return std::move(*message);
}

} // namespace

bool Channel::send(const Message& message)
{
    std::uint32_t length = 0;
    ArchiveWriter archive;
    archive(0U, 0U, 0U, 0U); // Room for the length
    std::visit([&](const auto& content) { archive(message.index(), content); }, message);
    const std::span<char> bytes = archive.bytes();
    if (bytes.size() > largestMessage)
        throw Error("a message of {} bytes is too large to send", bytes.size());
    length = bytes.size() - sizeof length;
    std::memcpy(bytes.data(), &length, sizeof length);

    const std::lock_guard lock(m_sending);
    return writeAll(m_output.number(), {bytes.data(), bytes.size()});
}

std::optional<Message> Channel::receive(std::uint32_t limit)
{
    std::uint32_t length = 0;
    if (!read(&length, sizeof length))
        return std::nullopt;
    if (length > limit)
        throw Error("the other end does not speak Framelane's protocol");
    for (std::size_t done = 0; done < length;) {
        const std::size_t part = std::min(length - done, std::max<std::size_t>(done, 1 << 20));
        m_received.reserve(done + part);
        if (!read(m_received.data() + done, part))
            return std::nullopt;
        done += part;
    }
    try {
        ArchiveReader archive({m_received.chars(), length});
        std::size_t type = 0;
        archive(type);
        Message message = messageOfType(type, std::make_index_sequence<std::variant_size_v<Message>>());
        std::visit([&](auto& content) { archive(content); }, message);
        return message;
    } catch (const Error& error) {
        throw Error("the other end sent a faulty message: {}", error.what());
    }
}

void Channel::shutDown()
{
    shutdown(m_input.number(), SHUT_RDWR);
}

bool Channel::read(void* into, std::size_t size)
{
    for (std::size_t done = 0; done < size;) {
        const ssize_t got = ::read(m_input.number(), static_cast<char*>(into) + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(got, 0);
    }
    return true;
}

} // namespace framelane
