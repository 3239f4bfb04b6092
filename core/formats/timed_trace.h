#pragma once

#include "core/base/output_file.h"
#include "core/run/profile.h"

/// Calls and their timings in one file, in an extension of apitrace's grammar that docs/file-formats.md specifies.
namespace framelane {

/// Writes a copy of `trace` with the profile's timings added. The caller commits the file.
void writeTimedTrace(const Profile& profile, const InputFile& trace, OutputFile& file,
                     const ProgressCallback& progress = {});

/// Builds a profile from a timed trace, without replaying it. Calls that have no timestamp are left out.
Profile loadTimedTrace(const InputFile& trace, const ProgressCallback& progress = {});

} // namespace framelane
