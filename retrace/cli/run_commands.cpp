#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/formats/import.h"
#include "core/formats/open.h"
#include "core/formats/run_file.h"
#include "core/trace/archive.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/terminal.h"

namespace framelane {

void runExport(const InputFile& run, const std::string& format, const Path& trace, const Path& output)
{
    const Profile profile = openRun(run);
    refuseToOverwrite(run.path(), output);
    exportRun(profile, *exportFormatNamed(format), trace.empty() ? findTrace(profile, run.path()) : openInput(trace),
              output);
}

void runImport(const InputFile& text, const Timing& timing, const Path& output)
{
    refuseToOverwrite(text.path(), output);
    const Profile profile = importApitraceText(text, timing);
    saveRun(profile, output);
    printNotes(profile.notes);
}

} // namespace framelane
