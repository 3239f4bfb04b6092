#pragma once

#include "core/gl/functions.h"

namespace framelane::capture {

// Finds the real functions behind the wrappers, and hands out wrappers in their place. Any thread may call these.

using Proc = void (*)();

/// The function that this library exports under the function's name. Null for one that no program on Linux can call.
Proc wrapperOf(Fn function);

/// What the program would have called without this library: another preloaded library's function, or the system's.
Proc nextFunction(Fn function);

/// The function of the system's GL libraries, past any preloaded library. Null if they are not loaded, or lack it.
Proc systemFunction(const char* name);

/// The symbol that this library hides by exporting one of the same name.
void* nextSymbol(const char* name);

/// Takes what a GetProcAddress returned for `name`, and returns what the program is to get.
Proc substitute(const char* name, Proc found);

/// Whether the thread is inside a GL call. Calls that it makes meanwhile are the driver's or an overlay's.
inline constinit thread_local bool isInCall = false;

} // namespace framelane::capture
