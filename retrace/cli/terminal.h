#pragma once

#include "core/session/client.h"

#include <fmt/core.h>

#include <chrono>

namespace framelane {

void writeOutput(std::string_view text);

/// To standard output, with control characters from a trace made harmless.
void printLine(std::string_view line = {});

template <typename First, typename... Rest>
void printLine(fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest)
{
    printLine(fmt::format(format, std::forward<First>(first), std::forward<Rest>(rest)...));
}

void warn(std::string_view text);
void printNotes(const std::vector<ReplayNote>& notes);

/// Shows a job's progress if standard error is a terminal, and its notes when it goes.
class JobConsole {
public:
    JobConsole() = default;
    JobConsole(const JobConsole&) = delete;
    ~JobConsole();

    /// Takes note of Progress and Notes, and hands every message on.
    MessageHandler around(MessageHandler handle);

private:
    void show(const Progress& progress);

    std::vector<ReplayNote> m_notes;
    std::chrono::steady_clock::time_point m_shownAt;
    bool m_lineIsOpen = false;
};

/// Checks the trace here first, so that a bad file is named at once and is not sent anywhere.
void checkTrace(const InputFile& trace);

} // namespace framelane
