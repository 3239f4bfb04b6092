#include "retrace/serve/server.h"

#include "core/base/error.h"
#include "core/base/process.h"
#include "core/base/scope_exit.h"
#include "core/base/text.h"
#include "core/gl/survey.h"
#include "core/trace/archive.h"
#include "core/trace/decoder.h"
#include "retrace/gpu/driver_environment.h"
#include "retrace/jobs/jobs.h"
#include "retrace/serve/trace_store.h"

#include <unistd.h>

#include <algorithm>
#include <semaphore>

namespace framelane {
namespace {

/// Bounds the memory that one message from a client can claim. The largest real ones are a TracePart, of 1 MiB, and a
/// job with an edited shader.
constexpr std::uint32_t largestRequest = 4 << 20;

/// The first message comes from a client whose token has not been checked yet, and need hold little but that token.
constexpr std::uint32_t largestHello = 1024;

/// Anyone on the machine can connect to a listening engine, so a client that does not greet in time is dropped.
constexpr unsigned secondsToGreet = 10;

/// Once the client has gone, a job has so long to notice. After that it is stuck in the driver, and SIGALRM ends the
/// process.
constexpr unsigned secondsToStop = 5;

/// A job sends a heartbeat after so much silence, which is far less than a client waits before it gives the link up.
constexpr std::chrono::seconds heartbeatInterval{1};

/// Waking the sending thread costs the replay a system call. So that thread sleeps for so long after a CallBatch, and
/// then sends all that has gathered. A longer pause would delay the timings on their way to the client.
constexpr std::chrono::milliseconds pauseBetweenBursts{4};

/// These bound the memory of messages that a slow client has not taken yet. The batches come to 150 MB at most.
constexpr std::ptrdiff_t mostQueuedPictures = 8;
constexpr std::ptrdiff_t mostQueuedBatches = 1024;

bool isSameToken(std::string_view given, std::string_view wanted)
{
    // Compare in constant time, so that the delay does not reveal how much of the token was right.
    unsigned difference = given.size() != wanted.size();
    for (std::size_t i = 0; i < std::min(given.size(), wanted.size()); ++i)
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i]);
    return difference == 0;
}

/// Exchanges versions and greetings with the client, and checks its token. Returns whether the client may go on.
bool greet(Channel& channel, const ServerOptions& options)
{
    alarm(options.token.empty() ? 0 : secondsToGreet);
    channel.announce();
    if (channel.awaitAnnouncement(0) != protocolVersion)
        return false;
    const std::optional<Message> first = channel.receive(largestHello);
    alarm(0);
    const Hello* hello = first ? std::get_if<Hello>(&*first) : nullptr;
    if (hello && !options.token.empty() && !isSameToken(hello->token, options.token)) {
        channel.send(Failure{"the engine refused the token; use the address that `serve --listen` printed", true});
        return false;
    }
    return hello && channel.send(Hello());
}

/// Queues the engine's messages, and sends them on a separate thread, so that neither encoding nor a slow client adds
/// to a measured time. Any thread may call send().
class Outbox {
public:
    explicit Outbox(Channel& channel) : m_thread([this, &channel] { sendAll(channel); }) {}
    ~Outbox() { close(); }

    /// While this is set, the outbox sends a Heartbeat whenever it has had nothing else to send for a while.
    std::atomic<bool> isInJob = false;

    /// Blocks while too many pictures or batches are queued.
    void send(Message message)
    {
        if (auto* room = roomFor(message))
            room->acquire();
        m_messages.push(std::move(message));
    }

    /// Returns once all queued messages have been sent.
    void close()
    {
        m_messages.close();
        if (m_thread.joinable())
            m_thread.join();
    }

private:
    void sendAll(Channel& channel)
    {
        yieldToReplay();
        while (const auto message = nextMessage()) {
            try {
                channel.send(*message);
            } catch (const std::exception& error) {
                channel.send(Failure{fmt::format("the engine could not send a result: {}", error.what()), true});
            }
            if (auto* room = roomFor(*message))
                room->release();
            if (std::holds_alternative<CallBatch>(*message) && m_messages.isEmpty())
                std::this_thread::sleep_for(pauseBetweenBursts);
        }
    }

    std::optional<Message> nextMessage()
    {
        while (!m_messages.waitFor(heartbeatInterval)) {
            if (isInJob)
                return Heartbeat();
        }
        return m_messages.pop();
    }

    /// The semaphore that limits how many messages of this kind are queued, or null if there is no limit. Pictures and
    /// batches are large, and can come faster than a client takes them. Neither is sent from within a timed call, so
    /// blocking on them falsifies no call's time.
    std::counting_semaphore<>* roomFor(const Message& message)
    {
        if (std::holds_alternative<Snapshot>(message) || std::holds_alternative<ImagePart>(message))
            return &m_roomForPictures;
        if (std::holds_alternative<CallBatch>(message))
            return &m_roomForBatches;
        if (std::holds_alternative<TracePart>(message) || std::holds_alternative<ProgramOutput>(message))
            return &m_roomForParts;
        return nullptr;
    }

    Queue<Message> m_messages;
    /// Parts of a recording are at most a megabyte each. A full queue holds up the recorded program.
    std::counting_semaphore<> m_roomForParts{128};
    std::counting_semaphore<> m_roomForPictures{mostQueuedPictures};
    std::counting_semaphore<> m_roomForBatches{mostQueuedBatches};
    std::thread m_thread;
};

/// Answers one client's requests, one at a time, on the engine's main thread. A second thread runs readRequests(), so
/// that a Cancel or a part of a trace gets through during a job.
class Server {
public:
    Server(Channel& channel, const ServerOptions& options) : m_channel(channel), m_options(options), m_outbox(channel)
    {
    }

    void run()
    {
        std::thread reader([this] { readRequests(); });
        while (std::optional<Message> request = m_requests.pop()) {
            m_outbox.isInJob = true;
            const ScopeExit endOfJob([this] { m_outbox.isInJob = false; });
            try {
                std::visit([this](auto& job) { this->answer(job); }, *request);
                m_outbox.send(Done());
            } catch (const Cancelled&) {
                m_outbox.send(Done{true});
            } catch (const ShaderError& error) {
                m_outbox.send(Failure{.text = error.what(), .isShaderError = true});
            } catch (const std::bad_alloc&) {
                m_outbox.send(Failure{"the replay engine ran out of memory"});
            } catch (const std::exception& error) {
                m_outbox.send(Failure{error.what()});
            }
        }
        reader.join();
    }

private:
    void readRequests()
    {
        try {
            while (std::optional<Message> message = m_channel.receive(largestRequest)) {
                m_cancelled = std::holds_alternative<Cancel>(*message);
                if (auto* part = std::get_if<TracePart>(&*message))
                    m_store.take(*part);
                else if (!m_cancelled)
                    m_requests.push(std::move(*message));
            }
        } catch (const std::exception& error) {
            m_outbox.send(Failure{error.what(), true});
        }
        m_clientIsGone = true;
        m_cancelled = true;
        m_store.abandon();
        m_requests.close();
        alarm(secondsToStop);
    }

    void answer(const Configure& request)
    {
        if (m_watchdog)
            throw Error("the engine is configured already");
        m_settings = request.settings;
        if (!m_options.trace.empty())
            m_trace = request.traceName.empty() ? openInput(m_options.trace)
                                                : InputFile(m_options.trace, request.traceName, request.traceSize);
        for (const std::string& setting : m_settings.environment)
            setVariable(setting);
        if (m_settings.coldCache)
            disableShaderCache();
        m_watchdog.emplace(m_settings.callTimeout, [this](const std::string& cause) {
            m_outbox.send(Failure{cause, true});
            m_outbox.close();
        });
    }

    /// Sets an environment variable from NAME=VALUE. A client of a listening engine may not set one that can name a
    /// file, which the driver might load or overwrite.
    void setVariable(const std::string& setting) const
    {
        const std::string name = setting.substr(0, setting.find('='));
        if (name.empty() || name.size() == setting.size())
            throw Error("\"{}\" is not NAME=VALUE", printable(setting));
        constexpr std::string_view pathWords[] = {"PATH", "DIR", "FILE", "HOME", "LD_", "LOG", "DUMP", "TRACE"};
        const bool namesPath =
            setting.contains("/") || std::ranges::any_of(pathWords, [&](auto word) { return name.contains(word); });
        if (namesPath && !m_options.token.empty())
            throw Error("a client may not set {}, which can name a file; set it where the engine is started",
                        printable(name));
        setenv(name.c_str(), setting.c_str() + name.size() + 1, 1);
    }

    void answer(const OfferTrace& offer)
    {
        m_loopKeeper.reset();
        m_trace = m_store.obtain(offer, [this] { m_outbox.send(TraceWanted()); });
    }

    void answer(const ReplayJob& job) { runAfresh(job); }
    void answer(const ProfileJob& job) { runAfresh(job); }
    void answer(const LoopJob& job) { runJob(loopKeeper(), job); }
    void answer(const InspectJob& job) { runJob(loopKeeper(), job); }
    void answer(const OverdrawJob& job) { runJob(loopKeeper(), job); }
    void answer(const PixelJob& job) { runJob(loopKeeper(), job); }
    void answer(const ExplainJob& job) { runJob(loopKeeper(), job); }

    void answer(const RecordJob& job)
    {
        if (!m_options.token.empty())
            throw Error("an engine that listens on a port does not run programs; record through ssh:// instead");
        m_loopKeeper.reset();
        m_display.reset();
        runRecordJob(job, {m_cancelled, m_clientIsGone},
                     [this](Message message) { m_outbox.send(std::move(message)); });
    }

    void answer(const DoctorJob& /*job*/)
    {
        m_loopKeeper.reset();
        m_display.reset();
        runDoctorJob(m_settings.device, [this](Message message) { m_outbox.send(std::move(message)); });
    }

    [[noreturn]] static void answer(const auto& /*other*/)
    {
        throw Error("the engine was sent something that is not a job");
    }

    /// Runs a job that replays from the start of the trace, and so discards any loop that was kept.
    void runAfresh(const auto& job)
    {
        m_loopKeeper.reset();
        runJob(scope(), job);
    }

    LoopKeeper& loopKeeper() { return m_loopKeeper ? *m_loopKeeper : m_loopKeeper.emplace(scope()); }

    JobScope scope()
    {
        if (!m_watchdog || m_trace.isNull())
            throw Error("the engine has not been given its settings and a trace");
        if (!m_display)
            takeExecutableName(executableOf(Decoder(m_trace).definitions()));
        const auto display = [this]() -> Display& {
            if (!m_display)
                m_display = openDisplay(m_settings.device);
            return *m_display;
        };
        return {{display, m_settings, *m_watchdog, m_cancelled}, m_trace, [this](Message message) {
                    m_outbox.send(std::move(message));
                }};
    }

    Channel& m_channel;
    const ServerOptions& m_options;
    InputFile m_trace;
    Outbox m_outbox;
    Queue<Message> m_requests;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_clientIsGone = false;
    TraceStore m_store;
    ReplaySettings m_settings;
    std::optional<Watchdog> m_watchdog; ///< Empty until the client has sent Configure
    std::unique_ptr<Display> m_display;
    std::optional<LoopKeeper> m_loopKeeper; ///< Keeps the replay at a loop's target from one job to the next
};

} // namespace

void serve(Channel& channel, const ServerOptions& options)
{
    if (greet(channel, options))
        Server(channel, options).run();
}

} // namespace framelane
