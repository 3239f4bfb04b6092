#pragma once

#include "core/session/client.h"

#include <fmt/core.h>

#include <chrono>

namespace framelane {

/// Writes to standard output, unbuffered. Throws OutputClosed if the reader has closed the pipe.
void writeOutput(std::string_view text);

/// Writes a line to standard output. Control characters, which may come from a trace, are escaped.
void printLine(std::string_view line = {});

template <typename First, typename... Rest>
void printLine(fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest)
{
    printLine(fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...));
}

/// Writes a warning to standard error, unless the text is empty.
void warn(std::string_view text);
void printNotes(const std::vector<ReplayNote>& notes);

/// Shows a job's progress, if standard error is a terminal, and prints the job's notes when it is destroyed. Not
/// synchronised: the thread that receives the engine's messages uses it while the main thread waits for the job.
class JobConsole {
public:
    JobConsole() = default;
    JobConsole(const JobConsole&) = delete;
    ~JobConsole();

    /// Wraps a handler. The result shows Progress and keeps Notes, and then gives every message to `handle`.
    MessageHandler around(MessageHandler handle);

private:
    void show(const Progress& progress);

    std::vector<ReplayNote> m_notes;
    std::chrono::steady_clock::time_point m_shownAt;
    bool m_lineIsOpen = false; ///< A line of progress is on the screen, and must be erased at the end
};

/// Throws an Error if the start of a trace cannot be read. Commands call it before a job, so that a bad file is
/// reported at once and is not sent to a remote engine.
void checkTrace(const InputFile& trace);

} // namespace framelane
