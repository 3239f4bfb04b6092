#include "core/base/error.h"
#include "core/formats/import.h"
#include "core/formats/open.h"
#include "core/formats/run_file.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/terminal.h"

namespace framelane {

void runExport(const Path& run, const std::string& format, const Path& trace, const Path& output)
{
    const Profile profile = openRun(run);
    refuseToOverwrite(run, output);
    exportRun(profile, *exportFormatNamed(format), trace.empty() ? findTrace(profile, run).value_or("") : trace,
              output);
}

void runImport(const Path& text, const Timing& timing, const Path& output)
{
    refuseToOverwrite(text, output);
    const Profile profile = importApitraceText(text, timing);
    saveRun(profile, output);
    printNotes(profile.notes);
}

} // namespace framelane
