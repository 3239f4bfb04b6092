#include "core/formats/open.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/formats/exports.h"
#include "core/formats/import.h"
#include "core/formats/run_file.h"
#include "core/formats/timed_trace.h"
#include "core/trace/decoder.h"
#include "core/trace/fingerprint.h"

#include <utility>

namespace framelane {

FileKind kindOfFile(const InputFile& file)
{
    if (isSavedRun(file))
        return FileKind::SavedRun;
    if (isApitraceText(file))
        return FileKind::ApitraceText;
    Decoder decoder(file);
    decoder.next();
    return format::isTimed(decoder.definitions().version) ? FileKind::TimedTrace : FileKind::Trace;
}

Profile openRun(const InputFile& file, const ProgressCallback& progress)
{
    switch (kindOfFile(file)) {
    case FileKind::SavedRun: return loadRun(file, progress);
    case FileKind::TimedTrace: return loadTimedTrace(file, progress);
    case FileKind::ApitraceText: return importApitraceText(file, {}, progress);
    case FileKind::Trace: break;
    }
    throw Error("{} is a trace with no timings; first run: framelane-cli profile TRACE -o RUN.framelane",
                file.path().string());
}

std::optional<ExportFormat> exportFormatNamed(std::string_view name)
{
    constexpr std::pair<std::string_view, ExportFormat> formats[] = {
        {"csv", ExportFormat::Csv},
        {"perfetto", ExportFormat::Perfetto},
        {"apitrace", ExportFormat::ApitraceText},
        {"timed-trace", ExportFormat::TimedTrace},
    };
    for (const auto& [formatName, format] : formats) {
        if (formatName == name)
            return format;
    }
    return std::nullopt;
}

void exportRun(const Profile& profile, ExportFormat format, const InputFile& trace, const Path& output,
               const ProgressCallback& progress)
{
    refuseToOverwrite(trace.path(), output);
    refuseToOverwrite(profile.trace.path, output);
    if (format == ExportFormat::TimedTrace && trace.isNull())
        throw Error("a timed trace needs the run's trace, {}, which is not where it was or beside the run",
                    profile.trace.fileName());
    if (format == ExportFormat::TimedTrace && fingerprintOf(trace) != profile.trace.fingerprint)
        throw Error("{} is not the trace that this run was made from", trace.path().string());
    OutputFile file(output);
    switch (format) {
    case ExportFormat::Csv: writeCsv(profile, file, progress); break;
    case ExportFormat::Perfetto: writePerfetto(profile, file, progress); break;
    case ExportFormat::ApitraceText: writeApitraceText(profile, file, progress); break;
    case ExportFormat::TimedTrace: writeTimedTrace(profile, trace, file, progress); break;
    }
    file.commit();
}

} // namespace framelane
