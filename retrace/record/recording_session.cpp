#include "retrace/record/recording_session.h"

#include <csignal>
#include <poll.h>
#include <random>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace framelane {
namespace {

/// The longest sleep between two looks at the rings. A process that writes much wakes the session sooner.
constexpr int millisecondsBetweenLooks = 10;

/// How long a program has to end after it was asked to. The recording then ends without it.
constexpr Nanoseconds timeToEnd = 3'000'000'000;

/// Once the program and all that drew have ended, what else it left running gets this long to start drawing. It may be
/// a daemon that never will.
constexpr Nanoseconds timeToStartDrawing = 2'000'000'000;

/// Often enough to catch a program that cannot be recorded before it ends.
constexpr Nanoseconds timeBetweenExaminations = 100'000'000;

/// A name in the abstract namespace leaves no file behind.
Descriptor listenAt(const std::string& name)
{
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(address.sun_path + 1, sizeof address.sun_path - 1);
    Descriptor listener(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (bind(listener.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener.number(), SOMAXCONN) != 0)
        throw Error("cannot listen for the program: {}", systemError());
    return listener;
}

bool sendDescriptor(const Descriptor& socket, const Descriptor& file)
{
    char byte = 0;
    iovec part{&byte, 1};
    alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
    const msghdr message{.msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
    cmsghdr* header = new (control) cmsghdr{CMSG_LEN(sizeof(int)), SOL_SOCKET, SCM_RIGHTS};
    const int number = file.number();
    std::memcpy(CMSG_DATA(header), &number, sizeof number);
    return sendmsg(socket.number(), &message, MSG_NOSIGNAL) == 1;
}

/// These are how a user ends a program, whether it dies of the signal or a shell reports it.
bool endedWell(const Process::Exit& exit)
{
    constexpr int shellsOffset = 128;
    const int signal = exit.signal ? exit.signal : exit.code - shellsOffset;
    return (exit.signal == 0 && exit.code == 0) || signal == SIGINT || signal == SIGTERM;
}

} // namespace

RecordingSession::RecordingSession(const RecordJob& job, std::vector<DeviceReport> devices, MessageHandler send)
    : m_send(std::move(send)),
      m_setup{job, Clock(), std::move(devices), std::bind_front(&RecordingSession::sendAbout, this)},
      m_socketName(fmt::format("framelane-{}-{:08x}{:08x}", getpid(), std::random_device()(), std::random_device()())),
      m_listener(listenAt(m_socketName)),
      m_launcher(job, m_socketName)
{
}

void RecordingSession::run(const Requests& requests)
{
    yieldToReplay();
    Nanoseconds examinedAt = 0;
    for (bool isBusy = false; !requests.clientIsGone;) {
        await(isBusy ? 0 : millisecondsBetweenLooks);
        // With this many calls in one round, the next are not worth sleeping for.
        constexpr std::uint64_t callsOfBusyRound = 50'000;
        isBusy = false;
        for (Peer& peer : m_peers) {
            isBusy |= peer.receiver->receive() >= callsOfBusyRound;
            m_anyHasDrawn |= peer.receiver->hasDrawn();
            m_hasPassedLastFrame |= peer.receiver->hasPassedLastFrame();
        }
        const Nanoseconds now = m_setup.clock.now();
        if (!m_stoppedAt && (requests.stop || (m_hasPassedLastFrame && m_setup.job.endsProgram)) &&
            !requests.clientIsGone) {
            m_launcher.stop();
            m_stoppedAt = now;
        }
        if (!m_anyHasDrawn && now >= examinedAt + timeBetweenExaminations) {
            m_launcher.lookForUnrecordable();
            examinedAt = now;
        }
        m_launcher.forwardOutput(m_send);
        if (isOver(m_launcher.reap()))
            break;
    }
    for (Peer& peer : m_peers)
        retire(peer, false);
    m_launcher.forwardOutput(m_send);

    RecordingEnded ended{.problems = m_problems};
    if (const auto& exit = m_launcher.exit(); exit && !endedWell(*exit))
        ended.failure = exit->describe();
    else if (!exit && m_stoppedAt)
        ended.problems.emplace_back("the program did not end when it was asked to, and goes on unrecorded");
    if (!m_anyHasDrawn)
        ended.problems.append_range(m_launcher.unrecordable());
    m_send(std::move(ended));
}

bool RecordingSession::isOver(bool hasProcesses)
{
    const Nanoseconds now = m_setup.clock.now();
    if (m_stoppedAt && now > *m_stoppedAt + timeToEnd)
        return true;
    if (!m_launcher.exit() || !m_peers.empty()) {
        m_idleSince.reset();
        return false;
    }
    m_idleSince = m_idleSince.value_or(now);
    return !hasProcesses || (m_anyHasDrawn && now > *m_idleSince + timeToStartDrawing);
}

void RecordingSession::await(int milliseconds)
{
    std::vector<pollfd> sockets = {{m_listener.number(), POLLIN}};
    for (const Peer& peer : m_peers)
        sockets.push_back({peer.socket.number(), POLLIN});
    poll(sockets.data(), sockets.size(), milliseconds);
    for (std::size_t index = 0; index < m_peers.size(); ++index) {
        char wakeUps[256];
        if (sockets[index + 1].revents != 0 && recv(m_peers[index].socket.number(), wakeUps, sizeof wakeUps, 0) <= 0)
            retire(m_peers[index], true);
    }
    std::erase_if(m_peers, [](const Peer& peer) { return !peer.receiver; });
    if (sockets[0].revents != 0)
        admit();
}

void RecordingSession::admit()
{
    Descriptor socket(accept4(m_listener.number(), nullptr, nullptr, SOCK_CLOEXEC));
    ucred peer = {};
    socklen_t size = sizeof peer;
    // Any user can find an abstract socket's name, and none but this one may put calls into the recording.
    if (getsockopt(socket.number(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 || peer.uid != getuid())
        return;
    std::error_code ignored;
    const Path executable = std::filesystem::read_symlink(fmt::format("/proc/{}/exe", peer.pid), ignored);
    try {
        auto receiver = std::make_unique<ProcessReceiver>(m_setup, RecordedProcess{m_processCount++, executable});
        if (sendDescriptor(socket, receiver->takeMemoryFile()))
            m_peers.push_back({std::move(socket), std::move(receiver)});
    } catch (const Error& error) {
        m_problems.push_back(fmt::format("{} was not recorded: {}", executable.filename().string(), error.what()));
    }
}

void RecordingSession::retire(Peer& peer, bool hasEnded)
{
    peer.receiver->finish(hasEnded);
    m_anyHasDrawn |= peer.receiver->hasDrawn();
    peer.receiver.reset();
}

void RecordingSession::sendAbout(const RecordedProcess& process, Message message)
{
    // A process's last message is its Notes, which must follow its final counts.
    if (!m_lastSent || m_lastSent->index != process.index || std::holds_alternative<Notes>(message))
        m_send(*(m_lastSent = process));
    m_send(std::move(message));
}

} // namespace framelane
