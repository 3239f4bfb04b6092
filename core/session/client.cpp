#include "core/session/client.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trace/fingerprint.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <span>

namespace framelane {
namespace {

/// The bytes of the trace in each TracePart. This must stay below the engine's limit on the size of a request.
constexpr std::size_t partSize = 1 << 20;

Descriptor duplicate(const Descriptor& descriptor)
{
    return Descriptor(fcntl(descriptor.number(), F_DUPFD_CLOEXEC, 0));
}

Path askingProgram;

std::vector<std::string> sshEnvironment()
{
    if (askingProgram.empty())
        return {};
    std::vector<std::string> environment = {"SSH_ASKPASS_REQUIRE=force"};
    if (!std::getenv("SSH_ASKPASS"))
        environment.insert(environment.end(),
                           {"SSH_ASKPASS=" + askingProgram.string(), std::string(askpassVariable) + "=1"});
    return environment;
}

/// The end of what ssh printed, as one line. The cause of a failure comes last, after any login banner.
std::string lastLinesOf(const InputFile& printed)
{
    // These trade the completeness of the cause against the length of the error message.
    constexpr std::size_t mostBytes = 1000;
    constexpr std::size_t mostLines = 2;
    const std::string tail =
        printed.read(printed.size() - std::min<std::uint64_t>(printed.size(), mostBytes), mostBytes);
    const std::vector<std::string_view> lines = split(trimmed(tail), '\n');
    std::string text;
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), mostLines)))
        text += fmt::format("{}{}", text.empty() ? "" : " ", trimmed(line));
    return text;
}

} // namespace

void setSshAskpass(Path program)
{
    askingProgram = std::move(program);
}

EngineClient::EngineClient(InputFile trace, EngineOptions options)
    : m_trace(std::move(trace)), m_options(std::move(options))
{
    std::signal(SIGPIPE, SIG_IGN);
    std::vector<std::string> command = {executableFolder() / "framelane-cli", "serve"};
    std::vector<std::string> environment;
    if (m_options.remote.empty()) {
        environment = m_options.settings.environment; // Set from the start, as some are read before main().
        if (!m_trace.isNull())
            command.push_back("--trace=" + m_trace.heldPath().string());
    } else if (const RemoteAddress address = RemoteAddress::parse(m_options.remote);
               address.scheme == RemoteAddress::Scheme::Tcp) {
        const char* fromEnvironment = std::getenv("FRAMELANE_TOKEN");
        m_token = address.user.empty() && fromEnvironment ? fromEnvironment : address.user;
        const Descriptor socket = connectTo(address);
        m_channel.emplace(duplicate(socket), duplicate(socket));
        m_channel->limitSilence(m_options.longestSilence);
        return;
    } else {
        m_ssh = address;
        command = address.sshCommand();
        environment = sshEnvironment();
        m_errors = Descriptor(memfd_create("ssh-errors", MFD_CLOEXEC));
    }
    int ends[2] = {};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        throw Error("cannot start the replay engine: {}", systemError());
    const Descriptor clientEnd(ends[0]);
    const Descriptor engineEnd(ends[1]);
    m_process.emplace(
        command, Process::Streams{engineEnd.number(), engineEnd.number(), m_errors.number(), m_options.programStreams},
        environment);
    m_channel.emplace(duplicate(clientEnd), duplicate(clientEnd));
}

EngineClient::~EngineClient()
{
    // A healthy local engine is left to exit, and not killed, so that the driver can finish writing its shader cache.
    m_channel->shutDown();
    if (m_process && isAlive() && m_greeted && m_options.remote.empty())
        m_process->wait();
}

void EngineClient::run(const Message& job, const MessageHandler& handle)
{
    if (!m_trace.isNull())
        m_trace.checkUnchanged();
    if (!m_greeted) {
        try {
            greet(handle);
        } catch (...) {
            abandon();
            throw;
        }
    }
    m_channel->send(job);
    // The answers are handled at a low priority, so as not to disturb the timings. That takes a separate thread,
    // because yieldToReplay() cannot be undone.
    std::async(std::launch::async, [&] {
        yieldToReplay();
        await(handle);
    }).get();
}

void EngineClient::cancel()
{
    // Before the greeting is over there is no job to cancel, and send() could block behind the upload of the trace.
    if (m_greeted)
        m_channel->send(Cancel());
}

void EngineClient::abandon()
{
    m_abandoned = true;
    m_channel->shutDown();
    if (m_process)
        m_process->signal(SIGKILL);
}

/// Checks the engine's protocol version, configures it, and offers the trace to a remote engine.
void EngineClient::greet(const MessageHandler& handle)
{
    // This is ample for what a login script prints, yet ends the wait if the other end is not an engine at all.
    constexpr std::size_t longestLoginText = 1 << 20;
    m_channel->announce();
    m_channel->send(Hello{m_token});
    const std::optional<std::uint32_t> version = m_channel->awaitAnnouncement(longestLoginText);
    if (version && version != protocolVersion && m_ssh)
        m_ssh->askForCopy(RemoteAddress::Lack::OtherVersion);
    if (version && version != protocolVersion)
        throw Error("the engine speaks protocol version {}, and this program version {}; install the same Framelane "
                    "on both machines",
                    *version, protocolVersion);
    if (const Message answer = receive(); const auto* failure = std::get_if<Failure>(&answer))
        throw Error("{}", failure->text);

    // The time limit starts only now, because ssh may have been waiting for the user to type a passphrase.
    const bool isRemote = !m_options.remote.empty();
    if (isRemote)
        m_channel->limitSilence(m_options.longestSilence);
    m_channel->send(Configure{m_options.settings, isRemote ? "" : m_trace.path(), m_trace.size()});
    await(handle);
    if (isRemote && !m_trace.isNull())
        sendTrace(handle);
    m_greeted = true;
}

void EngineClient::sendTrace(const MessageHandler& handle)
{
    m_channel->send(OfferTrace{contentHashOf(m_trace), m_trace.size()});
    await([&](const Message& message) {
        if (!std::holds_alternative<TraceWanted>(message))
            return;
        for (std::uint64_t sent = 0; sent < m_trace.size(); sent += partSize) {
            handle(Progress{Progress::Phase::Sending, static_cast<double>(sent) / static_cast<double>(m_trace.size())});
            if (!m_channel->send(TracePart{m_trace.read(sent, partSize)}))
                return;
        }
    });
}

/// Passes the engine's messages to `handle` until Done or Failure ends the answer.
void EngineClient::await(const MessageHandler& handle)
{
    while (true) {
        Message message = receive();
        if (const auto* failure = std::get_if<Failure>(&message)) {
            m_alive = m_alive && !failure->fatal;
            if (failure->isShaderError)
                throw ShaderError("{}", failure->text);
            throw Error("{}", failure->text);
        }
        if (const auto* done = std::get_if<Done>(&message)) {
            if (done->cancelled)
                throw Cancelled();
            return;
        }
        try {
            handle(std::move(message));
        } catch (...) {
            abandon(); // Otherwise the rest of this answer would be mistaken for the answer to the next job.
            throw;
        }
    }
}

Message EngineClient::receive()
{
    // The engine counts as dead until a message has arrived, which covers every way in which this can throw.
    const bool wasAlive = m_alive.exchange(false);
    std::optional<Message> message = m_channel->receive();
    if (m_abandoned)
        throw Cancelled();
    if (message) {
        m_alive = wasAlive;
        return std::move(*message);
    }
    explainEnd();
}

/// Throws an Error that says why the stream from the engine ended.
void EngineClient::explainEnd()
{
    if (m_channel->hasStalled())
        throw Error("the connection to the engine has stalled: nothing came for {} s",
                    m_options.longestSilence.count());
    const Process::Exit exit = m_process ? m_process->wait() : Process::Exit();
    if (m_options.remote.empty())
        throw Error("the replay engine stopped ({}){}", exit.describe(),
                    exit.signal == SIGKILL ? "; the system may be out of memory" : "");
    const std::string printed = m_process ? lastLinesOf(pathOfDescriptor(m_errors)) : "";
    const std::string detail = printed.empty() ? "" : ": " + printed;
    if (m_greeted)
        throw Error("the connection to the engine was lost{}", detail);
    // The shell exits with this status if the command is missing. So does the dynamic loader if a library is missing,
    // but its message names a ".so" file.
    constexpr int commandNotFound = 127;
    if (m_ssh && exit.code == commandNotFound && !printed.contains(".so"))
        m_ssh->askForCopy(RemoteAddress::Lack::Missing);
    throw Error("the connection to the engine was refused{}", detail);
}

} // namespace framelane
