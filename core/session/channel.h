#pragma once

#include "core/base/buffer.h"
#include "core/base/file.h"
#include "core/session/messages.h"

#include <chrono>
#include <mutex>

namespace framelane {

/// Raise this for any change after which an old and a new end can no longer work together. A new field that the other
/// end may ignore does not need a new version.
constexpr std::uint32_t protocolVersion = 7;

/// Carries messages between a client and an engine over a byte stream. Each direction starts with the announcement, a
/// line that names the protocol and its version. After that, each message is a 32-bit length and an Envelope of
/// protocol.proto.
///
/// Any thread may call send() and shutDown(); everything else is for one thread at a time.
class Channel {
public:
    /// In bytes. It leaves room for a picture of the largest surface, 16,384 pixels a side, which takes 768 MiB.
    static constexpr std::uint32_t largestMessage = 900 << 20;

    Channel(Descriptor input, Descriptor output) : m_input(std::move(input)), m_output(std::move(output)) {}

    /// Sends the announcement, which must precede every message.
    void announce(std::uint32_t version = protocolVersion);

    /// Reads the other end's announcement and returns its version, or nothing if the other end is gone. About
    /// `mostSkipped` bytes of other text, such as a login script prints, may come first; more than that throws an
    /// Error.
    std::optional<std::uint32_t> awaitAnnouncement(std::size_t mostSkipped);

    /// Returns false if the other end is gone.
    bool send(const Message& message);

    /// Waits for the next message. Returns nothing once the other end is gone. Throws an Error if the bytes are not a
    /// message, or the message is longer than `limit` bytes.
    std::optional<Message> receive(std::uint32_t limit = largestMessage);

    /// From now on, the other end counts as gone if a read or a write makes no progress for `longest`. This works only
    /// on sockets.
    void limitSilence(std::chrono::seconds longest);

    /// Whether the last read failed because the time of limitSilence() ran out.
    bool hasStalled() const { return m_hasStalled; }

    /// Shuts the input socket down in both directions, which makes a waiting receive() return.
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
