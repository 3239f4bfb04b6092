#pragma once

#include "retrace/egl/host.h"

#include <map>

namespace framelane::testing {

/// How a simulated driver's timers behave.
struct DriverModel {
    enum class Stamps { True, FirstTile, LastTile, None };
    enum class Elapsed { True, OfTheBatch, None };

    const char* renderer = "Simulated";
    Stamps stamps = Stamps::True;
    Elapsed elapsed = Elapsed::True;
    bool es = false; ///< With EXT names only, and a disjoint flag
    int bits = 64;   ///< Really; it always claims 64
    double rate = 1;
};

/// A GPU with a clock of its own, behind GL's entry points, that knows when each draw really ran. A draw costs a
/// nanosecond for each pixel of the viewport and each triangle. One exists at a time.
class SimulatedDriver : public Host {
public:
    explicit SimulatedDriver(const DriverModel& model);

    const Gl& gl() const { return *m_gl; }
    Nanoseconds now() override { return m_now += 25; }
    Completion submit(const Gl& gl) override;
    bool isDone(const Completion& completion) override { return completion.get() <= m_now; }
    void waitUntil(Nanoseconds moment) { m_now = std::max(m_now, moment); }

    /// The counter is about to wrap.
    void setCounterNearItsEnd();

    /// Voids the results in flight, and moves the GPU's clock.
    void becomeDisjoint();

    struct Truth {
        Nanoseconds start = 0;
        Nanoseconds duration = 0;
    };
    std::vector<Truth> truths;

    /// How often the CPU had to wait for a query's result.
    int stalls = 0;

private:
    struct Queued {
        Nanoseconds cost;
        GLuint stamp, elapsed;
        int pass;
    };
    struct Result {
        std::uint64_t value = 0;
        Nanoseconds readyAt = 0;
    };

    Proc lookUp(std::string_view name) const;
    void flush();
    std::uint64_t counterAt(Nanoseconds moment) const;

    DriverModel m_model;
    std::unique_ptr<Gl> m_gl;
    Nanoseconds m_now = 1'000'000;
    Nanoseconds m_gpuFree = 0;
    std::uint64_t m_counterOffset = 123'456'789;
    std::vector<Queued> m_queued;
    std::map<GLuint, Result> m_results;
    GLuint m_lastName = 0, m_stamp = 0, m_elapsed = 0;
    Nanoseconds m_area = 1;
    int m_pass = 0;
    bool m_disjoint = false;
};

} // namespace framelane::testing
