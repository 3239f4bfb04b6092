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

/// No job is larger; the parts of a trace are a quarter of it.
constexpr std::uint32_t largestRequest = 4 << 20;

bool isSameToken(std::string_view given, std::string_view wanted)
{
    // The time that this takes must not tell how much was right.
    unsigned difference = given.size() != wanted.size();
    for (std::size_t i = 0; i < std::min(given.size(), wanted.size()); ++i)
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i]);
    return difference == 0;
}

bool greet(Channel& channel, const ServerOptions& options)
{
    constexpr unsigned secondsToGreet = 10;
    alarm(options.token.empty() ? 0 : secondsToGreet);
    channel.announce();
    if (channel.awaitAnnouncement(0) != protocolVersion)
        return false;
    const std::optional<Message> first = channel.receive(1024);
    alarm(0);
    const Hello* hello = first ? std::get_if<Hello>(&*first) : nullptr;
    if (hello && !options.token.empty() && !isSameToken(hello->token, options.token)) {
        channel.send(Failure{"the engine refused the token; use the address that `serve --listen` printed", true});
        return false;
    }
    return hello && channel.send(Hello());
}

/// Sends on a thread of its own, so that neither encoding nor a slow client is ever timed.
class Outbox {
public:
    explicit Outbox(Channel& channel) : m_thread([this, &channel] { sendAll(channel); }) {}
    ~Outbox() { close(); }

    /// While it is set, silence is filled with heartbeats.
    std::atomic<bool> isInJob = false;

    void send(Message message)

    {
        if (auto* room = roomFor(message))
            room->acquire();
        m_messages.push(std::move(message));
    }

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
            // Waking this thread costs the replay a system call, so a stream of timings is taken in bursts.
            if (std::holds_alternative<CallBatch>(*message) && m_messages.isEmpty())
                std::this_thread::sleep_for(std::chrono::milliseconds(4));
        }
    }

    std::optional<Message> nextMessage()
    {
        while (!m_messages.waitFor(std::chrono::seconds(1))) {
            if (isInJob)
                return Heartbeat();
        }
        return m_messages.pop();
    }

    /// Large messages can come faster than a client takes them. Neither kind is sent from within a timed call.
    std::counting_semaphore<>* roomFor(const Message& message)
    {
        return std::holds_alternative<Snapshot>(message)    ? &m_roomForPictures
               : std::holds_alternative<CallBatch>(message) ? &m_roomForBatches
                                                            : nullptr;
    }

    Queue<Message> m_messages;
    std::counting_semaphore<> m_roomForPictures{8};
    std::counting_semaphore<> m_roomForBatches{1024}; ///< 150 MB at most
    std::thread m_thread;
};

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
            const ScopeExit rest([this] { m_outbox.isInJob = false; });
            try {
                std::visit([this](auto& job) { this->answer(job); }, *request);
                m_outbox.send(Done());
            } catch (const Cancelled&) {
                m_outbox.send(Done{true});
            } catch (const ShaderError& error) {
                m_outbox.send(Failure{.text = error.what(), .isOfShader = true});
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
        m_cancelled = true;
        m_store.abandon();
        m_requests.close();
        alarm(5); // With the client gone, a job that is stuck in the driver is of no use to anyone.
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

    void setVariable(const std::string& setting) const
    {
        const std::string name = setting.substr(0, setting.find('='));
        if (name.empty() || name.size() == setting.size())
            throw Error("\"{}\" is not NAME=VALUE", printable(setting));
        constexpr std::string_view pathWords[] = {"PATH", "DIR", "FILE", "HOME", "LD_", "LOG", "DUMP", "TRACE"};
        const bool namesPath =
            contains(setting, "/") || std::ranges::any_of(pathWords, [&](auto word) { return contains(name, word); });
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
    TraceStore m_store;
    ReplaySettings m_settings;
    std::optional<Watchdog> m_watchdog;
    std::unique_ptr<Display> m_display;
    std::optional<LoopKeeper> m_loopKeeper;
};

} // namespace

void serve(Channel& channel, const ServerOptions& options)
{
    if (greet(channel, options))
        Server(channel, options).run();
}

} // namespace framelane
