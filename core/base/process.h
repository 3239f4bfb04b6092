#pragma once

#include "core/base/file.h"

#include <csignal>
#include <mutex>
#include <optional>
#include <vector>

namespace framelane {

/// A child process, started without a shell. Destroying this object kills the process.
/// One thread at a time may wait(), while any thread may send signals.
class Process {
public:
    /// The descriptors that become the child's standard streams. With -1, the child inherits this process's stream.
    struct Streams {
        int input = -1;
        int output = -1;
        int errors = -1;
        std::vector<int> others; ///< These become the descriptors from 3 on
    };
    struct Options {
        Path folder;                ///< Where it starts; empty for this process's working folder
        bool resetsSignals = false; ///< No signal is blocked or ignored in it, whatever this process does with them
    };
    /// How a process ended.
    struct Exit {
        int code = 0;
        int signal = 0; ///< The signal that ended it; 0 if it exited with `code`

        static Exit of(const siginfo_t& info);
        std::string describe() const;
    };

    /// The executable is looked for on the PATH. The child inherits this process's environment, with the NAME=VALUE
    /// entries of `environment` added or overriding.
    Process(const std::vector<std::string>& command, const Streams& streams,
            const std::vector<std::string>& environment = {}, const Options& options = {{}, false});
    ~Process();

    int id() const { return m_id; }

    /// Blocks until the process has ended. Later calls return the same result.
    Exit wait();

    /// Sends a signal, unless wait() has already seen the process end.
    void signal(int number);

    /// Lets the process outlive this object, and returns its id. The caller must reap it.
    int release();

private:
    std::mutex m_mutex;
    int m_id = 0;
    std::optional<Exit> m_exit;
};

/// The folder that holds this process's executable.
Path executableFolder();

/// Lowers the scheduling priority of the calling thread, and of any threads that it starts later, so that replay
/// threads and the driver's threads get a core as soon as they wake. Time that they spent waiting for a core would be
/// measured as part of a call or a draw. If other processes keep the cores busy, the calling thread keeps its fair
/// share of them. This cannot be undone.
void yieldToReplay();

} // namespace framelane
