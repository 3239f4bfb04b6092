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

/// Gets the first frames of a long run, while the rest is still to be read.
using PreviewHandler = std::function<void(Profile)>;

/// Throws an Error for a file that is damaged, or of a newer version.
Profile loadRun(const InputFile& file, const ProgressCallback& progress = {}, const PreviewHandler& preview = {});

/// Opens the trace that a run was made from. It looks beside the saved run at `run`, and then at the trace's original
/// path. Returns a null file if neither place has a file with the right fingerprint.
InputFile findTrace(const Profile& profile, const Path& run);

} // namespace framelane
