#include "core/base/error.h"
#include "core/base/text.h"
#include "retrace/cli/commands.h"
#include "retrace/cli/terminal.h"

#include <poll.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace framelane {
namespace {

/// Takes SIGINT and SIGTERM on a thread of its own, so that they end the program and not its recording. Children
/// inherit the blocked signals, which keeps Ctrl+C from ending ssh. It must be made before any other thread.
class StopSignals {
public:
    StopSignals()
    {
        sigemptyset(&m_signals);
        sigaddset(&m_signals, SIGINT);
        sigaddset(&m_signals, SIGTERM);
        pthread_sigmask(SIG_BLOCK, &m_signals, nullptr);
    }
    ~StopSignals() { pthread_sigmask(SIG_UNBLOCK, &m_signals, nullptr); }

    /// Runs `work`, and meanwhile calls `handle(signal)` on another thread for each signal.
    void during(const std::function<void()>& work, const std::function<void(const signalfd_siginfo&)>& handle) const
    {
        const Descriptor signals(signalfd(-1, &m_signals, SFD_CLOEXEC | SFD_NONBLOCK));
        const std::jthread listener([&](const std::stop_token& token) {
            // The thread notices this soon that the work is over.
            constexpr int milliseconds = 10;
            for (bool isLast = false; !isLast;) {
                isLast = token.stop_requested();
                pollfd ready{signals.number(), POLLIN};
                poll(&ready, 1, isLast ? 0 : milliseconds);
                for (signalfd_siginfo info = {}; read(signals.number(), &info, sizeof info) > 0;)
                    handle(info);
            }
        });
        work();
    }

private:
    sigset_t m_signals = {};
};

void tell(const std::string& text)
{
    writeAll(STDERR_FILENO, printable(text) + '\n');
}

/// Names each process's files, unless there is only one, and they are the ones that were asked for.
void tellFiles(const std::vector<RecordedFiles>& all, const Recording& recording)
{
    for (const RecordedFiles& files : all) {
        const bool isAsAsked = (files.trace.empty() || files.trace == recording.trace) &&
                               (files.run.empty() || files.run == recording.run);
        if ((all.size() == 1 && isAsAsked) || (files.trace.empty() && files.run.empty()))
            continue;
        tell(fmt::format("{}, {} calls and {} frames: {}{}{}", lastPathPart(files.process.executable),
                         files.process.calls, files.process.frames, files.trace.string(),
                         files.trace.empty() || files.run.empty() ? "" : " and ", files.run.string()));
    }
}

} // namespace

void runRecord(Recording recording, bool addsEstimates)
{
    // What the program prints must not get into a trace or a run.
    const auto isOnStandardOutput = [](const Path& path) { return !path.empty() && isStandardOutput(path); };
    const int programsOutput =
        isOnStandardOutput(recording.trace) || isOnStandardOutput(recording.run) ? STDERR_FILENO : STDOUT_FILENO;
    const bool isLocal = recording.engine.remote.empty();
    if (isLocal)
        recording.engine.programStreams = {STDIN_FILENO, programsOutput};
    recording.job.keepsTimings = !recording.run.empty() || recording.isTimed;

    std::optional<StopSignals> signals(std::in_place);
    Recorder recorder(recording);
    recorder.onWarning = warn;
    recorder.onOutput = [&](const ProgramOutput& output) {
        writeAll(output.isError ? STDERR_FILENO : programsOutput, output.text);
    };
    bool programHasHadItsTurn = !isLocal;
    signals->during([&] { recorder.record(); },
                    [&](const signalfd_siginfo& signal) {
                        // A terminal's Ctrl+C has reached a local program too, and it may be saving its work. A second
                        // one insists.
                        if (signal.ssi_code != SI_KERNEL || std::exchange(programHasHadItsTurn, true))
                            recorder.stop();
                    });

    JobConsole console;
    const MessageHandler showProgress = console.around([](const Message&) {});
    const bool estimates = addsEstimates && recorder.needsEstimates();
    if (!estimates || !recorder.writesStream())
        signals->during([&] { recorder.save(showProgress); }, [](const signalfd_siginfo&) {});
    // The recording is safe by now, so Ctrl+C may end the replay as it ends any command.
    signals.reset();
    if (estimates) {
        try {
            recorder.addEstimates([&](const InputFile& trace) { return freshEngines(trace, showProgress); });
        } catch (const Error& error) {
            warn(fmt::format("the run has no times for single draws, since the replay for them failed: {}",
                             error.what()));
        }
        recorder.save(showProgress);
    }
    tellFiles(recorder.files(), recording);
    recorder.throwIfIncomplete();
}

} // namespace framelane
