#pragma once

#include "core/base/buffer.h"
#include "core/base/file.h"
#include "core/session/messages.h"

#include <mutex>

namespace framelane {

/// Messages over a byte stream: each is a 32-bit length, the index of its type, and its fields.
class Channel {
public:
    /// The largest picture fits.
    static constexpr std::uint32_t largestMessage = 900 << 20;

    Channel(Descriptor input, Descriptor output) : m_input(std::move(input)), m_output(std::move(output)) {}

    /// Safe on several threads. False if the other end is gone.
    bool send(const Message& message);

    /// Nothing once the other end is gone. Throws an Error for what is not a message, or is longer than `limit`.
    std::optional<Message> receive(std::uint32_t limit = largestMessage);

    /// Makes a receive() that waits on a socket return.
    void shutDown();

private:
    bool read(void* into, std::size_t size);

    Descriptor m_input;
    Descriptor m_output;
    std::mutex m_sending;
    Buffer m_received;
};

} // namespace framelane
