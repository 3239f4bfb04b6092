#pragma once

#include "core/base/queue.h"
#include "retrace/gpu/clock.h"
#include "retrace/gpu/timebase.h"
#include "retrace/platform/display.h"

#include <atomic>
#include <thread>

namespace framelane {

/// The Timebase of a real driver: a clock that counts from construction, and threads that wait on fences so that the
/// replay need not. Any thread may call it.
class FenceTimebase final : public Timebase {
public:
    explicit FenceTimebase(Display& display);
    ~FenceTimebase() override;

    Nanoseconds now() override { return m_clock.now() + m_offset.load(std::memory_order_relaxed); }
    Completion submit(const Gl& gl) override;

    std::string threading(const Gl& gl) override;

    /// Flushes the current context and waits until the GPU has finished. Returns the moment at which the flush was done
    /// and the wait began.
    Nanoseconds submitAndWait(const Gl& gl);

    /// Flushes the current context, with no record of when the work finishes.
    void flush(const Gl& gl) { m_display.flush(gl); }

    /// Adjusts the clock to the current context's GL_TIMESTAMP. Called often, this makes now() run at the GPU's rate.
    void followGpuClock(const Gl& gl);

private:
    /// One context's fence can be signalled before an earlier one of another context, so several threads wait. With
    /// more fences pending than threads, a completion can be noticed late.
    static constexpr std::size_t waiterCount = 4;

    struct Pending {
        DisplayHandle fence;
        std::promise<Nanoseconds> done;
    };

    Display& m_display;
    Clock m_clock;
    std::atomic<Nanoseconds> m_offset = 0;    ///< What followGpuClock() adds to m_clock
    std::atomic<Nanoseconds> m_gpuOrigin = 0; ///< The GPU's timestamp at which now() was 0
    Queue<Pending> m_pending;
    std::array<std::thread, waiterCount> m_waiters;
};

} // namespace framelane
