#pragma once

#include "core/base/output_file.h"
#include "core/base/process.h"

namespace framelane {

/// What to record, and how.
struct Recording {
    std::vector<std::string> command; ///< The program and its arguments
    Path output;
    bool usesEgl = false;    ///< Traces EGL, and not GLX
    bool backtraces = false; ///< Records a backtrace for each draw
};

/// Records a program with the installed `apitrace trace`. The output file appears only once the trace is known to hold
/// GL calls. One thread calls finish(), while any thread may call stop().
class Recorder {
public:
    /// Starts the program.
    explicit Recorder(Recording recording);

    /// Waits for the program to end, and commits the trace. Returns a warning for the user, or an empty string. If the
    /// program made no GL call, throws an Error that says what to try.
    std::string finish();

    /// Asks the program to end, with SIGTERM.
    void stop();

private:
    Recording m_recording;
    OutputFile m_file;
    std::optional<Process> m_process;
};

} // namespace framelane
