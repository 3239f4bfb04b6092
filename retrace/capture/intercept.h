#pragma once

#include "core/gl/functions.h"
#include "core/gl/words.h"

namespace framelane::capture {

/// Makes a call of the program's, records it, and returns its result. Every wrapper calls this, on the program's
/// thread.
Word intercept(Fn function, const Word* words);

} // namespace framelane::capture
