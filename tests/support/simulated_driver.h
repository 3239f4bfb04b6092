#pragma once

#include "retrace/gpu/timebase.h"

#include <map>
#include <memory>
#include <random>

namespace framelane::testing {

/// How a simulated driver and its timers behave.
struct DriverModel {
    /// What a timestamp query before a draw gives: the draw's true start, its start in the first or the last tile of
    /// its pass, or nothing, because the driver has no timestamps.
    enum class Stamps { True, FirstTile, LastTile, None };

    /// What an elapsed-time query around a draw gives: the draw's true cost, the cost of all draws of its pass, or
    /// nothing, because the driver has no timer queries.
    enum class Elapsed { True, OfThePass, None };

    const char* renderer = "Simulated";
    Stamps stamps = Stamps::True;
    Elapsed elapsed = Elapsed::True;
    bool es = false; ///< OpenGL ES, whose timer functions have only their EXT names, and which has a disjoint flag
    int bits = 64;   ///< The true width of the GPU's counter. The driver always claims 64.
    double rate = 1; ///< The speed of the GPU's clock, relative to the CPU's

    /// The nanoseconds that a pass spends to load and store each pixel of its largest viewport. No query sees this
    /// time. Half of it is saved if depth and stencil are discarded. Resolving a multisampled pixel costs the same
    /// amount.
    double passCostPerPixel = 0;

    bool queriesEndPasses = false;
    Nanoseconds latency = 60'000;    ///< From a flush until an idle GPU begins
    Nanoseconds latencyJitter = 0;   ///< The most that is added to `latency` at random
    Nanoseconds queueingPerDraw = 0; ///< If set, the driver has a thread that delays a flush this long per draw
};

/// A fake GL driver and GPU that run in simulated time and record when each draw really ran, so that tests can compare
/// Framelane's measurements with the truth. A draw costs a microsecond, plus a nanosecond for each triangle and pixel
/// of the viewport. A draw whose first vertex is not 0 covers no pixels, and costs only the microsecond.
///
/// GL calls go to the instance that was constructed last. Not synchronised: one thread at a time.
class SimulatedDriver : public Timebase {
public:
    explicit SimulatedDriver(const DriverModel& model);

    const Gl& gl() const { return *m_gl; }

    /// The simulated time on the CPU. Each reading advances it a little.
    Nanoseconds now() override { return m_now += 25; }
    Completion submit(const Gl& gl) override;
    std::string threading(const Gl& gl) override;
    bool isDone(const Completion& completion) override { return completion.get() <= m_now; }
    void waitUntil(Nanoseconds moment) { m_now = std::max(m_now, moment); }

    /// Sets the GPU's counter so that it wraps 150 ms from now.
    void setCounterNearItsEnd();

    /// Simulates a disjoint event: raises the flag, corrupts the results of queries, and makes the GPU's clock jump.
    void becomeDisjoint();

    /// While this is set, the elapsed time of a draw comes out plausible but wrong, as GL allows under multiview.
    bool isMultiview = false;

    /// When a draw really ran, on the CPU's clock.
    struct Truth {
        Nanoseconds start = 0;
        Nanoseconds duration = 0;
    };
    std::vector<Truth> truths; ///< One for each draw that has been flushed
    Nanoseconds busyTime = 0;  ///< The GPU's total time in draws, loads, stores and resolves

    /// How often the CPU had to wait for a query's result.
    int stalls = 0;

private:
    /// A draw that has been issued, and not yet flushed.
    struct Queued {
        Nanoseconds cost;
        GLuint stamp, elapsed; ///< The names of its two timer queries, or 0
        int pass;
        Nanoseconds area;
        bool isMultiview;
    };
    /// The result of a query.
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
    Nanoseconds m_gpuFree = 0; ///< When the GPU finishes all that has been flushed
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
