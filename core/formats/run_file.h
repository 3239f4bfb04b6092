#pragma once

#include "core/base/output_file.h"
#include "core/run/profile.h"

/// The `.framelane` file, which docs/file-formats.md specifies.
namespace framelane {

bool isSavedRun(const InputFile& file);

/// The caller commits the file.
void writeRun(const Profile& profile, OutputFile& file);
void saveRun(const Profile& profile, const Path& path);

/// Throws an Error for a file that is damaged, or of a newer version.
Profile loadRun(const InputFile& file, const ProgressCallback& progress = {});

/// Where a run's trace is now: beside the run, or where it was. A file with other contents does not count.
InputFile findTrace(const Profile& profile, const Path& run);

} // namespace framelane
