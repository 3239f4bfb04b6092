#pragma once

#include "tests/support/harness.h"

namespace framelane::bench {

Nanoseconds timeOf(const std::function<void()>& action);

/// Prints one line of results.
void show(std::string_view what, std::string_view figure);

/// Times an action, and prints the time.
void measure(std::string_view what, const std::function<void()>& action);

/// What running a command cost.
struct Usage {
    Nanoseconds time = unknown;  ///< Unknown if the command failed
    std::uint64_t peakBytes = 0; ///< The peak resident memory of the largest of its processes
};

/// Runs a command with its output thrown away.
Usage usageOf(const std::vector<std::string>& command);

/// Times each command of framelane-cli on a trace, beside apitrace's equivalent where there is one.
void benchCommands(const Path& trace);

/// Times `record` on a program that uses EGL, beside apitrace's tracer.
void benchRecordCommand(const std::vector<std::string>& program);

/// Times the window's actions, on the profile of a trace or on a synthetic profile of the given size.
void benchWindow(const Path& trace);
void benchWindow(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts, std::uint32_t programs);

/// Prints the window's longest pause while it records a command live.
void benchRecording(const std::vector<std::string>& command);

/// Prints the time that measuring adds to a call that is not a draw.
void benchOverhead();

/// Prints the time and memory that commands take on long traces, and on traces ten times as long.
void benchGrowth();

} // namespace framelane::bench
