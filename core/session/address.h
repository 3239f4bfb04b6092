#pragma once

#include "core/base/file.h"

#include <vector>

namespace framelane {

/// Where an engine on another machine is reached.
struct RemoteAddress {
    enum class Scheme { Ssh, Tcp };

    Scheme scheme = Scheme::Ssh;
    std::string user; ///< For tcp://, the token
    std::string host;
    std::uint16_t port = 0;

    /// Takes `ssh://[user@]host[:port]` or `tcp://[token@]127.0.0.1:port`. Throws an Error for anything else.
    static RemoteAddress parse(std::string_view url);

    /// Starts `framelane-cli serve` there.
    std::vector<std::string> sshCommand() const;
};

/// Both refuse any address but a loopback one: ssh or `adb forward` carries the stream between machines.
Descriptor connectTo(const RemoteAddress& address);

/// Port 0 is replaced with the one that the system gave.
Descriptor listenOn(RemoteAddress& address);

} // namespace framelane
