#pragma once

#include "retrace/record/launcher.h"
#include "retrace/record/process_receiver.h"

namespace framelane {

/// Runs a RecordJob: starts the program, takes in each of its processes that makes a GL call, and reads their records
/// until all have ended. Used only on the engine's main thread.
class RecordingSession {
public:
    /// How the client steers a session. Another thread sets these.
    struct Requests {
        const std::atomic<bool>& stop;         ///< The program is to be asked to end
        const std::atomic<bool>& clientIsGone; ///< The program is to go on unrecorded
    };

    RecordingSession(const RecordJob& job, std::vector<DeviceReport> devices, MessageHandler send);

    void run(const Requests& requests);

private:
    struct Peer {
        Descriptor socket;
        std::unique_ptr<ProcessReceiver> receiver;
    };

    /// Sleeps until a process connects, ends or has much to be read, or for some milliseconds.
    void await(int milliseconds);
    void admit();
    void retire(Peer& peer, bool hasEnded);
    /// Whether there is any reason to go on.
    bool isOver(bool hasProcesses);
    void sendAbout(const RecordedProcess& process, Message message);

    MessageHandler m_send;
    ProcessReceiver::Setup m_setup;
    std::string m_socketName;
    Descriptor m_listener;
    Launcher m_launcher;
    std::vector<Peer> m_peers;

    std::uint32_t m_processCount = 0;
    std::optional<RecordedProcess> m_lastSent;
    bool m_anyHasDrawn = false;
    bool m_hasPassedLastFrame = false;
    std::optional<Nanoseconds> m_stoppedAt, m_idleSince;
    std::vector<std::string> m_problems;
};

} // namespace framelane
