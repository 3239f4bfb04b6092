#include "retrace/gpu/clock.h"

#include <fstream>
#include <limits>
#include <string>
#include <thread>

namespace framelane {

Clock::Clock()
{
    static const double cycleLength = measureCycleLength();
    m_cycleLength = cycleLength;
    m_origin = cycleLength > 0 ? cycles() : steadyNow();
}

double Clock::measureCycleLength()
{
    // The kernel chooses the counter only if its rate is constant and all cores agree on it.
    std::string source;
    std::ifstream("/sys/devices/system/clocksource/clocksource0/current_clocksource") >> source;
    if (source != "tsc" || cycles() == 0)
        return 0;

    // A pair of readings is spoilt if the thread is interrupted between them, so the closest of several pairs is used.
    constexpr int pairsRead = 16;
    // A longer measurement would give a more exact rate, and delay the first replay by as much.
    constexpr std::chrono::milliseconds measuringTime(2);

    const auto tightestReading = [] {
        std::pair<Nanoseconds, std::int64_t> best;
        std::int64_t narrowest = std::numeric_limits<std::int64_t>::max();
        for (int attempt = 0; attempt < pairsRead; ++attempt) {
            const Nanoseconds before = steadyNow();
            const std::int64_t count = cycles();
            if (const Nanoseconds width = steadyNow() - before; width < narrowest) {
                narrowest = width;
                best = {before + width / 2, count};
            }
        }
        return best;
    };
    const auto [startTime, startCount] = tightestReading();
    std::this_thread::sleep_for(measuringTime);
    const auto [endTime, endCount] = tightestReading();
    return static_cast<double>(endTime - startTime) / static_cast<double>(endCount - startCount);
}

} // namespace framelane
