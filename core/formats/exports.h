#pragma once

#include "core/base/output_file.h"
#include "core/run/profile.h"

/// Writes a profile in the formats of other tools. In each case the caller commits the file.
namespace framelane {

/// Writes one row for each call. A value that was not measured is an empty cell.
void writeCsv(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// Writes the trace-event JSON that Perfetto reads, with a track for each lane.
void writePerfetto(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// Writes the text that `glretrace --pcpu --pgpu --ppd` prints.
void writeApitraceText(const Profile& profile, OutputFile& file, const ProgressCallback& progress = {});

/// Returns `text`, with an apostrophe in front if a spreadsheet would otherwise take it for a formula.
std::string spreadsheetText(std::string_view text);

} // namespace framelane
