#pragma once

#include "core/base/output_file.h"
#include "core/base/process.h"

namespace framelane {

struct Recording {
    std::vector<std::string> command;
    Path output;
    bool usesEgl = false;
    bool backtraces = false; ///< Of draws
};

/// Runs a program under the installed `apitrace trace`. The trace gets its name only once it is known to hold GL calls.
class Recorder {
public:
    explicit Recorder(Recording recording);

    /// Waits for the program. Returns a warning, or nothing; throws an Error that says what to try.
    std::string finish();

    /// Asks the program to end. Safe on any thread.
    void stop();

private:
    Recording m_recording;
    OutputFile m_file;
    std::optional<Process> m_process;
};

} // namespace framelane
