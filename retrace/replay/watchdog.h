#pragma once

#include "retrace/replay/worker.h"

#include <set>

namespace framelane {

/// Tells at which call the driver crashed or hung, and then ends the process. There is one in an engine.
class Watchdog {
public:
    /// `report` gets the cause, and must have sent it when it returns.
    Watchdog(double timeoutSeconds, std::function<void(const std::string&)> report);
    ~Watchdog();

    void watch(Worker& worker);
    void forget(Worker& worker);

    /// A command that is met again in a loop is not one that hangs.
    void noteProgress() { ++m_progress; }

    /// While it lives, `action` runs before any report, to send what has been measured.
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
