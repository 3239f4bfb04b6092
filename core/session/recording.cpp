#include "core/session/recording.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/gl/survey.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace framelane {
namespace {

std::optional<Path> findProgram(const std::string& name)
{
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(contains(name, "/") || !folders ? "" : folders, ':')) {
        const Path path = Path(folder) / name;
        if (access(path.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(path))
            return path;
    }
    return std::nullopt;
}

} // namespace

Recorder::Recorder(Recording recording)
    : m_recording(std::move(recording)), m_file(m_recording.output, OutputFile::Draft::Named)
{
    if (!findProgram("apitrace"))
        throw Error("apitrace is not installed; install it (on Debian: apt install apitrace) and try again");
    const std::optional<Path> program =
        m_recording.command.empty() ? std::nullopt : findProgram(m_recording.command.front());
    if (!program)
        throw Error("there is no program \"{}\" to run",
                    m_recording.command.empty() ? "" : m_recording.command.front());
    refuseToOverwrite(*program, m_recording.output);

    // Ctrl+C is for the program alone: apitrace must outlive it, or the trace would be read while it is being written.
    // `nice` only keeps `env` from taking a program with "=" in its name for a variable.
    std::vector<std::string> command = {"env",
                                        "--block-signal=INT",
                                        "apitrace",
                                        "trace",
                                        "--api",
                                        m_recording.usesEgl ? "egl" : "gl",
                                        "--output",
                                        m_file.draft(),
                                        "--",
                                        "env",
                                        "--default-signal=INT",
                                        "nice",
                                        "-n0",
                                        "--"};
    command.insert(command.end(), m_recording.command.begin(), m_recording.command.end());
    std::vector<std::string> environment;
    if (m_recording.backtraces)
        environment.emplace_back(
            "APITRACE_BACKTRACE=glDraw* glMultiDraw* glDispatch* glEnd glCallList* glClear glBlit*");
    // If the trace goes to standard output, the program's output goes to standard error, so that the two do not mix.
    m_process.emplace(command, Process::Streams{.output = isStandardOutput(m_recording.output) ? STDERR_FILENO : -1},
                      environment);
}

std::string Recorder::finish()
{
    const Process::Exit exit = m_process->wait();
    // Like a shell, apitrace reports a program that a signal ended as 128 plus the signal. SIGINT and SIGTERM are how a
    // user ends a program, so they are not failures.
    const bool endedWell =
        exit.signal == 0 && (exit.code == 0 || exit.code == 128 + SIGINT || exit.code == 128 + SIGTERM);
    std::optional<TraceSummary> summary;
    try {
        summary = summarize(m_file.draft());
    } catch (const Error&) {
        summary.reset(); // apitrace wrote no trace, or one with no calls.
    }
    if (!summary || summary->contexts == 0)
        throw Error("{} made no GL call through {}{}; try recording it as {}, and check that it runs by itself and is "
                    "not a launcher for another program",
                    m_recording.command.front(), m_recording.usesEgl ? "EGL" : "GLX",
                    endedWell ? "" : " (" + exit.describe() + ")", m_recording.usesEgl ? "GLX" : "EGL");
    m_file.commit();
    return endedWell
               ? summary->warning
               : fmt::format("the program failed ({}); the trace holds its {} calls", exit.describe(), summary->calls);
}

void Recorder::stop()
{
    m_process->signalChildren(SIGTERM);
}

} // namespace framelane
