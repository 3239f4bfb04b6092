#pragma once

#include "core/session/address.h"
#include "core/session/channel.h"

namespace framelane {

struct ServerOptions {
    Path trace;        ///< Given by whoever started the server; a client can only send one
    std::string token; ///< If set, a client must know it, and may not point the driver at files
};

/// Answers one client until it goes.
void serve(Channel& channel, const ServerOptions& options);

/// Prints the address with a new token, and serves each client in a process of its own, until killed.
[[noreturn]] void listenForClients(RemoteAddress address);

} // namespace framelane
