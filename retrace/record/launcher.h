#pragma once

#include "core/base/process.h"
#include "core/session/messages.h"

#include <set>

namespace framelane {

/// Starts a program with the capture library preloaded, and watches over all processes that come of it. This process
/// adopts those whose parents end. Destroying the launcher leaves them all running. Used only on the engine's main
/// thread.
class Launcher {
public:
    /// `socket` is the name at which the processes are to connect. Throws an Error if the program cannot be started.
    Launcher(const RecordJob& job, const std::string& socket);

    /// Collects the processes that have ended, and returns whether any is left.
    bool reap();

    /// How the program itself ended, once reap() has seen it.
    const std::optional<Process::Exit>& exit() const { return m_exit; }

    /// Asks every process to end.
    void stop() const;

    /// Sends what the processes have printed since the last time, unless they have the client's streams.
    void forwardOutput(const MessageHandler& send);

    /// Looks at the running processes for any that the capture library cannot get into.
    void lookForUnrecordable();
    /// A sentence on each that has been seen.
    const std::set<std::string>& unrecordable() const { return m_unrecordable; }

private:
    /// A file that takes one of the program's streams. A pipe would kill the program if Framelane went away.
    struct Output {
        Descriptor file;
        std::uint64_t forwarded = 0;
    };

    void examine(const Path& executable, const Path& name);

    Descriptor m_library;
    std::array<Output, 2> m_outputs; ///< Standard output and standard error
    int m_id = 0;
    std::optional<Process::Exit> m_exit;
    std::set<std::string> m_unrecordable;
};

} // namespace framelane
