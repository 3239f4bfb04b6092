#pragma once

#include "core/base/output_file.h"
#include "core/run/profile.h"

/// The `.framelane` file, which docs/file-formats.md specifies.
namespace framelane {

bool isSavedRun(const InputFile& file);

/// Writes a run, compressing on several helper threads. The caller commits the file.
void writeRun(const Profile& profile, OutputFile& file);

/// Writes a run to `path`, and commits it.
void saveRun(const Profile& profile, const Path& path);

/// Throws an Error for a file that is damaged, or of a newer version.
Profile loadRun(const InputFile& file, const ProgressCallback& progress = {});

/// Opens the trace that a run was made from. It looks beside the saved run at `run`, and then at the trace's original
/// path. Returns a null file if neither place has a file with the right fingerprint.
InputFile findTrace(const Profile& profile, const Path& run);

} // namespace framelane
