#include "core/analysis/findings.h"

#include "core/base/text.h"

#include <fmt/format.h>

// Qt's lupdate finds the sentences by this name.
#define QT_TRANSLATE_NOOP(context, text) text

namespace framelane {
namespace {

/// The sentences for one cause. The advice is left out for loading frames, where slowness is expected.
struct Sentences {
    const char* cause;
    const char* advice;
};

/// The first sentence of a finding, which says which frames were slow.
const char* leadOf(const Finding& finding)
{
    const bool isSeveral = finding.frameCount > 1;
    if (!finding.isSlow)
        return isSeveral
                   ? QT_TRANSLATE_NOOP("Findings", "Frames {firstFrame} to {lastFrame} compile shaders during play.")
                   : QT_TRANSLATE_NOOP("Findings", "Frame {frame} compiles shaders during play.");
    if (finding.isLoading)
        return isSeveral
                   ? QT_TRANSLATE_NOOP(
                         "Findings",
                         "While loading, frames {firstFrame} to {lastFrame} were slow; frame {frame} took {frameTime}.")
                   : QT_TRANSLATE_NOOP("Findings", "While loading, frame {frame} took {frameTime}.");
    return isSeveral
               ? QT_TRANSLATE_NOOP("Findings", "Frames {firstFrame} to {lastFrame} were slow; frame {frame} took "
                                               "{frameTime}, against {usualFrameTime} around them.")
               : QT_TRANSLATE_NOOP("Findings", "Frame {frame} took {frameTime}, against {usualFrameTime} around it.");
}

Sentences sentencesOfWork(Finding::Work work)
{
    const char* spread = QT_TRANSLATE_NOOP("Findings", "Spread the extra work over several frames.");
    switch (work) {
    case Finding::Work::Draws:
        return {QT_TRANSLATE_NOOP("Findings",
                                  "It has {amount} draws, against {usualAmount}; the costliest call is {call}."),
                spread};
    case Finding::Work::Pixels:
        return {QT_TRANSLATE_NOOP("Findings",
                                  "It draws {amount} pixels, against {usualAmount}; the costliest call is {call}."),
                QT_TRANSLATE_NOOP("Findings", "Look for overdraw.")};
    case Finding::Work::Vertices:
        return {QT_TRANSLATE_NOOP("Findings",
                                  "It draws {amount} vertices, against {usualAmount}; the costliest call is {call}."),
                QT_TRANSLATE_NOOP("Findings", "Cull more, or lower the detail.")};
    case Finding::Work::Calls:
        return {
            QT_TRANSLATE_NOOP("Findings", "It makes {amount} calls, against {usualAmount}; the costliest is {call}."),
            spread};
    case Finding::Work::GpuTime: break;
    }
    return {QT_TRANSLATE_NOOP("Findings",
                              "Its draws took {time} on the GPU, against {usualTime}; the costliest is {call}."),
            QT_TRANSLATE_NOOP("Findings", "Look at what its shader is given in this frame.")};
}

const char* sentenceOfSymptom(const Finding& finding)
{
    switch (finding.symptom) {
    case Finding::Symptom::SlowDraw:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "{call} took {time}, where draws like it take {usualTime}: probably a stall, not an expensive shader.");
    case Finding::Symptom::LongWait:
        return QT_TRANSLATE_NOOP(
            "Findings",
            "{call} waited {time} for the GPU, more than the draws account for: probably other work on the machine.");
    case Finding::Symptom::UntimedWait:
        return QT_TRANSLATE_NOOP("Findings",
                                 "{call} waited {time} for the GPU. The draws have not been timed one by one.");
    case Finding::Symptom::SlowCall:
        return QT_TRANSLATE_NOOP("Findings",
                                 "The driver spent {time} in {call}, for a reason that the trace does not show.");
    case Finding::Symptom::Display:
        return QT_TRANSLATE_NOOP("Findings", "{call} waited {time} for the window system to take a frame.");
    case Finding::Symptom::AfterBlock:
        return QT_TRANSLATE_NOOP("Findings",
                                 "The driver spent {time} in {call}, where it drew the glBegin…glEnd blocks before: "
                                 "perhaps it compiled shaders for new fixed-function state.");
    case Finding::Symptom::Spread: break;
    }
    return QT_TRANSLATE_NOOP("Findings", "The extra time is spread over many calls; the longest is {call}, at {time}.");
}

Sentences sentencesOfApplication(const Finding& finding, const Profile& profile)
{
    const Gap* gap = finding.gap > 0 ? profile.gapBefore(finding.row) : nullptr;
    if (!gap)
        return {
            QT_TRANSLATE_NOOP(
                "Findings", "The program's own code took {time}, against {usualTime}, in many gaps between its calls."),
            QT_TRANSLATE_NOOP("Findings", "Look at that code with a CPU profiler.")};
    if (gap->isMostlyAsleep())
        return {QT_TRANSLATE_NOOP("Findings", "The program made no call for {gap} before {call}, and its thread was "
                                              "not running for most of that time."),
                QT_TRANSLATE_NOOP("Findings",
                                  "Unless it was idle, look for a file, a lock or another thread that it waited for.")};
    return {QT_TRANSLATE_NOOP("Findings", "The program's own code ran for {gap} before {call}."),
            QT_TRANSLATE_NOOP("Findings", "That call's backtrace shows where the gap ended.")};
}

Sentences sentencesOf(const Finding& finding, const Profile& profile)
{
    switch (finding.cause) {
    case Finding::Cause::ShaderCompile:
        if (finding.symptom == Finding::Symptom::AfterBlock)
            return {
                QT_TRANSLATE_NOOP("Findings",
                                  "Calls after glBegin…glEnd blocks held the driver up for {time}, most in {call}: it "
                                  "probably compiled shaders for new fixed-function state."),
                QT_TRANSLATE_NOOP("Findings", "Draw once with that state while loading.")};
        if (profile.drawAt(finding.row) && !finding.isFirstDraw)
            return {QT_TRANSLATE_NOOP("Findings",
                                      "Draws held the driver up for {time}, most at {call}, far longer than "
                                      "their like: it probably compiled shaders again for other state."),
                    QT_TRANSLATE_NOOP("Findings", "Draw once with that state while loading.")};
        if (profile.drawAt(finding.row))
            return {QT_TRANSLATE_NOOP("Findings",
                                      "Compiling shaders took {time}, most at {call}, the first draw of {program}."),
                    QT_TRANSLATE_NOOP("Findings", "Draw once with it while loading.")};
        return {QT_TRANSLATE_NOOP("Findings", "Compiling shaders took {time}, most in {call}."),
                QT_TRANSLATE_NOOP("Findings", "Build the program while loading.")};
    case Finding::Cause::Upload:
        if (profile.bytesAt(finding.row))
            return {QT_TRANSLATE_NOOP("Findings", "Uploads took {time}, most in {call}, which moves {bytes}."),
                    QT_TRANSLATE_NOOP("Findings", "Upload earlier, or in smaller pieces.")};
        return {QT_TRANSLATE_NOOP("Findings", "Uploads and allocations took {time}, most in {call}."),
                QT_TRANSLATE_NOOP("Findings", "Make them earlier, or spread them over several frames.")};
    case Finding::Cause::Readback:
        return {QT_TRANSLATE_NOOP("Findings", "Reading back took {time}, most in {call}."),
                QT_TRANSLATE_NOOP("Findings", "Read into a pixel buffer, and fetch it a frame later.")};
    case Finding::Cause::SyncWait:
        return {QT_TRANSLATE_NOOP("Findings", "Waiting for the GPU took {time}, most in {call}."),
                QT_TRANSLATE_NOOP("Findings", "Wait a frame later, or use another buffer meanwhile.")};
    case Finding::Cause::Application: return sentencesOfApplication(finding, profile);
    case Finding::Cause::MoreWork: return sentencesOfWork(finding.work);
    case Finding::Cause::Unexplained: break;
    }
    if (finding.symptom == Finding::Symptom::UntimedWait)
        return {sentenceOfSymptom(finding),
                QT_TRANSLATE_NOOP("Findings", "Explain the frame to see whether one of them is the cause.")};
    return {sentenceOfSymptom(finding), QT_TRANSLATE_NOOP("Findings", "Loop the frame to see whether it recurs.")};
}

/// Translates a sentence, and replaces its {fields} with the finding's figures.
std::string filledIn(const char* sentence, const Finding& finding, const Profile& profile, const Translator& translate)
{
    const auto shown = [&](const char* text) { return translate ? translate(text) : text; };
    const Draw* draw = profile.drawAt(finding.row);
    const ProgramInfo* program = draw ? profile.program(draw->program) : nullptr;
    const std::string call = fmt::format(
        fmt::runtime(shown(QT_TRANSLATE_NOOP("Findings", "{function} (call {number})"))),
        fmt::arg("function", profile.functionAt(finding.row)), fmt::arg("number", profile.calls[finding.row].number));
    return fmt::format(
        fmt::runtime(shown(sentence)), fmt::arg("frame", finding.frame), fmt::arg("firstFrame", finding.firstFrame),
        fmt::arg("lastFrame", finding.lastFrame), fmt::arg("frameTime", formatDuration(finding.frameTime)),
        fmt::arg("usualFrameTime", formatDuration(finding.usualFrameTime)), fmt::arg("call", call),
        fmt::arg("time", formatDuration(finding.time)), fmt::arg("usualTime", formatDuration(finding.usualTime)),
        fmt::arg("gap", formatDuration(finding.gap)), fmt::arg("amount", finding.amount),
        fmt::arg("usualAmount", finding.usualAmount),
        fmt::arg("bytes", formatBytes(profile.bytesAt(finding.row).value_or(0))),
        fmt::arg("program", program ? program->title() : ""));
}

} // namespace

std::string_view nameOf(Finding::Cause cause)
{
    switch (cause) {
    case Finding::Cause::ShaderCompile: return "shader-compile";
    case Finding::Cause::Upload: return "upload";
    case Finding::Cause::Readback: return "readback";
    case Finding::Cause::SyncWait: return "sync-wait";
    case Finding::Cause::MoreWork: return "more-work";
    case Finding::Cause::Application: return "application";
    case Finding::Cause::Unexplained: break;
    }
    return "unexplained";
}

std::string describe(const Finding& finding, const Profile& profile, const Translator& translate)
{
    return filledIn(leadOf(finding), finding, profile, translate) + " " + describeCause(finding, profile, translate);
}

std::string describeCause(const Finding& finding, const Profile& profile, const Translator& translate)
{
    const auto filled = [&](const char* sentence) { return filledIn(sentence, finding, profile, translate); };
    const Sentences sentences = sentencesOf(finding, profile);
    std::string text = filled(sentences.cause);
    if (finding.isLoading)
        return text;
    if (finding.cause == Finding::Cause::ShaderCompile && profile.device.shaderCache != ShaderCache::Disabled)
        text +=
            " " +
            filled(QT_TRANSLATE_NOOP(
                "Findings",
                "The driver's shader cache can hide most of that cost; profile with a cold cache to see all of it."));
    return text + " " + filled(sentences.advice);
}

} // namespace framelane
