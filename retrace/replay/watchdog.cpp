#include "retrace/replay/watchdog.h"

#include "core/base/text.h"
#include "retrace/decode/batcher.h"

#include <fmt/core.h>
#include <semaphore.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace framelane {
namespace {

constexpr int fatalSignals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS};

/// What the signal handler hands to the watchdog's thread. It is global because a handler can reach nothing else.
struct {
    sem_t alarm;
    std::atomic<int> signal; ///< 0 before a crash, and -1 while the handler is storing `command`
    std::atomic<const Command*> command;
} crash;

/// The report can need a lock that the crashed thread holds, so SIGALRM ends the process after this many seconds. That
/// leaves ample time to send a report that is not stuck.
constexpr unsigned secondsToReportCrash = 20;

void onCrash(int signal)
{
    int none = 0;
    const Worker* worker = Worker::current();
    if (crash.signal.compare_exchange_strong(none, -1)) {
        crash.command = worker ? worker->command.load() : nullptr;
        crash.signal = signal;
        sem_post(&crash.alarm);
        alarm(secondsToReportCrash);
    }
    while (true)
        pause();
}

std::string describe(const Command& command)
{
    // A command with no words stands for Framelane's work between calls, and has the number of the last call.
    if (!command.words)
        return fmt::format("after call {}", command.number);
    return fmt::format("in call {}, {}", command.number, printable(Batcher::recordedName(command)));
}

} // namespace

Watchdog::Watchdog(double timeoutSeconds, std::function<void(const std::string&)> report)
    : m_timeout(timeoutSeconds), m_report(std::move(report))
{
    sem_init(&crash.alarm, 0, 0);
    struct sigaction action = {};
    action.sa_handler = onCrash;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : fatalSignals)
        sigaction(signal, &action, nullptr);
    m_thread = std::thread([this] { patrol(); });
}

Watchdog::~Watchdog()
{
    for (const int signal : fatalSignals)
        std::signal(signal, SIG_DFL);
    m_stopping = true;
    sem_post(&crash.alarm);
    m_thread.join();
}

void Watchdog::watch(Worker& worker)
{
    const std::lock_guard lock(m_mutex);
    m_workers.insert(&worker);
}

void Watchdog::forget(Worker& worker)
{
    const std::lock_guard lock(m_mutex);
    m_workers.erase(&worker);
}

void Watchdog::setSalvage(std::function<void()> salvage)
{
    const std::lock_guard lock(m_mutex);
    m_salvage = std::move(salvage);
}

void Watchdog::patrol()
{
    // How often to look for a hang, in nanoseconds: fine against a timeout of seconds, and too rare to disturb timings.
    constexpr long tick = 100'000'000;
    std::pair<std::vector<const Command*>, std::uint64_t> before;
    // Counting ticks, unlike reading a clock, leaves out the time for which the process was stopped.
    for (std::int64_t unchanged = 0; !m_stopping;) {
        timespec until = {};
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + tick) / 1'000'000'000;
        until.tv_nsec = (until.tv_nsec + tick) % 1'000'000'000;
        sem_timedwait(&crash.alarm, &until);

        const std::lock_guard lock(m_mutex);
        decltype(before) now{{}, m_progress};
        for (const Worker* worker : m_workers) {
            if (const Command* command = worker->command)
                now.first.push_back(command);
        }
        if (const int signal = crash.signal; signal > 0) {
            const Command* crashed = crash.command;
            std::string place = "between calls";
            if (crashed)
                place = describe(*crashed);
            else if (!now.first.empty())
                place = "on a thread of its own, with the replay " + describe(*now.first.front());
            giveUp(fmt::format("the driver crashed {} ({})", place, strsignal(signal)));
        }
        unchanged = !now.first.empty() && now == before ? unchanged + 1 : 0;
        if (static_cast<double>(unchanged * tick) >= m_timeout * 1e9 && unchanged > 0)
            giveUp(fmt::format("the driver hung {}: no answer in {} s", describe(*now.first.front()), m_timeout));
        before = std::move(now);
    }
}

void Watchdog::giveUp(const std::string& cause)
{
    if (m_salvage)
        m_salvage();
    m_report(cause);
    _exit(1);
}

} // namespace framelane
