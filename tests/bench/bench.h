#pragma once

#include "tests/support/harness.h"

namespace framelane::bench {

Nanoseconds timeOf(const std::function<void()>& action);
void show(std::string_view what, std::string_view figure);
void measure(std::string_view what, const std::function<void()>& action);

struct Usage {
    Nanoseconds time = unknown;  ///< Unknown if the command failed
    std::uint64_t peakBytes = 0; ///< Of the largest of its processes
};

/// Runs a command with its output thrown away.
Usage usageOf(const std::vector<std::string>& command);

/// Every command, beside apitrace's where it has the like.
void benchCommands(const Path& trace);

/// The window's actions, on a trace and on a run of invented times.
void benchWindow(const Path& trace);
void benchWindow(std::uint64_t calls, std::uint32_t callsInFrame, std::uint32_t contexts, std::uint32_t programs);

/// What measuring adds to a call that is no draw.
void benchOverhead();

/// Time and memory on long traces, and on ones ten times as long.
void benchGrowth();

} // namespace framelane::bench
