#pragma once

#include "retrace/gpu/gl.h"

#include <ctime>

namespace framelane {

/// A thread of this process on which the driver executes calls that it has queued.
struct DriverThread {
    std::string_view kind; ///< Its description for the user, such as "glthread"
    clockid_t clock;       ///< Counts the CPU time that the thread has used
};

/// The driver's threads that exist now and can be recognised by their names. Mesa starts them with each context.
std::vector<DriverThread> findDriverThreads();

/// Lists the kinds of thread that the driver queues calls for, as in "glthread and Gallium's threaded context". Empty
/// if the driver has none.
std::string describeThreading(const Gl& gl);

} // namespace framelane
