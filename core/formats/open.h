#pragma once

#include "core/base/file.h"
#include "core/run/profile.h"

/// Runs in any of the forms that they come in and go out in.
namespace framelane {

enum class FileKind { Trace, SavedRun, TimedTrace, ApitraceText };

/// By the contents, never the name. A file that is none of these throws an Error that names the cause.
FileKind kindOfFile(const InputFile& file);

/// Any kind but an ordinary trace.
Profile openRun(const InputFile& file, const ProgressCallback& progress = {});

enum class ExportFormat { Csv, Perfetto, ApitraceText, TimedTrace };

std::optional<ExportFormat> exportFormatNamed(std::string_view name);

/// Only a timed trace needs the `trace`.
void exportRun(const Profile& profile, ExportFormat format, const InputFile& trace, const Path& output,
               const ProgressCallback& progress = {});

} // namespace framelane
