#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

/// Opens and exports runs, in any of the supported formats.
namespace framelane {

enum class FileKind { Trace, SavedRun, TimedTrace, ApitraceText };

/// Tells a file's kind by its contents, never by its name. For any other file, throws an Error that names the cause.
FileKind kindOfFile(const InputFile& file);

/// Reads a saved run, a timed trace or glretrace's text. Throws an Error for an ordinary trace, which has no timings.
Profile openRun(const InputFile& file, const ProgressCallback& progress = {});

enum class ExportFormat { Csv, Perfetto, ApitraceText, TimedTrace };

/// Looks a format up by its name on the command line.
std::optional<ExportFormat> exportFormatNamed(std::string_view name);

/// Writes and commits `output`. `trace` is the trace that the run was made from, and may be null for every format but
/// TimedTrace.
void exportRun(const Profile& profile, ExportFormat format, const InputFile& trace, const Path& output,
               const ProgressCallback& progress = {});

} // namespace framelane
