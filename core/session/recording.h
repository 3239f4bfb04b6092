#pragma once

#include "core/base/output_file.h"
#include "core/session/profiling.h"

namespace framelane {

/// What to record, and where it goes.
struct Recording {
    /// The Recorder sets `keepsArguments` and `usesLentStreams`.
    RecordJob job;
    EngineOptions engine;
    Path trace;           ///< Empty to keep no arguments
    bool isTimed = false; ///< The trace holds the timings too
    Path run;             ///< Empty to save no run
};

/// The files that were written for one recorded process.
struct RecordedFiles {
    RecordedProcess process;
    Path trace, run; ///< Empty for what was not written
};

/// Records a program, for the window and the command line alike. Of several processes that draw, the one with the most
/// frames gets the files that were asked for, and the others get files beside those. Any thread may call stop(); the
/// rest is for one thread at a time.
class Recorder {
public:
    /// Starts the engine. Throws an Error if an output cannot be written, so that no recording is made in vain.
    explicit Recorder(Recording recording);

    // These are called on the thread that receives the engine's answers.
    /// The run of the main process has grown. `isAnother` says that the previous call, if any, was for another process.
    std::function<void(const Profile& run, bool isAnother)> onGrowth;
    std::function<void(const ProgramOutput&)> onOutput;
    std::function<void(const std::string&)> onWarning = [](const std::string&) {};

    /// Runs the program to its end. Throws an Error, which says what to try, if nothing was recorded.
    void record();

    /// Asks the program to end. What has been recorded is kept.
    void stop();

    /// Whether addEstimates() would give times to many draws that have none.
    bool needsEstimates();

    /// Replays the main process's trace, for estimates of the draws that could not be timed while it ran.
    void addEstimates(const std::function<FreshEngine(const InputFile& trace)>& engines);

    /// Writes the files. It may be called again after addEstimates(), unless writesStream(). `handle` is told of
    /// progress.
    void save(const MessageHandler& handle);
    bool writesStream() const { return m_writesStream; }

    /// After save(): throws an Error if the recording was cut short by a fault, or a file could not be written.
    void throwIfIncomplete() const;

    /// The main process comes first.
    std::vector<RecordedFiles> files() const;

    /// The run of the main process, which is the one with the most frames. Null if there are no timings.
    Profile* profile() { return m_main ? m_main->collector.profile() : nullptr; }

private:
    struct Receiving {
        explicit Receiving(const std::string& executable) : collector({.executable = executable}) {}

        RecordedFiles files;
        ProfileCollector collector;
        std::optional<OutputFile> draft; ///< Empty without a trace, or once it could not be written
        InputFile wholeTrace;            ///< The draft, once it is complete
        std::vector<ReplayNote> notes;
        bool isSaved = false;
        bool isExtracted = false;
    };

    void take(Message message);
    void addToTrace(const TracePart& part);
    /// Makes the process with the most frames the main one.
    void chooseMain();
    void complete(Receiving& process);
    [[noreturn]] void explainEmptiness() const;
    void save(Receiving& process, const MessageHandler& handle);
    /// Returns whether the trace has the run's calls under the same numbers.
    bool saveTrace(Receiving& process, const MessageHandler& handle);
    Path pathFor(const Receiving& process, const Path& asked, std::string_view extension) const;

    Recording m_recording;
    bool m_writesStream = false;
    std::optional<EngineClient> m_client;
    std::atomic<bool> m_hasStarted = false;

    std::map<std::uint32_t, Receiving> m_processes;
    Receiving* m_current = nullptr; ///< The one that messages are about
    Receiving* m_main = nullptr;
    const Receiving* m_shown = nullptr;
    RecordingEnded m_ended;
    std::string m_engineFailure, m_writeFailure;
};

/// Whether a trace of these frames must be cut out of the recording, as it must unless they are its first ones.
bool needsExtracting(const NumberSet& frames);

} // namespace framelane
