#include "retrace/timing/machine_monitor.h"

#include "core/analysis/statistics.h"
#include "core/base/text.h"

#include <sched.h>

#include <filesystem>
#include <fstream>
#include <thread>

namespace framelane {
namespace {

/// The pause after a sample is this many times what the sample took, so that sampling takes a hundredth of the replay's
/// time. `longestInterval` cuts the pause short.
constexpr int replayTimePerSampleTime = 100;

/// A core's speed changes several times a second, so it is sampled more often than the rest.
constexpr Nanoseconds shortestIntervalOfFixedWork = 2'000'000;

using SteadyClock = std::chrono::steady_clock;

/// The time that a fixed amount of arithmetic takes on this thread's core: a few microseconds. Its chains are
/// independent, so that it keeps the core as busy as a rasteriser does, and is slowed by a second hardware thread on
/// that core.
Nanoseconds timeFixedWork()
{
    constexpr int rounds = 2000;
    std::array<std::uint64_t, 8> chains = {1, 2, 3, 4, 5, 6, 7, 8};
    const SteadyClock::time_point start = SteadyClock::now();
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 8
        for (std::uint64_t& chain : chains) {
            chain += chain >> 3;
            asm volatile("" : "+r"(chain)); // Keeps the compiler from leaving the work out.
        }
    }
    return std::chrono::nanoseconds(SteadyClock::now() - start).count();
}

/// The time for a cache line to pass from this thread's core to another, which the scheduler picks. Nothing if this
/// thread may use only one core, or if no other core was free in time.
std::optional<Nanoseconds> measureCoreLatency()
{
    // Enough trips to average out the cost of reading the clock, and few enough to take only microseconds.
    constexpr int roundTrips = 32;
    // A longer wait for a free core would yield more samples on a busy machine, and hold up the replay.
    constexpr std::chrono::microseconds patience(500);

    cpu_set_t otherCores;
    if (sched_getaffinity(0, sizeof otherCores, &otherCores) != 0 || CPU_COUNT(&otherCores) < 2)
        return std::nullopt;
    CPU_CLR(sched_getcpu(), &otherCores);

    // This thread makes the counter odd, and the echo thread makes it even again. It is aligned to a cache line.
    alignas(64) std::atomic<int> counter = 0;
    std::jthread echo([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            if (const int seen = counter.load(); seen % 2 == 1)
                counter = seen + 1;
        }
    });
    pthread_setaffinity_np(echo.native_handle(), sizeof otherCores, &otherCores);

    const SteadyClock::time_point deadline = SteadyClock::now() + patience;
    const auto roundTrip = [&] {
        constexpr int spinsPerClockReading = 4096; // Rare enough that an ordinary trip never reads the clock
        const int sent = ++counter;
        for (int spins = 1; counter.load() == sent; ++spins) {
            if (spins % spinsPerClockReading == 0 && SteadyClock::now() > deadline)
                return false;
        }
        return true;
    };
    if (!roundTrip()) // The first trip is not timed, since it waits for the echo thread to start.
        return std::nullopt;
    const SteadyClock::time_point start = SteadyClock::now();
    for (int done = 0; done < roundTrips; ++done) {
        if (!roundTrip())
            return std::nullopt;
    }
    return std::chrono::nanoseconds(SteadyClock::now() - start).count() / (2 * Nanoseconds{roundTrips});
}

/// The total time for which this process's threads have been ready to run with no core free. Threads that give way on
/// purpose, such as the decode thread, are left out. Returns nothing if the kernel does not keep the figure.
std::optional<Nanoseconds> timeWaitedForCores()
{
    std::optional<Nanoseconds> total;
    std::error_code ignored;
    for (const auto& task : std::filesystem::directory_iterator("/proc/self/task", ignored)) {
        if (sched_getscheduler(parseNumber<int>(task.path().filename().native()).value_or(0)) != SCHED_OTHER)
            continue;
        Nanoseconds ran = 0;
        Nanoseconds waited = 0;
        if (std::ifstream(task.path() / "schedstat") >> ran >> waited)
            total = total.value_or(0) + waited;
    }
    return total;
}

} // namespace

void MachineMonitor::after(const Step& step)
{
    if (!step.detail().endsFrame || !step.batch.measured)
        return;
    const std::lock_guard lock(m_mutex);
    ++m_framesSinceSample;
    const Nanoseconds start = m_timebase.now();
    if (start >= m_nextFixedWork) {
        m_fixedWorkTimes.push_back(timeFixedWork());
        m_nextFixedWork = start + shortestIntervalOfFixedWork;
    }
    if (start < m_nextSample)
        return;

    if (const std::optional<Nanoseconds> latency = measureCoreLatency())
        m_coreLatencies.push_back(*latency);
    const std::optional<Nanoseconds> waited = timeWaitedForCores();
    // The total falls when a thread ends, and the difference then means nothing.
    if (waited && m_waitedAtSample && *waited >= *m_waitedAtSample)
        m_waitsPerFrame.push_back((*waited - *m_waitedAtSample) / m_framesSinceSample);
    m_waitedAtSample = waited;
    m_framesSinceSample = 0;

    // Keeps samples coming even after one that was slow, as they are on a busy machine.
    constexpr Nanoseconds longestInterval = 50'000'000;
    const Nanoseconds end = m_timebase.now();
    m_nextSample = end + std::min(replayTimePerSampleTime * (end - start), longestInterval);
}

MachineConditions MachineMonitor::conditions() const
{
    // Medians, since a comparison goes by the median frame.
    const auto typical = [](std::vector<Nanoseconds> samples) { return samples.empty() ? unknown : medianOf(samples); };
    return {typical(m_coreLatencies), typical(m_waitsPerFrame), typical(m_fixedWorkTimes)};
}

} // namespace framelane
