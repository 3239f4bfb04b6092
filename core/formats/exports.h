#pragma once

#include "core/base/output_file.h"
#include "core/run/profile.h"

/// A profile in other tools' formats. The caller commits the file.
namespace framelane {

/// One row for every call. What was not measured is empty.
void writeCsv(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// Trace-event JSON, with a track for each lane.
void writePerfetto(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// The text of `glretrace --pcpu --pgpu --ppd`.
void writeApitraceText(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// With an apostrophe in front, if a spreadsheet would take it for a formula.
std::string spreadsheetText(std::string_view text);

} // namespace framelane
