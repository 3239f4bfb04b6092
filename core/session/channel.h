#pragma once

#include "core/base/buffer.h"
#include "core/base/file.h"
#include "core/session/messages.h"

#include <chrono>
#include <mutex>

namespace framelane {

/// Raise it when the two ends can no longer work together. A new field that the other end may ignore is no such change.
constexpr std::uint32_t protocolVersion = 4;

/// Messages over a byte stream. Each direction starts with a line that names the protocol and its version. After that,
/// each message is a 32-bit length and an Envelope of protocol.proto.
class Channel {
public:
    /// The largest picture fits.
    static constexpr std::uint32_t largestMessage = 900 << 20;

    Channel(Descriptor input, Descriptor output) : m_input(std::move(input)), m_output(std::move(output)) {}

    /// Sends the first line.
    void announce(std::uint32_t version = protocolVersion);

    /// Reads up to the other end's first line, past whatever a login script printed, and returns its version.
    /// Nothing once the other end is gone. Throws an Error if `mostSkipped` bytes come first.
    std::optional<std::uint32_t> awaitAnnouncement(std::size_t mostSkipped);

    /// Safe on several threads. False if the other end is gone.
    bool send(const Message& message);

    /// Nothing once the other end is gone. Throws an Error for what is not a message, or is longer than `limit`.
    std::optional<Message> receive(std::uint32_t limit = largestMessage);

    /// From now on the other end counts as gone once a socket has moved no byte for so long.
    void limitSilence(std::chrono::seconds longest);
    bool hasStalled() const { return m_hasStalled; }

    /// Makes a receive() that waits on a socket return.
    void shutDown();

private:
    bool read(void* into, std::size_t size);

    Descriptor m_input;
    Descriptor m_output;
    std::mutex m_sending;
    Buffer m_received;
    bool m_hasStalled = false;
};

} // namespace framelane
