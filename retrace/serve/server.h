#pragma once

#include "core/session/address.h"
#include "core/session/channel.h"

namespace framelane {

/// What the engine is told on its command line, and a client cannot change.
struct ServerOptions {
    Path trace; ///< The trace to replay. If empty, the client sends one; a client can never name a file

    /// If set, a client must present it, and may not set environment variables that can name files.
    std::string token;
};

/// Runs the engine: answers one client's requests, on the calling thread, until the client disconnects.
void serve(Channel& channel, const ServerOptions& options);

/// Prints the address with a new token, and then serves each client in a separate process, until killed.
[[noreturn]] void listenForClients(RemoteAddress address);

} // namespace framelane
