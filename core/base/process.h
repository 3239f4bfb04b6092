#pragma once

#include "core/base/file.h"

#include <mutex>
#include <optional>
#include <vector>

namespace framelane {

/// A program that we started, with no shell in between. Destroying it ends the program.
class Process {
public:
    struct Streams {
        int input = -1; ///< -1 shares ours
        int output = -1;
        int errors = -1;
    };
    struct Exit {
        int code = 0;
        int signal = 0;

        std::string describe() const;
    };

    /// The program is looked for on the PATH. `environment` holds NAME=VALUE, to be added to ours.
    Process(const std::vector<std::string>& command, const Streams& streams,
            const std::vector<std::string>& environment = {});
    ~Process();

    int id() const { return m_id; }

    Exit wait();

    /// Safe on any thread.
    void signal(int number);

    /// For a program that only starts another and waits for it.
    void signalChildren(int number);

private:
    std::mutex m_mutex;
    int m_id = 0;
    std::optional<Exit> m_exit;
};

/// The folder of the running program.
Path programFolder();

/// Makes the calling thread, and those that it starts, give way to the replay and to the driver's own threads
/// whenever those wake: time that they spent waiting for a core would count as a call's or a draw's. If other programs
/// keep the cores busy, the thread keeps its fair share of them. This cannot be undone.
void yieldToReplay();

} // namespace framelane
