#pragma once

#include "retrace/gpu/timebase.h"

#include <map>
#include <memory>
#include <random>

namespace framelane::testing {

/// How a simulated driver and its timers behave.
struct DriverModel {
    enum class Stamps { True, FirstTile, LastTile, None };
    enum class Elapsed { True, OfTheBatch, None };

    const char* renderer = "Simulated";
    Stamps stamps = Stamps::True;
    Elapsed elapsed = Elapsed::True;
    bool es = false; ///< With EXT names only, and a disjoint flag
    int bits = 64;   ///< Really; it always claims 64
    double rate = 1;

    /// What loading and storing a pixel of the viewport costs a pass, outside every query. Half of it is for depth and
    /// stencil, unless those are discarded. Resolving a pixel costs as much.
    double passCostPerPixel = 0;

    bool queriesEndPasses = false;
    Nanoseconds latency = 60'000;    ///< From a flush until an idle GPU begins
    Nanoseconds latencyJitter = 0;   ///< Up to so much more
    Nanoseconds queueingPerDraw = 0; ///< If set, a thread of the driver's takes so long for each draw of a flush
};

/// A GPU with a clock of its own, behind GL's entry points, that knows when each draw really ran. A draw costs a
/// microsecond, and a nanosecond for each pixel of the viewport and each triangle. One that does not start at vertex 0
/// covers no pixel. One exists at a time.
class SimulatedDriver : public Timebase {
public:
    explicit SimulatedDriver(const DriverModel& model);

    const Gl& gl() const { return *m_gl; }

    Nanoseconds now() override { return m_now += 25; }
    Completion submit(const Gl& gl) override;
    std::string threading(const Gl& gl) override;
    bool isDone(const Completion& completion) override { return completion.get() <= m_now; }
    void waitUntil(Nanoseconds moment) { m_now = std::max(m_now, moment); }

    /// The counter is about to wrap.
    void setCounterNearItsEnd();

    /// Voids the results in flight, and moves the GPU's clock.
    void becomeDisjoint();

    /// While set, the timers of draws give plausible values that are wrong.
    bool isMultiview = false;

    struct Truth {
        Nanoseconds start = 0;
        Nanoseconds duration = 0;
    };
    std::vector<Truth> truths; ///< Of each draw
    Nanoseconds busyTime = 0;  ///< Of the GPU, in all: draws, loads, stores and resolves

    /// How often the CPU had to wait for a query's result.
    int stalls = 0;

private:
    struct Queued {
        Nanoseconds cost;
        GLuint stamp, elapsed;
        int pass;
        Nanoseconds area;
        bool isMultiview;
    };
    struct Result {
        std::uint64_t value = 0;
        Nanoseconds readyAt = 0;
    };

    Proc lookUp(std::string_view name) const;
    void flush();
    void runPass(std::span<const Queued> pass, Nanoseconds start, bool storesDepth);
    std::uint64_t counterAt(Nanoseconds moment) const;

    DriverModel m_model;
    std::unique_ptr<Gl> m_gl;
    std::minstd_rand m_random{1};
    Nanoseconds m_now = 1'000'000;
    Nanoseconds m_gpuFree = 0;
    std::uint64_t m_counterOffset = 123'456'789;
    std::vector<Queued> m_queued;
    std::map<GLuint, Result> m_results;
    GLuint m_lastName = 0, m_stamp = 0, m_elapsed = 0;
    std::array<GLint, 4> m_viewport = {0, 0, 1, 1};
    int m_pass = 0;
    Nanoseconds m_pixelsToResolve = 0;
    bool m_discardsDepth = false;
    bool m_disjoint = false;
};

} // namespace framelane::testing
