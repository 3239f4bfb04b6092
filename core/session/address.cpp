#include "core/session/address.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>

#include <algorithm>

namespace framelane {
namespace {

/// Whether the name of a user, a host or a folder is free of anything that ssh, or a shell started by the user's ssh
/// configuration, could take for an option or a command.
bool isSafeName(std::string_view name)
{
    const auto isSafe = [](unsigned char c) {
        return std::isalnum(c) || std::string_view("._-:@/").contains(static_cast<char>(c));
    };
    return !name.starts_with('-') && std::ranges::all_of(name, isSafe);
}

sockaddr_in loopbackAddress(const RemoteAddress& address)
{
    sockaddr_in result = {};
    result.sin_family = AF_INET;
    result.sin_port = htons(address.port);
    const std::string host = address.host == "localhost" ? "127.0.0.1" : address.host;
    if (inet_pton(AF_INET, host.c_str(), &result.sin_addr) != 1 || ntohl(result.sin_addr.s_addr) >> 24 != 127)
        throw Error("{} is not a loopback address; use 127.0.0.1, and forward the port with ssh or adb", address.host);
    return result;
}

Descriptor newSocket()
{
    Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    const int on = 1;
    setsockopt(socket.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    setsockopt(socket.number(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    return socket;
}

} // namespace

RemoteAddress RemoteAddress::parse(std::string_view url)
{
    const auto refuse = [&] {
        return Error("\"{}\" is neither ssh://[user@]host[:port][/folder] nor tcp://127.0.0.1:port", printable(url));
    };
    if (!url.starts_with("ssh://") && !url.starts_with("tcp://"))
        throw refuse();
    RemoteAddress address{url.starts_with("ssh") ? Scheme::Ssh : Scheme::Tcp};
    std::string_view rest = url.substr(6, url.size() - 6 - url.ends_with('/'));
    if (const std::size_t slash = rest.find('/'); slash != rest.npos) {
        address.folder = rest.substr(slash + 1);
        rest = rest.substr(0, slash);
    }
    if (const std::size_t at = rest.rfind('@'); at != rest.npos) {
        address.user = rest.substr(0, at);
        // In a URL, an @ within the user name is written as %40.
        for (std::size_t coded = 0; (coded = address.user.find("%40")) != std::string::npos;)
            address.user.replace(coded, 3, "@");
        rest.remove_prefix(at + 1);
    }
    if (const std::size_t colon = rest.rfind(':'); colon != rest.npos && !rest.ends_with(']')) {
        const auto port = parseNumber<std::uint16_t>(rest.substr(colon + 1));
        if (!port)
            throw refuse();
        address.port = *port;
        rest = rest.substr(0, colon);
    } else if (address.scheme == Scheme::Tcp) {
        throw refuse();
    }
    address.host = rest.starts_with('[') && rest.ends_with(']') ? rest.substr(1, rest.size() - 2) : rest;
    if (address.host.empty() || !isSafeName(address.host) || !isSafeName(address.user) || !isSafeName(address.folder) ||
        (address.scheme == Scheme::Tcp && !address.folder.empty()))
        throw refuse();
    if (address.scheme == Scheme::Tcp)
        loopbackAddress(address);
    return address;
}

std::vector<std::string> RemoteAddress::sshCommand() const
{
    // Both are in seconds, and trade how soon a dead link is noticed against patience with a slow one.
    constexpr const char* keepAlive = "ServerAliveInterval=15";
    constexpr const char* connectTimeout = "ConnectTimeout=60";
    std::vector<std::string> command = {"ssh", "-T", "-o", keepAlive, "-o", connectTimeout, "-o", "RemoteCommand=none"};
    if (!user.empty())
        command.insert(command.end(), {"-l", user});
    if (port != 0)
        command.insert(command.end(), {"-p", std::to_string(port)});
    command.insert(command.end(), {"--", host, (folder.empty() ? "" : folder + "/bin/") + "framelane-cli", "serve"});
    return command;
}

void RemoteAddress::askForCopy(Lack lack) const
{
    const std::string login =
        fmt::format("ssh://{}{}{}", user.empty() ? "" : user + '@', host.contains(":") ? '[' + host + ']' : host,
                    port ? fmt::format(":{}", port) : "");
    const std::string into = folder.empty() ? "framelane" : folder;
    const std::string copy =
        fmt::format("ssh {0} 'mkdir -p {1} && tar -xz -C {1}' < framelane-cli-{2}-$(ssh {0} uname -m).tar.gz", login,
                    into, FRAMELANE_VERSION);
    if (lack == Lack::Missing)
        throw Error("{} has no Framelane. Copy the portable package there, which `./dev portable` makes: {}; then use "
                    "the address {}",
                    host, copy, login + '/' + into);
    throw Error("{} has another version of Framelane. Copy the portable package there, which `./dev portable` makes: "
                "{}; then use the address {}",
                host, copy, login + '/' + into);
}

Descriptor connectTo(const RemoteAddress& address)
{
    const sockaddr_in target = loopbackAddress(address);
    Descriptor socket = newSocket();
    if (connect(socket.number(), reinterpret_cast<const sockaddr*>(&target), sizeof target) != 0)
        throw Error("cannot connect to {}:{}: {}", address.host, address.port, systemError());
    return socket;
}

Descriptor listenOn(RemoteAddress& address)
{
    constexpr int backlog = 8; // An engine has few clients, so few connections ever wait to be accepted.
    sockaddr_in local = loopbackAddress(address);
    socklen_t size = sizeof local;
    auto* generic = reinterpret_cast<sockaddr*>(&local);
    Descriptor socket = newSocket();
    if (bind(socket.number(), generic, size) != 0 || listen(socket.number(), backlog) != 0 ||
        getsockname(socket.number(), generic, &size) != 0)
        throw Error("cannot listen on {}:{}: {}", address.host, address.port, systemError());
    address.port = ntohs(local.sin_port);
    return socket;
}

} // namespace framelane
