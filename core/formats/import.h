#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

namespace framelane {

/// Whether a file starts like the output of `glretrace --pcpu --pgpu --ppd`.
bool isApitraceText(const InputFile& file);

/// Makes a profile of the output of `glretrace --pcpu --pgpu --ppd`. It skips warnings, and a last line that was cut
/// short. If `timing.method` is Tiled, the draws' starts are rebuilt according to `timing.anchor`. The text does not
/// show render passes, so each frame is taken as one pass.
Profile importApitraceText(const InputFile& file, Timing timing, const ProgressCallback& progress = {});

} // namespace framelane
