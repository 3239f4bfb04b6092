#include "retrace/platform/fence_timebase.h"

#include "retrace/gpu/driver_threads.h"

#include <algorithm>

namespace framelane {

FenceTimebase::FenceTimebase(Display& display) : m_display(display)
{
    for (std::thread& waiter : m_waiters) {
        waiter = std::thread([this] {
            while (auto pending = m_pending.pop()) {
                m_display.wait(pending->fence);
                pending->done.set_value(now());
            }
        });
    }
}

FenceTimebase::~FenceTimebase()
{
    m_pending.close();
    std::ranges::for_each(m_waiters, &std::thread::join);
}

Completion FenceTimebase::submit(const Gl& gl)
{
    Pending pending{m_display.flush(gl), {}};
    if (!pending.fence)
        gl.Finish();
    if (!pending.fence || m_display.isSignalled(pending.fence))
        return completedAt(now());
    Completion completion = pending.done.get_future();
    m_pending.push(std::move(pending));
    return completion;
}

Nanoseconds FenceTimebase::submitAndWait(const Gl& gl)
{
    const DisplayHandle fence = m_display.flush(gl);
    const Nanoseconds flushed = now();
    if (fence)
        m_display.wait(fence);
    else
        gl.Finish();
    return flushed;
}

std::string FenceTimebase::threading(const Gl& gl)
{
    return describeThreading(gl);
}

void FenceTimebase::followGpuClock(const Gl& gl)
{
    GLint64 gpu = 0;
    gl.GetInteger64v(GL_TIMESTAMP, &gpu);
    // A difference this large is not drift: it is the first reading, or the GPU's counter has wrapped or been reset.
    constexpr Nanoseconds jump = 100'000'000;
    if (const Nanoseconds current = now(); std::abs(gpu - m_gpuOrigin - current) > jump)
        m_gpuOrigin = gpu - current;
    m_offset = gpu - m_gpuOrigin - m_clock.now();
}

} // namespace framelane
