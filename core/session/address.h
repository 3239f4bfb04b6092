#pragma once

#include "core/base/file.h"

#include <vector>

namespace framelane {

/// The address of an engine on another machine. Several threads may read one at once.
struct RemoteAddress {
    enum class Scheme { Ssh, Tcp };

    Scheme scheme = Scheme::Ssh;
    std::string user; ///< The login name for ssh://, or the access token for tcp://
    std::string host;
    std::uint16_t port = 0; ///< 0 leaves the choice to ssh, or to listenOn()
    std::string folder; ///< Where the portable package was unpacked, from the login's home; empty to search the PATH

    /// Takes `ssh://[user@]host[:port][/folder]` or `tcp://[token@]127.0.0.1:port`. Throws an Error for anything else.
    static RemoteAddress parse(std::string_view url);

    /// The ssh command line that starts `framelane-cli serve` on the host.
    std::vector<std::string> sshCommand() const;

    enum class Lack { Missing, OtherVersion };

    /// Throws an Error with the command that copies this version of Framelane to the host, and its address there.
    [[noreturn]] void askForCopy(Lack lack) const;
};

/// Opens a TCP connection. Throws an Error for any address but a loopback one: between machines, ssh or `adb forward`
/// must carry the stream.
Descriptor connectTo(const RemoteAddress& address);

/// Opens a listening socket, also on a loopback address only. If the port is 0, the system picks one, which is stored
/// in `address`.
Descriptor listenOn(RemoteAddress& address);

} // namespace framelane
