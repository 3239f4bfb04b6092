#pragma once

#include "core/base/process.h"
#include "core/session/channel.h"

#include <atomic>

namespace framelane {

struct EngineOptions {
    ReplaySettings settings;
    std::string remote; ///< A RemoteAddress; empty for a child process on this machine

    std::chrono::seconds longestSilence{60}; ///< Of a remote engine, before its link counts as dead

    bool operator==(const EngineOptions&) const = default;
};

/// Makes ssh ask for passphrases through a program, as SSH_ASKPASS does, unless the user has named one there.
/// The program finds this variable set.
void askForSecretsThrough(Path program);
constexpr const char* askingVariable = "FRAMELANE_ASKPASS";

/// One engine, holding one trace. A crash there costs this object and nothing else.
class EngineClient {
public:
    /// Starts the engine, but waits for nothing. `trace` may be null for a DoctorJob.
    EngineClient(InputFile trace, EngineOptions options);
    ~EngineClient();

    /// Sends a job, and passes on the engine's answers until it is done. Throws an Error or Cancelled.
    /// `handle` may run on another thread, while this one waits.
    void run(const Message& job, const MessageHandler& handle);

    /// Asks the running job to stop. Safe on any thread.
    void cancel();

    /// Ends the engine at once, even inside the driver. Safe on any thread.
    void abandon();

    /// Once false, it takes a new client to run another job.
    bool isAlive() const { return m_alive; }

private:
    void greet(const MessageHandler& handle);
    void sendTrace(const MessageHandler& handle);
    void await(const MessageHandler& handle);
    Message receive();
    [[noreturn]] void explainEnd();

    InputFile m_trace;
    EngineOptions m_options;
    std::string m_token;
    Descriptor m_errors; ///< What ssh printed
    std::optional<Process> m_process;
    std::optional<Channel> m_channel;
    std::atomic<bool> m_greeted = false;
    std::atomic<bool> m_alive = true;
    std::atomic<bool> m_abandoned = false;
};

} // namespace framelane
