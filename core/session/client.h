#pragma once

#include "core/base/process.h"
#include "core/session/address.h"
#include "core/session/channel.h"

#include <atomic>

namespace framelane {

/// Where an engine runs, and how it replays.
struct EngineOptions {
    ReplaySettings settings;
    std::string remote; ///< A URL for RemoteAddress::parse(); empty for a child process on this machine

    /// How long a remote engine may send nothing before its link counts as dead. A busy engine sends something
    /// every second, so the default only trades a prompt error against patience with a poor link.
    std::chrono::seconds longestSilence{60};

    /// Descriptors that a local engine gets as `lentInput` and `lentOutput`, for the program of a RecordJob.
    std::vector<int> programStreams;

    bool operator==(const EngineOptions&) const = default;
};

constexpr int lentInput = 3;
constexpr int lentOutput = 4;

/// Makes ssh ask for passphrases by starting the executable `program`, and not on a terminal. If the user has set
/// SSH_ASKPASS, that is used in its place. Not synchronised: call it before any EngineClient is made.
void setSshAskpass(Path program);

/// This environment variable is set when ssh starts that executable, so that it knows to ask for a passphrase.
constexpr const char* askpassVariable = "FRAMELANE_ASKPASS";

/// The connection to one engine, local or remote, that holds one trace. If the engine crashes, only this object is
/// lost. One thread at a time may call run(); any thread may call cancel(), abandon() and isAlive().
class EngineClient {
public:
    /// Starts the engine or connects to it, but does not wait for its answer. `trace` may be null for a DoctorJob.
    EngineClient(InputFile trace, EngineOptions options);
    ~EngineClient();

    /// Sends a job, and passes the engine's answers to `handle` until the job is done. Throws an Error or Cancelled.
    /// `handle` may be called on a helper thread, while the calling thread waits.
    void run(const Message& job, const MessageHandler& handle);

    /// Asks the running job to stop. The engine stays usable.
    void cancel();

    /// Kills the engine, or drops the connection to it, even if it is stuck in the driver. run() then throws Cancelled.
    void abandon();

    /// Whether the engine can take another job; if not, a new EngineClient is needed. The answer is meaningful only
    /// between jobs, since it is also false while run() waits for a message.
    bool isAlive() const { return m_alive && !m_abandoned; }

private:
    void greet(const MessageHandler& handle);
    void sendTrace(const MessageHandler& handle);
    void await(const MessageHandler& handle);
    Message receive();
    [[noreturn]] void explainEnd();

    InputFile m_trace;
    EngineOptions m_options;
    std::string m_token;
    std::optional<RemoteAddress> m_ssh; ///< Empty unless the engine is reached through ssh
    Descriptor m_errors;                ///< A file in memory that collects ssh's standard error
    std::optional<Process> m_process;
    std::optional<Channel> m_channel;
    std::atomic<bool> m_greeted = false; ///< The engine is configured, and has the trace
    std::atomic<bool> m_alive = true;
    std::atomic<bool> m_abandoned = false;
};

} // namespace framelane
