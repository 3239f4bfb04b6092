#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

namespace framelane {

/// Whether a file starts like the output of `glretrace --pcpu --pgpu --ppd`.
bool isApitraceText(const InputFile& file);

/// Reads that output, passing over warnings and a last line that was cut. With the method Tiled, starts are
/// rebuilt from `timing.anchor`, a frame being the only run of draws that is known.
Profile importApitraceText(const InputFile& file, Timing timing, const ProgressCallback& progress = {});

} // namespace framelane
