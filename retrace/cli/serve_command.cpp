#include "core/base/error.h"
#include "retrace/cli/commands.h"
#include "retrace/serve/server.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace framelane {

void runServe(const Path& trace, const std::string& listen)
{
    if (!listen.empty())
        listenForClients(RemoteAddress::parse("tcp://" + listen));
    if (isatty(STDIN_FILENO))
        throw Error("serve talks to a Framelane client, not to a terminal; see serve --help");
    // Drivers may print to standard output, which would corrupt the stream of messages. So the channel gets duplicates
    // of the descriptors, and standard output is redirected to standard error.
    Channel channel(Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)),
                    Descriptor(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)));
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Ctrl+C reaches the whole process group, and it is for the client to decide what it means.
    std::signal(SIGINT, SIG_IGN);
    serve(channel, {.trace = trace});
}

} // namespace framelane
