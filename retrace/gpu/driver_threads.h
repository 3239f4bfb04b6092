#pragma once

#include "retrace/gpu/gl.h"

#include <ctime>

namespace framelane {

/// A thread of this process on which the driver executes calls that it has queued.
struct DriverThread {
    std::string_view kind; ///< As the user is told
    clockid_t clock;       ///< Counts the time for which it has run
};

/// Those that exist now, and that can be told by their names. Mesa starts them with each context.
std::vector<DriverThread> findDriverThreads();

/// The kinds of those threads, as in "glthread and Gallium's threaded context"; empty if the driver has none.
std::string describeThreading(const Gl& gl);

} // namespace framelane
