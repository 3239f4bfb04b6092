#pragma once

#include "core/base/queue.h"
#include "retrace/gpu/clock.h"
#include "retrace/gpu/timebase.h"
#include "retrace/platform/display.h"

#include <atomic>
#include <thread>

namespace framelane {

/// The real clock, from 0 at construction, and threads that wait on fences so that the replay need not.
class FenceTimebase final : public Timebase {
public:
    explicit FenceTimebase(Display& display);
    ~FenceTimebase() override;

    Nanoseconds now() override { return m_clock.now() + m_offset.load(std::memory_order_relaxed); }
    Completion submit(const Gl& gl) override;

    std::string threading(const Gl& gl) override;

    /// Flushes the current context and waits for it. Returns the moment between the two.
    Nanoseconds submitAndWait(const Gl& gl);

    void flush(const Gl& gl) { m_display.flush(gl); }

    /// Sets the clock by the current context's GL_TIMESTAMP, so that it runs at the GPU's rate.
    void followGpuClock(const Gl& gl);

private:
    struct Pending {
        DisplayHandle fence;
        std::promise<Nanoseconds> done;
    };

    Display& m_display;
    Clock m_clock;
    std::atomic<Nanoseconds> m_offset = 0;
    std::atomic<Nanoseconds> m_gpuOrigin = 0;
    Queue<Pending> m_pending;
    std::array<std::thread, 4> m_waiters; ///< One context's fence can be signalled before another's earlier one
};

} // namespace framelane
