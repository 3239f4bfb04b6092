#include "core/analysis/findings.h"

#include "core/base/text.h"

#include <fmt/format.h>

// Qt's lupdate finds the sentences by this name.
#define QT_TRANSLATE_NOOP(context, text) text

namespace framelane {
namespace {

const char* leadOf(Bound bound)
{
    switch (bound) {
    case Bound::Cpu:
        return QT_TRANSLATE_NOOP(
            "Findings", "Frame {frame} took {frameTime}, against {usualFrameTime} around it, bound by the CPU.");
    case Bound::Gpu:
        return QT_TRANSLATE_NOOP(
            "Findings", "Frame {frame} took {frameTime}, against {usualFrameTime} around it, bound by the GPU.");
    case Bound::Unknown: break;
    }
    return QT_TRANSLATE_NOOP("Findings", "Frame {frame} took {frameTime}, against {usualFrameTime} around it.");
}

const char* sentenceOfWork(Finding::Work work)
{
    switch (work) {
    case Finding::Work::Draws:
        return QT_TRANSLATE_NOOP("Findings", "It has {amount} draws, against {usualAmount}. The costliest call is "
                                             "{call}; spread the extra work over several frames.");
    case Finding::Work::Pixels:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "It draws {amount} pixels, against {usualAmount}. The costliest call is {call}; look for overdraw.");
    case Finding::Work::Vertices:
        return QT_TRANSLATE_NOOP("Findings", "It draws {amount} vertices, against {usualAmount}. The costliest call is "
                                             "{call}; cull more, or lower the detail.");
    case Finding::Work::Calls: break;
    }
    return QT_TRANSLATE_NOOP("Findings", "It makes {amount} calls, against {usualAmount}. The costliest is {call}; "
                                         "spread the extra work over several frames.");
}

const char* sentenceOf(const Finding& finding, const Profile& profile)
{
    switch (finding.cause) {
    case Finding::Cause::ShaderCompile:
        if (profile.drawAt(finding.row))
            return QT_TRANSLATE_NOOP("Findings", "Compiling shaders took {time}, most at {call}, the first draw of "
                                                 "{program}. Draw once with it while loading.");
        return QT_TRANSLATE_NOOP("Findings",
                                 "Compiling shaders took {time}, most in {call}. Build the program while loading.");
    case Finding::Cause::Upload:
        if (profile.bytesAt(finding.row))
            return QT_TRANSLATE_NOOP(
                "Findings",
                "Uploads took {time}, most in {call}, which moves {bytes}. Upload earlier, or in smaller pieces.");
        return QT_TRANSLATE_NOOP("Findings", "Uploads and allocations took {time}, most in {call}. Make them earlier, "
                                             "or spread them over several frames.");
    case Finding::Cause::Readback:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "Reading back took {time}, most in {call}. Read into a pixel buffer, and fetch it a frame later.");
    case Finding::Cause::SyncWait:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "Waiting for the GPU took {time}, most in {call}. Wait a frame later, or use another buffer meanwhile.");
    case Finding::Cause::MoreWork: return sentenceOfWork(finding.work);
    case Finding::Cause::Unexplained: break;
    }
    if (finding.isStall)
        return QT_TRANSLATE_NOOP("Findings",
                                 "{call} took {time}, where draws like it take {usualTime}: probably a stall, not an "
                                 "expensive shader. Loop the frame to see whether it recurs.");
    return QT_TRANSLATE_NOOP(
        "Findings",
        "Nothing in the calls explains it; the longest is {call}, at {time}. Loop the frame to see whether it recurs.");
}

std::string filledIn(const char* sentence, const Finding& finding, const Profile& profile, const Translator& translate)
{
    const auto shown = [&](const char* text) { return translate ? translate(text) : text; };
    const Draw* draw = profile.drawAt(finding.row);
    const ProgramInfo* program = draw ? profile.program(draw->program) : nullptr;
    const std::string call = fmt::format(
        fmt::runtime(shown(QT_TRANSLATE_NOOP("Findings", "{function} (call {number})"))),
        fmt::arg("function", profile.functionAt(finding.row)), fmt::arg("number", profile.calls[finding.row].number));
    return fmt::format(fmt::runtime(shown(sentence)), fmt::arg("frame", finding.frame),
                       fmt::arg("frameTime", formatDuration(finding.frameTime)),
                       fmt::arg("usualFrameTime", formatDuration(finding.usualFrameTime)), fmt::arg("call", call),
                       fmt::arg("time", formatDuration(finding.time)),
                       fmt::arg("usualTime", formatDuration(finding.usualTime)), fmt::arg("amount", finding.amount),
                       fmt::arg("usualAmount", finding.usualAmount),
                       fmt::arg("bytes", formatBytes(profile.bytesAt(finding.row).value_or(0))),
                       fmt::arg("program", program ? program->title() : ""));
}

} // namespace

std::string_view nameOf(Finding::Cause cause)
{
    constexpr std::string_view names[] = {"shader-compile", "upload",    "readback",
                                          "sync-wait",      "more-work", "unexplained"};
    return names[static_cast<std::size_t>(cause)];
}

std::string describe(const Finding& finding, const Profile& profile, const Translator& translate)
{
    return filledIn(leadOf(finding.bound), finding, profile, translate) + " " +
           describeCause(finding, profile, translate);
}

std::string describeCause(const Finding& finding, const Profile& profile, const Translator& translate)
{
    return filledIn(sentenceOf(finding, profile), finding, profile, translate);
}

} // namespace framelane
