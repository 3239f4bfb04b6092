#pragma once

#include "retrace/replay/worker.h"

#include <set>

namespace framelane {

/// Reports at which call the driver crashed or hung, and then ends the process. An engine has only one, since it
/// installs the handlers of fatal signals. It watches from a separate thread, and any thread may call it.
class Watchdog {
public:
    /// A call counts as hung after `timeoutSeconds`. `report` is called with the cause on the watchdog's thread, and
    /// must have sent it by the time it returns.
    Watchdog(double timeoutSeconds, std::function<void(const std::string&)> report);
    ~Watchdog();

    void watch(Worker& worker);
    void forget(Worker& worker);

    /// Tells the watchdog that the replay is moving. Otherwise a command that a loop reaches again and again could look
    /// like one that hangs.
    void noteProgress() { ++m_progress; }

    /// While a Salvage lives, its `action` runs before any report, to send what has been measured so far. The action
    /// runs on the watchdog's thread, and the workers are not stopped for it.
    class Salvage {
    public:
        Salvage(Watchdog& watchdog, std::function<void()> action) : m_watchdog(watchdog)
        {
            watchdog.setSalvage(std::move(action));
        }
        ~Salvage() { m_watchdog.setSalvage({}); }

    private:
        Watchdog& m_watchdog;
    };

private:
    void setSalvage(std::function<void()> salvage);
    void patrol();
    [[noreturn]] void giveUp(const std::string& cause);

    double m_timeout;
    std::function<void(const std::string&)> m_report;
    std::function<void()> m_salvage;
    std::mutex m_mutex;
    std::set<Worker*> m_workers;
    std::atomic<std::uint64_t> m_progress = 0;
    std::atomic<bool> m_stopping = false;
    std::thread m_thread;
};

} // namespace framelane
