#include "core/base/error.h"
#include "retrace/serve/server.h"

#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <random>

namespace framelane {

void listenForClients(RemoteAddress address)
{
    Descriptor listener = listenOn(address);
    std::random_device random("/dev/urandom");
    const ServerOptions options{.token =
                                    fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random())};
    fmt::print("--remote tcp://{}@{}:{}\n", options.token, address.host, address.port);
    std::fflush(stdout);

    std::signal(SIGCHLD, SIG_IGN);
    while (true) {
        Descriptor client(accept4(listener.number(), nullptr, nullptr, SOCK_CLOEXEC));
        if (client.number() < 0 && errno != EINTR && errno != ECONNABORTED)
            throw Error("cannot accept a connection: {}", systemError());
        // This process has started no threads and loaded no driver, so a fork without an exec is safe.
        if (client.number() < 0 || fork() != 0)
            continue;
        listener = Descriptor();
        std::signal(SIGCHLD, SIG_DFL);
        Descriptor output(dup(client.number()));
        Channel channel(std::move(client), std::move(output));
        serve(channel, options);
        std::exit(0);
    }
}

} // namespace framelane
