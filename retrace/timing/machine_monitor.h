#pragma once

#include "core/run/samples.h"
#include "retrace/replay/observer.h"

#include <mutex>

namespace framelane {

/// Samples, between the frames of a replay, the MachineConditions that change a software driver's speed from one replay
/// to the next. It is meant for replays whose swaps wait for their frame, so that the cores are free while it samples.
/// Any worker may call it.
class MachineMonitor : public Observer {
public:
    explicit MachineMonitor(Timebase& timebase) : m_timebase(timebase) {}

    void after(const Step& step) override;

    /// The typical values of the samples. Call it once the replay has ended.
    MachineConditions conditions() const;

private:
    Timebase& m_timebase;
    std::mutex m_mutex;
    Nanoseconds m_nextSample = 0;
    Nanoseconds m_nextFixedWork = 0;
    std::int64_t m_framesSinceSample = 0;
    std::optional<Nanoseconds> m_waitedAtSample; ///< The total wait for cores at the last sample
    std::vector<Nanoseconds> m_coreLatencies;
    std::vector<Nanoseconds> m_waitsPerFrame;
    std::vector<Nanoseconds> m_fixedWorkTimes;
};

} // namespace framelane
