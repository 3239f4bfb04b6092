#include "retrace/cli/terminal.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trace/decoder.h"

#include <unistd.h>

#include <algorithm>

namespace framelane {
namespace {

/// Progress is redrawn no more often than this, which looks smooth and does not flood a slow terminal.
constexpr std::chrono::milliseconds progressInterval{100};

std::string_view labelOfPhase(Progress::Phase phase)
{
    switch (phase) {
    case Progress::Phase::Sending: return "Sending the trace";
    case Progress::Phase::Reading: return "Reading";
    case Progress::Phase::Isolating: return "Timing each draw";
    case Progress::Phase::Seeking: return "Seeking";
    case Progress::Phase::Checking: return "Checking";
    case Progress::Phase::Explaining: return "Explaining";
    case Progress::Phase::Inspecting: return "Going through the draws";
    case Progress::Phase::Replaying: break;
    }
    return "Replaying";
}

} // namespace

void writeOutput(std::string_view text)
{
    if (writeAll(STDOUT_FILENO, text))
        return;
    if (errno == EPIPE)
        throw OutputClosed();
    throw Error("cannot write the output: {}", systemError());
}

void printLine(std::string_view line)
{
    writeOutput(printable(line) + '\n');
}

void warn(std::string_view text)
{
    if (!text.empty())
        writeAll(STDERR_FILENO, "warning: " + printable(text) + '\n');
}

void printNotes(const std::vector<ReplayNote>& notes)
{
    for (const ReplayNote& note : notes) {
        std::string text =
            note.firstCall == noCall ? "" : fmt::format("call {}, {}: ", note.firstCall, printableLine(note.function));
        text += note.kind == ReplayNote::Kind::NotReplayed ? "not replayed: " : "";
        warn(text + note.text + (note.count > 1 ? fmt::format(" ({} times)", note.count) : ""));
    }
    if (std::ranges::any_of(notes, &ReplayNote::spoilsPicture))
        warn("the picture may be incomplete, and the timings with it");
}

JobConsole::~JobConsole()
{
    if (m_lineIsOpen)
        writeAll(STDERR_FILENO, "\r\x1b[K");
    printNotes(m_notes);
}

MessageHandler JobConsole::around(MessageHandler handle)
{
    return [this, handle = std::move(handle)](Message message) {
        if (const auto* progress = std::get_if<Progress>(&message))
            show(*progress);
        if (const auto* notes = std::get_if<Notes>(&message))
            m_notes = notes->notes;
        handle(std::move(message));
    };
}

void JobConsole::show(const Progress& progress)
{
    const auto now = std::chrono::steady_clock::now();
    if (now - m_shownAt < progressInterval || !isatty(STDERR_FILENO))
        return;
    writeAll(STDERR_FILENO, fmt::format("\r{} {:.0f}%\x1b[K", labelOfPhase(progress.phase), 100 * progress.fraction));
    m_shownAt = now;
    m_lineIsOpen = true;
}

void checkTrace(const InputFile& trace)
{
    Decoder(trace).next();
}

} // namespace framelane
